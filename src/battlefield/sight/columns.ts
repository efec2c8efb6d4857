// A battlefield's solids, packed for rays.
import { CUBE, OFFSET } from '../geometry/grid';
import { derivedFrom } from '../memo';
import { solidGridOf } from '../terrain/solid-grid';
import type { Solid } from '../terrain/solids';
import type { Terrain } from '../terrain/terrain';

/** Volumes swell by this many inches, so a ray that grazes one or runs down a seam is blocked on every machine. */
export const SKIN = 1e-7;
/** Numbers per solid in `Columns.packed`: west, east, south, north, bottom and top, each with its skin; form; rises. */
export const STRIDE = 9;
export const FORM = { box: 0, cylinder: 1, wedge: 2 } as const;
/** A solid is listed wherever it comes this near, so that no rounding can make a ray miss it. */
const MARGIN = 0.001;

/** A column is cut into slices from west to east and from south to north, and into layers. */
const SLICES_AN_INCH = 4;
const LAYERS_AN_INCH = 2;
export const SLICES_A_COLUMN = CUBE * SLICES_AN_INCH;
/** With one more on each side, where rounding may put a ray that is entering or leaving. */
export const SLICES = SLICES_A_COLUMN + 2;
/** The solids that one page lists: a bit for each. */
export const PAGE = 32;

function pack({ min, max, form, rises }: Solid): number[] {
  const bounds = [min.x - SKIN, max.x + SKIN, min.y - SKIN, max.y + SKIN, min.z - SKIN, max.z + SKIN];
  return [...bounds, FORM[form], ...(rises ? OFFSET[rises] : [0, 0])];
}

function within(index: number, count: number): number {
  return index >>> 0 < count ? index : index < 0 ? 0 : count - 1;
}

/** The column, of `count` along one axis, that holds a coordinate or lies nearest to it. */
export function columnAt(inches: number, count: number): number {
  return within((inches * (1 / CUBE) + 0.5) | 0, count);
}

/** Counted across the whole table, which has `count` of them. Each column's begin at `SLICES_A_COLUMN` times its index. */
export function sliceAt(inches: number, count: number): number {
  return within((inches * SLICES_AN_INCH + SLICES / 2) | 0, count);
}

function sliceIn(column: number, inches: number): number {
  return within(sliceAt(inches, Number.MAX_SAFE_INTEGER) - column * SLICES_A_COLUMN, SLICES);
}

/** Layers part a little above floors and low walls, so that a ray just over one is in another layer. */
export function layerAt(height: number, count: number): number {
  return within((height * LAYERS_AN_INCH + 0.9) | 0, count);
}

/**
 * Columns are a cube wide and centred on the corners of cubes: a wall then lies in two, where it would touch six of
 * the cubes' own stacks. Each lists its solids on pages. For every slice and layer, a page has the set of those that
 * begin by there and the set of those that end from there on, so six words tell which solids a stretch of ray is near.
 */
export class Columns {
  readonly solids: readonly Solid[];
  readonly packed: Float64Array;
  readonly across: number;
  readonly up: number;
  readonly layers: number;
  /** Column `n` has the pages from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Int32Array;
  /** By page and bit: the solid's index. */
  readonly members: Int32Array;
  /** By page, then slices east, slices north and layers: the solids that have begun, and those yet to end. */
  readonly sets: Int32Array;
  readonly setsAPage: number;

  constructor(terrain: Terrain) {
    [this.across, this.up, this.layers] = [
      terrain.cols + 1,
      terrain.rows + 1,
      terrain.levels * CUBE * LAYERS_AN_INCH + 2,
    ];
    this.solids = solidGridOf(terrain).solids;
    this.packed = Float64Array.from(this.solids.flatMap(pack));
    this.setsAPage = 2 * (2 * SLICES + this.layers);
    const lists = this.listed();
    this.starts = new Int32Array(lists.length + 1);
    lists.forEach((list, column) => {
      this.starts[column + 1] = (this.starts[column] ?? 0) + Math.ceil(list.length / PAGE);
    });
    const pages = this.starts.at(-1) ?? 0;
    this.members = new Int32Array(pages * PAGE);
    this.sets = new Int32Array(pages * this.setsAPage);
    lists.forEach((list, column) => {
      for (const [place, index] of list.entries()) this.enter(column, (this.starts[column] ?? 0) * PAGE + place, index);
    });
  }

  private listed(): number[][] {
    const lists = Array.from({ length: this.across * this.up }, (): number[] => []);
    this.solids.forEach(({ min, max }, index) => {
      for (let row = columnAt(min.y - MARGIN, this.up); row <= columnAt(max.y + MARGIN, this.up); row++)
        for (let col = columnAt(min.x - MARGIN, this.across); col <= columnAt(max.x + MARGIN, this.across); col++)
          lists[row * this.across + col]?.push(index);
    });
    return lists;
  }

  private enter(column: number, member: number, index: number): void {
    const { min, max } = this.solids[index] as Solid;
    const { sets, layers } = this;
    const [col, row, bit] = [column % this.across, Math.floor(column / this.across), 1 << (member % PAGE)];
    let at = Math.floor(member / PAGE) * this.setsAPage;
    const span = (count: number, first: number, last: number): void => {
      for (let slice = 0; slice < count; slice++, at += 2) {
        if (slice >= first) sets[at] = (sets[at] as number) | bit;
        if (slice <= last) sets[at + 1] = (sets[at + 1] as number) | bit;
      }
    };
    span(SLICES, sliceIn(col, min.x - MARGIN), sliceIn(col, max.x + MARGIN));
    span(SLICES, sliceIn(row, min.y - MARGIN), sliceIn(row, max.y + MARGIN));
    span(layers, layerAt(min.z - MARGIN, layers), layerAt(max.z + MARGIN, layers));
    this.members[member] = index;
  }
}

const built = derivedFrom((terrain: Terrain) => new Columns(terrain));
let last: { terrain: Terrain; columns: Columns } | undefined;

/** The last answer is kept at hand, since looking it up costs a tenth of a ray. */
export function columnsOf(terrain: Terrain): Columns {
  if (last?.terrain !== terrain) last = { terrain, columns: built(terrain) };
  return last.columns;
}
