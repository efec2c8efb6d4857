import { clamp } from 'es-toolkit';
import { type Body, outerRadius } from '../geometry/body';
import { baseDistance, between, nearestPoint, planDistance, pointDistance } from '../geometry/distance';
import { bodyFootprint, gapBetween, solidFootprint, TOLERANCE } from '../geometry/footprint';
import { CUBE, type Point } from '../geometry/grid';
import { leastAt } from '../geometry/minimum';
import { derivedFrom } from '../memo';
import { aboveFloor } from '../terrain/floors';
import type { AreaKind } from '../terrain/format';
import { WINDOW, WOODS_HEIGHT } from '../terrain/pieces';
import { solidGridOf } from '../terrain/solid-grid';
import { isLowWall, isProp, type Solid } from '../terrain/solids';
import type { Terrain } from '../terrain/terrain';
import { tilesOf } from '../terrain/tiles';
import { Shadows } from './shadows';
import { type Blocker, type Obstacle, type SolidTest, traceRay } from './sight';

/** Smoke: a sphere, or a column with no top or bottom. */
export interface Cloud {
  id: string;
  centre: Point;
  radius: number;
  column?: boolean;
}

/** What blocks a ray besides the terrain, and what of the terrain does not. */
export interface Screens {
  obstacles?: readonly Obstacle[];
  clouds?: readonly Cloud[];
  ignore?: SolidTest;
  /** More inches of woods than this block a ray. */
  woods?: number;
}

export type Screen = Blocker | { kind: 'cloud'; id: string } | { kind: 'woods' };

export interface Cast {
  clear: number;
  /** One for each ray that is blocked. */
  blocked: Screen[];
  /** The most inches of woods on a clear ray, when `Screens.woods` is given. */
  woods: number;
}

/** The share of the way along a line, perhaps beyond its ends, that is nearest to a point. */
function shareNearest(from: Point, to: Point, point: Point, flat = false): number {
  const [x, y, z] = [to.x - from.x, to.y - from.y, flat ? 0 : to.z - from.z];
  return ((point.x - from.x) * x + (point.y - from.y) * y + (point.z - from.z) * z) / (x * x + y * y + z * z || 1);
}

/** Into, out of or through. */
export function throughCloud({ centre, radius, column }: Cloud, from: Point, to: Point): boolean {
  const nearest = between(from, to, clamp(shareNearest(from, to, centre, column), 0, 1));
  return (column ? planDistance : pointDistance)(nearest, centre) <= radius;
}

/** Inches of a line that lie in area terrain of some kinds. An area fills its cube up to the height of woods. */
export function lengthInAreas(terrain: Terrain, from: Point, to: Point, kinds: readonly AreaKind[]): number {
  if (terrain.battlefield.areas.length === 0) return 0;
  const tiles = tilesOf(terrain);
  const next = (start: number, end: number, share: number): number => {
    if (start === end) return 1;
    const cubes = (start + (end - start) * share) / CUBE;
    const line = end > start ? Math.floor(cubes + 1e-9) + 1 : Math.ceil(cubes - 1e-9) - 1;
    return (line * CUBE - start) / (end - start);
  };
  let inside = 0;
  for (let share = 0; share < 1; ) {
    const leave = Math.min(1, next(from.x, to.x, share), next(from.y, to.y, share), next(from.z, to.z, share));
    const { x, y, z } = between(from, to, (share + leave) / 2);
    const tile = tiles.at(x, y, Math.floor(z / CUBE));
    if (tile?.area && kinds.includes(tile.area) && z <= tile.z + WOODS_HEIGHT) inside += leave - share;
    share = leave;
  }
  return inside * pointDistance(from, to);
}

const WOODS: readonly AreaKind[] = ['woods'];

/** What blocks a ray, or else the inches of woods on it. */
export function screenOf(terrain: Terrain, from: Point, to: Point, screens: Screens): Screen | number {
  const blocker = traceRay(terrain, from, to, screens.obstacles, screens.ignore);
  if (blocker) return blocker;
  const cloud = screens.clouds?.find((each) => throughCloud(each, from, to));
  if (cloud) return { kind: 'cloud', id: cloud.id };
  if (screens.woods === undefined) return 0;
  const woods = lengthInAreas(terrain, from, to, WOODS);
  return woods > screens.woods + TOLERANCE ? { kind: 'woods' } : woods;
}

export function castRays(terrain: Terrain, rays: readonly (readonly [Point, Point])[], screens: Screens = {}): Cast {
  const cast: Cast = { clear: 0, blocked: [], woods: 0 };
  for (const [from, to] of rays) {
    const screen = screenOf(terrain, from, to, screens);
    if (typeof screen !== 'number') cast.blocked.push(screen);
    else {
      cast.clear++;
      cast.woods = Math.max(cast.woods, screen);
    }
  }
  return cast;
}

export function raysBetween(eyes: readonly Point[], marks: readonly Point[]): [Point, Point][] {
  return eyes.flatMap((eye) => marks.map((mark): [Point, Point] => [eye, mark]));
}

export function anyRayClear(terrain: Terrain, eye: Point, marks: readonly Point[], screens: Screens = {}): boolean {
  return marks.some((mark) => typeof screenOf(terrain, eye, mark, screens) === 'number');
}

/** How many of the rays from an eye to some marks these solids stop, whatever else is in the way. */
export function raysStoppedBy(terrain: Terrain, solids: readonly Solid[], eye: Point, marks: readonly Point[]): number {
  const shadows = new Shadows(terrain);
  for (const solid of solids) shadows.add({ kind: 'terrain', solid });
  return marks.filter((mark) => shadows.casterOn(eye, mark) !== undefined).length;
}

/** Each obstacle's x, y and outer radius. One list is asked about for many lines. */
const circlesOf = derivedFrom((obstacles: readonly Obstacle[]): Float64Array => {
  const circles = new Float64Array(3 * obstacles.length);
  obstacles.forEach(({ body: { at, shape } }, index) => {
    circles[3 * index] = at.x;
    circles[3 * index + 1] = at.y;
    circles[3 * index + 2] = outerRadius(shape);
  });
  return circles;
});

/** The obstacles that could come between two bodies. The list must never change. */
export function nearLine<T extends Obstacle>(obstacles: readonly T[], a: Body, b: Body): T[] {
  const circles = circlesOf(obstacles);
  const lane = Math.max(outerRadius(a.shape), outerRadius(b.shape)) + TOLERANCE;
  const { x: startX, y: startY } = a.at;
  const x = b.at.x - startX;
  const y = b.at.y - startY;
  const run = x * x + y * y || 1;
  const near: T[] = [];
  for (let at = 0; at < circles.length; at += 3) {
    const east = (circles[at] as number) - startX;
    const north = (circles[at + 1] as number) - startY;
    const reach = lane + (circles[at + 2] as number);
    if ((east * y - north * x) ** 2 > (reach + TOLERANCE) ** 2 * run) continue;
    const share = clamp((east * x + north * y) / run, 0, 1);
    if ((x * share - east) ** 2 + (y * share - north) ** 2 <= reach * reach) near.push(obstacles[at / 3] as T);
  }
  return near;
}

/** The shortest way from a body to a solid. A ramp counts as its whole cube. */
export function solidGap(solid: Solid, body: Body): number {
  const across = gapBetween(solidFootprint(solid), bodyFootprint(body));
  const up = Math.max(0, solid.min.z - body.at.z - body.shape.height, body.at.z - solid.max.z);
  return Math.sqrt(across * across + up * up);
}

/** A low wall, a window's sill or a prop. */
export function isLowCover(solid: Solid): boolean {
  const sill = solid.piece === 'window' && solid.max.z <= (solid.cube.level - 1) * CUBE + WINDOW.bottom;
  return sill || isFurniture(solid);
}

/** A low wall or a prop: what stands on a floor without dividing it. */
export function isFurniture(solid: Solid): boolean {
  return isLowWall(solid) || isProp(solid);
}

/** The solids within a gap of a body, but for what it stands on or above. */
export function solidsNear(terrain: Terrain, body: Body, gap: number): Solid[] {
  const { x, y, z } = body.at;
  const reach = outerRadius(body.shape) + gap;
  const min = { x: x - reach, y: y - reach, z: z + TOLERANCE };
  const max = { x: x + reach, y: y + reach, z: z + body.shape.height + gap };
  return solidGridOf(terrain)
    .within({ min, max })
    .filter((solid) => solidGap(solid, body) <= gap + TOLERANCE);
}

/** Whether a wall, floor, ramp or one of `doors` lies between two points. Low walls and props do not count. */
export function wallBetween(terrain: Terrain, a: Point, b: Point, doors?: readonly Obstacle[]): boolean {
  return traceRay(terrain, aboveFloor(terrain, a), aboveFloor(terrain, b), doors, isFurniture) !== undefined;
}

/** Walls are looked for at these heights above two bases; the second passes a window. */
const REACHING_HEIGHTS = [0.5, 1.25];

/** Within a distance, base to base or base to point, and not through a wall, floor or shut door. */
export function withinUnwalled(
  terrain: Terrain,
  a: Body,
  b: Body | Point,
  inches: number,
  doors?: readonly Obstacle[],
): boolean {
  const base = { ...a, shape: { ...a.shape, height: 0 } };
  const distance = 'at' in b ? baseDistance(a, b) : pointDistance(b, nearestPoint(base, b));
  if (distance > inches + TOLERANCE) return false;
  const there = 'at' in b ? b.at : b;
  return REACHING_HEIGHTS.some(
    (up) => !wallBetween(terrain, { ...a.at, z: a.at.z + up }, { ...there, z: there.z + up }, doors),
  );
}

/** How near a line of fire passes to a body, and the share of the way along it at which the body's middle lies. */
export function lineOfFireGap(from: Point, to: Point, body: Body): { gap: number; share: number } {
  const gapAt = (share: number): number => {
    const point = between(from, to, share);
    return pointDistance(point, nearestPoint(body, point));
  };
  const middle = { ...body.at, z: body.at.z + body.shape.height / 2 };
  return { gap: gapAt(leastAt(gapAt)), share: shareNearest(from, to, middle) };
}
