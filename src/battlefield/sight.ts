import type { Body } from './body';
import { CUBE, type Point } from './grid';
import { MISS, Ray } from './ray';
import { cellAlong, type SolidGrid, solidGridOf } from './solid-grid';
import type { Solid } from './solids';
import type { Terrain } from './terrain';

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
  const solid = firstSolid(solidGridOf(terrain), nearest, ignore);
  if (solid) return { kind: 'terrain', solid };
  return struck && { kind: 'obstacle', id: struck.id };
}

/** The share at which the ray leaves a cell along one axis. The outermost cells have no far side. */
function leaving(cell: number, count: number, start: number, change: number): number {
  if (change > 0 && cell < count - 1) return (cell * CUBE - start) / change;
  if (change < 0 && cell > 0) return ((cell - 1) * CUBE - start) / change;
  return MISS;
}

/** Walks the ray from cell to cell, to the first solid that it enters before the share `limit`. */
function firstSolid(grid: SolidGrid, limit: number, ignore?: SolidTest): Solid | undefined {
  const { cellsX, cellsY, cellsZ, starts, members, packed } = grid;
  let x = cellAlong(ray.x, cellsX);
  let y = cellAlong(ray.y, cellsY);
  let z = cellAlong(ray.z, cellsZ);
  let nearest = limit;
  let first: Solid | undefined;
  for (;;) {
    const cell = (z * cellsY + y) * cellsX + x;
    for (let member = starts[cell] as number; member < (starts[cell + 1] as number); member++) {
      const index = members[member] as number;
      const share = ray.enterSolid(packed, index);
      if (share < nearest && !ignore?.(grid.solids[index] as Solid)) {
        nearest = share;
        first = grid.solids[index];
      }
    }
    const leaveX = leaving(x, cellsX, ray.x, ray.dx);
    const leaveY = leaving(y, cellsY, ray.y, ray.dy);
    const leave = Math.min(leaveX, leaveY, leaving(z, cellsZ, ray.z, ray.dz));
    if (!(leave < Math.min(nearest, 1))) return first;
    if (leave === leaveX) x += Math.sign(ray.dx);
    else if (leave === leaveY) y += Math.sign(ray.dy);
    else z += Math.sign(ray.dz);
  }
}
