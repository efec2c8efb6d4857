// Standing answers to the optional decisions that come up again and again.
import { type Answer, type Choice, isOpen, type Offer } from '../engine/choices';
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

/** Notes that a side has seen a question, and with it the setting by which minor ones will be passed over. */
export function withQuestionPut(set: StandingAnswers, game: Game, { side, topic }: Choice): StandingAnswers {
  const answer = standingAnswersOf(set, game, side)[topic];
  return answer === 'ask-if-serious' ? withStandingAnswer(set, game, { side, topic, answer }) : set;
}

function firstOffer(decision: Decision, isWanted: (offer: Offer) => unknown): Answer | undefined {
  for (const actor of [undefined, ...decision.actors]) {
    const offer = decision.offers(actor).find((each) => isOpen(each) && isWanted(each));
    if (offer) return { offer: offer.id, actor };
  }
  return undefined;
}

function safeSuggestion({ rules }: Game, { view, choice }: Decision): Answer | undefined {
  const { suggested } = choice;
  return suggested && !rules.preview(view, choice, suggested)?.warnings?.length ? suggested : undefined;
}

/** The answer that the players need not be asked for, since they gave it in advance or it is a standing one. */
export function answerByStanding(set: StandingAnswers, game: Game, decision: Decision): Answer | undefined {
  const { side, topic, isMinor } = decision.choice;
  const { advanceAnswer, isAskingAgain } = game.match;
  const standing = standingAnswersOf(set, game, side)[topic] ?? 'ask';
  if (standing === 'always') return firstOffer(decision, ({ settles }) => !settles);
  if (advanceAnswer === 'as-suggested') return decision.choice.suggested;
  if (advanceAnswer === 'if-safe') return safeSuggestion(game, decision);
  // The first is put however minor it is, so that nobody is passed over without knowing.
  const isPassedOver = standing === 'ask-if-serious' && isMinor && set[`${side} ${topic}`];
  const isDeclined = standing === 'never' || standing === 'never-again' || advanceAnswer === 'declined';
  return isDeclined || isPassedOver || isAskingAgain ? firstOffer(decision, ({ declines }) => declines) : undefined;
}
