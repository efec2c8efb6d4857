// The actions that neither move nor attack.

import { cubeDistance } from '../../../battlefield/geometry/grid';
import type { Answer } from '../../../engine/choices';
import { DEED_KINDS, DEEDS } from '../../../kit/scenarios/deeds';
import { always, type Evaluation, gaining, type Tactic, type Tactics } from '../../../kit/strategy';
import { evaluateDeed } from '../../../kit/strategy/objectives';
import type { Acting } from '../actions/action';
import { deedFor } from '../actions/objectives';
import { reactionChance } from '../procedures/turns/overwatch';
import { actingAggression, isPinnedOrWorse, modelOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import { combatantFor, enemiesOf } from './combatants';
import { actionsLeftAfter, followUpAttack } from './moves';
import { shotShare } from './threat';
import { cardCost, injuryShare, OBJECTIVE } from './worth';

export const COMMAND = 1.3;
/** The chance that an enemy who is near will act in a watcher's sight. */
const WALKS_INTO_SIGHT = 0.35;

function getMean(acting: Acting, { offer }: Answer): Evaluation | undefined {
  const { view, model } = acting;
  const aggression = actingAggression(view, model);
  const combatant = combatantFor(view, model);
  const cost = offer === 'nerve' ? [cardCost(view, model.side)] : [];
  // The card goes first, while that still saves an action.
  if (isPinnedOrWorse(aggression))
    return { gains: [{ worth: offer === 'nerve' ? 4 : 2.5, reason: 'gets back on its feet' }, ...cost] };
  const { blade, guns, isEngaged } = combatant;
  if (!blade || (guns.length > 0 && !combatant.isBrawler)) return undefined;
  const left = actionsLeftAfter(acting, offer);
  const enraged = { ...combatant, blade: { ...blade, dice: blade.dice + 1 } };
  const fightsNext = isEngaged && left.actions > 0 && !left.used.includes('fight');
  const fury = {
    worth: fightsNext ? 12 : guns.length > 0 && !isEngaged ? 0.1 : 0.5,
    reason: 'adds a die to its Fights',
  };
  return { gains: [fury, ...cost, ...(isEngaged ? [] : followUpAttack(view, enraged, left))] };
}

function overwatch({ view, model }: Acting): Evaluation {
  const combatant = combatantFor(view, model);
  const worths = enemiesOf(view, model.side).map((enemy) => {
    const isNear = cubeDistance(enemy.model.cube, model.cube) <= enemy.speed + 2;
    return (isNear ? 1 : 0.5) * shotShare(combatant, enemy, 'cover', ({ isReady }) => isReady) * enemy.worth;
  });
  const worth = WALKS_INTO_SIGHT * reactionChance(view, model) * Math.max(0, ...worths);
  return gaining(0.05 + worth, 'waits for an enemy to show itself');
}

function heal({ view, model }: Acting, answer: Answer): Evaluation {
  const patient = answer.rows?.patient ? modelOf(view, answer.rows.patient) : model;
  return gaining(injuryShare(view, patient) * combatantFor(view, patient).worth, `patches up ${patient.name}`);
}

const DEED_TACTICS = DEED_KINDS.map((kind): [string, Tactic<Acting>] => [
  DEEDS[kind].id,
  { evaluate: (acting) => evaluateDeed(HOOKS, acting.view, acting.model, deedFor(acting, kind), OBJECTIVE) },
]);

export const SUPPORT: Tactics<Acting> = {
  ...Object.fromEntries(DEED_TACTICS),
  'get-mean': { evaluate: getMean },
  nerve: { evaluate: getMean },
  overwatch: { evaluate: overwatch },
  heal: { evaluate: heal },
  command: { evaluate: always(COMMAND, 'may give a friend a free action') },
  reload: { evaluate: always(3.5, 'gets its weapon ready again') },
  'put-out-fire': { evaluate: always(1, 'has to put out the flames') },
  // Ending the Turn is better than using up a model that has nothing to do yet.
  end: { evaluate: ({ view }) => gaining(view.state.activation ? 0 : -0.01, 'does nothing') },
};
