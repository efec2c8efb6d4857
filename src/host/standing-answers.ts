// Standing answers to the optional decisions that come up again and again.
import { type Answer, isOpen } from '../engine/choices';
import type { Decision } from '../engine/decision';
import type { Game } from '../engine/game';
import type { StandingAnswer } from '../engine/rule-set';
import type { SideId } from '../engine/sides';

/** What the players have set, and in which round, by side and topic. It is stored with a game in this form. */
export type StandingAnswers = Record<string, { standing: StandingAnswer; round: number }>;

export function withStandingAnswer(
  set: StandingAnswers,
  game: Game,
  { side, topic, answer }: { side: SideId; topic: string; answer: StandingAnswer },
): StandingAnswers {
  return { ...set, [`${side} ${topic}`]: { standing: answer, round: game.rules.status(game).round } };
}

/** What holds for a side now, by topic. "Never" lapses with its round. */
export function standingAnswersOf(set: StandingAnswers, game: Game, side: SideId): Record<string, StandingAnswer> {
  const entries = game.rules.standingQuestions.map(({ topic, answers: [usual] }) => {
    const own = set[`${side} ${topic}`];
    const hasLapsed = own?.standing === 'never' && own.round !== game.rules.status(game).round;
    return [topic, own && !hasLapsed ? own.standing : usual];
  });
  return Object.fromEntries(entries);
}

/** The answer that the players need not be asked for. A question that has been put once already is declined. */
export function answerByStanding(set: StandingAnswers, game: Game, decision: Decision): Answer | undefined {
  const { side, topic } = decision.choice;
  const standing = standingAnswersOf(set, game, side)[topic] ?? 'ask';
  if (standing === 'ask' && !game.match.isAskingAgain) return undefined;
  for (const actor of [undefined, ...decision.actors]) {
    const offer = decision.offers(actor).find((each) => isOpen(each) && (standing === 'always' || each.declines));
    if (offer) return { offer: offer.id, actor };
  }
  return undefined;
}
