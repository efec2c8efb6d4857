// What this game tells the shared scenario rules.

import { CUBE } from '../../../battlefield/geometry/grid';
import type { ScenarioHooks } from '../../../kit/scenarios/hooks';
import { scoring } from '../../../kit/scores';
import { homeGround } from '../../../kit/set-up/deployment';
import type { Model, View } from '../state';
import { allModels, bodyOf, forbiddenBy, isLoader, isVehicle, modelOf, unitOf } from './models';

export function isLost(model: Model): boolean {
  return model.status === 'dead' || model.status === 'wreck';
}

/** Both of a crew, parted or dead. */
function crewOf(view: View, model: Model): Model[] {
  if (!model.crew) return [model];
  const mate = modelOf(view, model.crew.mate);
  return model.id < mate.id ? [model, mate] : [mate, model];
}

export const HOOKS: ScenarioHooks<View, Model> = {
  tags: {
    trooper: 'Trooper',
    specialist: 'Specialist',
    rare: 'Rare',
    leader: 'Leader',
    unique: 'Unique',
    vehicle: 'Vehicle',
    crew: 'Weapon crew',
  },
  means: { indirect: 'Indirect fire' },
  kills: 'at-once',
  isGridded: true,
  inchesARound: 3 * CUBE,
  scoreFact: 'scores',
  modelsOf: allModels,
  squadsOf: (view, side) =>
    allModels(view, side)
      .filter((model) => unitOf(view, model).type !== 'leader' && crewOf(view, model)[0] === model)
      .map((model) => crewOf(view, model)),
  teamOf: crewOf,
  bodyOf,
  costOf: (view, model) => unitOf(view, model).cost,
  tagsOf: (view, model) => [
    ...(isVehicle(view, model) ? ['vehicle'] : []),
    ...(model.crew ? ['crew'] : []),
    unitOf(view, model).type,
  ],
  isLost: (_, model) => isLost(model),
  canCarry: (view, model) => !forbiddenBy(view, model, 'take-item'),
  presenceOf: (_, model) => (isLoader(model) ? 'denies' : 'holds'),
  roundOf: ({ state }) => state.round,
  zoneOf: (view, side) => homeGround(view, side, CUBE),
  scoreOf: ({ state }, side) => state.sides[side].score,
  scoring,
};
