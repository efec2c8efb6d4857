import type { Point } from './grid';

/** What the rules know of a model's shape, in inches. A box's length lies along its facing. */
export type Shape =
  { kind: 'cylinder'; radius: number; height: number } | { kind: 'box'; width: number; length: number; height: number };

export interface Body {
  shape: Shape;
  /** The middle of the base's underside. */
  at: Point;
  /** Degrees clockwise from north. */
  facing: number;
}

/** Half the base's width. */
export function baseRadius(shape: Shape): number {
  return shape.kind === 'cylinder' ? shape.radius : shape.width / 2;
}

/** From a base's centre to its farthest part. */
export function outerRadius(shape: Shape): number {
  if (shape.kind === 'cylinder') return shape.radius;
  return Math.sqrt(shape.width * shape.width + shape.length * shape.length) / 2;
}
