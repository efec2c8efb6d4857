import {
  bodyFootprint,
  type Footprint,
  gapBetween,
  lineFootprint,
  overlap,
  solidFootprint,
  TOLERANCE,
} from './footprint';
import { CUBE, type Spot } from './grid';
import { type Bounds, slabBounds } from './pieces';
import type { Blocker, Obstacle } from './sight';
import { solidGridOf } from './solid-grid';
import type { Terrain } from './terrain';

/** A round base that keeps to one level. */
export interface Walker {
  radius: number;
  height: number;
  level: number;
}

/** One level as a walker finds it. */
export interface Course {
  radius: number;
  /** The table's size in inches. */
  width: number;
  depth: number;
  /** The base's centre must stay on these. */
  floors: readonly Bounds[];
  hurdles: readonly { print: Footprint; blocker: Blocker }[];
}

export type Refusal = { reason: 'off-table' | 'no-floor' } | { reason: 'blocked'; by: Blocker };
export type Measured = { legal: true; length: number } | ({ legal: false; leg: number } & Refusal);

/** Low walls and ramps are in the way too, since crossing them is a rule set's business. Pass shut doors as obstacles. */
export function courseFor(terrain: Terrain, walker: Walker, obstacles: readonly Obstacle[] = []): Course {
  const z = (walker.level - 1) * CUBE;
  const inTheWay = (bottom: number, top: number): boolean =>
    top > z + TOLERANCE && bottom < z + walker.height - TOLERANCE;
  const fixed = solidGridOf(terrain)
    .solids.filter(({ min, max }) => inTheWay(min.z, max.z))
    .map((solid) => ({ print: solidFootprint(solid), blocker: { kind: 'terrain', solid } as const }));
  const passing = obstacles
    .filter(({ body }) => inTheWay(body.at.z, body.at.z + body.shape.height))
    .map(({ id, body }) => ({ print: bodyFootprint(body), blocker: { kind: 'obstacle', id } as const }));
  const floors = terrain.floored
    .filter(({ level }) => level === walker.level)
    .flatMap((cube) => terrain.cell(cube).floor ?? [])
    .map(slabBounds);
  return {
    radius: walker.radius,
    width: terrain.cols * CUBE,
    depth: terrain.rows * CUBE,
    floors,
    hurdles: [...fixed, ...passing],
  };
}

/** The shares of a leg between which it is over a floor; the first is the greater if it never is. */
function stretchOver({ min, max }: Bounds, from: Spot, to: Spot): [number, number] {
  let [first, last] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    // A leg parallel to an axis divides by zero, and the infinities compare correctly.
    const low = (min[axis] - TOLERANCE - from[axis]) / (to[axis] - from[axis]);
    const high = (max[axis] + TOLERANCE - from[axis]) / (to[axis] - from[axis]);
    first = Math.max(first, Math.min(low, high));
    last = Math.min(last, Math.max(low, high));
  }
  return [first, last];
}

function floored({ floors }: Course, from: Spot, to: Spot): boolean {
  const stretches = floors.map((floor) => stretchOver(floor, from, to)).filter(([first, last]) => first <= last);
  let reached = 0;
  for (const [first, last] of stretches.sort((a, b) => a[0] - b[0]))
    if (first <= reached) reached = Math.max(reached, last);
  return reached >= 1;
}

/** Why the base cannot slide straight from one spot to another, if it cannot. It may touch what it passes. */
export function legRefusal(course: Course, from: Spot, to: Spot): Refusal | undefined {
  const room = course.radius - TOLERANCE;
  const onTable = ({ x, y }: Spot): boolean => Math.min(x, y, course.width - x, course.depth - y) >= room;
  if (!onTable(from) || !onTable(to)) return { reason: 'off-table' };
  const line = lineFootprint(from, to);
  // `overlap` never overstates a gap, and is much the cheaper of the two.
  const hit = course.hurdles.find(({ print }) => -overlap(line, print) < room && gapBetween(line, print) < room);
  if (hit) return { reason: 'blocked', by: hit.blocker };
  return floored(course, from, to) ? undefined : { reason: 'no-floor' };
}

export function legLength(from: Spot, to: Spot): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** The length of a route of straight legs, or the first leg (from 0) that cannot be walked. */
export function measureRoute(course: Course, route: readonly Spot[]): Measured {
  let length = 0;
  for (const [leg, from] of route.entries()) {
    const to = route[leg + 1] ?? from;
    const refusal = legRefusal(course, from, to);
    if (refusal) return { legal: false, leg, ...refusal };
    length += legLength(from, to);
  }
  return { legal: true, length };
}
