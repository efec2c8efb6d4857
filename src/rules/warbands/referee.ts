import { mapValues } from 'es-toolkit';
import type { Procedure } from '../../engine/procedure';
import type { Referee } from '../../engine/rule-set';
import { byTopic, type Handler } from '../../kit/actions/routing';
import { TROOP_ACTIONS } from './actions';
import { continueActivation } from './actions/activation';
import { FREE_STEP, PANELS, panelHandler } from './actions/panels';
import { begin, faultsOf } from './first-state';
import { brokenInvariants } from './invariants';
import {
  continueDeployment,
  DEPLOYMENT_OFFERS,
  deploymentPoints,
  deploymentRows,
  planDeployment,
} from './procedures/deployment';
import { holdBackRows, setUp } from './procedures/set-up';
import { endPhase, initiative, nextCard, nextScouts } from './procedures/turns';
import { breachesOf } from './queries/breaches';
import type { State, View } from './state';
import type { Force } from './state/force';

const DEPLOYING: Handler<View> = {
  offers: (_, __, actor) => (actor === undefined ? [] : DEPLOYMENT_OFFERS),
  rows: (view, _, answer) => deploymentRows(view, answer),
  refusalOf: (view, _, answer) => planDeployment(view, answer).refusal,
  pointsFor: (view, { side }) => deploymentPoints(view, side),
};

const HOLDING_BACK: Handler<View> = {
  offers: () => [{ id: 'confirm', label: 'Confirm', icon: 'check' }],
  rows: (view, { side }, answer) => holdBackRows(view, side, answer),
};

const TOPICS: Record<string, Handler<View>> = {
  deploy: DEPLOYING,
  'hold-back': HOLDING_BACK,
  ...mapValues(PANELS, panelHandler),
  withdraw: FREE_STEP,
  'edge-closer': FREE_STEP,
};

const PHASES: Record<State['phase'], (game: View) => Procedure> = {
  'set-up': setUp,
  deployment: continueDeployment,
  'pre-battle': nextScouts,
  initiative,
  activation: nextCard,
  end: endPhase,
};

export const referee: Referee<Force, State> = {
  faultsOf,
  breachesOf,
  begin,
  next: (game) => (game.state.activation ? continueActivation(game) : PHASES[game.state.phase](game)),
  conceal: ({ state }) => state,
  ...byTopic(TOPICS, TROOP_ACTIONS),
  brokenInvariants,
};
