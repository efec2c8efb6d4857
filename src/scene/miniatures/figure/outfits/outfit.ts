import { type Part, place } from '../../../modelling';
import { block, fleck, turned } from '../../pieces';

export type Limbs = Record<'upperArm' | 'forearm' | 'hand' | 'thigh' | 'knee' | 'shin' | 'boot', string>;

export interface Outfit {
  /** Hips at the origin, shoulders 0.42 above. */
  torso: Part;
  /** The left one, centred on its joint. */
  shoulder: Part;
  colours: Limbs;
  /** Scales the limbs' thickness. */
  girth?: number;
  /** Takes the place of the legs, from the ground at y = 0 to the hips at y = 1. */
  gown?: Part;
}

export function belt(colour: string, buckle: string): Part {
  return [block([0, 0.06, 0], [0.42, 0.1, 0.31], colour), fleck([0, 0.06, 0.16], [0.1, 0.08, 0.02], buckle)];
}

export function pelvis(colour: string): Part {
  return block([0, 0.02, 0], [0.35, 0.2, 0.25], colour, { chamfer: 0 });
}

export function chest(colour: string): Part {
  return block([0, 0.31, 0], [0.37, 0.42, 0.28], colour, { taper: [1.3, 1.12], chamfer: 0.05 });
}

/** Flares from the waist to `length` below the hips. */
export function kilt(colour: string, length: number): Part {
  return place({ scale: [1, 1, 0.8] }, turned(`${0.24 + length / 3},${-length} 0.21,0.08`, colour));
}

/** A band over one shoulder, seen from front and back. */
export function sash(colour: string, width: number, roll = 38): Part {
  return place({ at: [0, 0.31, 0], turn: [0, 0, roll] }, fleck([0, 0, 0], [width, 0.52, 0.33], colour));
}

/** Cloths that hang from the belt, in front and behind. */
export function flaps(colour: string, width: number): Part {
  return [0.16, -0.16].map((z) => block([0, -0.12, z], [width * 0.75, 0.32, 0.03], colour, { taper: [1.33, 1] }));
}

export function limbs(arm: string, leg: string, rest: Partial<Limbs>): Limbs {
  return { upperArm: arm, forearm: arm, hand: arm, thigh: leg, knee: leg, shin: leg, boot: leg, ...rest };
}
