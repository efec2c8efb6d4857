import { CUBE } from '../geometry/grid';
import { derivedFrom } from '../memo';
import type { Bounds } from './pieces';
import { listSolids, type Solid } from './solids';
import type { Terrain } from './terrain';

/** A solid is listed by every cell that it comes this near, so a ray along a cell's face or corner cannot miss it. */
const MARGIN = 0.001;

/** A battlefield's solids, sorted into cubes. A border of cells all round holds what overhangs the table. */
class SolidGrid {
  readonly solids: readonly Solid[];
  /** Cell `n` lists the solids `members[starts[n]]` up to `members[starts[n + 1]]`. */
  readonly starts: Uint32Array;
  readonly members: Uint32Array;
  readonly cellsX: number;
  readonly cellsY: number;
  readonly cellsZ: number;

  constructor(terrain: Terrain) {
    this.cellsX = terrain.cols + 2;
    this.cellsY = terrain.rows + 2;
    this.cellsZ = terrain.levels + 2;
    this.solids = listSolids(terrain);
    const lists = Array.from({ length: this.cellsX * this.cellsY * this.cellsZ }, (): number[] => []);
    this.solids.forEach((solid, index) => {
      for (const cell of this.cellsTouching(solid)) lists[cell]?.push(index);
    });
    this.members = Uint32Array.from(lists.flat());
    this.starts = new Uint32Array(lists.length + 1);
    lists.forEach((list, cell) => {
      this.starts[cell + 1] = (this.starts[cell] ?? 0) + list.length;
    });
  }

  /** The solids whose bounds meet these. */
  within(bounds: Bounds): Solid[] {
    const found = new Set<Solid>();
    for (const cell of this.cellsTouching(bounds))
      for (let member = this.starts[cell] ?? 0; member < (this.starts[cell + 1] ?? 0); member++) {
        const solid = this.solids[this.members[member] ?? 0];
        if (solid && meet(solid, bounds)) found.add(solid);
      }
    return [...found];
  }

  private cellsTouching({ min, max }: Bounds): number[] {
    const cells: number[] = [];
    for (let z = cellAlong(min.z - MARGIN, this.cellsZ); z <= cellAlong(max.z + MARGIN, this.cellsZ); z++)
      for (let y = cellAlong(min.y - MARGIN, this.cellsY); y <= cellAlong(max.y + MARGIN, this.cellsY); y++)
        for (let x = cellAlong(min.x - MARGIN, this.cellsX); x <= cellAlong(max.x + MARGIN, this.cellsX); x++)
          cells.push((z * this.cellsY + y) * this.cellsX + x);
    return cells;
  }
}

function meet(a: Bounds, b: Bounds): boolean {
  const apart = a.min.x > b.max.x || a.min.y > b.max.y || a.min.z > b.max.z;
  return !apart && b.min.x <= a.max.x && b.min.y <= a.max.y && b.min.z <= a.max.z;
}

/** The cell, of `count` along one axis, that holds a coordinate or lies nearest to it. */
function cellAlong(inches: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(inches / CUBE) + 1));
}

export const solidGridOf = derivedFrom((terrain: Terrain) => new SolidGrid(terrain));
