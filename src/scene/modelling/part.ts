import { type ColorRepresentation, Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';

/** A point or a size in three.js axes (y up, north is -z), in inches. */
export type Vec = readonly [x: number, y: number, z: number];
export type Vec2 = readonly [number, number];

/** One piece in one colour. */
export interface MeshSolid {
  /** Nine numbers a triangle, anticlockwise from outside. */
  corners: ArrayLike<number>;
  /** How many of the last triangles are chamfers, which take the edge highlight where they face up. */
  chamfers: number;
  colour: ColorRepresentation;
  /** The same in fewer triangles, for shadows. */
  rough?: MeshSolid;
}

export type JointName =
  /** The whole of a beast or a machine. */
  | 'frame'
  | 'hips'
  | 'torso'
  | 'head'
  /** Both, with what they hold between them. */
  | 'arms'
  | 'arm'
  | 'gun-arm'
  | 'sword-arm'
  | 'leg'
  | 'shin'
  | 'jaws'
  | 'tail'
  | 'turret'
  | 'gun';

/** A place where a miniature bends. It turns about `at`, and its limb or weapon points at `to`. */
export interface Joint {
  name: JointName;
  at: Vector3;
  to: Vector3;
  parent?: Joint;
}

export interface Finish {
  /** Brightness at the foot of each solid, against 1 at its top. 1 turns the wash off. */
  wash: number;
  /** Multiplies the colour: varies repeats, or makes a lamp glow. */
  tone: number;
  /** Whether the ink shell goes round it. */
  ink: boolean;
  /** It lies on a larger solid and adds nothing to its outline, so shadows leave it out. */
  isRelief: boolean;
  /** The nearest joint that moves it. */
  joint?: Joint;
}

interface PartGroup {
  inside: Part;
  matrix?: Matrix4;
  finish?: Partial<Finish>;
  hinge?: { name: JointName; at: Vec; to: Vec };
}

/** Parts nest freely in arrays, and are never changed, so one can be placed many times. `false` is no part. */
export type Part = MeshSolid | PartGroup | readonly Part[] | false | undefined;

export interface Placing {
  at?: Vec;
  /** Degrees about x, y and z, applied as roll (z), then pitch (x), then heading (y). */
  turn?: Vec;
  /** A negative scale mirrors. */
  scale?: number | Vec;
}

/** Scales, then turns, then moves. */
export function placingMatrix({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Placing): Matrix4 {
  const { degToRad } = MathUtils;
  const rotation = new Euler(degToRad(turn[0]), degToRad(turn[1]), degToRad(turn[2]), 'YXZ');
  const size = typeof scale === 'number' ? new Vector3(scale, scale, scale) : new Vector3(...scale);
  return new Matrix4().compose(new Vector3(...at), new Quaternion().setFromEuler(rotation), size);
}

export function place(placing: Placing | Matrix4, ...parts: Part[]): Part {
  return { inside: parts, matrix: placing instanceof Matrix4 ? placing : placingMatrix(placing) };
}

/** Moves without turning. */
export function at(point: Vec, ...parts: Part[]): Part {
  return { inside: parts, matrix: new Matrix4().makeTranslation(...point) };
}

/** The parts, and their mirror image across x = 0. */
export function pair(...parts: Part[]): Part {
  return [parts, place({ scale: [-1, 1, 1] }, parts)];
}

/** `count` copies, spread evenly round the y axis. */
export function around(count: number, ...parts: Part[]): Part {
  return Array.from({ length: count }, (_, index) => place({ turn: [0, (360 * index) / count, 0] }, parts));
}

/** The innermost setting wins. */
export function finished(finish: Partial<Finish>, ...parts: Part[]): Part {
  return { inside: parts, finish };
}

export function relief(...parts: Part[]): Part {
  return finished({ isRelief: true }, parts);
}

/** The parts move together, and with any joint that they are inside. Without `to`, the joint points straight down. */
export function jointed(name: JointName, [at, to]: readonly [at: Vec, to?: Vec], ...parts: Part[]): Part {
  return { inside: parts, hinge: { name, at, to: to ?? [at[0], at[1] - 1, at[2]] } };
}

function finishOf({ finish, hinge }: PartGroup, matrix: Matrix4, outer: Finish): Finish {
  if (!hinge) return finish ? { ...outer, ...finish } : outer;
  const placed = (point: Vec): Vector3 => new Vector3(...point).applyMatrix4(matrix);
  return { ...outer, joint: { name: hinge.name, at: placed(hinge.at), to: placed(hinge.to), parent: outer.joint } };
}

export interface PlacedSolid {
  solid: MeshSolid;
  matrix: Matrix4;
  finish: Finish;
}

/** Every solid in a part, with where it ends up. */
export function solidsOf(part: Part): PlacedSolid[] {
  const found: PlacedSolid[] = [];
  const visit = (next: Part, matrix: Matrix4, finish: Finish): void => {
    if (!next) return;
    if ('corners' in next) found.push({ solid: next, matrix, finish });
    else if ('inside' in next) {
      const inner = next.matrix ? matrix.clone().multiply(next.matrix) : matrix;
      visit(next.inside, inner, finishOf(next, inner, finish));
    } else for (const child of next) visit(child, matrix, finish);
  };
  visit(part, new Matrix4(), { wash: 0.7, tone: 1, ink: true, isRelief: false });
  return found;
}
