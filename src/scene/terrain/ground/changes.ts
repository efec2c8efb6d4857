// Where the table top needs painting again after a change.
import { cubeAt } from '../../../battlefield/geometry/grid';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { isIndoors } from '../buildings/floors';
import { lotLine } from '../lots';
import { times } from '../random';
import { type BrushArea, grown } from './brush';
import { type GroundPatch, groundOf } from './cover';
import { patchArea, SPILL } from './ground';

/** For each stack, row after row, all that it puts on the table top. */
function marksOf(terrain: Terrain): string[] {
  const { cols, rows } = terrain;
  const marks = times(cols * rows, (index) => {
    const cube = cubeAt(1 + (index % cols), 1 + Math.floor(index / cols), 1);
    const { area, ramp, floor } = terrain.cell(cube);
    return `${area} ${ramp} ${floor?.kind} ${isIndoors(terrain, cube)}`;
  });
  for (const { from, to, paint } of groundOf(terrain.battlefield).patches) {
    const mark = ` ${paint} ${from} ${to}`;
    for (let row = Math.min(from[1], to[1]); row <= Math.max(from[1], to[1]); row++)
      for (let col = Math.min(from[0], to[0]); col <= Math.max(from[0], to[0]); col++)
        marks[(row - 1) * cols + col - 1] += mark;
  }
  return marks;
}

/** At most one area for each lot. The tables are of one size. */
export function changedGround(before: Terrain, after: Terrain): BrushArea[] {
  if (before === after) return [];
  const old = marksOf(before);
  const changes = new Map<string, Pick<GroundPatch, 'from' | 'to'>>();
  marksOf(after).forEach((mark, index) => {
    if (mark === old[index]) return;
    const [col, row] = [1 + (index % after.cols), 1 + Math.floor(index / after.cols)];
    const lot = `${lotLine(col)},${lotLine(row)}`;
    const { from, to } = changes.get(lot) ?? { from: [col, row], to: [col, row] };
    changes.set(lot, { from: [Math.min(from[0], col), from[1]], to: [Math.max(to[0], col), row] });
  });
  return [...changes.values()].map((change) => grown(patchArea(change), SPILL));
}
