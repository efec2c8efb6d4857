// Where terrain fades, so that the models behind it are seen. see-through.ts has the same sums as a shader.
import { type Ray, Vector3 } from 'three';
import { outerRadius } from '../../battlefield/geometry/body';
import { CUBE, type Point } from '../../battlefield/geometry/grid';
import { traceRay } from '../../battlefield/sight/sight';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { toScene } from '../axes';
import { outlineOf, type Posed } from '../pieces/poses';

/** Round the upright line through a model. */
export interface Opening {
  foot: Point;
  radius: number;
  height: number;
  margin: number;
  sill: number;
  /** Solid terrain stands before it, and not just an awning or a rail. */
  isHidden: boolean;
}

/** How far an opening reaches beyond the base: enough to show some floor round a hidden model, and hardly at all for any other. */
const MARGINS = { hidden: 0.55, seen: 0.1 };
/** Nothing fades that is lower than this over the model's floor, so a wall's footing stays. */
const SILL = 0.2;
/** The roof over the model in hand is lifted from the floor within this many inches of it. */
export const ROOM = { radius: 5, ceiling: CUBE - 0.4 };

/** `eye` is the camera's place. */
export function openingOf(model: Posed, terrain: Terrain, eye: Point, foot = model.body.at): Opening {
  const { shape } = model.body;
  const isLying = model.pose === 'face-up' || model.pose === 'face-down';
  const radius = Math.max(outerRadius(shape), isLying ? shape.height * 0.6 : 0);
  const { height } = outlineOf(model).shape;
  const isHidden = [0.5, 0.95].some((share) => traceRay(terrain, { ...foot, z: foot.z + height * share }, eye));
  // A footing would hide a mine.
  const sill = Math.min(SILL, 0.4 * height);
  return { foot, radius, height, sill, margin: MARGINS[isHidden ? 'hidden' : 'seen'], isHidden };
}

function opens(ray: Ray, point: Vector3, { foot, radius, height, margin, sill }: Opening): boolean {
  if (point.y < foot.z + sill) return false;
  const [bottom, onRay] = [new Vector3(...toScene(foot)), new Vector3()];
  const off = Math.sqrt(ray.distanceSqToSegment(bottom, bottom.clone().setY(foot.z + height * 0.85), onRay));
  return off < radius + margin && onRay.sub(point).dot(ray.direction) > 0;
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
