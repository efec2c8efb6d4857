import { Vector3 } from 'three';
import {
  extrude,
  finished,
  type JointName,
  limb,
  type Part,
  type Placing,
  place,
  placingMatrix,
  type Vec,
} from '../../../modelling';
import { type Livery, STEEL, WOOD } from '../../livery';
import { points } from '../../pieces';

/** What a figure does with its arms. Points are measured from the hips of a figure of average build. */
export interface Grip {
  right: Vec;
  left: Vec;
  /** Degrees that the torso turns to its left. */
  twist: number;
  held?: Part;
  /** In its place, what the right and the left hand each hold, and how that arm moves. */
  fists?: Record<0 | 1, { joint: JointName; part: Part }>;
  /** A weapon that stands on the base, measured from the base's middle. The figure makes room for it. */
  standing?: Part;
}

/** Something for both hands. */
export type Wielded = (livery: Livery) => Grip;

/** Something for one hand, as the right holds it. The left hand mirrors it. */
export interface HeldItem {
  hand: Vec;
  turn: Vec;
  /** The fist is at the origin. */
  part: (livery: Livery) => Part;
}

/** The parts point along +z with the right fist at the origin, and the left fist `span` further on. */
export function carried(placing: Placing, span: number, ...parts: Part[]): Grip {
  const matrix = placingMatrix(placing);
  const along = (z: number): Grip['right'] => new Vector3(0, 0, z).applyMatrix4(matrix).toArray();
  return { right: along(0), left: along(span), twist: -14, held: place(matrix, parts) };
}

export const LEVELLED: Placing = { at: [-0.2, 0.2, 0.24], turn: [-6, 42, 0] };
export const AT_THE_HIP: Placing = { at: [-0.24, 0.1, 0.22], turn: [-4, 34, 0] };
/** Slanted across the chest, which keeps a long thing over the base. */
export const AT_THE_PORT: Placing = { at: [-0.26, 0.06, 0.28], turn: [-42, 84, 0] };

/** Blades turn their flat to the front, where it shows. */
export function blade(outline: string, colour = STEEL): Part {
  return finished({ wash: 0.85, tone: 1.35 }, extrude(points(outline), 0.035, colour));
}

export function haft(length: number): Part {
  return limb([0, -0.16, 0], [0, length, 0], 0.032, WOOD);
}

type Pose = Omit<HeldItem, 'part'>;

export const AIMED: Pose = { hand: [-0.4, 0.33, 0.3], turn: [-8, -8, 0] };
export const RAISED: Pose = { hand: [-0.5, 0.48, 0.12], turn: [12, 0, 16] };
export const LOW: Pose = { hand: [-0.44, 0.18, 0.24], turn: [40, 0, 20] };
export const THROWN: Pose = { hand: [-0.5, 0.68, 0], turn: [-10, 0, 14] };
export const GROUNDED: Pose = { hand: [-0.46, 0.24, 0.2], turn: [3, 0, 3] };
export const GUARDING: Pose = { hand: [-0.32, 0.22, 0.28], turn: [-4, -28, 0] };
