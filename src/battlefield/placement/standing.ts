import { clamp } from 'es-toolkit';
import { turnBetween } from '../geometry/arcs';
import type { Body } from '../geometry/body';
import { between, planDistance } from '../geometry/distance';
import { bodyFootprint, disc, type Footprint, gapBetween, overlap, reachAlong, TOLERANCE } from '../geometry/footprint';
import { CUBE, type Point, roundInches, type Spot } from '../geometry/grid';
import { AMPLE, type Course, type Neighbour } from '../movement/course';
import { WAIST } from '../movement/routes/stride';
import { wallBetween } from '../sight/sightlines';
import { FLOOR_THICKNESS, WALL_THICKNESS } from '../terrain/pieces';
import { bears, isRamp, type Place, type Tile } from '../terrain/tiles';

export interface StandRefusal {
  reason: 'off-table' | 'no-floor' | 'terrain' | 'body' | 'keep-out';
  /** The hindrance that is too near. */
  id?: string;
  message: string;
}

const MESSAGES: Record<StandRefusal['reason'], string> = {
  'off-table': 'The base would be off the table.',
  'no-floor': 'There is no floor there.',
  terrain: 'The base does not fit there.',
  body: 'Something else stands there.',
  'keep-out': 'That is too close to an enemy.',
};

/** What left the least room at the last measuring. */
const tightest: { reason: StandRefusal['reason']; id: string | undefined } = { reason: 'terrain', id: undefined };

function narrowed(room: number, left: number, reason: StandRefusal['reason'], id?: string): number {
  if (left >= room) return room;
  tightest.reason = reason;
  tightest.id = id;
  return left;
}

function isBeside(course: Course, place: Place, other: Neighbour, gap: number): boolean {
  const far = other.outer + course.outer + gap;
  if (Math.abs(other.print.x - place.x) > far || Math.abs(other.print.y - place.y) > far) return false;
  return other.top > place.z + TOLERANCE && other.bottom < place.z + course.height - TOLERANCE;
}

function roomAmongBodies(course: Course, tile: Tile, place: Place, print: Footprint, most: number): number {
  let room = most;
  for (const other of course.neighboursOf(tile)) {
    if (!isBeside(course, place, other, other.keepOut + AMPLE)) continue;
    const apart = -overlap(print, other.print);
    room = narrowed(room, apart, 'body', other.id);
    if (other.keepOut === 0 || apart < -TOLERANCE || apart - other.keepOut >= room) continue;
    const heart = { x: other.print.x, y: other.print.y, z: other.bottom + WAIST };
    if (!wallBetween(course.ground, heart, { x: place.x, y: place.y, z: place.z + WAIST }, course.doorsBeside(other)))
      room = narrowed(room, gapBetween(print, other.print) - other.keepOut, 'keep-out', other.id);
  }
  return room;
}

/** Inches between a footprint and whatever is nearest to forbidding it; negative if something does. */
function roomAt(course: Course, place: Place, print: Footprint): number {
  const { tiles } = course;
  const { x, y, storey } = place;
  const sideways = Math.min(x, tiles.cols * CUBE - x) - reachAlong(print, 1, 0);
  const lengthways = Math.min(y, tiles.rows * CUBE - y) - reachAlong(print, 0, 1);
  let room = narrowed(AMPLE, Math.min(sideways, lengthways), 'off-table');
  const tile = tiles.at(x, y, storey);
  if (!tile) return room;
  if (!bears(tile, x, y)) return narrowed(room, -0.01, 'no-floor');
  if (isRamp(tile) && tiles.place(x, y, storey + 1))
    room = narrowed(room, tile.z + CUBE - FLOOR_THICKNESS - place.z - course.height, 'terrain');
  for (const hurdle of course.fixed.byTile[tile.index] ?? []) room = narrowed(room, -overlap(print, hurdle), 'terrain');
  return roomAmongBodies(course, tile, place, print, room);
}

/** Whether there is room, without measuring it. Most places that are tried fail on the first body near them. */
function fits(course: Course, place: Place, print: Footprint): boolean {
  const tile = course.tiles.at(place.x, place.y, place.storey);
  for (const other of tile ? course.neighboursOf(tile) : [])
    if (isBeside(course, place, other, 0) && overlap(print, other.print) > TOLERANCE) return false;
  return roomAt(course, place, print) >= -TOLERANCE;
}

/** The room for the circle that the mover sweeps, which is all of a round base. */
export function roomForCircle(course: Course, place: Place): number {
  return roomAt(course, place, disc(place, course.radius));
}

/** Why the mover cannot stand at a point with a facing, if it cannot. */
export function standRefusal(course: Course, at: Point, facing = course.mover.facing): StandRefusal | undefined {
  const print = bodyFootprint({ shape: course.mover.shape, at, facing });
  if (roomAt(course, course.locate(at), print) >= -TOLERANCE) return undefined;
  const { reason, id } = tightest;
  return { reason, message: MESSAGES[reason], ...(id === undefined ? {} : { id }) };
}

function bodyAt(course: Course, place: Place, facing: number): Body {
  const { x, y, z } = course.pointOf(place);
  return { shape: course.mover.shape, at: { x, y, z: roundInches(z) }, facing };
}

/** The mover at a place with just this facing, if it fits. */
export function fitFacing(course: Course, place: Place, facing: number): Body | undefined {
  const print = bodyFootprint({ shape: course.mover.shape, at: place, facing });
  return fits(course, place, print) ? bodyAt(course, place, facing) : undefined;
}

/** The mover at a place, if it fits. A box that does not fit as it faces turns square to the grid, or as it was. */
export function fitAt(course: Course, place: Place, facing: number): Body | undefined {
  if (roomForCircle(course, place) < -TOLERANCE) return undefined;
  if (course.mover.shape.kind === 'cylinder') return bodyAt(course, place, facing);
  const square = [0, 90, 180, 270].sort((a, b) => turnBetween(a, facing) - turnBetween(b, facing)).slice(0, 2);
  for (const each of new Set([facing, ...square, course.mover.facing])) {
    const body = fitFacing(course, place, each);
    if (body) return body;
  }
  return undefined;
}

/** The stored values on either side of a length, the nearer first; or just one, if it can be stored itself. */
function storedRound(inches: number): number[] {
  const nearest = roundInches(inches);
  return Math.abs(nearest - inches) < 1e-9
    ? [nearest]
    : [nearest, roundInches(nearest + Math.sign(inches - nearest) / 100)];
}

/** The places round a place that can be stored, the nearest first. */
export function storedNear(course: Course, place: Place): Place[] {
  const near: Place[] = [];
  for (const x of storedRound(place.x))
    for (const y of storedRound(place.y)) {
      const stored = course.tiles.place(x, y, place.storey);
      if (!stored) continue;
      // By insertion, since `sort` takes longer to start than four places take to order.
      let at = near.length;
      for (; at > 0 && planDistance(near[at - 1] as Place, place) > planDistance(stored, place); at--)
        near[at] = near[at - 1] as Place;
      near[at] = stored;
    }
  return near;
}

export interface StandOptions {
  within?: number;
  facing?: number;
  accept?: (body: Body) => boolean;
}

/** A point in the thickness of a wall belongs to the side that it is nearer to. */
function outOfWalls(course: Course, place: Place): Point {
  const clear = WALL_THICKNESS / 2 + 0.005;
  const waist = { x: place.x, y: place.y, z: place.z + WAIST };
  if (!wallBetween(course.ground, waist, { ...waist, z: waist.z + 0.01 }, course.doors)) return waist;
  const out = (inches: number): number => {
    const line = Math.round(inches / CUBE) * CUBE;
    return Math.abs(inches - line) >= clear ? inches : line + (inches < line ? -clear : clear);
  };
  return { x: out(place.x), y: out(place.y), z: waist.z };
}

/** Rings round the wanted place lie this far apart, or an eighth of their radius if that is more. */
const RING_STEP = 0.1;
const RING_POINTS = 32;
const RING = Array.from({ length: RING_POINTS }, (_, index) => {
  const angle = (index * 2 * Math.PI) / RING_POINTS;
  return { east: Math.sin(angle), north: Math.cos(angle) };
});

/** Looks in widening rings, and then closes in from each place that the first ring with room offers. */
function nearestOf(
  centre: Place,
  first: number,
  most: number,
  tryAt: (spot: Spot) => Body | undefined,
): Body | undefined {
  for (let [inner, radius] = [first, first]; inner < most; inner = radius) {
    radius = Math.min(most, radius + Math.max(RING_STEP, radius / 8));
    let best: Body | undefined;
    let least = radius;
    for (const { east, north } of RING) {
      const rim = { x: centre.x + east, y: centre.y + north, z: centre.z };
      let found = tryAt(between(centre, rim, least));
      if (!found) continue;
      for (let near = inner; least - near > 0.005; ) {
        const middle = (near + least) / 2;
        const nearer = tryAt(between(centre, rim, middle));
        if (nearer) [found, least] = [nearer, middle];
        else near = middle;
      }
      if (!best || planDistance(found.at, centre) < planDistance(best.at, centre)) best = found;
    }
    if (best) return best;
  }
  return undefined;
}

/** A box shifts this far before it turns. */
const SHIFT_FIRST = 0.4;

/** The place of the same storey, nearest to the wanted one, where the mover can stand. It is never through a wall. */
export function nearestStand(course: Course, wanted: Point, options: StandOptions = {}): Body | undefined {
  const { within = CUBE, facing = course.mover.facing, accept } = options;
  const { tiles } = course;
  const centre = course.locate(wanted);
  let source: Point | undefined;
  const trying = (fit: typeof fitAt) => (spot: Spot) => {
    const place = tiles.place(roundInches(spot.x), roundInches(spot.y), centre.storey);
    const body = place && fit(course, place, facing);
    if (!body || (accept && !accept(body))) return undefined;
    if (spot === centre) return body;
    source ??= outOfWalls(course, {
      ...centre,
      x: clamp(centre.x, 0, tiles.cols * CUBE),
      y: clamp(centre.y, 0, tiles.rows * CUBE),
    });
    return wallBetween(course.ground, source, { ...place, z: place.z + WAIST }, course.doors) ? undefined : body;
  };
  const there = trying(fitFacing)(centre);
  if (there) return there;
  // Nothing nearer than the depth of an overlap can be free, unless a wall ends a keep-out zone first.
  const depth = -roomForCircle(course, centre);
  const first = tightest.reason === 'keep-out' ? 0 : Math.max(0, depth - 0.01);
  const round = course.mover.shape.kind === 'cylinder';
  const kept = nearestOf(centre, first, round ? within : Math.min(within, first + SHIFT_FIRST), trying(fitFacing));
  return kept || round ? kept : (trying(fitAt)(centre) ?? nearestOf(centre, first, within, trying(fitAt)));
}
