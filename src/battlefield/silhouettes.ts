import type { Body } from './body';
import { planDistance } from './distance';
import { bodyFootprint, reachAlong } from './footprint';
import type { Point, Spot } from './grid';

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
  const [east, north] = length > 0 ? [(to.y - from.y) / length, (from.x - to.x) / length] : [1, 0];
  const half = Math.max(0, reachAlong(bodyFootprint(body), east, north) - inset);
  return { x: east * half, y: north * half };
}

/** A grid from edge to edge of the upright rectangle through a body's axis that faces a spot. The top row is first. */
export function outlinePoints(body: Body, seenFrom: Spot, across: number, up: number, inset = 0.02): Point[] {
  const { at, shape } = body;
  const flank = flankOf(body, seenFrom, at, inset);
  const half = Math.max(0, shape.height / 2 - inset);
  const points: Point[] = [];
  for (let row = up - 1; row >= 0; row--)
    for (let column = 0; column < across; column++) {
      const side = across > 1 ? (2 * column) / (across - 1) - 1 : 0;
      const z = at.z + shape.height / 2 + (up > 1 ? (2 * row) / (up - 1) - 1 : 0) * half;
      points.push({ x: at.x + flank.x * side, y: at.y + flank.y * side, z });
    }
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
  return [-1, 0, 1].flatMap((side) => {
    const eye = beside(eyeOf(viewer, eyeShare), near, side);
    return shares.map((share): [Point, Point] => [eye, beside(eyeOf(target, share), far, side)]);
  });
}
