import type { Point } from '../../battlefield/geometry/grid';
import { quickPoints } from '../../battlefield/movement/reach';
import type { Answer, Choice, Offer, Row } from '../../engine/choices';
import type { Procedure } from '../../engine/procedure';
import type { Referee } from '../../engine/rule-set';
import { listedAs } from './actions';
import { begin, faultsOf } from './first-state';
import { brokenInvariants } from './invariants';
import { continueDeployment, deploymentOffers, placementOf } from './procedures/deployment';
import { reactionRows } from './procedures/reactions';
import { setUp } from './procedures/set-up';
import { sidestepOf, sidestepOffers } from './procedures/sidestep';
import { actorsOf, endTurn, spendOrders, startTurn } from './procedures/turns';
import { breachesOf } from './queries/breaches';
import { courseOf } from './queries/courses';
import { type Intent, intentOf, withOrder } from './queries/intents';
import { modelOf } from './queries/models';
import { pointsToTry, skillOffers } from './queries/offers';
import { boldPlaces } from './queries/placing';
import { conceal } from './queries/secrets';
import { SIDESTEP } from './queries/shelter';
import type { State, View } from './state';
import type { Force } from './state/force';

const PHASES: Record<State['phase'], (game: View) => Procedure> = {
  'set-up': setUp,
  deployment: continueDeployment,
  'turn-start': startTurn,
  orders: spendOrders,
  'turn-end': endTurn,
};

export function isReacting({ topic }: Choice): boolean {
  return topic === 'react' || topic === 'react-unseen';
}

/** The skill that an answer declares, if it declares one. */
export function intentIn(view: View, { topic }: Choice, answer: Answer): Intent | undefined {
  const isSkill = (topic === 'order' || topic === 'second-skill') && listedAs(answer.offer);
  return isSkill ? intentOf(withOrder(view, answer), answer) : undefined;
}

function offers(view: View, choice: Choice, actor: string | undefined, group?: readonly string[]): Offer[] {
  if (choice.topic === 'deploy') return deploymentOffers(view, actor);
  if (isReacting(choice)) return [{ id: 'react', label: 'Declare', icon: 'zap' }];
  if (actor === undefined)
    return choice.topic === 'order' ? [{ id: 'end-turn', label: 'End turn', icon: 'flag', declines: true }] : [];
  return choice.topic === 'dodge-move'
    ? sidestepOffers(view, modelOf(view, actor))
    : skillOffers(view, { actor, group: group && [...group] });
}

function rows(view: View, choice: Choice, answer: Answer): Row[] {
  return isReacting(choice) ? reactionRows(view, answer) : (intentIn(view, choice, answer)?.rows ?? []);
}

function refusalOf(view: View, choice: Choice, answer: Answer): string | undefined {
  if (answer.actor === undefined) return undefined;
  const plan = (): unknown => {
    if (choice.topic === 'deploy') return placementOf(view, answer);
    return choice.topic === 'dodge-move'
      ? sidestepOf(view, modelOf(view, answer.actor), answer)
      : intentIn(view, choice, answer)?.refusal;
  };
  return [plan()].find((outcome) => typeof outcome === 'string');
}

function pointsFor(view: View, choice: Choice, answer: Answer): Point[] {
  const model = modelOf(view, answer.actor);
  if (choice.topic === 'deploy') return boldPlaces(view, model);
  return choice.topic === 'dodge-move'
    ? quickPoints(courseOf(view, model, 'apart'), SIDESTEP)
    : pointsToTry(view, answer);
}

export const referee: Referee<Force, State> = {
  faultsOf,
  breachesOf,
  begin,
  next: (game) => PHASES[game.state.phase](game),
  conceal,
  concealChoice: (view, choice) => (choice.topic === 'order' ? { ...choice, actors: actorsOf(view) } : choice),
  offers,
  rows,
  refusalOf,
  pointsFor,
  brokenInvariants,
};
