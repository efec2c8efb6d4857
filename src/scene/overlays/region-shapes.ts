// Marching squares: a sampled region as triangles that lie on the floors, and a ribbon along its outline.
import { clamp } from 'es-toolkit';
import { CUBE, cubeHolding, type Point, type Spot } from '../../battlefield/geometry/grid';
import type { SampleGrid } from '../../battlefield/geometry/region';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { PAINT_LIFT, paintedPoint } from './footprint';

export interface RegionShapes {
  /** Three corners to a triangle, counter-clockwise from above. */
  fill: Point[];
  outline: [Point, Point][];
}

const ROUND_A_SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** A grid's border counts as outside, so that every outline closes. */
function depthAt({ cols, rows, depths, step }: SampleGrid, col: number, row: number): number {
  const isOnGrid = col >= 0 && col < cols && row >= 0 && row < rows;
  return isOnGrid ? clamp(depths[row * cols + col] ?? -1, -1, 1) : -step;
}

function spotAt({ west, south, step }: SampleGrid, col: number, row: number): Spot {
  return { x: west + col * step, y: south + row * step };
}

/** The part of one square that is inside. `isCut` marks the corners that lie on the outline. */
function insideOf(grid: SampleGrid, col: number, row: number): (Spot & { isCut: boolean })[] {
  return ROUND_A_SQUARE.flatMap(([u, v], index) => {
    const [nextU, nextV] = ROUND_A_SQUARE[(index + 1) % 4] ?? [0, 0];
    const [here, next] = [depthAt(grid, col + u, row + v), depthAt(grid, col + nextU, row + nextV)];
    const share = here / (here - next);
    const cut = spotAt(grid, col + u + (nextU - u) * share, row + v + (nextV - v) * share);
    return [
      ...(here >= 0 ? [{ ...spotAt(grid, col + u, row + v), isCut: false }] : []),
      ...(here >= 0 !== next >= 0 ? [{ ...cut, isCut: true }] : []),
    ];
  });
}

function addGrid(terrain: Terrain, grid: SampleGrid, { fill, outline }: RegionShapes): void {
  const floor = (grid.level - 1) * CUBE;
  const addPolygon = (corners: readonly Point[]): void => {
    for (let index = 2; index < corners.length; index++)
      fill.push(...corners.slice(0, 1), ...corners.slice(index - 1, index + 1));
  };
  for (let row = -1; row < grid.rows; row++) {
    // Whole flat squares side by side make one rectangle.
    let run = 0;
    for (let col = -1; col < grid.cols; col++) {
      const inside = ROUND_A_SQUARE.filter(([u, v]) => depthAt(grid, col + u, row + v) >= 0).length;
      if (inside === 0) continue;
      const cube = cubeHolding({ ...spotAt(grid, col + 0.5, row + 0.5), z: floor });
      const isRamp = terrain.cell(cube).ramp !== undefined;
      if (inside === 4 && !isRamp) {
        run++;
        continue;
      }
      const runCorners = ROUND_A_SQUARE.map(([u, v]) => spotAt(grid, col - run * (1 - u), row + v));
      if (run > 0) addPolygon(runCorners.map((spot) => ({ ...spot, z: floor + PAINT_LIFT })));
      run = 0;
      const corners = insideOf(grid, col, row).map((spot) => paintedPoint(terrain, cube, spot));
      addPolygon(corners);
      for (const [index, corner] of corners.entries()) {
        const next = corners[(index + 1) % corners.length];
        if (corner.isCut && next?.isCut) outline.push([corner, next]);
      }
    }
  }
}

export function shapesOf(terrain: Terrain, grids: readonly SampleGrid[]): RegionShapes {
  const shapes: RegionShapes = { fill: [], outline: [] };
  for (const grid of grids) addGrid(terrain, grid, shapes);
  return shapes;
}
