// A spot on the floor, as something to throw at.

import { inArc } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { type Point, roundInches } from '../../../battlefield/geometry/grid';
import { floorBeneath, onTable as isOnTable, underOpenSky } from '../../../battlefield/terrain/floors';
import { enemiesOf, onTable } from '../../../kit/models';
import { bodyOf } from '../queries/models';
import { FRONT_ARC, lengthOf, lookoutOf, seesAllRound } from '../queries/sight/lines';
import { terrainIn } from '../queries/table';
import type { Model, View } from '../state';

/** A spot on the floor, as something to look at and measure to. */
export function spotBody(at: Point): Body {
  return { shape: { kind: 'cylinder', radius: 0.05, height: 0.1 }, at, facing: 0 };
}

/** The floor under a click, if that is on the table. */
export function floorUnder(view: View, { x, y, z }: Point): Point | undefined {
  const terrain = terrainIn(view);
  if (!isOnTable(terrain, { x, y })) return undefined;
  const { at } = floorBeneath(terrain, { x: roundInches(x), y: roundInches(y), z: Math.max(0, z) + 0.05 });
  return { ...at, z: roundInches(at.z) };
}

export function seesSpot(view: View, model: Model, from: Body, to: Body): boolean {
  if (lengthOf({ from, to }) <= 0) return true;
  const isAhead = seesAllRound(view, model) || inArc(from, FRONT_ARC, to);
  // Whoever stands on the spot does not hide it.
  const occupant = onTable(view).find((other) => other.id !== model.id && lengthOf({ from: bodyOf(other), to }) <= 0);
  return isAhead && lookoutOf(view, model, occupant?.id)(from, to)?.smoke === false;
}

export const ROOFED = 'A roof is in the way, and the spot is out of sight.';

/** Whether something lobbed from here can come down there: it is in sight, or both are under open sky. */
export function canLobTo(view: View, model: Model, at: Point): boolean {
  const isOpenAbove = [model.at, at].every((point) => underOpenSky(terrainIn(view), point));
  return isOpenAbove || seesSpot(view, model, bodyOf(model), spotBody(at));
}

/** For bots: its own feet, and part of the way to each enemy. */
export function spotsToTry(view: View, model: Model): Point[] {
  const { at } = model;
  return [
    at,
    ...enemiesOf(view, model).map((enemy) => ({
      x: (2 * at.x + enemy.at.x) / 3,
      y: (2 * at.y + enemy.at.y) / 3,
      z: at.z,
    })),
  ];
}
