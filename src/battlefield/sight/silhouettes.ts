import { type Body, outerRadius } from '../geometry/body';
import { planDistance } from '../geometry/distance';
import { bodyFootprint, reachAlong } from '../geometry/footprint';
import type { Point, Spot } from '../geometry/grid';
import type { Bounds } from '../terrain/pieces';

/** On a body's axis, a share of its height up. */
export function eyeOf({ at, shape }: Body, share: number): Point {
  return { x: at.x, y: at.y, z: at.z + shape.height * share };
}

export function middleOf(body: Body): Point {
  return eyeOf(body, 0.5);
}

/** From a body's axis to the right edge of its outline, as seen along a line. */
function flankOf(body: Body, from: Spot, to: Spot, inset: number): Spot {
  const length = planDistance(from, to);
  const east = length > 0 ? (to.y - from.y) / length : 1;
  const north = length > 0 ? (from.x - to.x) / length : 0;
  const half = Math.max(0, reachAlong(bodyFootprint(body), east, north) - inset);
  return { x: east * half, y: north * half };
}

/** The upright rectangle through a body's axis that faces a spot: its middle, the way to its right edge, and half its height. */
export interface Outline extends Point {
  east: number;
  north: number;
  half: number;
}

/** How many points an outline is sampled at, from edge to edge. */
export interface Grid {
  across: number;
  up: number;
}

/** Keeps an outline's points off whatever the body touches. */
const INSET = 0.02;

export function outlineOf(body: Body, seenFrom: Spot): Outline {
  const { at, shape } = body;
  const { x: east, y: north } = flankOf(body, seenFrom, at, INSET);
  return { x: at.x, y: at.y, z: at.z + shape.height / 2, east, north, half: Math.max(0, shape.height / 2 - INSET) };
}

/** Where one of a row of points lies, from -1 at the first edge to 1 at the last. */
export function shareOf(index: number, count: number): number {
  return count > 1 ? (2 * index) / (count - 1) - 1 : 0;
}

export function putOn(point: Point, outline: Outline, across: number, up: number): Point {
  point.x = outline.x + outline.east * across;
  point.y = outline.y + outline.north * across;
  point.z = outline.z + outline.half * up;
  return point;
}

export function boundsOfOutline({ x, y, z, east, north, half }: Outline): Bounds {
  const [wide, deep] = [Math.abs(east), Math.abs(north)];
  return { min: { x: x - wide, y: y - deep, z: z - half }, max: { x: x + wide, y: y + deep, z: z + half } };
}

/** Holds every outline of these bodies, from wherever they are seen. */
export function boundsOfOutlines(bodies: readonly Body[]): Bounds {
  const min = { x: Number.POSITIVE_INFINITY, y: Number.POSITIVE_INFINITY, z: Number.POSITIVE_INFINITY };
  const max = { x: Number.NEGATIVE_INFINITY, y: Number.NEGATIVE_INFINITY, z: Number.NEGATIVE_INFINITY };
  for (const { at, shape } of bodies) {
    const wide = Math.max(0, outerRadius(shape) - INSET);
    const inset = Math.min(INSET, shape.height / 2);
    min.x = Math.min(min.x, at.x - wide);
    min.y = Math.min(min.y, at.y - wide);
    min.z = Math.min(min.z, at.z + inset);
    max.x = Math.max(max.x, at.x + wide);
    max.y = Math.max(max.y, at.y + wide);
    max.z = Math.max(max.z, at.z + shape.height - inset);
  }
  return { min, max };
}

/** The top row is first. */
export function outlinePoints(body: Body, seenFrom: Spot, { across, up }: Grid): Point[] {
  const outline = outlineOf(body, seenFrom);
  const points: Point[] = [];
  for (let row = up - 1; row >= 0; row--)
    for (let column = 0; column < across; column++)
      points.push(putOn({ x: 0, y: 0, z: 0 }, outline, shareOf(column, across), shareOf(row, up)));
  return points;
}

/** Left edge to left edge, centre to centre and right to right: in each lane, one ray to each share of the target's height. */
export function laneRays(
  viewer: Body,
  target: Body,
  eyeShare: number,
  shares: readonly number[],
  inset: number,
): [Point, Point][] {
  const near = flankOf(viewer, viewer.at, target.at, inset);
  const far = flankOf(target, viewer.at, target.at, inset);
  const beside = ({ x, y, z }: Point, flank: Spot, side: number): Point => ({
    x: x + flank.x * side,
    y: y + flank.y * side,
    z,
  });
  const rays: [Point, Point][] = [];
  for (let side = -1; side <= 1; side++) {
    const eye = beside(eyeOf(viewer, eyeShare), near, side);
    for (const share of shares) rays.push([eye, beside(eyeOf(target, share), far, side)]);
  }
  return rays;
}
