import { type Object3D, Vector3 } from 'three';
import type { Body, Shape } from '../../battlefield/geometry/body';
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

/** Where a whole piece is. Its shares let one way of standing blend into another. */
export interface Stance {
  at: Point;
  facing: number;
  /** 1 on its back, -1 on its face. */
  lying: number;
  /** Inches above its place, or below. */
  rise: number;
  scale: number;
}

export function stanceOf({ body, pose, lift = 0 }: Posed): Stance {
  return {
    at: body.at,
    facing: body.facing,
    lying: pose === 'face-up' ? 1 : pose === 'face-down' ? -1 : 0,
    rise: lift - (pose === 'burrowed' ? sinkingOf(body) : 0),
    scale: 1,
  };
}

/** A hull lies along a ramp. A figure stays upright, lifted so that its base clears the slope. */
export function stand(object: Object3D, terrain: Terrain, { kind, height }: Shape, stance: Stance): void {
  const { at, facing, lying, rise, scale } = stance;
  const down = Math.abs(lying);
  object.position.set(...toScene(at));
  // Laid down as on a real table: tipped over the rim of its base, with its middle over its place.
  object.position.y += rise + scale * (0.42 * down + 0.3 * Math.sin(Math.PI * down));
  object.rotation.set(0, turnOf(facing), 0);
  object.rotateX(1.62 * lying).translateY(-height * 0.45 * down * scale);
  object.scale.setScalar(scale);
  const { ramp } = terrain.cell(cubeHolding(at));
  if (!ramp) return;
  const [east, north] = OFFSET[ramp];
  if (kind === 'box') object.rotateOnWorldAxis(axis.set(north, 0, east), Math.PI / 4);
  object.position.y += kind === 'box' ? 0.1 : 0.3;
}

export function place(object: Object3D, terrain: Terrain, posed: Posed, at: Point): void {
  stand(object, terrain, posed.body.shape, { ...stanceOf(posed), at });
}
