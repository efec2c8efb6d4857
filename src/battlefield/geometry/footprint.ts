import type { Bounds } from '../terrain/pieces';
import type { Solid } from '../terrain/solids';
import type { Body } from './body';
import { cosOf, sinOf } from './degrees';
import type { Spot } from './grid';

/** Lengths that differ by less than this many inches are equal. */
export const TOLERANCE = 1e-6;

/** An outline seen from above: a disc if it has a radius, otherwise a rectangle turned to a facing. */
export interface Footprint extends Spot {
  radius: number;
  halfWidth: number;
  halfLength: number;
  sin: number;
  cos: number;
}

export function disc({ x, y }: Spot, radius: number): Footprint {
  return { x, y, radius, halfWidth: 0, halfLength: 0, sin: 0, cos: 1 };
}

export function bodyFootprint({ shape, at, facing }: Body): Footprint {
  if (shape.kind === 'cylinder') return disc(at, shape.radius);
  const halfWidth = shape.width / 2;
  const halfLength = shape.length / 2;
  return { x: at.x, y: at.y, radius: 0, halfWidth, halfLength, sin: sinOf(facing), cos: cosOf(facing) };
}

export function boundsFootprint({ min, max }: Bounds): Footprint {
  const [x, y] = [(min.x + max.x) / 2, (min.y + max.y) / 2];
  return { x, y, radius: 0, halfWidth: max.x - x, halfLength: max.y - y, sin: 0, cos: 1 };
}

export function solidFootprint(solid: Solid): Footprint {
  const square = boundsFootprint(solid);
  return solid.form === 'cylinder' ? disc(square, square.halfWidth) : square;
}

/** A straight line, as a rectangle with no width. */
export function lineFootprint(from: Spot, to: Spot): Footprint {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const length = Math.sqrt(east * east + north * north);
  const [sin, cos] = length > 0 ? [east / length, north / length] : [0, 1];
  return { x: from.x + east / 2, y: from.y + north / 2, radius: 0, halfWidth: 0, halfLength: length / 2, sin, cos };
}

/** How far a footprint reaches from its centre along a unit direction. */
export function reachAlong(print: Footprint, east: number, north: number): number {
  const sideways = Math.abs(east * print.cos - north * print.sin);
  const ahead = Math.abs(east * print.sin + north * print.cos);
  return print.radius + print.halfWidth * sideways + print.halfLength * ahead;
}

/** From a spot to a footprint's outline; negative inside it. */
export function distanceTo(print: Footprint, spot: Spot): number {
  const x = spot.x - print.x;
  const y = spot.y - print.y;
  const sideways = Math.abs(x * print.cos - y * print.sin) - print.halfWidth;
  const ahead = Math.abs(x * print.sin + y * print.cos) - print.halfLength;
  const offCorner = sideways > 0 && ahead > 0;
  return (offCorner ? Math.sqrt(sideways * sideways + ahead * ahead) : Math.max(sideways, ahead)) - print.radius;
}

/** Clockwise. A disc's four corners are all its centre. */
export function corners({ x, y, halfWidth, halfLength, sin, cos }: Footprint): Spot[] {
  const corner = (right: number, ahead: number): Spot => ({
    x: x + right * halfWidth * cos + ahead * halfLength * sin,
    y: y - right * halfWidth * sin + ahead * halfLength * cos,
  });
  return [corner(1, 1), corner(1, -1), corner(-1, -1), corner(-1, 1)];
}

function beyondSides(box: Footprint, other: Footprint): number {
  const x = other.x - box.x;
  const y = other.y - box.y;
  return Math.max(
    Math.abs(x * box.cos - y * box.sin) - box.halfWidth - reachAlong(other, box.cos, -box.sin),
    Math.abs(x * box.sin + y * box.cos) - box.halfLength - reachAlong(other, box.sin, box.cos),
  );
}

/** How far one footprint must move to clear another: positive if they overlap, zero if they touch. */
export function overlap(a: Footprint, b: Footprint): number {
  if (a.radius > 0) return a.radius - distanceTo(b, a);
  if (b.radius > 0) return b.radius - distanceTo(a, b);
  return -Math.max(beyondSides(a, b), beyondSides(b, a));
}

/** The shortest way from one outline to the other; zero if they touch or overlap. */
export function gapBetween(a: Footprint, b: Footprint): number {
  const depth = overlap(a, b);
  if (depth >= 0) return 0;
  if (a.radius > 0 || b.radius > 0) return -depth;
  return Math.sqrt(Math.min(cornerGap(a, b), cornerGap(b, a)));
}

/** The square of the least distance from a corner of one rectangle to another. */
function cornerGap(box: Footprint, other: Footprint): number {
  let least = Number.POSITIVE_INFINITY;
  for (let corner = 0; corner < 4; corner++) {
    const right = corner < 2 ? box.halfWidth : -box.halfWidth;
    const ahead = corner % 2 === 0 ? box.halfLength : -box.halfLength;
    const x = box.x + right * box.cos + ahead * box.sin - other.x;
    const y = box.y - right * box.sin + ahead * box.cos - other.y;
    const sideways = Math.max(0, Math.abs(x * other.cos - y * other.sin) - other.halfWidth);
    const lengthways = Math.max(0, Math.abs(x * other.sin + y * other.cos) - other.halfLength);
    least = Math.min(least, sideways * sideways + lengthways * lengthways);
  }
  return least;
}
