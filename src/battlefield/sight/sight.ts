import type { Body } from '../geometry/body';
import type { Point } from '../geometry/grid';
import type { Solid } from '../terrain/solids';
import type { Terrain } from '../terrain/terrain';
import { columnsOf } from './columns';
import { MISS, Ray } from './ray';

/** Whatever blocks sight but comes and goes during play: a model, a wreck, smoke or a shut door's leaf. */
export interface Obstacle {
  id: string;
  body: Body;
}

export type Blocker = { kind: 'terrain'; solid: Solid } | { kind: 'obstacle'; id: string };

export type SolidTest = (solid: Solid) => boolean;

const NO_OBSTACLES: readonly Obstacle[] = [];

// Shared between calls, so that a ray allocates nothing but the blocker that it reports.
const ray = new Ray();

/**
 * The first thing that a straight line meets on its way, if any.
 * Grazing a surface or starting inside a volume blocks it; starting or ending on a surface does not.
 */
export function traceRay(
  terrain: Terrain,
  from: Point,
  to: Point,
  obstacles: readonly Obstacle[] = NO_OBSTACLES,
  ignore?: SolidTest,
): Blocker | undefined {
  ray.aim(from, to);
  let nearest = MISS;
  let struck: Obstacle | undefined;
  for (const obstacle of obstacles) {
    const share = ray.enterBody(obstacle.body);
    if (share < nearest) {
      nearest = share;
      struck = obstacle;
    }
  }
  const columns = columnsOf(terrain);
  const index = ray.firstSolid(columns, nearest, ignore);
  if (index >= 0) return { kind: 'terrain', solid: columns.solids[index] as Solid };
  return struck && { kind: 'obstacle', id: struck.id };
}
