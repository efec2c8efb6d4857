// Loading these fills their tables.
import './abilities';
import './actions';
import './odds/questions';
import type { Procedure } from '../../engine/procedure';
import type { Referee } from '../../engine/rule-set';
import { forBothSides, type SideId } from '../../engine/sides';
import { byTopic, type Handler } from '../../kit/actions/routing';
import { concealMissions } from '../../kit/scenarios/missions';
import { begin, faultsOf } from './first-state';
import { brokenInvariants } from './invariants';
import { duckRows } from './procedures/combat/defence';
import { setUp } from './procedures/set-up/before-deployment';
import { continueDeployment, deploymentOffers } from './procedures/set-up/deployment';
import { keepRows } from './procedures/turns/drawing';
import { endRound, startRound } from './procedures/turns/rounds';
import { continueTurn, turnOffers } from './procedures/turns/turns';
import { DECLINE, MODEL_ACTIONS } from './queries/actions';
import { breachesOf } from './queries/breaches';
import type { SideState, State, View } from './state';
import type { Force } from './state/force';

const PHASES: Record<State['phase'], (game: View) => Procedure> = {
  'set-up': setUp,
  deployment: continueDeployment,
  'round-start': startRound,
  turns: continueTurn,
  'round-end': endRound,
};

const KEEPING_CARDS: Handler<View> = {
  offers: () => [{ id: 'keep', label: 'Keep cards', icon: 'card' }],
  rows: (view, { side }, answer) => keepRows(view, side, answer),
};

const TOPICS: Record<string, Handler<View>> = {
  deploy: { offers: (view, _, actor) => deploymentOffers(view, actor) },
  'keep-cards': KEEPING_CARDS,
  'keep-all-cards': KEEPING_CARDS,
};

const ACTING: Handler<View> = {
  offers(view, choice, actor) {
    if (actor !== undefined) return MODEL_ACTIONS.offers(view, choice, actor);
    if (choice.only) return [{ id: DECLINE, label: 'Do nothing', icon: 'pass', declines: true }];
    return choice.topic === 'turn' ? turnOffers(view) : [];
  },
  rows: (view, choice, answer) =>
    choice.among ? duckRows(view, choice.among, answer) : MODEL_ACTIONS.rows(view, choice, answer),
};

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
  const items = state.items.map((item) => (item.faceUp ? item : { ...item, kind: null }));
  return concealMissions(setup, { ...state, sides, items }, viewer);
}

export const referee: Referee<Force, State> = {
  faultsOf,
  breachesOf,
  begin,
  next: (game) => PHASES[game.state.phase](game),
  conceal,
  ...byTopic(TOPICS, ACTING),
  brokenInvariants,
};
