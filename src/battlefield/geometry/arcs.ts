import type { Body } from './body';
import { cosOf, sinOf } from './degrees';
import { baseDistance, planDistance } from './distance';
import { bodyFootprint, distanceTo, type Footprint, overlap, reachAlong, TOLERANCE } from './footprint';
import { bearing, type Point, type Spot } from './grid';

function exact(part: number): number {
  return Math.abs(part) < 1e-12 ? 0 : part;
}

/** The unit step east and north along a bearing. It is exact along the grid, where Math.sin is not. */
export function headingVector(degrees: number): [east: number, north: number] {
  return [exact(sinOf(degrees)), exact(cosOf(degrees))];
}

export function stepFrom(point: Point, degrees: number, inches: number): Point {
  const [east, north] = headingVector(degrees);
  return { x: point.x + east * inches, y: point.y + north * inches, z: point.z };
}

/** The smaller angle between two bearings, from 0 to 180. */
export function turnBetween(a: number, b: number): number {
  const turn = Math.abs(a - b) % 360;
  return Math.min(turn, 360 - turn);
}

/** Whether a footprint meets the line that runs out from a spot along a bearing. */
function meetsRay(print: Footprint, from: Spot, degrees: number): boolean {
  const [sin, cos] = headingVector(degrees);
  const halfLength = planDistance(from, print) + reachAlong(print, sin, cos);
  const ray = {
    x: from.x + sin * halfLength,
    y: from.y + cos * halfLength,
    radius: 0,
    halfWidth: 0,
    halfLength,
    sin,
    cos,
  };
  return overlap(ray, print) >= -TOLERANCE;
}

/** Whether a point, or any part of a base, is in an arc that is centred on the viewer's facing. Height plays no part. */
export function inArc(viewer: Body, degrees: number, target: Body | Point): boolean {
  const spot = 'at' in target ? target.at : target;
  const [east, north] = headingVector(viewer.facing);
  const ahead = (spot.x - viewer.at.x) * east + (spot.y - viewer.at.y) * north;
  if (ahead >= planDistance(viewer.at, spot) * headingVector(Math.min(360, degrees) / 2)[1] - TOLERANCE) return true;
  if (!('at' in target)) return false;
  const print = bodyFootprint(target);
  if (distanceTo(print, viewer.at) <= 0) return true;
  return [-1, 1].some((side) => meetsRay(print, viewer.at, viewer.facing + (side * degrees) / 2));
}

/** The bearing of the nearest of some bodies; with none, the present facing. */
export function facingNearest(from: Body, others: readonly Body[]): number {
  const distances = others.map((other) => baseDistance(from, other));
  const nearest = others[distances.indexOf(Math.min(...distances))];
  return nearest && planDistance(from.at, nearest.at) > 0 ? bearing(from.at, nearest.at) : from.facing;
}
