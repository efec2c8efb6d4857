// The objectives that this game's tactics know best: cubes to hold alone, and an edge to walk off.
import { type Cube, cubeHolding, type Edge } from '../../../battlefield/geometry/grid';
import type { SideId } from '../../../engine/sides';
import type { Objective } from '../../../kit/scenarios/format';
import { isKind, objectivesOf } from '../../../kit/scenarios/missions';
import { sitesOf } from '../../../kit/scenarios/sites';
import { edgeOfExit } from '../queries/missions';
import { HOOKS } from '../queries/scenario';
import type { View } from '../state';

export function isHeldByCube(objective: Objective): boolean {
  return (
    objective.kind === 'hold' && objective.by === 'alone' && !objective.areas && !objective.range && !objective.only
  );
}

export function cubesToHold(view: View, side: SideId): Cube[] {
  const holds = objectivesOf(view, side).filter(isKind('hold')).filter(isHeldByCube);
  return holds.flatMap((objective) => sitesOf(HOOKS, view, side, objective)).map(({ at }) => cubeHolding(at));
}

/** The first edge that scores for leaving by it. */
export function wayOutOf(view: View, side: SideId): { exit: Objective; edge: Edge } | undefined {
  const ways = objectivesOf(view, side).flatMap((exit) => {
    const edge = edgeOfExit(view, side, exit);
    return edge ? { exit, edge } : [];
  });
  return ways[0];
}

/** Whether a side has anywhere to go but at the enemy. */
export function hasPlacesToGo(view: View, side: SideId): boolean {
  return objectivesOf(view, side).some(({ kind }) => kind !== 'kill' && kind !== 'hunt');
}
