import {
  CUBE,
  type Cube,
  cubeAt,
  type Edge,
  floorCentre,
  neighbour,
  OFFSET,
  OPPOSITE,
  type Spot,
} from '../geometry/grid';
import { derivedFrom } from '../memo';
import type { AreaKind, Barrier, Battlefield, Floor, Prop } from './format';

/** Everything that a battlefield puts in one cube. A barrier is listed by both cubes that it divides. */
export interface Cell {
  floor?: Floor;
  /** The edge towards which a ramp rises. */
  ramp?: Edge;
  barriers: Partial<Record<Edge, Barrier>>;
  ladders: Edge[];
  props: Prop[];
  area?: AreaKind;
}

const emptyCell = (): Cell => ({ barriers: {}, ladders: [], props: [] });
const OUTSIDE: Readonly<Cell> = emptyCell();

/** A battlefield, indexed by cube. */
export class Terrain {
  readonly cols: number;
  readonly rows: number;
  readonly levels: number;
  /** Every cube that can be stood in, from the ground up. */
  readonly floored: readonly Cube[];
  private readonly cells: Cell[];

  constructor(readonly battlefield: Battlefield) {
    [this.cols, this.rows, this.levels] = battlefield.size;
    const cubes: Cube[] = [];
    for (let level = 1; level <= this.levels; level++)
      for (let row = 1; row <= this.rows; row++)
        for (let col = 1; col <= this.cols; col++) cubes.push({ col, row, level });
    this.cells = cubes.map(({ col, row, level }) =>
      level === 1 ? { ...emptyCell(), floor: { at: [col, row, 1], kind: 'full' } } : emptyCell(),
    );
    this.furnish();
    this.floored = cubes.filter((cube) => this.hasFloor(cube));
  }

  contains({ col, row, level }: Cube): boolean {
    return col >= 1 && col <= this.cols && row >= 1 && row <= this.rows && level >= 1 && level <= this.levels;
  }

  cell(cube: Cube): Readonly<Cell> {
    return this.find(cube) ?? OUTSIDE;
  }

  /** Any floor that bears a model: full, partial or a ramp. */
  hasFloor(cube: Cube): boolean {
    const { floor, ramp } = this.cell(cube);
    return ramp !== undefined || (floor !== undefined && floor.kind !== 'pitfall');
  }

  hasFullFloor(cube: Cube): boolean {
    const { floor, ramp } = this.cell(cube);
    return ramp !== undefined || floor?.kind === 'full';
  }

  /** The first floored cube at or below this one. */
  floorBelow(cube: Cube): Cube {
    let level = Math.min(cube.level, this.levels);
    while (level > 1 && !this.hasFloor({ ...cube, level })) level--;
    return { col: cube.col, row: cube.row, level };
  }

  /** The highest floored cube of a stack. */
  topCube(col: number, row: number): Cube {
    return this.floorBelow({ col, row, level: this.levels });
  }

  /** The height of the floor or ramp under a spot in this cube. */
  heightAt(cube: Cube, spot: Spot): number {
    const centre = floorCentre(cube);
    const { ramp } = this.cell(cube);
    if (!ramp) return centre.z;
    const [east, north] = OFFSET[ramp];
    return centre.z + CUBE / 2 + (spot.x - centre.x) * east + (spot.y - centre.y) * north;
  }

  private find(cube: Cube): Cell | undefined {
    if (!this.contains(cube)) return undefined;
    return this.cells[((cube.level - 1) * this.rows + cube.row - 1) * this.cols + cube.col - 1];
  }

  private holder(piece: { at: [number, number, number] }): Cell {
    const cell = this.find(cubeAt(...piece.at));
    if (!cell) throw new Error(`A piece at ${piece.at.join(', ')} lies outside the battlefield.`);
    return cell;
  }

  private furnish(): void {
    const { floors, ramps, barriers, ladders, props, areas } = this.battlefield;
    for (const floor of floors) this.holder(floor).floor = floor;
    for (const ramp of ramps) this.holder(ramp).ramp = ramp.rises;
    for (const ladder of ladders) this.holder(ladder).ladders.push(ladder.edge);
    for (const prop of props) this.holder(prop).props.push(prop);
    for (const area of areas) this.holder(area).area = area.kind;
    for (const barrier of barriers) {
      this.holder(barrier).barriers[barrier.edge] = barrier;
      const beyond = this.find(neighbour(cubeAt(...barrier.at), barrier.edge));
      if (beyond) beyond.barriers[OPPOSITE[barrier.edge]] = barrier;
    }
  }
}

/** Terrain is derived, so it lives outside the game's state and is built once per battlefield. */
export const terrainOf = derivedFrom((battlefield: Battlefield) => new Terrain(battlefield));
