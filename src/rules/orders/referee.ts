import './abilities';
import { quickPoints } from '../../battlefield/movement/reach';
import type { Procedure } from '../../engine/procedure';
import type { Referee } from '../../engine/rule-set';
import { byTopic, type Handler } from '../../kit/actions/routing';
import { begin, faultsOf } from './first-state';
import { brokenInvariants } from './invariants';
import { continueDeployment, deploymentOffers, placementOf } from './procedures/deployment';
import { dodgeMoveOf, dodgeMoveOffers } from './procedures/dodge-move';
import { setUp } from './procedures/set-up';
import { endTurn, spendOrders, startTurn } from './procedures/turns';
import { commandOf } from './queries/abilities';
import { modelOf } from './queries/models';
import { courseOf } from './queries/movement/courses';
import { DODGE_INCHES } from './queries/movement/shelter';
import { conceal } from './queries/secrets';
import { breachesOf } from './queries/set-up/muster';
import { forwardPlaces } from './queries/set-up/placing';
import { intentIn } from './queries/turns/intents';
import { pointsToTry, skillOffers } from './queries/turns/offers';
import { actorsOf } from './queries/turns/pool';
import { reactionRows } from './queries/turns/reactions';
import type { State, View } from './state';
import type { Force } from './state/force';

const PHASES: Record<State['phase'], (game: View) => Procedure> = {
  'set-up': setUp,
  deployment: continueDeployment,
  'turn-start': startTurn,
  orders: spendOrders,
  'turn-end': endTurn,
};

/** A plan that cannot be made is the reason why. */
function refusalIn(plan: unknown): string | undefined {
  return typeof plan === 'string' ? plan : undefined;
}

const DEPLOYING: Handler<View> = {
  offers: (view, _, actor) => deploymentOffers(view, actor),
  refusalOf: (view, _, answer) => (answer.at ? refusalIn(placementOf(view, answer)) : undefined),
  pointsFor: (view, _, { actor }) => forwardPlaces(view, modelOf(view, actor)),
};

const DODGING: Handler<View> = {
  offers: (view, _, actor) => (actor === undefined ? [] : dodgeMoveOffers(view, modelOf(view, actor))),
  refusalOf: (view, _, answer) => refusalIn(dodgeMoveOf(view, modelOf(view, answer.actor), answer)),
  pointsFor: (view, _, { actor }) => quickPoints(courseOf(view, modelOf(view, actor), 'apart'), DODGE_INCHES),
};

const REACTING: Handler<View> = {
  offers: () => [{ id: 'react', label: 'Declare', icon: 'zap' }],
  rows: (view, _, answer) => reactionRows(view, answer),
};

const DECLARING: Handler<View> = {
  offers(view, { topic }, actor, group) {
    if (actor !== undefined) return skillOffers(view, { actor, group: group && [...group] });
    return topic === 'order' ? [{ id: 'end-turn', label: 'End turn', icon: 'flag', declines: true }] : [];
  },
  rows: (view, choice, answer) =>
    commandOf(answer.offer)?.rows(view, modelOf(view, answer.actor), answer) ??
    intentIn(view, choice, answer)?.rows ??
    [],
  refusalOf: (view, choice, answer) =>
    commandOf(answer.offer)?.refusalOf(view, modelOf(view, answer.actor), answer) ??
    intentIn(view, choice, answer)?.refusal,
  pointsFor: (view, _, answer) => pointsToTry(view, answer),
};

export const referee: Referee<Force, State> = {
  faultsOf,
  breachesOf,
  begin,
  next: (game) => PHASES[game.state.phase](game),
  conceal,
  concealChoice: (view, choice) => (choice.topic === 'order' ? { ...choice, actors: actorsOf(view) } : choice),
  ...byTopic({ deploy: DEPLOYING, 'dodge-move': DODGING, react: REACTING, 'react-unseen': REACTING }, DECLARING),
  brokenInvariants,
};
