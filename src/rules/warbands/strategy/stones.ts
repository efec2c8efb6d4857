// The objective that this game's tactics know best: a stone that both sides hold by having more models near it.
import type { Point } from '../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../battlefield/memo';
import type { SideId } from '../../../engine/sides';
import type { Objective, ObjectiveOf } from '../../../kit/scenarios/format';
import { isAtSite, type Site, startsOf } from '../../../kit/scenarios/sites';
import { onTable } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { View } from '../state';

export const STONE_RANGE = 3;

export function isStones(objective: Objective): objective is ObjectiveOf<'hold'> {
  if (objective.kind !== 'hold' || (objective.points === 0 && !objective.wins)) return false;
  const { areas, only, side, mission, by = 'models', range = STONE_RANGE } = objective;
  return !areas && !only && !side && !mission && by === 'models' && range === STONE_RANGE;
}

const sitesIn = derivedFrom((setup: View['setup']): Site[] =>
  setup.scenario.objectives
    .filter(isStones)
    .flatMap((objective) => startsOf(HOOKS, setup, objective).map((at) => ({ objective, at, range: STONE_RANGE }))),
);

export function stonesOf({ setup }: View): Point[] {
  return sitesIn(setup).map(({ at }) => at);
}

/** How many of a side's models count towards holding a stone. */
export function countAtStone(view: View, stone: Point, side: SideId): number {
  const site = sitesIn(view.setup).find(({ at }) => at === stone);
  return onTable(view, side).filter(
    (model) => site && HOOKS.presenceOf(view, model) && isAtSite(HOOKS, view, model, site),
  ).length;
}
