import { sumBy } from 'es-toolkit';
import { headingVector } from '../geometry/arcs';
import type { Shape } from '../geometry/body';
import type { Point } from '../geometry/grid';

/** Between bases in a formation. Square bases stand close enough to touch, with room for rounding. */
const SPACING = { box: 0.02, cylinder: 0.4 };
const WIDEST_RANK = 5;

function widthOf(shape: Shape): number {
  return (shape.kind === 'box' ? shape.width : 2 * shape.radius) + SPACING[shape.kind];
}

function depthOf(shape: Shape): number {
  return (shape.kind === 'box' ? shape.length : 2 * shape.radius) + SPACING[shape.kind];
}

/** How many stand in each rank but the last. */
export function rankSize(count: number): number {
  return Math.ceil(count / Math.ceil(count / Math.max(WIDEST_RANK, Math.ceil(Math.sqrt(count)))));
}

/** A place for each shape in order: rank by rank from the front, each from left to right and centred behind `front`. */
export function ranksOf(shapes: readonly Shape[], front: Point, facing: number): Point[] {
  const [east, north] = headingVector(facing);
  const size = rankSize(shapes.length);
  const places: Point[] = [];
  let line: number | undefined;
  for (let first = 0; first < shapes.length; first += size) {
    const rank = shapes.slice(first, first + size);
    const depths = rank.map(depthOf);
    line ??= Math.min(...depths) / 2;
    let left = -sumBy(rank, (shape) => widthOf(shape)) / 2;
    for (const shape of rank) {
      const [ahead, right] = [line - depthOf(shape) / 2, left + widthOf(shape) / 2];
      places.push({ x: front.x + east * ahead + north * right, y: front.y + north * ahead - east * right, z: front.z });
      left += widthOf(shape);
    }
    line -= Math.max(...depths);
  }
  return places;
}
