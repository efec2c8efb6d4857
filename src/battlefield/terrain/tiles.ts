import { CUBE, type Cube, floorCentre, OFFSET, type Point } from '../geometry/grid';
import { derivedFrom } from '../memo';
import type { AreaKind } from './format';
import { cubeBounds, slabBounds } from './pieces';
import type { Terrain } from './terrain';

export interface Rect {
  west: number;
  east: number;
  south: number;
  north: number;
}

/** A cube's floor, as movement reads it. The rectangle is the part that bears a base's centre. */
export interface Tile extends Rect {
  index: number;
  cube: Cube;
  z: number;
  floor: 'none' | 'full' | 'partial' | 'pitfall';
  /** The direction in which a ramp rises; both are 0 on the flat. */
  riseEast: number;
  riseNorth: number;
  area: AreaKind | undefined;
}

/** A point with the storey that it belongs to, counted from 0. A ramp belongs to the storey of its foot. */
export interface Place extends Point {
  storey: number;
}

/** A point this little below a floor is on it, since clicks and stored heights are inexact. */
const SINK = 0.06;

function tileOf(terrain: Terrain, cube: Cube, index: number): Tile {
  const { floor, ramp, area } = terrain.cell(cube);
  const { min, max } = floor && !ramp ? slabBounds(floor) : cubeBounds([cube.col, cube.row, cube.level]);
  const [riseEast, riseNorth] = ramp ? OFFSET[ramp] : [0, 0];
  const kind = ramp ? 'full' : (floor?.kind ?? 'none');
  const [west, east, south, north, z] = [min.x, max.x, min.y, max.y, (cube.level - 1) * CUBE];
  return { west, east, south, north, index, cube, z, floor: kind, riseEast, riseNorth, area };
}

/** Every cube's floor. A cube holds its west and south edges, as in `cubeHolding`. */
export class Tiles {
  readonly cols: number;
  readonly rows: number;
  readonly storeys: number;
  readonly all: Tile[] = [];
  readonly ramps: readonly Tile[];

  constructor(terrain: Terrain) {
    this.cols = terrain.cols;
    this.rows = terrain.rows;
    this.storeys = terrain.levels;
    for (let level = 1; level <= terrain.levels; level++)
      for (let row = 1; row <= terrain.rows; row++)
        for (let col = 1; col <= terrain.cols; col++)
          this.all.push(tileOf(terrain, { col, row, level }, this.all.length));
    this.ramps = this.all.filter(isRamp);
  }

  at(x: number, y: number, storey: number): Tile | undefined {
    const col = Math.floor(x / CUBE);
    const row = Math.floor(y / CUBE);
    const inside = col >= 0 && col < this.cols && row >= 0 && row < this.rows && storey >= 0;
    return inside ? this.all[(storey * this.rows + row) * this.cols + col] : undefined;
  }

  /** The place on a storey's floor or ramp, if one bears it there. */
  place(x: number, y: number, storey: number): Place | undefined {
    const tile = this.at(x, y, storey);
    return tile && bears(tile, x, y) ? { x, y, z: surface(tile, x, y), storey } : undefined;
  }

  /** The storey that a point is in, whether or not a floor bears it. */
  storeyOf({ x, y, z }: Point): number {
    const storey = Math.max(0, Math.min(this.storeys - 1, Math.floor((z + SINK) / CUBE)));
    const below = this.at(x, y, storey - 1);
    const atSummit = below && isRamp(below) && z < surface(below, x, y) + 2 * SINK;
    return atSummit && !this.place(x, y, storey) ? storey - 1 : storey;
  }

  /** The tiles of one storey that come within `margin` of a rectangle. */
  near({ west, east, south, north }: Rect, margin: number, storey: number): Tile[] {
    const found: Tile[] = [];
    if (storey < 0 || storey >= this.storeys) return found;
    const lastRow = Math.min(this.rows - 1, Math.floor((north + margin) / CUBE));
    const lastCol = Math.min(this.cols - 1, Math.floor((east + margin) / CUBE));
    for (let row = Math.max(0, Math.floor((south - margin) / CUBE)); row <= lastRow; row++)
      for (let col = Math.max(0, Math.floor((west - margin) / CUBE)); col <= lastCol; col++)
        found.push(this.all[(storey * this.rows + row) * this.cols + col] as Tile);
    return found;
  }

  /** The tiles of one storey in a tile's stack and the eight round it. */
  around({ cube }: Tile, storey: number): Tile[] {
    const { x, y } = floorCentre(cube);
    return this.near({ west: x, east: x, south: y, north: y }, CUBE, storey);
  }
}

export const tilesOf = derivedFrom((terrain: Terrain) => new Tiles(terrain));

export function isRamp(tile: Tile): boolean {
  return tile.riseEast !== 0 || tile.riseNorth !== 0;
}

export function isFloored({ floor }: Tile): boolean {
  return floor === 'full' || floor === 'partial';
}

export function within({ west, east, south, north }: Rect, x: number, y: number): boolean {
  return x >= west && x <= east && y >= south && y <= north;
}

export function bears(tile: Tile, x: number, y: number): boolean {
  return tile.floor === 'full' || (tile.floor === 'partial' && within(tile, x, y));
}

/** The height of a tile's floor or ramp. Beyond its ends, a ramp is taken to level out. */
export function surface(tile: Tile, x: number, y: number): number {
  if (!isRamp(tile)) return tile.z;
  const up = (x - (tile.west + tile.east) / 2) * tile.riseEast + (y - (tile.south + tile.north) / 2) * tile.riseNorth;
  return tile.z + Math.max(0, Math.min(CUBE, CUBE / 2 + up));
}
