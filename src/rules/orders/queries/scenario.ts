// What this game tells the shared scenario rules.

import type { ScenarioHooks } from '../../../kit/scenarios/hooks';
import { isThingOf } from '../../../kit/scenarios/sites';
import { scoring } from '../../../kit/scores';
import { homeGround } from '../../../kit/set-up/deployment';
import { listOf } from '../../../kit/set-up/muster';
import type { Model, View } from '../state';
import { allModels, bodyOf, isFit, isInBattle, isNull, markerOf, unitOf } from './models';
import { fittingsIn } from './table';

export function roundOf({ state }: View): number {
  return Math.ceil(state.turn.number / 2);
}

/** One that starts as a marker, or with a mine or decoy, has secrets or company that must be placed with the rest. */
function canArriveLate(view: View, model: Model): boolean {
  const { players, size } = view.setup;
  const isListedLieutenant = (each: Model): boolean => each.unit === listOf(players[model.side].force, size).lieutenant;
  const own = allModels(view, model.side);
  return (
    !markerOf(view, model) && own.find(isListedLieutenant) !== model && !own.some(({ owner }) => owner === model.id)
  );
}

export const HOOKS: ScenarioHooks<View, Model> = {
  tags: {
    infantry: 'Infantry',
    'heavy-infantry': 'Heavy infantry',
    remote: 'Remote',
    walker: 'Walker',
    vehicle: 'Vehicle',
  },
  kills: 'at-end',
  inchesARound: 48,
  scoreFact: 'scored',
  logsNothing: true,
  modelsOf: (view, side) => allModels(view, side).filter(isInBattle),
  squadsOf: (view, side) =>
    allModels(view, side).flatMap((model) =>
      model.status === 'reserve' || (isInBattle(model) && model.unit && canArriveLate(view, model)) ? [[model]] : [],
    ),
  bodyOf: (_, model) => bodyOf(model),
  costOf: (view, model) => (model.unit === null ? 0 : unitOf(view, model).cost),
  tagsOf: (view, model) => [
    ...(model.marker ? ['disguised'] : []),
    ...(model.unit === null ? [] : [unitOf(view, model).type]),
  ],
  isLost: (_, model) => isNull(model),
  canCarry: (_, model) => isFit(model),
  presenceOf: (_, model) => (isFit(model) ? 'holds' : undefined),
  doorsOf: fittingsIn,
  roundOf,
  zoneOf: homeGround,
  scoreOf: ({ state }, side) => state.sides[side].score,
  scoring,
  thingsOf: ({ state }, objective) =>
    objective.kind === 'work' ? state.relays.filter((relay) => isThingOf(objective, relay)) : undefined,
};
