import {
  CUBE,
  type Cube,
  EDGES,
  type Edge,
  neighbour,
  OPPOSITE,
  type Point,
  raised,
} from '../../../battlefield/geometry/grid';
import type { Model, View } from '../state';
import { crossingOf, isFullHeight } from './barriers';
import { type CubeLeg, crossingRefusal, edgePoint, entryRefusal, type Mover, moverOf } from './steps';

const OFF_THE_WALL = 0.6;

/** The edge by which a model climbs from `foot` to straight above it, or to the cube beyond `over`. */
function holdFor(mover: Mover, foot: Cube, over: Edge | undefined): Edge | undefined {
  const { terrain } = mover;
  const above = raised(foot, 1);
  const { ladders } = terrain.cell(foot);
  if (!terrain.hasFloor(foot) || !terrain.hasFloor(over ? neighbour(above, over) : above)) return undefined;
  if (over && crossingRefusal(mover, crossingOf(terrain, above, over))) return undefined;
  const edges = over ? [over] : EDGES;
  const ladder = edges.find((edge) => ladders.includes(edge));
  if (ladder || terrain.hasFullFloor(above)) return ladder;
  return edges.find((edge) => mover.leaps || isFullHeight(crossingOf(terrain, foot, edge)));
}

function rungs(mover: Mover, foot: Cube, hold: Edge): Point[] {
  const bottom = edgePoint(mover.terrain, foot, hold, OFF_THE_WALL);
  return [bottom, { ...bottom, z: foot.level * CUBE }];
}

/** Climbing down is climbing up in reverse. */
export function terrainClimbs(mover: Mover, from: Cube): CubeLeg[] {
  return [undefined, ...EDGES].flatMap((over) => {
    const top = raised(over ? neighbour(from, over) : from, 1);
    const foot = raised(over ? neighbour(from, OPPOSITE[over]) : from, -1);
    const up = holdFor(mover, from, over);
    const down = holdFor(mover, foot, over);
    const ways = [
      ...(up ? [{ to: top, path: rungs(mover, from, up) }] : []),
      ...(down ? [{ to: foot, path: rungs(mover, foot, down).toReversed() }] : []),
    ];
    return ways.map(({ to, path }): CubeLeg => ({ kind: 'climb', to, drop: 0, path }));
  });
}

export function climbsFrom(view: View, model: Model): CubeLeg[] {
  const legs = terrainClimbs(moverOf(view, model), model.cube);
  return legs.map((leg) => ({ ...leg, refusal: entryRefusal(view, model, leg.to) }));
}
