// How a piece acts out a cue: where it is and how it is bent, by the share of the cue that has passed.
// Every motion starts as the piece stood before and ends as it stands now, so any of them can be skipped.
import { clamp, sumBy } from 'es-toolkit';
import { MathUtils } from 'three';
import { outerRadius } from '../../battlefield/geometry/body';
import { planDistance, pointDistance } from '../../battlefield/geometry/distance';
import { bearing, type Point } from '../../battlefield/geometry/grid';
import type { Cue, Gesture } from '../../display/log';
import type { Piece } from '../../display/pieces';
import { type Animation, progressOf } from '../../store/battle/animation';
import { AT_EASE, type Pose } from '../miniatures/rig';
import { alongPath, between } from './paths';
import { type Stance, stanceOf } from './poses';
import { firingsOf, held, kick, ramp, STRIKE } from './timing';

/** A piece before and after a cue. One that arrives or departs has only one of them. */
export interface Part {
  was?: Piece;
  is?: Piece;
  hasTurret?: boolean;
}

export interface Motion {
  /** Pieces with the same role are bent alike. */
  role: string;
  stance(share: number): Stance;
  pose(share: number): Pose;
}

type Posing = (share: number) => Partial<Pose>;

const { lerp } = MathUtils;

/** The degrees from one bearing to another, the short way round. */
function turnBetween(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

function turned(from: number, to: number, share: number): number {
  return from + turnBetween(from, to) * share;
}

function blend(from: Stance, to: Stance, share: number): Stance {
  return {
    at: between(from.at, to.at, share),
    facing: turned(from.facing, to.facing, share),
    lying: lerp(from.lying, to.lying, share),
    rise: lerp(from.rise, to.rise, share),
    scale: lerp(from.scale, to.scale, share),
  };
}

const GESTURES: Record<Gesture, Posing> = {
  none: () => ({}),
  aim: (share) => ({ aim: held(share, 0.35, 0.75), lean: 0.12 * held(share, 0.35, 0.75) }),
  work(share) {
    const busy = held(share, 0.25, 0.75);
    return { lean: 0.3 * busy, crouch: 0.3 * busy, reach: busy * (0.7 + 0.45 * Math.sin(share * 22)) };
  },
  cast: (share) => ({
    spread: held(share, 0.4, 0.7),
    lean: -0.2 * held(share, 0.4, 0.7),
    reach: kick(share, 0.4, 0.6),
  }),
  rally: (share) => ({
    swing: held(share, 0.3, 0.7),
    spread: 0.5 * held(share, 0.3, 0.7),
    lean: -0.15 * held(share, 0.3, 0.7),
  }),
  duck: (share) => ({ crouch: held(share, 0.2, 0.65), lean: 0.6 * held(share, 0.2, 0.65) }),
  flinch(share) {
    const jolt = kick(share, 0, 1);
    return { lean: -0.55 * jolt, twist: 0.5 * jolt, spread: 0.6 * jolt, crouch: 0.35 * jolt };
  },
  fall(share) {
    const jolt = held(share, 0.12, 0.45);
    return {
      lean: -0.5 * jolt,
      spread: jolt,
      twist: 0.3 * jolt,
      crouch: 0.7 * (ramp(share, 0.1, 0.35) - ramp(share, 0.4, 0.7)),
    };
  },
  leave: (share) => ({ stride: held(share, 0.2, 0.9), gait: share * 4 * Math.PI }),
};

/** Back, over and through. */
function swingOf(share: number, strike: number): number {
  return ramp(share, 0, strike - 0.16) - 2 * ramp(share, strike - 0.14, strike) + ramp(share, strike + 0.16, 1);
}

function attacking(cue: Cue, elevation: number): Posing {
  if (cue.kind === 'clash')
    return (share) => {
      const swing = swingOf(share, STRIKE);
      return {
        swing,
        twist: (swing > 0 ? -0.55 : -0.2) * swing,
        lean: -0.3 * swing,
        crouch: 0.3 * Math.max(0, -swing),
      };
    };
  if (cue.kind === 'spell' || (cue.kind === 'template' && cue.filling === 'magic')) return GESTURES.cast;
  const firings = firingsOf(cue);
  const recoilAt = (share: number): number => sumBy(firings, (at) => kick(share, at, firings.length > 1 ? 0.14 : 0.34));
  if (cue.kind === 'lob')
    return (share) => {
      const swing = swingOf(Math.min(1, share * 1.6), STRIKE);
      return { swing, twist: -0.4 * swing, lean: -0.25 * swing, recoil: recoilAt(share) };
    };
  const isFiring = cue.kind !== 'template' || cue.filling !== undefined;
  return (share) => {
    const aim = held(share, 0.26, 0.82);
    return { aim, elevation, lean: 0.1 * aim, recoil: isFiring ? recoilAt(share) : 0 };
  };
}

/** The gait is that of the cue's first mover, so that a Troop keeps step. */
function striding(path: readonly Point[]): Posing {
  const inches = sumBy(path, (point, nth) => pointDistance(path[nth - 1] ?? point, point));
  const paces = clamp(Math.round(inches / 1.5), 3, 6);
  return (share) => {
    const stride = held(share, 0.12, 0.85);
    return { stride, gait: share * paces * Math.PI, lean: 0.22 * stride };
  };
}

function travelling(
  from: Stance,
  to: Stance,
  corners: readonly Point[],
  manner: 'walks' | 'drives' | 'flies',
): Motion['stance'] {
  const placeAt = (share: number): Point => alongPath(from.at, [...corners, to.at], clamp(share, 0, 1));
  return (share) => {
    const gone = lerp(share, ramp(share, 0, 1), 0.6);
    const stance = { ...blend(from, to, gone), at: placeAt(gone) };
    if (manner === 'flies') return { ...stance, rise: stance.rise + 0.7 * Math.sin(Math.PI * share) };
    const [behind, ahead] = [placeAt(gone - 0.1), placeAt(gone + 0.1)];
    // A hull may back up, and on a ladder there is no way ahead.
    if (manner === 'drives' || planDistance(behind, ahead) < 0.02) return stance;
    const heading = turned(from.facing, bearing(behind, ahead), ramp(share, 0, 0.18));
    return { ...stance, facing: turned(heading, to.facing, ramp(share, 0.82, 1)) };
  };
}

/** What a piece turns to and attacks or aims at, if anything. */
function markOf(cue: Cue, id: string): Point | undefined {
  const isActor = id === cue.actor;
  if (cue.kind === 'gesture') return isActor && cue.gesture !== 'none' ? cue.towards : undefined;
  if (cue.kind === 'template')
    return isActor ? ('centre' in cue.template ? cue.template.centre : cue.template.towards) : undefined;
  if (!('from' in cue) || cue.kind === 'scatter') return undefined;
  return isActor ? cue.to : id === cue.target && (cue.isReturned || cue.kind === 'clash') ? cue.from : undefined;
}

/** The farthest that a figure steps in to strike, in inches. */
const LONGEST_LUNGE = 1.6;

function facingUp(
  cue: Cue,
  piece: Piece,
  mark: Point,
  settling: Motion['stance'],
  hasTurret = false,
): Omit<Motion, 'role'> {
  const { at, shape, facing } = piece.body;
  const distance = planDistance(at, mark);
  const heading = distance < 0.1 ? facing : bearing(at, mark);
  const isStriking = cue.kind === 'clash' && (piece.id === cue.actor || cue.isReturned === true);
  const lunge =
    isStriking && distance > 0.1 ? clamp(distance - outerRadius(shape) - 0.8, 0.15, LONGEST_LUNGE) / distance : 0;
  const elevation = clamp(Math.atan2(mark.z - at.z - shape.height * 0.7, distance), -0.7, 0.7);
  const guarding = cue.kind === 'clash' && !isStriking ? reacting(cue) : undefined;
  const posing = cue.kind === 'gesture' ? GESTURES[cue.gesture] : (guarding ?? attacking(cue, elevation));
  const swivels = hasTurret && cue.kind !== 'clash';
  const turn = (share: number): number => held(share, 0.24, 0.82);
  return {
    stance(share) {
      const stance = settling(share);
      const step = lunge * (ramp(share, 0.2, STRIKE) - ramp(share, 0.66, 1)) * (isReturned(cue) ? 0.5 : 1);
      return {
        ...stance,
        at: between(stance.at, { ...mark, z: stance.at.z }, step),
        facing: swivels || shape.kind === 'box' ? stance.facing : turned(stance.facing, heading, turn(share)),
      };
    },
    pose: (share) => ({
      ...AT_EASE,
      ...posing(share),
      swivel: swivels ? -MathUtils.degToRad(turnBetween(facing, heading)) * turn(share) : 0,
    }),
  };
}

function isReturned(cue: Cue): boolean {
  return 'isReturned' in cue && cue.isReturned === true;
}

/** The target of an attack ducks one that misses, and is jolted by a blow. */
function reacting(cue: Cue): Posing {
  const misses = 'misses' in cue && cue.misses;
  const [gesture, start] = misses ? [GESTURES.duck, 0.3] : [GESTURES.flinch, STRIKE];
  return (share) => gesture(Math.max(0, (share - start) / (1 - start)));
}

function departing(cue: Cue, was: Piece): Motion {
  const from = stanceOf(was);
  const gesture = cue.kind === 'gesture' && cue.gesture === 'leave' ? 'leave' : 'fall';
  const topples = gesture === 'fall' && was.body.shape.kind !== 'box' && from.lying === 0;
  return {
    role: gesture,
    pose: (share) => ({ ...AT_EASE, ...GESTURES[gesture](share) }),
    stance: (share) => ({
      ...from,
      lying: topples ? clamp((share - 0.12) / 0.42, 0, 1) ** 2 : from.lying,
      rise: Math.min(from.rise, from.rise * (1 - ramp(share, 0.1, 0.5))),
      scale: 1 - ramp(share, gesture === 'fall' ? 0.82 : 0.4, 1),
    }),
  };
}

function isCaughtIn(cue: Cue, { id, body }: Piece): boolean {
  return cue.kind === 'burst' && (id === cue.actor || pointDistance(body.at, cue.at) < 2.4);
}

/** Nothing, for a piece that has no part in the cue. */
export function motionOf(cue: Cue, { was, is, hasTurret }: Part): Motion | undefined {
  // Others that vanish were on show only for a peek, or left in a line that was not acted out.
  if (!is) return was && was.id === cue.actor ? departing(cue, was) : undefined;
  const to = stanceOf(is);
  const from = was ? stanceOf(was) : { ...to, scale: 0 };
  const falls = cue.kind === 'gesture' && cue.gesture === 'fall';
  const settling = (share: number): Stance => blend(from, to, falls ? ramp(share, 0.15, 0.6) : ramp(share, 0, 0.85));
  const acting = (role: string, posing: Posing, stance = settling): Motion => ({
    role,
    stance,
    pose: (share) => ({ ...AT_EASE, ...posing(share) }),
  });
  if (pointDistance(from.at, to.at) > 0) {
    const { path = [], paths, isThrown } = cue.kind === 'move' ? cue : { paths: undefined, isThrown: false };
    const manner = isThrown ? 'flies' : is.body.shape.kind === 'box' ? 'drives' : 'walks';
    const corners = paths?.[is.id] ?? path;
    return acting('moving', isThrown ? GESTURES.fall : striding(path), travelling(from, to, corners, manner));
  }
  const mark = markOf(cue, is.id);
  if (mark) return { role: is.id, ...facingUp(cue, is, mark, settling, hasTurret) };
  if (cue.kind === 'gesture' && is.id === cue.actor && cue.gesture !== 'none')
    return acting(is.id, GESTURES[cue.gesture]);
  if (is.id === cue.target && 'misses' in cue && cue.misses) return acting(is.id, reacting(cue));
  if (isCaughtIn(cue, is)) return acting('shaken', GESTURES.flinch);
  if (from.lying !== to.lying) return acting('lying', (share) => ({ crouch: 0.7 * held(share, 0.3, 0.5) }));
  if (from.facing !== to.facing)
    return acting('turning', (share) => ({ stride: 0.5 * held(share, 0.2, 0.7), gait: share * 2 * Math.PI }));
  return from.rise === to.rise && was ? undefined : acting('settling', GESTURES.none);
}

/** Where a piece is drawn at this moment. */
export function shownAt(piece: Piece, animation: Animation | undefined): Point {
  const was = animation?.before.pieces.find(({ id }) => id === piece.id);
  const motion = animation && motionOf(animation.cue, { was, is: piece });
  return motion ? motion.stance(progressOf(animation)).at : piece.body.at;
}

/** For a shape without joints, the whole of it hops, tips and nods in place of its limbs. */
export function asOnePiece({ stride, gait, crouch, lean, recoil, swing }: Pose): {
  hop: number;
  tip: number;
  squash: number;
} {
  return {
    hop: 0.18 * stride * Math.abs(Math.sin(gait)),
    tip: 0.15 * recoil + 0.1 * swing - 0.35 * lean,
    squash: 1 - 0.25 * crouch,
  };
}
