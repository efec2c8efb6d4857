import type { Body } from './body';
import { bodyFootprint, distanceTo, gapBetween } from './footprint';
import type { Point, Spot } from './grid';

/** Bases this near count as touching. Stored places are a hundredth of an inch apart, so an exact touch is rare. */
export const CONTACT = 0.02;

/** Inches from base edge to base edge, height included. */
export function baseDistance(a: Body, b: Body): number {
  const across = gapBetween(bodyFootprint(a), bodyFootprint(b));
  const up = a.at.z - b.at.z;
  return Math.sqrt(across * across + up * up);
}

/** The point of a body that is nearest to another point. */
export function nearestPoint(body: Body, point: Point): Point {
  const print = bodyFootprint(body);
  const z = Math.max(body.at.z, Math.min(body.at.z + body.shape.height, point.z));
  const outside = distanceTo(print, point);
  if (outside <= 0) return { x: point.x, y: point.y, z };
  const [x, y] = [point.x - print.x, point.y - print.y];
  if (print.radius > 0) {
    const share = print.radius / (print.radius + outside);
    return { x: print.x + x * share, y: print.y + y * share, z };
  }
  const { sin, cos, halfWidth, halfLength } = print;
  const right = Math.max(-halfWidth, Math.min(halfWidth, x * cos - y * sin));
  const ahead = Math.max(-halfLength, Math.min(halfLength, x * sin + y * cos));
  return { x: print.x + right * cos + ahead * sin, y: print.y - right * sin + ahead * cos, z };
}

export function pointDistance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

/** Seen from above. */
export function planDistance(a: Spot, b: Spot): number {
  const east = a.x - b.x;
  const north = a.y - b.y;
  return Math.sqrt(east * east + north * north);
}

/** The point a share of the way from one to another. */
export function between(from: Point, to: Point, share: number): Point {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
  };
}
