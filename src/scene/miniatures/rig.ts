// Bending a miniature at its joints. Only those that are acting are bent, on the CPU, so the rest cost nothing and
// every material and shadow works unchanged.
import { clamp } from 'es-toolkit';
import { type BufferGeometry, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import type { Joint, JointName, PlacedSolid } from '../modelling';
import { BASE_HEIGHT } from './base';

/** Runs of corners that move with one joint. A shape without joints has none. */
export type Rig = readonly { joint: Joint; start: number; end: number }[];

/** How a miniature is bent from the way it was sculpted. Angles are in radians, and the rest are shares. */
export const AT_EASE = {
  stride: 0,
  /** How far round its gait it is, as an angle. */
  gait: 0,
  crouch: 0,
  /** Forwards. */
  lean: 0,
  /** The shoulders, to the left. */
  twist: 0,
  /** The weapon is levelled straight ahead, and then raised by `elevation`. */
  aim: 0,
  elevation: 0,
  recoil: 0,
  /** The weapon arm is drawn back at 1, and has struck at -1. */
  swing: 0,
  /** Both arms, forwards and up. */
  reach: 0,
  /** Both arms, out to the sides. */
  spread: 0,
  /** A turret, to the left. */
  swivel: 0,
};

export type Pose = typeof AT_EASE;

export function rigOf(solids: readonly PlacedSolid[]): Rig {
  const runs: Rig[number][] = [];
  let end = 0;
  for (const { solid, finish } of solids) {
    const start = end;
    end += solid.corners.length / 3;
    const last = runs.at(-1);
    if (last && last.joint === finish.joint && last.end === start) last.end = end;
    else if (finish.joint) runs.push({ joint: finish.joint, start, end });
  }
  return runs;
}

// A miniature faces -z, with its right hand on +x. So a turn about x tips its head back and swings its feet forwards.

interface Bend {
  pitch?: number;
  yaw?: number;
  roll?: number;
  /** Before those. */
  turn?: Quaternion;
  rise?: number;
  back?: number;
}

/** How far a thigh comes up in a full crouch. */
const SQUAT = 1.05;
const MOST_TWIST = 0.75;
/** Arms that turned any farther together would leave their shoulders. */
const MOST_HEAVE = 0.95;

function lineOf({ at, to }: Joint): Vector3 {
  return to.clone().sub(at);
}

/** How far forwards of straight down a limb was sculpted. */
function slantOf(joint: Joint | undefined): number {
  return joint ? Math.atan2(joint.at.z - joint.to.z, joint.at.y - joint.to.y) : 0;
}

/** How much of a weapon's slant to the left the shoulders take up in aiming it. */
function skewOf(joint: Joint | undefined): number {
  return joint ? clamp(Math.atan2(joint.at.x - joint.to.x, joint.at.z - joint.to.z), -MOST_TWIST, MOST_TWIST) : 0;
}

/** 1 on the right, -1 on the left. */
function sideOf({ at, parent }: Joint): number {
  return Math.sign(at.x - (parent?.at.x ?? 0));
}

/** Legs that lie across a diagonal move together. */
function gaitOf(leg: Joint, { gait }: Pose): number {
  const isFore = leg.at.z < (leg.parent?.at.z ?? 0) - 0.05;
  return sideOf(leg) > 0 === isFore ? gait + Math.PI : gait;
}

/** A figure that was sculpted kneeling or lunging gets its feet under it before it walks or crouches. */
function loosening({ stride, crouch }: Pose): number {
  return Math.min(1, stride + 2 * crouch);
}

/** A weapon for both hands ends a blow pointing ahead, as it does when it is aimed. */
function levelled(joint: Joint, { aim, swing, elevation }: Pose): Quaternion {
  const ahead = new Vector3(0, 0, -1).applyEuler(new Euler(elevation, aim * skewOf(joint), 0, 'YXZ'));
  const whole = new Quaternion().setFromUnitVectors(lineOf(joint).normalize(), ahead);
  return new Quaternion().slerp(new Quaternion().rotateTowards(whole, MOST_HEAVE), Math.max(aim, -swing));
}

function freeArm(joint: Joint, pose: Pose, pitch: number): Bend {
  const side = sideOf(joint);
  const pumping = -0.45 * pose.stride * side * Math.sin(pose.gait);
  return { pitch: pitch + pumping + 0.5 * pose.reach, yaw: side * 0.5 * pose.reach, roll: side * 0.8 * pose.spread };
}

const BENDS: Record<JointName, (joint: Joint, pose: Pose) => Bend> = {
  frame: (joint, { stride, gait, crouch, lean, recoil, twist }) => ({
    pitch: -0.2 * lean + 0.09 * recoil + 0.035 * stride * Math.sin(2 * gait),
    roll: 0.03 * stride * Math.sin(gait) + 0.12 * twist,
    rise: lineOf(joint).y * (0.03 * stride * Math.abs(Math.cos(gait)) - 0.07 * crouch),
    back: 0.1 * recoil,
  }),
  hips(joint, pose) {
    const legs = joint.to.y - BASE_HEIGHT;
    const bounce = 0.1 * pose.stride * (Math.abs(Math.cos(pose.gait)) - 0.5);
    return {
      rise: loosening(pose) * lineOf(joint).y + legs * (bounce - 0.85 * (1 - Math.cos(SQUAT * pose.crouch))),
      back: 0.05 * pose.recoil,
    };
  },
  torso: (joint, { lean, twist, aim, recoil, stride, gait }) => ({
    turn: new Quaternion().setFromEuler(new Euler(0, twist - aim * skewOf(joint) - 0.16 * stride * Math.sin(gait), 0)),
    pitch: 0.2 * recoil - lean,
  }),
  head: ({ parent }, { aim, twist, crouch }) => ({ yaw: aim * skewOf(parent) - 0.7 * twist, pitch: -0.15 * crouch }),
  arms: (joint, pose) => ({
    turn: levelled(joint, pose),
    pitch: 0.16 * pose.recoil + Math.max(0, pose.swing) + 0.5 * pose.reach + 0.7 * pose.spread,
    rise: 0.1 * pose.aim,
    back: 0.09 * pose.recoil + 0.12 * Math.min(0, pose.swing),
  }),
  arm: (joint, pose) => freeArm(joint, pose, 0),
  'gun-arm': (joint, pose) => ({
    ...freeArm(joint, pose, pose.aim * pose.elevation + 0.6 * pose.recoil + 0.2 * pose.swing),
    rise: 0.08 * pose.aim,
    back: -0.08 * pose.aim,
  }),
  'sword-arm': (joint, pose) => ({
    ...freeArm(joint, pose, 1.15 * pose.swing - 0.5 * pose.recoil),
    yaw: sideOf(joint) * (0.5 * pose.reach + 0.8 * Math.max(0, -pose.swing)),
    rise: 0.12 * Math.max(0, pose.swing),
  }),
  leg(joint, pose) {
    const hasKnee = joint.parent?.name === 'hips';
    const step = (hasKnee ? 0.75 : 0.5) * pose.stride * Math.sin(gaitOf(joint, pose));
    return { pitch: step + (hasKnee ? SQUAT * pose.crouch : 0) - loosening(pose) * slantOf(joint) };
  },
  shin(joint, pose) {
    const thigh = joint.parent ?? joint;
    const lifting = 1.2 * pose.stride * Math.max(0, Math.cos(gaitOf(thigh, pose)));
    return { pitch: -lifting - 2 * SQUAT * pose.crouch - loosening(pose) * (slantOf(joint) - slantOf(thigh)) };
  },
  jaws: (_, { swing, recoil, crouch, spread, stride, gait }) => ({
    pitch: 0.5 * (swing + spread - crouch) + 0.3 * recoil + 0.1 * stride * Math.sin(2 * gait),
    back: 0.14 * Math.min(0, swing),
  }),
  tail: (_, { stride, gait, twist }) => ({ yaw: 0.35 * stride * Math.sin(gait) - 0.5 * twist }),
  turret: (_, { swivel }) => ({ yaw: swivel }),
  gun(joint, { aim, elevation, recoil, swing }) {
    const length = lineOf(joint).length();
    return { pitch: 0.5 * aim * elevation + 0.25 * swing, back: length * (0.24 * recoil + 0.3 * Math.min(0, swing)) };
  },
};

function matrixOf(joint: Joint, pose: Pose, known: Map<Joint, Matrix4>): Matrix4 {
  const found = known.get(joint);
  if (found) return found;
  const { pitch = 0, yaw = 0, roll = 0, turn, rise = 0, back = 0 } = BENDS[joint.name](joint, pose);
  const rotation = new Quaternion().setFromEuler(new Euler(pitch, yaw, roll));
  const matrix = new Matrix4().makeRotationFromQuaternion(turn ? rotation.multiply(turn) : rotation);
  matrix.setPosition(new Vector3(0, rise, back).add(joint.at).sub(joint.at.clone().applyMatrix4(matrix)));
  if (joint.parent) matrix.premultiply(matrixOf(joint.parent, pose, known));
  known.set(joint, matrix);
  return matrix;
}

const corner = new Vector3();

/** Writes the posed corners of `sculpted` into a clone of it. Nothing is bent down through the table. */
export function bend(sculpted: BufferGeometry, rig: Rig, pose: Pose, posed: BufferGeometry): void {
  const known = new Map<Joint, Matrix4>();
  const [position, normal] = [sculpted.getAttribute('position'), sculpted.getAttribute('normal')];
  const [newPosition, newNormal] = [posed.getAttribute('position'), posed.getAttribute('normal')];
  for (const { joint, start, end } of rig) {
    const matrix = matrixOf(joint, pose, known);
    for (let index = start; index < end; index++) {
      const floor = Math.min(0, position.getY(index));
      corner.fromBufferAttribute(position, index).applyMatrix4(matrix);
      newPosition.setXYZ(index, corner.x, Math.max(floor, corner.y), corner.z);
      if (!normal) continue;
      corner.fromBufferAttribute(normal, index).transformDirection(matrix);
      newNormal.setXYZ(index, corner.x, corner.y, corner.z);
    }
  }
  newPosition.needsUpdate = true;
  if (normal) newNormal.needsUpdate = true;
}
