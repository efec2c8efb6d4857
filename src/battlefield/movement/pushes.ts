import { headingVector, stepFrom } from '../geometry/arcs';
import { between, planDistance } from '../geometry/distance';
import { CUBE, type Point, roundInches } from '../geometry/grid';
import { fitFacing, standRefusal, storedNear } from '../placement/standing';
import { type Obstacle, traceRay } from '../sight/sight';
import { isFurniture } from '../sight/sightlines';
import { aboveFloor, floorBeneath, onTable } from '../terrain/floors';
import { WALL_THICKNESS } from '../terrain/pieces';
import type { Terrain } from '../terrain/terrain';
import type { Place } from '../terrain/tiles';
import { type Course, courseFor } from './course';
import { NEVER } from './routes/hurdles';
import { type StrideLog, stride, WAIST } from './routes/stride';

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

/** A push is cut into one slide for each storey that a ramp's head takes it to. */
interface Slide {
  from: Place;
  /** Inches of the push at which it begins and ends. */
  first: number;
  last: number;
  stop: StrideLog['stop'];
}

/** Far enough past a ramp's head to be plainly on its other side. */
const OVER_HEAD = 0.01;

function slidesOf(course: Course, from: Place, degrees: number, first: number, most: number): Slide[] {
  const log: StrideLog = { ground: [], vaults: [] };
  stride(course, from, stepFrom(from, degrees, most - first), 'bold', log);
  const slide = { from, first, last: Math.min(most, first + (log.stop?.at ?? NEVER)), stop: log.stop };
  if (slide.last + OVER_HEAD >= most) return [slide];
  const [before, after] = [-OVER_HEAD, OVER_HEAD].map((off) => stepFrom(from, degrees, slide.last - first + off)) as [
    Point,
    Point,
  ];
  const { z } = course.tiles.place(before.x, before.y, from.storey) ?? from;
  const next = [1, -1]
    .map((up) => course.tiles.place(after.x, after.y, from.storey + up))
    .find((place) => place && Math.abs(place.z - z) < 3 * OVER_HEAD && stride(course, place, place, 'bold') < NEVER);
  return next ? [slide, ...slidesOf(course, next, degrees, slide.last + OVER_HEAD, most)] : [slide];
}

/** The farthest place along a push where the mover can stand. */
function lastStand(course: Course, degrees: number, slides: readonly Slide[]): Point {
  const { origin, mover } = course;
  for (const { from, first, last } of slides.toReversed())
    for (let along = last; along > first; along -= 0.02)
      for (const place of storedNear(course, { ...stepFrom(origin, degrees, along), storey: from.storey })) {
        const body = fitFacing(course, place, mover.facing);
        if (body) return body.at;
      }
  return mover.at;
}

/** Slides the mover straight, with no vault or leap, until something stops it or its centre leaves the floor. */
export function pushBody(pushed: Course, degrees: number, inches: number): Push {
  const { terrain, mover, origin } = pushed;
  const course = courseFor(terrain, mover, { layer: pushed.gait.layer }, pushed.hindrances);
  const slides = slidesOf(course, origin, degrees, 0, Math.min(inches, roomOnTable(course, degrees)));
  const { from: start, last, stop } = slides.at(-1) as Slide;
  const at = lastStand(course, degrees, slides);
  const moved = roundInches(planDistance(origin, at));
  if (stop && !stop.hurdle) {
    const { x, y } = stepFrom(origin, degrees, last + WALL_THICKNESS);
    const from = { x: roundInches(x), y: roundInches(y), z: start.storey * CUBE };
    const { at: landing, pitfall } = floorBeneath(terrain, from);
    const height = roundInches(from.z - landing.z);
    if (pitfall || height > 2 * WALL_THICKNESS)
      return { at, moved, blocked: false, fall: { from, landing, height, pitfall } };
  }
  const blocked = moved < inches - 0.02;
  const by = blocked ? (stop?.hurdle?.id ?? standRefusal(course, stepFrom(origin, degrees, last))?.id) : undefined;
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
