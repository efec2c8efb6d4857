// A spot on the floor, as something to throw at.
import { inArc } from '../../../battlefield/arcs';
import type { Body } from '../../../battlefield/body';
import { floorBeneath, onTable as isOnTable } from '../../../battlefield/floors';
import { type Point, roundInches } from '../../../battlefield/grid';
import { FRONT_ARC, lengthOf, lookoutOf, seesAllRound } from '../sight';
import type { Model, View } from '../state';
import { terrainIn } from '../table';

/** A spot on the floor, as something to look at and measure to. */
export function speckAt(at: Point): Body {
  return { shape: { kind: 'cylinder', radius: 0.05, height: 0.1 }, at, facing: 0 };
}

/** The floor under a click, if that is on the table. */
export function landing(view: View, { x, y, z }: Point): Point | undefined {
  const terrain = terrainIn(view);
  if (!isOnTable(terrain, { x, y })) return undefined;
  const { at } = floorBeneath(terrain, { x: roundInches(x), y: roundInches(y), z: Math.max(0, z) + 0.05 });
  return { ...at, z: roundInches(at.z) };
}

export function seesSpot(view: View, model: Model, from: Body, to: Body): boolean {
  if (lengthOf({ from, to }) <= 0) return true;
  const isAhead = seesAllRound(view, model) || inArc(from, FRONT_ARC, to);
  return isAhead && lookoutOf(view, model)(from, to)?.smoke === false;
}
