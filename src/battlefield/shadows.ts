// The shadow of a convex thing is convex, so one that blocks the rays to an outline's corners blocks them all.
import { type Columns, columnsOf } from './columns';
import { planDistance } from './distance';
import type { Point } from './grid';
import { derivedFrom } from './memo';
import { MISS, Ray } from './ray';
import type { Blocker, Obstacle } from './sight';
import type { Terrain } from './terrain';

function farthest(points: readonly Point[], from: Point): Point {
  let far = from;
  let most = 0;
  for (const point of points) {
    const apart = planDistance(from, point);
    if (apart <= most) continue;
    far = point;
    most = apart;
  }
  return far;
}

/** The corners of the upright rectangle that holds some points; the points themselves if none does. */
export function hullOf(points: readonly Point[]): readonly Point[] {
  const [first] = points;
  if (!first || points.length <= 4) return points;
  const left = farthest(points, first);
  const right = farthest(points, left);
  let low = first.z;
  let high = first.z;
  for (const { x, y, z } of points) {
    if (Math.abs((x - left.x) * (right.y - left.y) - (y - left.y) * (right.x - left.x)) > 1e-9) return points;
    low = Math.min(low, z);
    high = Math.max(high, z);
  }
  return [
    { x: left.x, y: left.y, z: high },
    { x: right.x, y: right.y, z: low },
    { x: right.x, y: right.y, z: high },
    { x: left.x, y: left.y, z: low },
  ];
}

const indexesOf = derivedFrom((grid: Columns) => new Map(grid.solids.map((solid, index) => [solid, index])));

const ray = new Ray();

/** What has blocked rays between one pair. Trying these first is far cheaper than walking the grid again. */
export class Shadows {
  private readonly grid: Columns;
  /** Solids by their index, and obstacles; the last to block comes first. */
  private readonly casters: (number | Obstacle)[] = [];

  constructor(
    terrain: Terrain,
    private readonly obstacles: readonly Obstacle[] = [],
  ) {
    this.grid = columnsOf(terrain);
  }

  add(blocker: Blocker): void {
    const caster =
      blocker.kind === 'terrain'
        ? indexesOf(this.grid).get(blocker.solid)
        : this.obstacles.find(({ id }) => id === blocker.id);
    if (caster !== undefined) this.casters.unshift(caster);
  }

  hides(eye: Point, mark: Point): boolean {
    const { casters } = this;
    ray.aim(eye, mark);
    for (let index = 0; index < casters.length; index++) {
      const caster = casters[index] as number | Obstacle;
      if (!this.meets(caster)) continue;
      casters[index] = casters[0] as number | Obstacle;
      casters[0] = caster;
      return true;
    }
    return false;
  }

  /** Whether the last thing to block a ray blocks all between two hulls. */
  hidesAll(eyes: readonly Point[], marks: readonly Point[]): boolean {
    const [caster] = this.casters;
    if (caster === undefined) return false;
    for (const eye of eyes)
      for (const mark of marks) {
        ray.aim(eye, mark);
        if (!this.meets(caster)) return false;
      }
    return true;
  }

  private meets(caster: number | Obstacle): boolean {
    return typeof caster === 'number' ? ray.meetsSolid(this.grid.packed, caster) : ray.enterBody(caster.body) !== MISS;
  }
}
