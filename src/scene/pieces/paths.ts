import { sumBy } from 'es-toolkit';
import type { Point } from '../../battlefield/geometry/grid';

function length(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
}

export function between(from: Point, to: Point, share: number): Point {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
  };
}

/** A point on a lob, which rises higher the farther it goes. */
export function alongArc(from: Point, to: Point, share: number): Point {
  const point = between(from, to, share);
  return { ...point, z: point.z + Math.min(8, 1 + length(from, to) * 0.42) * 4 * share * (1 - share) };
}

/** The point at a share of the whole way from `start` through each corner in turn. */
export function alongPath(start: Point, corners: readonly Point[], share: number): Point {
  const spans = corners.map((to, index) => ({ from: corners[index - 1] ?? start, to }));
  let left = share * sumBy(spans, ({ from, to }) => length(from, to));
  for (const { from, to } of spans) {
    if (left < length(from, to)) return between(from, to, left / length(from, to));
    left -= length(from, to);
  }
  return corners.at(-1) ?? start;
}

export function above(point: Point, inches: number): Point {
  return { ...point, z: point.z + inches };
}
