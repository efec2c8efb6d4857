import { Vector3 } from 'three';
import type { Figure } from '../../../display/miniatures';
import type { Vec } from '../../modelling';

export interface Build {
  hips: number;
  torso: Vec;
  /** Scales of the head, of the limbs' thickness and of the arms' length. */
  head: number;
  girth: number;
  reach: number;
  /** From the ground to the top of the head, standing. */
  height: number;
}

export const BUILDS: Record<Figure['build'], Build> = {
  average: { hips: 0.6, torso: [1, 1, 1], head: 1.05, girth: 1, reach: 1, height: 1.54 },
  squat: { hips: 0.4, torso: [1.25, 1, 1.3], head: 1.22, girth: 1.25, reach: 1.08, height: 1.46 },
  hulking: { hips: 0.56, torso: [1.45, 1.35, 1.45], head: 0.92, girth: 1.5, reach: 1.28, height: 1.58 },
  slender: { hips: 0.68, torso: [0.86, 0.96, 0.88], head: 0.96, girth: 0.84, reach: 0.98, height: 1.56 },
  stunted: { hips: 0.38, torso: [0.9, 0.8, 0.95], head: 1.3, girth: 0.85, reach: 0.88, height: 1.3 },
  towering: { hips: 0.78, torso: [1.2, 1.1, 1.3], head: 0.68, girth: 1.25, reach: 1.08, height: 1.62 },
};

export interface LegBones {
  ankle: Vec;
  /** Degrees of the boot's pitch and heading. */
  boot: Vec;
  /** Where the knee points. */
  bend: Vec;
}

export interface FigurePose {
  /** The hips' height as a share of the build's. */
  crouch: number;
  /** Degrees forward. */
  lean: number;
  right: LegBones;
  left: LegBones;
}

function planted(x: number, z: number, heading: number): LegBones {
  return { ankle: [x, 0.1, z], boot: [0, heading, 0], bend: [x, 0, 1] };
}

export const STANCES: Record<Figure['stance'], FigurePose> = {
  stand: { crouch: 1, lean: 0, right: planted(-0.21, -0.02, -18), left: planted(0.21, 0.02, 18) },
  stride: { crouch: 0.95, lean: 5, right: planted(-0.22, -0.18, -35), left: planted(0.19, 0.18, 8) },
  lunge: {
    crouch: 0.92,
    lean: 13,
    right: { ankle: [-0.2, 0.2, -0.34], boot: [42, -15, 0], bend: [0, -0.3, 1] },
    left: planted(0.19, 0.22, 8),
  },
  kneel: {
    crouch: 0.66,
    lean: 4,
    right: { ankle: [-0.16, 0.2, -0.24], boot: [75, 0, 0], bend: [-0.1, -1, 0.6] },
    left: { ankle: [0.18, 0.1, 0.24], boot: [0, 10, 0], bend: [0.2, 1, 1] },
  },
};

/** The left leg of a rider, whose hips are at the origin. */
export const IN_THE_STIRRUP: LegBones = { ankle: [0.4, -0.42, 0.1], boot: [10, 12, 0], bend: [0.7, 0.3, 1] };

/** The knee or elbow of two equal bones, bent towards `bend`. Bones too short to reach are stretched straight. */
export function joint(from: Vec, to: Vec, bone: number, bend: Vec): Vec {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const out = Math.sqrt(Math.max(0, bone ** 2 - span.lengthSq() / 4));
  const sideways = new Vector3(...bend).projectOnPlane(span).setLength(out);
  return new Vector3(...from).addScaledVector(span, 0.5).add(sideways).toArray();
}
