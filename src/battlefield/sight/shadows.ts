import type { Point } from '../geometry/grid';
import { derivedFrom } from '../memo';
import type { Terrain } from '../terrain/terrain';
import { type Columns, columnsOf } from './columns';
import { MISS, Ray } from './ray';
import type { Blocker, Obstacle } from './sight';

/** A solid by its index, or an obstacle. */
export type Caster = number | Obstacle;

const indexesOf = derivedFrom(({ solids }: Columns) => new Map(solids.map((solid, index) => [solid, index])));

const ray = new Ray();

/** What has blocked rays between one pair. Trying these first is far cheaper than walking the columns again. */
export class Shadows {
  private readonly columns: Columns;
  private readonly casters: Caster[] = [];

  constructor(
    terrain: Terrain,
    private readonly obstacles: readonly Obstacle[] = [],
  ) {
    this.columns = columnsOf(terrain);
  }

  add(blocker: Blocker): Caster | undefined {
    const caster =
      blocker.kind === 'terrain'
        ? indexesOf(this.columns).get(blocker.solid)
        : this.obstacles.find(({ id }) => id === blocker.id);
    if (caster !== undefined) this.casters.push(caster);
    return caster;
  }

  /** One of them that blocks this ray too. The latest is the likeliest. */
  casterOn(eye: Point, mark: Point): Caster | undefined {
    const { casters } = this;
    if (casters.length > 0) ray.aim(eye, mark);
    for (let index = casters.length - 1; index >= 0; index--)
      if (this.meets(casters[index] as Caster)) return casters[index];
    return undefined;
  }

  blocks(caster: Caster, eye: Point, mark: Point): boolean {
    ray.aim(eye, mark);
    return this.meets(caster);
  }

  private meets(caster: Caster): boolean {
    return typeof caster === 'number'
      ? ray.meetsSolid(this.columns.packed, caster)
      : ray.enterBody(caster.body) !== MISS;
  }
}
