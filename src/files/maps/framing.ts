// Which part of a map becomes the table, and at what scale.

import type { Spot } from '../../battlefield/geometry/grid';
import { MAX_CUBES_ACROSS } from '../../battlefield/terrain/format';
import type { Segment, VttMap } from './vtt';

/** A rectangle of a map, in squares. */
export interface MapRect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Framing {
  part: MapRect;
  squaresPerCube: number;
}

/** Shorter than this, in squares, a piece of wall is a point. */
const NO_LENGTH = 1e-5;

export function wholeOf({ width, height }: VttMap): MapRect {
  return { left: 0, top: 0, width, height };
}

export function isSamePart(one: MapRect, other: MapRect): boolean {
  return one.left === other.left && one.top === other.top && one.width === other.width && one.height === other.height;
}

/** To the nearest cube, so that a wall which reaches the part's border also reaches the table's. */
export function sizeOf({ part, squaresPerCube }: Framing): [cols: number, rows: number] {
  const cubes = (squares: number): number => Math.max(1, Math.round(squares / squaresPerCube));
  return [cubes(part.width), cubes(part.height)];
}

export function fits(framing: Framing): boolean {
  return Math.max(...sizeOf(framing)) <= MAX_CUBES_ACROSS;
}

/** One square to a cube, or as few as let the part fit on a table. */
export function closestScale(part: MapRect): number {
  let squaresPerCube = 1;
  while (!fits({ part, squaresPerCube })) squaresPerCube++;
  return squaresPerCube;
}

/** What the table covers: the part, give or take half a cube. */
export function coveredBy(framing: Framing): MapRect {
  const [cols, rows] = sizeOf(framing);
  return { ...framing.part, width: cols * framing.squaresPerCube, height: rows * framing.squaresPerCube };
}

export function lengthOf([from, to]: Segment): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function segmentsOf(line: readonly Spot[]): Segment[] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
}

export function hasLength(segment: Segment): boolean {
  return lengthOf(segment) > NO_LENGTH;
}

/** What there is of a segment in a part, border included. Nothing if that has no length. */
export function clipped([from, to]: Segment, { left, top, width, height }: MapRect): Segment | undefined {
  let [enters, leaves] = [0, 1];
  for (const [start, run, low, high] of [
    [from.x, to.x - from.x, left, left + width],
    [from.y, to.y - from.y, top, top + height],
  ] as const) {
    if (run === 0 && (start < low || start > high)) return undefined;
    if (run === 0) continue;
    const shares = [(low - start) / run, (high - start) / run];
    enters = Math.max(enters, Math.min(...shares));
    leaves = Math.min(leaves, Math.max(...shares));
  }
  const at = (share: number): Spot => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  const inside: Segment = [enters === 0 ? from : at(enters), leaves === 1 ? to : at(leaves)];
  return enters < leaves && hasLength(inside) ? inside : undefined;
}

/** The smallest rectangle that holds every spot. */
export function boundsOf(spots: readonly Spot[]): MapRect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of spots)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  return { left, top, width: right - left, height: bottom - top };
}

/** The whole squares that hold the walls, without the blank margin that a dungeon usually has. */
export function walledPart(map: VttMap): MapRect {
  const whole = wholeOf(map);
  const corners = map.walls.flatMap(segmentsOf).flatMap((segment) => clipped(segment, whole) ?? []);
  const bounds = boundsOf(corners);
  if (!(bounds.width >= 1 && bounds.height >= 1)) return whole;
  const [left, top] = [Math.floor(bounds.left + NO_LENGTH), Math.floor(bounds.top + NO_LENGTH)];
  const reach = (far: number, most: number): number => Math.min(most, Math.ceil(far - NO_LENGTH));
  return {
    left,
    top,
    width: reach(bounds.left + bounds.width, map.width) - left,
    height: reach(bounds.top + bounds.height, map.height) - top,
  };
}
