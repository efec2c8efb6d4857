import type { Offer } from '../../engine/choices';
import type { Procedure } from '../../engine/procedure';
import type { Referee } from '../../engine/rule-set';
import { byTopic, type Handler } from '../../kit/actions/routing';
import { PLACE_THE_REST } from '../../kit/set-up/deployment';
import { FIGHTER_ACTIONS } from './actions';
import { begin, faultsOf } from './first-state';
import { brokenInvariants } from './invariants';
import { continueActionPhase } from './procedures/turns/activation';
import { continueDeployment, setUp } from './procedures/turns/deployment';
import { endRound, startRound } from './procedures/turns/rounds';
import { breachesOf } from './queries/breaches';
import type { State, View } from './state';
import type { Force } from './state/force';

const PHASES: Record<State['phase'], (game: View) => Procedure> = {
  'set-up': setUp,
  deployment: continueDeployment,
  priority: startRound,
  action: continueActionPhase,
  end: endRound,
};

const DEPLOY_REST: Offer = { ...PLACE_THE_REST, id: 'deploy-rest' };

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
