import { type Object3D, Vector3 } from 'three';
import type { Body } from '../../battlefield/geometry/body';
import { cubeHolding, OFFSET, type Point } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Piece } from '../../display/pieces';
import { toScene, turnOf } from '../axes';

export type Posed = Pick<Piece, 'body' | 'pose' | 'lift'>;

const PRONE_HEIGHT = 0.75;
/** How much of a burrowed model shows above the ground. */
const BURROWED_SHARE = 0.55;
const axis = new Vector3();

/** The space that a model is seen to fill, for clicks and badges. */
export function outlineOf({ body, pose, lift = 0 }: Posed): Body {
  const upright = body.shape.height;
  const height = pose === 'burrowed' ? upright * BURROWED_SHARE : pose ? Math.min(upright, PRONE_HEIGHT) : upright;
  return { ...body, shape: { ...body.shape, height: height + lift } };
}

export function sinkingOf({ shape }: Body): number {
  return shape.height * (1 - BURROWED_SHARE);
}

/** A hull lies along a ramp. A figure stays upright, lifted so that its base clears the slope. */
export function place(object: Object3D, terrain: Terrain, { body, pose, lift = 0 }: Posed, at: Point): void {
  const { kind, height } = body.shape;
  object.position.set(...toScene(at));
  object.position.y += lift - (pose === 'burrowed' ? sinkingOf(body) : 0);
  object.rotation.set(0, turnOf(body.facing), 0);
  if (pose === 'face-up' || pose === 'face-down') {
    // Laid down as on a real table: propped on the rim of its base, with its middle over its place.
    object.position.y += 0.42;
    object.rotateX(pose === 'face-up' ? 1.62 : -1.62).translateY(-height * 0.45);
  }
  const { ramp } = terrain.cell(cubeHolding(at));
  if (!ramp) return;
  const [east, north] = OFFSET[ramp];
  if (kind === 'box') object.rotateOnWorldAxis(axis.set(north, 0, east), Math.PI / 4);
  object.position.y += kind === 'box' ? 0.1 : 0.3;
}
