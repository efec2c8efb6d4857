import type { Body } from '../geometry/body';
import { cosOf, sinOf } from '../geometry/degrees';
import { CUBE, type Point } from '../geometry/grid';
import type { Solid } from '../terrain/solids';
import { type Columns, columnAt, FORM, layerAt, PAGE, SKIN, SLICES, SLICES_A_COLUMN, STRIDE, sliceAt } from './columns';

/** A ray stops this short of both its ends, so it may start or finish on a surface. */
const END_GAP = 1e-4;

export const MISS = Number.POSITIVE_INFINITY;

// Unlike Math.max and Math.min, these pass over the NaN of a ray that runs along a face.
function later(share: number, other: number): number {
  if (other > share) return other;
  return share;
}

function sooner(share: number, other: number): number {
  if (other < share) return other;
  return share;
}

/**
 * A reusable segment, from share 0 at its start to share 1 at its end.
 * Each test narrows `near` to `far`, the part of the segment that is still inside the volume.
 */
export class Ray {
  // Fractions, so that the engine stores these fields as such from the start.
  private x = 0.5;
  private y = 0.5;
  private z = 0.5;
  private dx = 0.5;
  private dy = 0.5;
  private dz = 0.5;
  /** Shares for each inch. Along an axis that the ray does not move on they are infinite, which compares correctly. */
  private perX = 0.5;
  private perY = 0.5;
  private perZ = 0.5;
  private gap = 0.5;
  private near = 0.5;
  private far = 0.5;

  aim(from: Point, to: Point): void {
    const { x, y, z } = from;
    const dx = to.x - x;
    const dy = to.y - y;
    const dz = to.z - z;
    const gap = END_GAP / Math.sqrt(dx * dx + dy * dy + dz * dz);
    this.x = x;
    this.y = y;
    this.z = z;
    this.dx = dx;
    this.dy = dy;
    this.dz = dz;
    this.perX = 1 / dx;
    this.perY = 1 / dy;
    this.perZ = 1 / dz;
    this.gap = Math.min(gap, 0.5);
  }

  /** Walks from column to column, to the first solid that it enters before the share `limit`: its index, or -1. */
  firstSolid(columns: Columns, limit: number, ignore?: (solid: Solid) => boolean): number {
    const { across, up, layers, starts, members, sets, setsAPage, packed } = columns;
    const { x, y, z, dx, dy, dz, perX, perY, perZ, gap } = this;
    // Going back along an axis swaps the ends of every stretch, and so which of the two sets each end asks.
    const backX = +(perX < 0);
    const backY = +(perY < 0);
    const backZ = +(perZ < 0);
    const east = 1 - 2 * backX;
    const north = 1 - 2 * backY;
    let col = columnAt(x, across);
    let row = columnAt(y, up);
    // The outermost columns have no far side. Nor has one whose face the ray runs along.
    const lastCol = dx === 0 ? col : (across - 1) * (1 - backX);
    const lastRow = dy === 0 ? row : (up - 1) * (1 - backY);
    let leaveX = col === lastCol ? MISS : ((col + 0.5 - backX) * CUBE - x) * perX;
    let leaveY = row === lastRow ? MISS : ((row + 0.5 - backY) * CUBE - y) * perY;
    const wide = (across * SLICES_A_COLUMN + 2) | 0;
    const deep = (up * SLICES_A_COLUMN + 2) | 0;
    let fromX = sliceAt(x, wide);
    let fromY = sliceAt(y, deep);
    let fromZ = layerAt(z, layers);
    let nearest = limit;
    let first = -1;
    for (;;) {
      const side = Math.min(leaveX, leaveY);
      const leave = Math.min(side, 1);
      const toX = sliceAt(x + dx * leave, wide);
      const toY = sliceAt(y + dy * leave, deep);
      const toZ = layerAt(z + dz * leave, layers);
      const column = (Math.imul(row, across) + col) | 0;
      for (let page = starts[column] as number, end = starts[column + 1] as number; page < end; page++) {
        const top = Math.imul(page, setsAPage);
        const xs = (top - Math.imul(col, 2 * SLICES_A_COLUMN)) | 0;
        const ys = (top + 2 * SLICES - Math.imul(row, 2 * SLICES_A_COLUMN)) | 0;
        const zs = (top + 4 * SLICES) | 0;
        let near =
          (sets[(zs + (toZ << 1) + backZ) | 0] as number) &
          (sets[(zs + (fromZ << 1) + 1 - backZ) | 0] as number) &
          (sets[(xs + (toX << 1) + backX) | 0] as number) &
          (sets[(xs + (fromX << 1) + 1 - backX) | 0] as number) &
          (sets[(ys + (toY << 1) + backY) | 0] as number) &
          (sets[(ys + (fromY << 1) + 1 - backY) | 0] as number);
        for (; near !== 0; near &= (near - 1) | 0) {
          const index = members[(page * PAGE + 31 - Math.clz32(near & -near)) | 0] as number;
          // `meetsSolid`, written out: the call costs a seventh of a ray. Most miss, on one branch.
          const at = index * STRIDE;
          const inX = ((packed[at + backX] as number) - x) * perX;
          const outX = ((packed[at + 1 - backX] as number) - x) * perX;
          const inY = ((packed[at + 2 + backY] as number) - y) * perY;
          const outY = ((packed[at + 3 - backY] as number) - y) * perY;
          const inZ = ((packed[at + 4 + backZ] as number) - z) * perZ;
          const outZ = ((packed[at + 5 - backZ] as number) - z) * perZ;
          if (+(inX > outY) | +(inY > outX) | +(inZ > outX) | +(inZ > outY) | +(inX > outZ) | +(inY > outZ)) continue;
          // `later` and `sooner`, written out: V8 never inlines them if the first rays to be cast mostly miss.
          let enters = gap;
          if (inX > enters) enters = inX;
          if (inY > enters) enters = inY;
          if (inZ > enters) enters = inZ;
          let leaves = 1 - gap;
          if (outX < leaves) leaves = outX;
          if (outY < leaves) leaves = outY;
          if (outZ < leaves) leaves = outZ;
          if (enters > leaves || enters > nearest) continue;
          if (packed[at + 6] !== FORM.box) {
            if (!this.withinForm(packed, at, enters, leaves)) continue;
            enters = this.near;
          }
          // Where walls overlap, the same one is reported from whichever column the ray comes.
          const isNearer = enters < nearest || (enters === nearest && index < first);
          if (!isNearer || ignore?.(columns.solids[index] as Solid)) continue;
          nearest = enters;
          first = index;
        }
      }
      if (leave >= nearest || leave === 1) return first;
      fromX = toX;
      fromY = toY;
      fromZ = toZ;
      if (side === leaveX) {
        col += east;
        leaveX = col === lastCol ? MISS : leaveX + CUBE * Math.abs(perX);
      } else {
        row += north;
        leaveY = row === lastRow ? MISS : leaveY + CUBE * Math.abs(perY);
      }
    }
  }

  /** Whether it meets a packed solid. */
  meetsSolid(packed: Float64Array, index: number): boolean {
    const { x, y, z, perX, perY, perZ, gap } = this;
    const at = index * STRIDE;
    const backX = +(perX < 0);
    const backY = +(perY < 0);
    const inX = ((packed[at + backX] as number) - x) * perX;
    const outX = ((packed[at + 1 - backX] as number) - x) * perX;
    const inY = ((packed[at + 2 + backY] as number) - y) * perY;
    const outY = ((packed[at + 3 - backY] as number) - y) * perY;
    // One branch for both, since most solids miss and a wrong guess costs more than a comparison.
    if (+(inX > outY) | +(inY > outX)) return false;
    const backZ = +(perZ < 0);
    const inZ = ((packed[at + 4 + backZ] as number) - z) * perZ;
    const outZ = ((packed[at + 5 - backZ] as number) - z) * perZ;
    const enters = later(later(later(gap, inX), inY), inZ);
    const leaves = sooner(sooner(sooner(1 - gap, outX), outY), outZ);
    return enters <= leaves && (packed[at + 6] === FORM.box || this.withinForm(packed, at, enters, leaves));
  }

  /** The share at which the ray enters a body, or MISS. */
  enterBody({ shape, at, facing }: Body): number {
    const x = this.x - at.x;
    const y = this.y - at.y;
    this.near = this.gap;
    this.far = 1 - this.gap;
    const isInside =
      shape.kind === 'cylinder' ? this.withinCircle(x, y, shape.radius) : this.withinRectangle(x, y, shape, facing);
    return isInside && this.between(this.z, this.dz, at.z, at.z + shape.height) ? this.near : MISS;
  }

  /** Narrows from a solid's bounds to its cylinder or wedge. */
  private withinForm(packed: Float64Array, at: number, near: number, far: number): boolean {
    this.near = near;
    this.far = far;
    const west = packed[at] as number;
    const east = packed[at + 1] as number;
    const x = this.x - (west + east) / 2;
    const y = this.y - ((packed[at + 2] as number) + (packed[at + 3] as number)) / 2;
    if (packed[at + 6] === FORM.cylinder) return this.withinCircle(x, y, (east - west) / 2 - SKIN);
    const riseEast = packed[at + 7] as number;
    const riseNorth = packed[at + 8] as number;
    const middle = ((packed[at + 4] as number) + (packed[at + 5] as number)) / 2;
    const aboveSlope = this.z - (middle + x * riseEast + y * riseNorth);
    const climb = this.dz - this.dx * riseEast - this.dy * riseNorth;
    return this.between(aboveSlope, climb, Number.NEGATIVE_INFINITY, 0);
  }

  private between(start: number, change: number, low: number, high: number): boolean {
    if (change === 0) return start >= low - SKIN && start <= high + SKIN;
    const atLow = (low - SKIN - start) / change;
    const atHigh = (high + SKIN - start) / change;
    return change > 0 ? this.narrow(atLow, atHigh) : this.narrow(atHigh, atLow);
  }

  /** `x` and `y` place the ray's start relative to the circle's centre. */
  private withinCircle(x: number, y: number, radius: number): boolean {
    const reach = (radius + SKIN) * (radius + SKIN);
    const run = this.dx * this.dx + this.dy * this.dy;
    if (run === 0) return x * x + y * y <= reach;
    const across = x * this.dy - y * this.dx;
    const room = reach * run - across * across;
    if (room < 0) return false;
    const closest = -(x * this.dx + y * this.dy) / run;
    const halfChord = Math.sqrt(room) / run;
    return this.narrow(closest - halfChord, closest + halfChord);
  }

  private withinRectangle(x: number, y: number, size: { width: number; length: number }, facing: number): boolean {
    const { dx, dy } = this;
    const { width, length } = size;
    // Most are far off, such as the doors of a large table, and need not be turned to their facing.
    const reach = (width + length) / 2 + 0.01;
    const across = x * dy - y * dx;
    if (across * across > reach * reach * (dx * dx + dy * dy)) return false;
    if (Math.abs(x + dx / 2) - Math.abs(dx) / 2 > reach || Math.abs(y + dy / 2) - Math.abs(dy) / 2 > reach)
      return false;
    const sin = sinOf(facing);
    const cos = cosOf(facing);
    return (
      this.between(x * cos - y * sin, dx * cos - dy * sin, -width / 2, width / 2) &&
      this.between(x * sin + y * cos, dx * sin + dy * cos, -length / 2, length / 2)
    );
  }

  private narrow(near: number, far: number): boolean {
    if (near > this.near) this.near = near;
    if (far < this.far) this.far = far;
    return this.near <= this.far;
  }
}
