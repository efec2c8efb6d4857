import { headingVector, stepFrom } from './arcs';
import { type Course, courseFor } from './course';
import { between, planDistance } from './distance';
import { aboveFloor, floorBeneath, onTable } from './floors';
import { CUBE, type Point, roundInches } from './grid';
import { NEVER } from './hurdles';
import { WALL_THICKNESS } from './pieces';
import { type Obstacle, traceRay } from './sight';
import { isFurniture } from './sightlines';
import { fitFacing, standRefusal, storedNear } from './standing';
import { type StrideLog, stride, WAIST } from './stride';
import type { Terrain } from './terrain';

export interface Push {
  /** Where it ends, or the last place where it stood before it fell. */
  at: Point;
  moved: number;
  /** It was stopped short. */
  blocked: boolean;
  /** The hindrance that stopped it, if one did. */
  by?: string;
  fall?: { from: Point; landing: Point; height: number; pitfall: boolean };
}

/** How far the mover's circle can go along a bearing before it meets the table's edge. */
function roomOnTable({ origin, tiles, radius }: Course, degrees: number): number {
  const [east, north] = headingVector(degrees);
  const room = (at: number, way: number, cubes: number): number =>
    way === 0 ? NEVER : ((way > 0 ? cubes * CUBE - radius : radius) - at) / way;
  return Math.max(0, Math.min(room(origin.x, east, tiles.cols), room(origin.y, north, tiles.rows)));
}

/** The farthest place along a bearing, up to `most`, where the mover can stand. */
function lastStand(course: Course, degrees: number, most: number): Point {
  const { origin, mover } = course;
  for (let along = most; along > 0; along -= 0.02)
    for (const place of storedNear(course, { ...stepFrom(origin, degrees, along), storey: origin.storey })) {
      const body = fitFacing(course, place, mover.facing);
      if (body) return body.at;
    }
  return mover.at;
}

/** Slides the mover straight, with no vault or leap, until something stops it or its centre leaves the floor. */
export function pushBody(pushed: Course, degrees: number, inches: number): Push {
  const { terrain, mover, origin } = pushed;
  const course = courseFor(terrain, mover, { layer: pushed.gait.layer }, pushed.hindrances);
  const most = Math.min(inches, roomOnTable(course, degrees));
  const log: StrideLog = { ground: [], vaults: [] };
  stride(course, origin, stepFrom(origin, degrees, most), 'bold', log);
  const free = Math.min(most, log.stop?.at ?? most);
  const at = lastStand(course, degrees, free);
  const moved = roundInches(planDistance(origin, at));
  if (log.stop && !log.stop.hurdle) {
    const { x, y } = stepFrom(origin, degrees, free + WALL_THICKNESS);
    const from = { x: roundInches(x), y: roundInches(y), z: origin.storey * CUBE };
    const { at: landing, pitfall } = floorBeneath(terrain, from);
    const height = roundInches(from.z - landing.z);
    if (pitfall || height > 2 * WALL_THICKNESS)
      return { at, moved, blocked: false, fall: { from, landing, height, pitfall } };
  }
  const blocked = moved < inches - 0.02;
  const by = blocked ? (log.stop?.hurdle?.id ?? standRefusal(course, stepFrom(origin, degrees, free))?.id) : undefined;
  return { at, moved, blocked, ...(by === undefined ? {} : { by }) };
}

/** Moves a point level, until it meets a wall, and lets it fall to the floor beneath. */
export function scatterPoint(
  terrain: Terrain,
  from: Point,
  degrees: number,
  inches: number,
  doors?: readonly Obstacle[],
): { at: Point; stopped: boolean; lost: boolean } {
  const start = { ...from, z: aboveFloor(terrain, from).z + WAIST };
  const end = stepFrom(start, degrees, inches);
  const walled = (share: number): boolean =>
    traceRay(terrain, start, between(start, end, share), doors, isFurniture) !== undefined;
  const stopped = walled(1);
  let [open, shut] = [stopped ? 0 : 1, 1];
  while ((shut - open) * inches > 0.001) {
    const middle = (open + shut) / 2;
    if (walled(middle)) shut = middle;
    else open = middle;
  }
  // It stops a little short, or rounding could put it inside the wall.
  const { x, y } = stepFrom(start, degrees, stopped ? Math.max(0, open * inches - 0.05) : inches);
  const { at, pitfall } = floorBeneath(terrain, { x: roundInches(x), y: roundInches(y), z: from.z });
  return { at, stopped, lost: pitfall || !onTable(terrain, at) };
}
