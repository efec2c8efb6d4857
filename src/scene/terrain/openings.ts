// Where terrain fades, so that the models behind it are seen. see-through.ts has the same sums as a shader.
import { MathUtils, type Ray, Vector3 } from 'three';
import { outerRadius } from '../../battlefield/geometry/body';
import { CUBE, type Point } from '../../battlefield/geometry/grid';
import { toScene } from '../axes';
import { outlineOf, type Posed } from '../pieces/poses';

/** Round the upright line through a model. */
export interface Opening {
  foot: Point;
  radius: number;
  height: number;
}

/** How far the opening reaches beyond the base: hardly at all in a wall beside the model, and well in one far before it. */
export const MARGIN = { near: 0.12, far: 0.8, fromInches: 0.5, toInches: 2.6 };
/** Nothing fades that is lower than this over the model's floor, so a wall's footing stays. */
export const SILL = 0.2;
/** The roof over the model in hand is lifted from the floor within this many inches of it. */
export const ROOM = { radius: 5, ceiling: CUBE - 0.4 };

export function openingOf(model: Posed, foot = model.body.at): Opening {
  const { shape } = model.body;
  const isLying = model.pose === 'face-up' || model.pose === 'face-down';
  const radius = Math.max(outerRadius(shape), isLying ? shape.height * 0.6 : 0);
  return { foot, radius, height: outlineOf(model).shape.height };
}

function opens(ray: Ray, point: Vector3, { foot, radius, height }: Opening): boolean {
  if (point.y < foot.z + SILL) return false;
  const [bottom, onRay] = [new Vector3(...toScene(foot)), new Vector3()];
  const off = Math.sqrt(ray.distanceSqToSegment(bottom, bottom.clone().setY(foot.z + height * 0.85), onRay));
  const before = onRay.sub(point).dot(ray.direction);
  const share = MathUtils.smoothstep(before, MARGIN.fromInches, MARGIN.toInches);
  return before > 0 && off < radius + MathUtils.lerp(MARGIN.near, MARGIN.far, share);
}

function isLifted(ray: Ray, point: Vector3, room: Point): boolean {
  const onFloor = point.clone().addScaledVector(ray.direction, (room.z - point.y) / ray.direction.y);
  return point.y > room.z + ROOM.ceiling && onFloor.distanceTo(new Vector3(...toScene(room))) < ROOM.radius;
}

/** Whether terrain at this point of the ray is faded, so that the pointer passes through it. */
export function isSeenThrough(ray: Ray, at: Point, openings: readonly Opening[], room?: Point): boolean {
  const point = new Vector3(...toScene(at));
  return (room !== undefined && isLifted(ray, point, room)) || openings.some((each) => opens(ray, point, each));
}
