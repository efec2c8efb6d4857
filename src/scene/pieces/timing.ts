// Curves over the share of a cue that has passed, and the moments at which figures and effects must agree.
import { MathUtils } from 'three';
import type { Cue } from '../../display/log';

/** From 0 at `start` to 1 at `end`, easing in and out. */
export function ramp(share: number, start: number, end: number): number {
  return MathUtils.smoothstep(share, start, end);
}

/** Up from 0 to 1 by `up`, and back from `down` until the end. */
export function held(share: number, up: number, down: number): number {
  return ramp(share, 0, up) - ramp(share, down, 1);
}

/** A sharp kick at `start` that dies away over `length`. */
export function kick(share: number, start: number, length: number): number {
  const gone = (share - start) / length;
  return ramp(gone, 0, 0.15) - ramp(gone, 0.15, 1);
}

/** When each round leaves the weapon. */
export function firingsOf({ kind }: Cue): number[] {
  return kind === 'volley' ? [0.28, 0.38, 0.48, 0.58, 0.68] : [kind === 'lob' ? 0.24 : 0.36];
}

/** When a blow lands. */
export const STRIKE = 0.52;
