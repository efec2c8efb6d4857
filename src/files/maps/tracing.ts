// Snaps lines to cube edges. Every point of a line moves to the nearest corner of the grid, so lines that meet still
// meet, and an edge is walled wherever a line passes between the middles of its two cubes.
import type { Spot } from '../../battlefield/geometry/grid';
import type { Segment } from './vtt';

/** Lines are traced through a finer grid, of this many specks to a cube. */
const SPECKS = 8;
/** In specks. A line that ends this near another was meant to meet it, and no base could pass between them. */
const WELD = 2;
/** Sends a line that runs through the very middle of cubes the same way all along, even on a diagonal. */
const BIAS: Spot = { x: 0.002, y: 0.0031 };

/** From the corner (x, y), one cube to the right or down. */
export interface GridEdge extends Spot {
  runs: 'right' | 'down';
}

export function keyOf({ x, y, runs }: GridEdge): string {
  return `${x},${y},${runs}`;
}

export function middleOf({ x, y, runs }: GridEdge): Spot {
  return runs === 'right' ? { x: x + 0.5, y } : { x, y: y + 0.5 };
}

/** The top left corners of the two cubes that an edge divides. One may be off the table. */
export function cubesBeside({ x, y, runs }: GridEdge): [Spot, Spot] {
  return [runs === 'right' ? { x, y: y - 1 } : { x: x - 1, y }, { x, y }];
}

export function edgesAt({ x, y }: Spot): GridEdge[] {
  return [
    { x, y, runs: 'right' },
    { x, y, runs: 'down' },
    { x: x - 1, y, runs: 'right' },
    { x, y: y - 1, runs: 'down' },
  ];
}

function between(one: Spot, other: Spot): GridEdge {
  return { x: Math.min(one.x, other.x), y: Math.min(one.y, other.y), runs: one.y === other.y ? 'right' : 'down' };
}

const inSpecks = ({ x, y }: Spot): Spot => ({ x: (x + 0.5 + BIAS.x) * SPECKS, y: (y + 0.5 + BIAS.y) * SPECKS });
const floored = ({ x, y }: Spot): Spot => ({ x: Math.floor(x), y: Math.floor(y) });
const cornerOf = ({ x, y }: Spot): Spot => floored({ x: x / SPECKS, y: y / SPECKS });
const speckAt = (spot: Spot): Spot => floored(inSpecks(spot));

export function nearestCorner(spot: Spot): Spot {
  return cornerOf(speckAt(spot));
}

/** Lines on a table, in cubes from its top left corner. They must lie on the table. */
export class Tracing {
  private readonly crossings = new Map<string, { edge: GridEdge; count: number }>();
  private readonly ends: Spot[] = [];
  private readonly across: number;
  /** -1 where a line passes. Once rooms are asked for, the rest hold the number of their room. */
  private readonly specks: Int32Array;
  private rooms = 0;

  constructor(
    readonly cols: number,
    readonly rows: number,
  ) {
    this.across = (cols + 1) * SPECKS;
    this.specks = new Int32Array(this.across * (rows + 1) * SPECKS);
  }

  get edges(): GridEdge[] {
    return [...this.crossings.values()].map(({ edge }) => edge);
  }

  has(edge: GridEdge): boolean {
    return this.crossings.has(keyOf(edge));
  }

  /** Gives the edges that the segment became. */
  draw([start, end]: Segment): GridEdge[] {
    const [from, to] = [inSpecks(start), inSpecks(end)];
    const [speck, last] = [floored(from), floored(to)];
    const edges: GridEdge[] = [];
    // The share of the segment at which it leaves the present column or row of specks.
    const exit = (axis: 'x' | 'y'): number =>
      speck[axis] === last[axis]
        ? Infinity
        : (speck[axis] + (last[axis] > speck[axis] ? 1 : 0) - from[axis]) / (to[axis] - from[axis]);
    this.ends.push({ ...speck }, last);
    for (let corner = cornerOf(speck); ; ) {
      this.specks[speck.y * this.across + speck.x] = -1;
      if (speck.x === last.x && speck.y === last.y) return edges;
      const axis = exit('x') < exit('y') ? 'x' : 'y';
      speck[axis] += Math.sign(last[axis] - speck[axis]);
      if (Math.floor(speck[axis] / SPECKS) === corner[axis]) continue;
      edges.push(this.cross(between(corner, cornerOf(speck))));
      corner = cornerOf(speck);
    }
  }

  /** After the last line: closes hairline gaps, and removes stubs. */
  finish(): void {
    for (const end of this.ends) this.weld(end);
    const stubs = [...this.crossings.values()].filter(({ edge, count }) => count > 1 && this.isGraze(edge));
    for (const { edge } of stubs) this.crossings.delete(keyOf(edge));
  }

  /** A number for the space that the lines enclose round a spot, as they were drawn. None on a line or off the table. */
  roomAt(spot: Spot): number | undefined {
    const speck = speckAt(spot);
    if (!this.isOnTable(speck)) return undefined;
    const index = speck.y * this.across + speck.x;
    if (this.specks[index] === 0) this.flood(speck);
    return this.specks[index] === -1 ? undefined : this.specks[index];
  }

  /** The room at the middle of the cube that has this top left corner. */
  roomOfCube({ x, y }: Spot): number | undefined {
    const aside = [0.5 - 0.5 / SPECKS, 0.5 + 0.5 / SPECKS];
    return aside.flatMap((east) => aside.map((down) => this.roomAt({ x: x + east, y: y + down }))).find(Boolean);
  }

  private cross(edge: GridEdge): GridEdge {
    this.crossings.set(keyOf(edge), { edge, count: (this.crossings.get(keyOf(edge))?.count ?? 0) + 1 });
    return edge;
  }

  private isLined(x: number, y: number): boolean {
    return x >= 0 && x < this.across && this.specks[y * this.across + x] === -1;
  }

  private isOnTable({ x, y }: Spot): boolean {
    const isWithin = (speck: number, cubes: number): boolean => speck >= SPECKS / 2 && speck < (cubes + 0.5) * SPECKS;
    return isWithin(x, this.cols) && isWithin(y, this.rows);
  }

  private weld(end: Spot): void {
    const here = cornerOf(end);
    for (let y = end.y - WELD; y <= end.y + WELD; y++)
      for (let x = end.x - WELD; x <= end.x + WELD; x++) if (this.isLined(x, y)) this.join(here, cornerOf({ x, y }));
  }

  /** Diagonal corners are joined by whichever way round is more nearly walled already. */
  private join(from: Spot, to: Spot): void {
    if (from.x === to.x && from.y === to.y) return;
    const bends = [
      { x: from.x, y: to.y },
      { x: to.x, y: from.y },
    ];
    const isStraight = from.x === to.x || from.y === to.y;
    const ways = isStraight ? [[between(from, to)]] : bends.map((bend) => [between(from, bend), between(bend, to)]);
    const [missing = []] = ways.map((way) => way.filter((edge) => !this.has(edge))).sort((a, b) => a.length - b.length);
    for (const edge of missing) this.cross(edge);
  }

  /** A line that only just passes a cube's middle and turns back would leave a whole edge sticking out. */
  private isGraze({ x, y, runs }: GridEdge): boolean {
    const [axis, far] = runs === 'right' ? (['x', { x: x + 1, y }] as const) : (['y', { x, y: y + 1 }] as const);
    const midway = far[axis] * SPECKS - 0.5;
    return [{ x, y }, far].some((tip) => {
      const isOnBorder = tip.x === 0 || tip.y === 0 || tip.x === this.cols || tip.y === this.rows;
      if (isOnBorder || edgesAt(tip).filter((edge) => this.has(edge)).length > 1) return false;
      const around = Array.from({ length: SPECKS * SPECKS }, (_, index) => ({
        x: tip.x * SPECKS + (index % SPECKS),
        y: tip.y * SPECKS + Math.floor(index / SPECKS),
      }));
      return around.every((speck) => !this.isLined(speck.x, speck.y) || Math.abs(speck[axis] - midway) < WELD);
    });
  }

  private flood(first: Spot): void {
    const room = ++this.rooms;
    const waiting = [first];
    for (let speck = waiting.pop(); speck; speck = waiting.pop()) {
      const { x, y } = speck;
      if (!this.isOnTable(speck) || this.specks[y * this.across + x] !== 0) continue;
      this.specks[y * this.across + x] = room;
      waiting.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
    }
  }
}
