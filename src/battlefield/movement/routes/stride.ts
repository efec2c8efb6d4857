// The cost of one straight line on one storey. Every route is made of these, so this is the hot loop.

import { distanceTo, TOLERANCE } from '../../geometry/footprint';
import { CUBE, type Spot } from '../../geometry/grid';
import { wallBetween } from '../../sight/sightlines';
import { isRamp, type Place, type Tile } from '../../terrain/tiles';
import type { Course } from '../course';
import { areaCost, type Gait, isPerilous } from '../gait';
import { type Hurdle, NEVER } from './hurdles';

/** A careful mover takes no risk; a bold one leaps as its gait allows; an airborne one needs no floor. */
export type MoveMode = 'careful' | 'bold' | 'airborne';

/** Lengths are inches from the stride's start. */
interface Stretch {
  from: number;
  to: number;
}

/** What a stride met, for those who need more than its cost. */
export interface StrideLog {
  ground: (Stretch & { tile: Tile; borne: boolean; rate: number })[];
  vaults: (Stretch & { hurdle: Hurdle; surcharge: number })[];
  /** What stopped it, and where. */
  stop?: { at: number; hurdle?: Hurdle };
}

/** A gap this narrow is the corner where two floors meet. */
const SEAM = 1e-4;
/** The height at which walls are looked for between two bases. */
export const WAIST = 0.5;

/** One reusable line, so that a stride allocates nothing unless it vaults. */
class StrideLine {
  x = 0.5;
  y = 0.5;
  east = 0.5;
  north = 0.5;
  length = 0.5;
  /** Where the whole line, carried on past both ends, enters and leaves the last hurdle that it crossed. */
  enter = 0.5;
  leave = 0.5;
  /** The stretch that lies in the cube in hand. As arguments, these fractions would each be allocated. */
  first = 0.5;
  last = 0.5;
  /** Inches since it last had a floor. */
  gap = 0.5;

  aim(from: Spot, to: Spot): void {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    this.x = from.x;
    this.y = from.y;
    this.length = Math.sqrt(dx * dx + dy * dy);
    this.east = this.length > 0 ? dx / this.length : 1;
    this.north = this.length > 0 ? dy / this.length : 0;
    this.gap = 0;
  }

  /** A padded hurdle is a rectangle with round corners. Touching it is no crossing. */
  crosses(hurdle: Hurdle): boolean {
    const { sin, cos, halfWidth, halfLength } = hurdle;
    const round = hurdle.radius + hurdle.pad - TOLERANCE;
    const offX = this.x - hurdle.x;
    const offY = this.y - hurdle.y;
    const dx = this.east * cos - this.north * sin;
    const dy = this.east * sin + this.north * cos;
    const x = offX * cos - offY * sin;
    const y = offX * sin + offY * cos;
    if (Math.abs(x * dy - y * dx) >= round + halfWidth * Math.abs(dy) + halfLength * Math.abs(dx)) return false;
    // A line parallel to a side divides by zero, and the infinities compare correctly.
    const wide = dx < 0 ? -halfWidth - round : halfWidth + round;
    const long = dy < 0 ? -halfLength - round : halfLength + round;
    const enter = Math.max((-wide - x) / (dx || 0), (-long - y) / (dy || 0));
    const leave = Math.min((wide - x) / (dx || 0), (long - y) / (dy || 0));
    if (enter > this.length || leave < 0) return false;
    this.enter = rounded(x, y, dx, dy, enter, hurdle, -1);
    this.leave = rounded(x, y, dx, dy, leave, hurdle, 1);
    return true;
  }

  spot(along: number): Spot {
    return { x: this.x + this.east * along, y: this.y + this.north * along };
  }
}

/** Moves a crossing of the padded rectangle onto its round corner, if it lies off one. */
function rounded(x: number, y: number, dx: number, dy: number, along: number, hurdle: Hurdle, side: number): number {
  const atX = x + dx * along;
  const atY = y + dy * along;
  if (Math.abs(atX) < hurdle.halfWidth || Math.abs(atY) < hurdle.halfLength) return along;
  const offX = x - (atX < 0 ? -hurdle.halfWidth : hurdle.halfWidth);
  const offY = y - (atY < 0 ? -hurdle.halfLength : hurdle.halfLength);
  const round = hurdle.radius + hurdle.pad - TOLERANCE;
  const across = offX * dy - offY * dx;
  return -(offX * dx + offY * dy) + side * Math.sqrt(Math.max(0, round * round - across * across));
}

let lastBlocker: Hurdle | undefined;

/** What stopped the last stride, if a hurdle did. */
export function blockerOfStride(): Hurdle | undefined {
  return lastBlocker;
}

const line = new StrideLine();
const vaults: StrideLog['vaults'] = [];

/** A mover that starts in something may leave it, and a wall shuts off a keep-out zone. */
function excused(course: Course, hurdle: Hurdle, from: Place): boolean {
  const { enter, leave, length } = line;
  if (enter < 0 && from.x === course.origin.x && from.y === course.origin.y && from.storey === course.origin.storey)
    if (distanceTo(hurdle, line.spot(0.001)) >= distanceTo(hurdle, from) - 1e-9) return true;
  if (hurdle.kind !== 'keep-out') return false;
  const [first, last] = [Math.max(0, enter), Math.min(length, leave)];
  const heart = { x: hurdle.x, y: hurdle.y, z: hurdle.bottom + WAIST };
  return [0.5, 0, 1, 0.25, 0.75].every((share) => {
    const { x, y } = line.spot(first + (last - first) * share);
    return wallBetween(course.ground, heart, { x, y, z: from.z + WAIST }, course.doors);
  });
}

/** Notes the vaults on the stretch in hand, and says whether anything there blocks it. */
function blocked(course: Course, hurdles: readonly Hurdle[], from: Place, log?: StrideLog): boolean {
  const { first, last } = line;
  for (const hurdle of hurdles) {
    if (!line.crosses(hurdle) || line.enter >= last || line.leave <= first) continue;
    if (hurdle.surcharge < NEVER) {
      if (!vaults.some((vault) => vault.hurdle === hurdle))
        vaults.push({ from: line.enter, to: line.leave, hurdle, surcharge: 0 });
    } else if (!excused(course, hurdle, from)) {
      lastBlocker = hurdle;
      if (!log) return true;
      const at = Math.max(first, line.enter);
      if (!log.stop || at < log.stop.at) log.stop = { at, hurdle };
    }
  }
  return log?.stop !== undefined;
}

function rateOver(gait: Gait, tile: Tile): number {
  const rate = areaCost(gait, tile.area);
  if (!isRamp(tile)) return rate;
  const slope = line.east * tile.riseEast + line.north * tile.riseNorth;
  return gait.rise === undefined ? rate * Math.sqrt(1 + slope * slope) : rate + gait.rise * Math.max(0, slope);
}

function overGap(tile: Tile, from: number, to: number, widest: number, log?: StrideLog): number {
  if (to <= from) return 0;
  line.gap += to - from;
  if (line.gap > widest + SEAM) {
    if (log && !(log.stop && log.stop.at < from)) log.stop = { at: from };
    return NEVER;
  }
  log?.ground.push({ from, to, tile, borne: line.gap <= SEAM, rate: 1 });
  return to - from;
}

function overFloor(gait: Gait, tile: Tile, from: number, to: number, log?: StrideLog): number {
  const rate = rateOver(gait, tile);
  if (to - from > SEAM) line.gap = 0;
  log?.ground.push({ from, to, tile, borne: true, rate });
  return (to - from) * rate;
}

function overTile(gait: Gait, tile: Tile, widest: number, log?: StrideLog): number {
  const { first, last } = line;
  if (tile.floor === 'full') return overFloor(gait, tile, first, last, log);
  if (tile.floor !== 'partial') return overGap(tile, first, last, widest, log);
  const west = (tile.west - TOLERANCE - line.x) / line.east;
  const east = (tile.east + TOLERANCE - line.x) / line.east;
  const south = (tile.south - TOLERANCE - line.y) / line.north;
  const north = (tile.north + TOLERANCE - line.y) / line.north;
  const on = Math.max(first, Math.min(west, east), Math.min(south, north));
  const off = Math.min(last, Math.max(west, east), Math.max(south, north));
  if (on >= off) return overGap(tile, first, last, widest, log);
  const before = overGap(tile, first, on, widest, log);
  if (before === NEVER) return NEVER;
  return before + overFloor(gait, tile, on, off, log) + overGap(tile, off, last, widest, log);
}

/** Each vault is paid for on entering it, less what has been paid for those that the base is still on. */
function surcharges(log?: StrideLog): number {
  let total = 0;
  if (vaults.length > 1) vaults.sort((a, b) => a.from - b.from);
  for (const vault of vaults) {
    let paid = 0;
    for (const earlier of vaults) {
      if (earlier === vault) break;
      if (earlier.to > vault.from) paid = Math.max(paid, earlier.hurdle.surcharge);
    }
    vault.surcharge = vault.from < 0 ? 0 : Math.max(0, vault.hurdle.surcharge - paid);
    total += vault.surcharge;
  }
  log?.vaults.push(...vaults);
  return total;
}

/** The cost of sliding straight from a place to a spot of the same storey; infinite if it cannot be done. */
export function stride(course: Course, from: Place, to: Spot, mode: MoveMode, log?: StrideLog): number {
  const { tiles, gait, fixed } = course;
  const widest = mode === 'airborne' ? NEVER : mode === 'bold' ? (gait.leap ?? 0) : 0;
  line.aim(from, to);
  lastBlocker = undefined;
  if (vaults.length > 0) vaults.length = 0;
  const { east, north, length } = line;
  let col = Math.floor(from.x / CUBE);
  let row = Math.floor(from.y / CUBE);
  let inPeril = true;
  let cost = 0;
  for (let first = 0; ; ) {
    if (col < 0 || row < 0 || col >= tiles.cols || row >= tiles.rows) return NEVER;
    const leaveX = east === 0 ? NEVER : ((east > 0 ? col + 1 : col) * CUBE - from.x) / east;
    const leaveY = north === 0 ? NEVER : ((north > 0 ? row + 1 : row) * CUBE - from.y) / north;
    const last = Math.min(leaveX, leaveY, length);
    if (last > first || length === 0) {
      const index = (from.storey * tiles.rows + row) * tiles.cols + col;
      const tile = tiles.all[index] as Tile;
      line.first = first;
      line.last = last;
      let stopped = blocked(course, fixed.byTile[index] as Hurdle[], from, log);
      if (log || !stopped) stopped = blocked(course, course.hurdlesOn(tile), from, log);
      if (stopped && !log) return NEVER;
      cost += overTile(gait, tile, widest, log);
      const perilous = isPerilous(gait, tile.area);
      if (stopped || cost === NEVER || (mode === 'careful' && perilous && !inPeril)) return NEVER;
      inPeril = perilous;
    }
    if (last >= length) return vaults.length > 0 ? cost + surcharges(log) : cost;
    if (leaveX <= leaveY) col += Math.sign(east);
    else row += Math.sign(north);
    first = last;
  }
}
