import type { Answer, Choice, Offer, Row } from '../../engine/choices';
import type { Procedure } from '../../engine/procedure';
import type { Referee } from '../../engine/rule-set';
import { forBothSides, type SideId } from '../../engine/sides';
import { DECLINE, offersOf, rowsOf } from './actions/offers';
import { duckRows } from './procedures/defence';
import { continueDeployment, deploymentOffers } from './procedures/deployment';
import { keepRows } from './procedures/drawing';
import { endRound, startRound } from './procedures/rounds';
import { setUp } from './procedures/set-up';
import { continueTurn, turnOffers } from './procedures/turns';
import { brokenInvariants } from './queries/invariants';
import { begin, breachesOf, faultsOf } from './queries/muster';
import type { SideState, State, View } from './state';
import type { Force } from './state/force';

const PHASES: Record<State['phase'], (game: View) => Procedure> = {
  'set-up': setUp,
  deployment: continueDeployment,
  'round-start': startRound,
  turns: continueTurn,
  'round-end': endRound,
};

export function isKeepingCards({ topic }: Choice): boolean {
  return topic === 'keep-cards' || topic === 'keep-all-cards';
}

function offers(view: View, choice: Choice, actor: string | undefined): Offer[] {
  if (choice.topic === 'deploy') return deploymentOffers(view, actor);
  if (isKeepingCards(choice)) return [{ id: 'keep', label: 'Keep cards', icon: 'card' }];
  if (actor !== undefined) return offersOf(view, choice, actor);
  if (choice.only) return [{ id: DECLINE, label: 'Do nothing', icon: 'pass', declines: true }];
  return choice.topic === 'turn' ? turnOffers(view) : [];
}

function rows(view: View, choice: Choice, answer: Answer): Row[] {
  if (isKeepingCards(choice)) return keepRows(view, choice.side, answer);
  if (choice.among) return duckRows(view, choice.among, answer);
  return answer.actor === undefined || choice.topic === 'deploy' ? [] : rowsOf(view, choice, answer);
}

function conceal({ setup, state }: View, viewer: SideId | undefined): State {
  const faceDown = (cards: SideState['hand']): null[] => cards.map(() => null);
  const sides = forBothSides((side) => {
    const { hand, deck, drawn } = state.sides[side];
    const isShown = setup.secrets === 'open' || side === viewer;
    return {
      ...state.sides[side],
      deck: faceDown(deck),
      ...(isShown ? {} : { hand: faceDown(hand), drawn: faceDown(drawn) }),
    };
  });
  return { ...state, sides, items: state.items.map((item) => (item.faceUp ? item : { ...item, kind: null })) };
}

export const referee: Referee<Force, State> = {
  faultsOf,
  breachesOf,
  begin,
  next: (game) => PHASES[game.state.phase](game),
  conceal,
  offers,
  rows,
  brokenInvariants,
};
