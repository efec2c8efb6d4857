import type { Point } from '../battlefield/geometry/grid';

/** The battlefield has z up and y north; three.js has y up and north along -z. */
export function toScene(point: Point): [number, number, number] {
  return [point.x, point.z, -point.y];
}

export function fromScene(vector: { x: number; y: number; z: number }): Point {
  return { x: vector.x, y: -vector.z, z: vector.y };
}

/** The turn about three's y axis that points a north-facing mesh along a bearing. */
export function turnOf(facing: number): number {
  return (-facing * Math.PI) / 180;
}
