import type { Body } from './body';
import type { Point } from './grid';
import { FORM, STRIDE } from './solid-grid';

/** Volumes swell by this many inches, so a ray that grazes one or runs down a seam is blocked on every machine. */
const SKIN = 1e-7;
/** A ray stops this short of both its ends, so it may start or finish on a surface. */
const END_GAP = 1e-4;

export const MISS = Number.POSITIVE_INFINITY;

/**
 * A reusable segment, from share 0 at its start to share 1 at its end.
 * Each test narrows `near` to `far`, the part of the segment that is still inside the volume.
 */
export class Ray {
  x = 0;
  y = 0;
  z = 0;
  dx = 0;
  dy = 0;
  dz = 0;
  private gap = 0;
  private near = 0;
  private far = 1;

  aim(from: Point, to: Point): void {
    this.x = from.x;
    this.y = from.y;
    this.z = from.z;
    this.dx = to.x - from.x;
    this.dy = to.y - from.y;
    this.dz = to.z - from.z;
    this.gap = Math.min(0.5, END_GAP / Math.sqrt(this.dx * this.dx + this.dy * this.dy + this.dz * this.dz));
  }

  /** The share at which the ray enters a packed solid, or MISS. */
  enterSolid(packed: Float64Array, index: number): number {
    const at = index * STRIDE;
    const west = packed[at] as number;
    const south = packed[at + 1] as number;
    const bottom = packed[at + 2] as number;
    const east = packed[at + 3] as number;
    const north = packed[at + 4] as number;
    if (!this.withinHeights(bottom, packed[at + 5] as number)) return MISS;
    if (!this.between(this.x, this.dx, west, east) || !this.between(this.y, this.dy, south, north)) return MISS;
    const form = packed[at + 6];
    if (form === FORM.box) return this.near;
    const x = this.x - (west + east) / 2;
    const y = this.y - (south + north) / 2;
    const half = (east - west) / 2;
    if (form === FORM.cylinder) return this.withinCircle(x, y, half) ? this.near : MISS;
    const riseEast = packed[at + 7] as number;
    const riseNorth = packed[at + 8] as number;
    const aboveSlope = this.z - (bottom + half + x * riseEast + y * riseNorth);
    const climb = this.dz - this.dx * riseEast - this.dy * riseNorth;
    return this.between(aboveSlope, climb, Number.NEGATIVE_INFINITY, 0) ? this.near : MISS;
  }

  /** The share at which the ray enters a body, or MISS. */
  enterBody({ shape, at, facing }: Body): number {
    if (!this.withinHeights(at.z, at.z + shape.height)) return MISS;
    const x = this.x - at.x;
    const y = this.y - at.y;
    if (shape.kind === 'cylinder') return this.withinCircle(x, y, shape.radius) ? this.near : MISS;
    const sin = Math.sin((facing * Math.PI) / 180);
    const cos = Math.cos((facing * Math.PI) / 180);
    const inside =
      this.between(x * cos - y * sin, this.dx * cos - this.dy * sin, -shape.width / 2, shape.width / 2) &&
      this.between(x * sin + y * cos, this.dx * sin + this.dy * cos, -shape.length / 2, shape.length / 2);
    return inside ? this.near : MISS;
  }

  /** Starts a new test. */
  private withinHeights(bottom: number, top: number): boolean {
    this.near = this.gap;
    this.far = 1 - this.gap;
    return this.between(this.z, this.dz, bottom, top);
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

  private narrow(near: number, far: number): boolean {
    if (near > this.near) this.near = near;
    if (far < this.far) this.far = far;
    return this.near <= this.far;
  }
}
