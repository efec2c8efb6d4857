// The places where a shortest route can bend: round hurdles, at the corners of floors, and on the edges of slow ground.

import { corners, distanceTo, TOLERANCE } from '../../geometry/footprint';
import { CUBE, type Spot } from '../../geometry/grid';
import { isFloored, type Place, type Tile } from '../../terrain/tiles';
import type { Course } from '../course';
import { areaCost, isPerilous } from '../gait';
import { type Hurdle, NEVER } from './hurdles';
import type { Link } from './links';

export interface Junction extends Place {
  /** The way out from what it bends round. A route passes at right angles to this, give or take `spread`. */
  outEast: number;
  outNorth: number;
  /** The sine of that allowance; 1 where a route may pass in any direction. */
  spread: number;
  /** Only the end of a ladder, drop or the like has these: the ways on from it. */
  links: Link[] | undefined;
}

/** A polygon with this many sides, drawn round a circle, is 1.3% longer than the circle. */
const SIDES = 16;
const HALF_STEP = Math.PI / SIDES;
const OUTWARDS = Array.from({ length: SIDES }, (_, side) => ({
  right: Math.sin((2 * side + 1) * HALF_STEP),
  ahead: Math.cos((2 * side + 1) * HALF_STEP),
}));
/** How far a junction keeps from the edge of a floor or area, so that it is plainly on one side. */
export const INSET = 0.01;

export function junctionAt({ x, y, z, storey }: Place, outEast = 0, outNorth = 0, spread = 1): Junction {
  return { x, y, z, storey, outEast, outNorth, spread, links: undefined };
}

export function insideTable(course: Course, { x, y }: Spot): boolean {
  const { tiles, radius } = course;
  return Math.min(x, y, tiles.cols * CUBE - x, tiles.rows * CUBE - y) >= radius - TOLERANCE;
}

/** Whether a base there would be in a fixed hurdle whose surcharge is at least `least`. */
function hindered(course: Course, spot: Spot, storey: number, least: number): boolean {
  const tile = course.tiles.at(spot.x, spot.y, storey);
  if (!tile) return false;
  for (const hurdle of course.fixed.byTile[tile.index] as Hurdle[])
    if (hurdle.surcharge >= least && distanceTo(hurdle, spot) < hurdle.pad - TOLERANCE) return true;
  return false;
}

/** The place on a storey's floor, if the fixed terrain lets a base pass over it. */
export function passablePlace(course: Course, spot: Spot, storey: number): Place | undefined {
  const place = insideTable(course, spot) ? course.tiles.place(spot.x, spot.y, storey) : undefined;
  return place && !hindered(course, spot, storey, NEVER) ? place : undefined;
}

/** The corners of a polygon that just encloses a padded hurdle. */
export function turnsRound(course: Course, hurdle: Hurdle, storey: number): Junction[] {
  const round = hurdle.radius + hurdle.pad;
  const reach = round / Math.cos(HALF_STEP);
  const fixed = hurdle.kind === 'terrain';
  const pivots = corners(hurdle);
  const turns: Junction[] = [];
  OUTWARDS.forEach(({ right, ahead }, side) => {
    const pivot = pivots[Math.floor((side * 4) / SIDES)] as Spot;
    const east = right * hurdle.cos + ahead * hurdle.sin;
    const north = ahead * hurdle.cos - right * hurdle.sin;
    // Where one wall runs on into the next there is no corner to turn.
    const rim = { x: pivot.x + east * round, y: pivot.y + north * round };
    if (fixed && hindered(course, rim, storey, hurdle.surcharge)) return;
    const spot = { x: pivot.x + east * reach, y: pivot.y + north * reach };
    const place = fixed ? passablePlace(course, spot, storey) : course.tiles.place(spot.x, spot.y, storey);
    if (place && insideTable(course, place)) turns.push(junctionAt(place, east, north, Math.sin(HALF_STEP)));
  });
  return turns;
}

/**
 * A base that touches a hurdle is inside the polygon round it, and could leave only by the nearest corner, which may
 * lie behind it. So it gets a corner of its own to each side.
 */
export function turnsBeside(course: Course, place: Place): Junction[] {
  const tile = course.tiles.at(place.x, place.y, place.storey);
  const near = tile ? [...(course.fixed.byTile[tile.index] ?? []), ...course.hurdlesOn(tile)] : [];
  return near.flatMap((hurdle) => {
    const round = hurdle.radius + hurdle.pad;
    const apart = distanceTo(hurdle, place);
    const gap = apart - hurdle.pad;
    if (gap < -TOLERANCE || gap > round / Math.cos(HALF_STEP) - round) return [];
    const nudge = 1e-5;
    const east = (distanceTo(hurdle, { x: place.x + nudge, y: place.y }) - apart) / nudge;
    const north = (distanceTo(hurdle, { x: place.x, y: place.y + nudge }) - apart) / nudge;
    return [-1, 1].flatMap((side) => {
      const along = side * round * Math.tan(HALF_STEP);
      const spot = { x: place.x + north * along + east * 1e-4, y: place.y - east * along + north * 1e-4 };
      const turn = passablePlace(course, spot, place.storey);
      return turn ? [junctionAt(turn)] : [];
    });
  });
}

const QUARTERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
] as const;

/** The inner corners of a floor: those with floor on three sides. */
function floorTurns(course: Course, tile: Tile): Junction[] {
  const storey = tile.cube.level - 1;
  const turns: Junction[] = [];
  for (const x of [tile.west, tile.east])
    for (const y of [tile.south, tile.north]) {
      const open = QUARTERS.filter(([east, north]) => !course.tiles.place(x + east * INSET, y + north * INSET, storey));
      const [gap] = open;
      if (!gap || open.length > 1) continue;
      const place = passablePlace(course, { x: x - gap[0] * INSET, y: y - gap[1] * INSET }, storey);
      if (place) turns.push(junctionAt(place, -gap[0] * Math.SQRT1_2, -gap[1] * Math.SQRT1_2, Math.SQRT1_2));
    }
  return turns;
}

const SLOW_STEP = 0.5;

/** A route bends where the going changes, so slow ground has junctions all along its outline, just outside. */
function slowTurns(course: Course, tile: Tile): Junction[] {
  const { gait, tiles } = course;
  const burden = (area: Tile['area']): number => areaCost(gait, area) + (isPerilous(gait, area) ? 0.5 : 0);
  const own = burden(tile.area);
  const storey = tile.cube.level - 1;
  const turns: Junction[] = [];
  for (let across = 0; across <= CUBE && own > 1; across += SLOW_STEP)
    for (let up = 0; up <= CUBE; up += SLOW_STEP) {
      const [x, y] = [(tile.cube.col - 1) * CUBE + across, (tile.cube.row - 1) * CUBE + up];
      const easier = QUARTERS.filter(
        ([east, north]) => burden(tiles.at(x + east * INSET, y + north * INSET, storey)?.area) < own,
      );
      if (easier.length === 0) continue;
      const towards = (axis: 0 | 1): number => Math.sign(easier.reduce((sum, way) => sum + way[axis], 0)) * INSET;
      const place = passablePlace(course, { x: x + towards(0), y: y + towards(1) }, storey);
      if (place) turns.push(junctionAt(place));
    }
  return turns;
}

/** The turns that a tile's floor and going give. */
export function groundTurns(course: Course, tile: Tile): Junction[] {
  return isFloored(tile) ? [...floorTurns(course, tile), ...slowTurns(course, tile)] : [];
}
