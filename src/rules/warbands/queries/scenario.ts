// What this game tells the shared scenario rules.

import { batchesOf } from '../../../engine/lists';
import type { SideId } from '../../../engine/sides';
import type { ScenarioHooks } from '../../../kit/scenarios/hooks';
import { homeGround } from '../../../kit/set-up/deployment';
import type { Model, View } from '../state';
import { allModels, bodyOf, isLeader, unitOf } from './models';
import { shutDoors } from './sight';

/** Whether or not they are dominated. */
function armyOf(view: View, side: SideId): Model[] {
  return allModels(view).filter(({ owner }) => owner === side);
}

export const HOOKS: ScenarioHooks<View, Model> = {
  tags: {
    leader: 'Leader',
    warlord: 'Warlord',
    captain: 'Captain',
    sergeant: 'Sergeant',
    elite: 'Elite',
    soldier: 'Soldier',
    solo: 'Solo',
  },
  kills: 'running',
  inchesARound: 16,
  scoreFact: 'scores',
  modelsOf: armyOf,
  squadsOf: (view, side) => batchesOf(armyOf(view, side), ({ troop }) => troop),
  bodyOf,
  costOf: (view, model) => unitOf(view, model).cost,
  tagsOf: (view, model) => [unitOf(view, model).rank, ...(isLeader(unitOf(view, model)) ? ['leader'] : [])],
  isLost: (_, { status }, isFinal) => status === 'destroyed' || (status === 'held-back' && isFinal),
  canCarry: (_, { layer }) => layer === 'ground',
  presenceOf: (_, { layer }) => (layer === 'ground' ? 'holds' : undefined),
  doorsOf: shutDoors,
  roundOf: ({ state }) => state.turn,
  zoneOf: homeGround,
  scoreOf: ({ state }, side) => state.sides[side].stones + (state.sides[side].umpirePoints ?? 0),
  scoring: ({ state }, side, points) => ({ sides: { [side]: { stones: state.sides[side].stones + points } } }),
  markedOf: ({ state }, side) => state.sides[side].marked,
};
