// How far a combatant has to go to its goal or to an enemy.

import { CUBE, cubeDistance, cubeHolding, type Point } from '../../../battlefield/geometry/grid';
import type { View } from '../state';
import { type Combatant, enemiesOf } from './combatants';
import { wayOutOf } from './missions';
import { isOpenAbove } from './threat';

/** Stands for a way that does not exist. */
const FAR = 40;

/** Cubes by which its Indirect weapon is too far from, or too near to, any enemy that it could shell. */
function indirectRangeError(view: View, { guns, side, at, ground }: Combatant): number {
  const gun = guns.find(({ kind }) => kind === 'indirect');
  if (!gun) return Number.POSITIVE_INFINITY;
  const misses = enemiesOf(view, side)
    .filter(({ defence, model }) => !defence.ignoresBursts && isOpenAbove(ground.terrain, model.cube))
    .map(({ model }) => cubeDistance(cubeHolding(at), model.cube))
    .map((distance) => Math.max(0, distance - gun.range, gun.nearest - distance));
  return Math.min(...misses);
}

export function distanceFor(view: View, combatant: Combatant, to: Point): number {
  const { stepMap, at, side, ground, preferredRange } = combatant;
  // Shells need no way there, so a mortar on the hunt only finds its range.
  const rangeError = indirectRangeError(view, combatant);
  if (Number.isFinite(rangeError) && enemiesOf(view, side).some((enemy) => enemy.at === to))
    return preferredRange + CUBE * rangeError;
  const [from, cube] = [cubeHolding(at), cubeHolding(to)];
  const edge = ground.terrain.contains(cube) ? undefined : wayOutOf(view, side)?.edge;
  const steps = edge ? stepMap.stepsOff(from, edge) : stepMap.stepsTowards(from, cube);
  return CUBE * Math.min(steps, FAR);
}
