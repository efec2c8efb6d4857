// Standing answers to the optional decisions that come up again and again.
import { create } from 'zustand';
import { type Answer, isOpen } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import type { Standing, StandingQuestion } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';

export type Standings = Record<string, { standing: Standing; round: number }>;

export const useStandings = create<Standings>(() => ({}));

export function setStanding(side: SideId, topic: string, standing: Standing, round: number): void {
  useStandings.setState({ [`${side} ${topic}`]: { standing, round } });
}

export function standingOf(
  standings: Standings,
  side: SideId,
  standingQuestion: StandingQuestion,
  round: number,
): Standing {
  const set = standings[`${side} ${standingQuestion.topic}`];
  const hasLapsed = set?.standing === 'never' && set.round !== round;
  return set && !hasLapsed ? set.standing : standingQuestion.standings[0];
}

export function standingAnswer(decision: Decision, standing: Standing): Answer | undefined {
  if (standing === 'ask') return undefined;
  for (const actor of [undefined, ...decision.actors]) {
    const offer = decision.offers(actor).find((each) => isOpen(each) && (standing === 'always' || each.declines));
    if (offer) return { offer: offer.id, actor };
  }
  return undefined;
}
