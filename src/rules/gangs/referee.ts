import type { Offer } from '../../engine/choices';
import type { Procedure } from '../../engine/procedure';
import type { Referee } from '../../engine/rule-set';
import { byTopic, type Handler } from '../../kit/actions/routing';
import { FIGHTER_ACTIONS } from './actions';
import { continueActionPhase } from './procedures/activation';
import { continueDeployment, setUp } from './procedures/deployment';
import { endRound, startRound } from './procedures/rounds';
import { breachesOf } from './queries/breaches';
import { brokenInvariants } from './queries/invariants';
import { begin, faultsOf } from './queries/muster';
import type { State, View } from './state';
import type { Force } from './state/force';

const PHASES: Record<State['phase'], (game: View) => Procedure> = {
  'set-up': setUp,
  deployment: continueDeployment,
  priority: startRound,
  action: continueActionPhase,
  end: endRound,
};

const DEPLOY_REST: Offer = { id: 'deploy-rest', label: 'Place the rest', icon: 'wand' };

const DEPLOYING: Handler<View> = {
  ...FIGHTER_ACTIONS,
  offers: (view, choice, actor) => (actor === undefined ? [DEPLOY_REST] : FIGHTER_ACTIONS.offers(view, choice, actor)),
};

export const referee: Referee<Force, State> = {
  faultsOf,
  breachesOf,
  begin,
  next: (game) => PHASES[game.state.phase](game),
  conceal: ({ state }) => state,
  ...byTopic({ deploy: DEPLOYING }, FIGHTER_ACTIONS),
  brokenInvariants,
};
