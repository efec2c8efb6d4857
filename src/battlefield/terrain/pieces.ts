import type { Body } from '../geometry/body';
import { bearingOf, CUBE, cubeAt, type Edge, floorCentre, OFFSET, type Point } from '../geometry/grid';
import type { Barrier, Floor, Prop } from './format';

// The one description of each piece, in inches. Sight, movement and the meshes are all made from it.

export const WALL_THICKNESS = 0.25;
export const LOW_WALL_HEIGHT = 1;
/** A floor hangs below its level, so that models stand at whole levels. */
export const FLOOR_THICKNESS = 0.1;
export const WOODS_HEIGHT = 3;
/** A ladder's middle is this far left of its edge's middle, seen from its cube, which clears any door or window. */
export const LADDER_SHIFT = 0.98;
/** How far decoration may stand out from the solid that carries it. */
export const TRIM = 0.1;

/** A hole in the middle of a wall. */
export interface Hole {
  width: number;
  bottom: number;
  top: number;
}

export const WINDOW: Hole = { width: 1.5, bottom: 1, top: 2 };
export const DOORWAY: Hole = { width: 1.7, bottom: 0, top: 2.3 };

/** An axis-aligned extent. */
export interface Bounds {
  min: Point;
  max: Point;
}

/** A rectangle of a barrier, measured along the edge from its middle and up from its floor. */
export interface Panel {
  from: number;
  to: number;
  bottom: number;
  top: number;
}

/** Barriers run past both ends of their edge, which closes every corner and join. */
const REACH = (CUBE + WALL_THICKNESS) / 2;
const WHOLE: Panel = { from: -REACH, to: REACH, bottom: 0, top: CUBE };

function around({ width, bottom, top }: Hole): Panel[] {
  const middle = { from: -width / 2, to: width / 2 };
  const sill = bottom > 0 ? [{ ...middle, bottom: 0, top: bottom }] : [];
  return [{ ...WHOLE, to: middle.from }, { ...WHOLE, from: middle.to }, { ...middle, bottom: top, top: CUBE }, ...sill];
}

export const BARRIER_PANELS: Record<Barrier['kind'], readonly Panel[]> = {
  wall: [WHOLE],
  ductway: [WHOLE],
  'low-wall': [{ ...WHOLE, top: LOW_WALL_HEIGHT }],
  window: around(WINDOW),
  door: around(DOORWAY),
};

/** The heights of a crumbling wall, from its sound end. Even the last hides a man, and is no low wall. */
const CRUMBLING = [CUBE, 2.5, 2, 1.5];

/** The solid parts of a barrier. Panels are measured towards the east or north. */
export function panelsOf({ kind, edge, crumbles }: Barrier): readonly Panel[] {
  if (kind !== 'wall' || !crumbles || bearingOf(crumbles) % 180 === bearingOf(edge) % 180) return BARRIER_PANELS[kind];
  const heights = crumbles === 'N' || crumbles === 'E' ? CRUMBLING : CRUMBLING.toReversed();
  const cuts = [-REACH, -CUBE / 4, 0, CUBE / 4, REACH];
  return heights.map((top, step) => ({ from: cuts[step] ?? 0, to: cuts[step + 1] ?? 0, bottom: 0, top }));
}

/** One tier of a prop: a box or a cylinder, on the prop's axis. */
export interface Tier {
  form: 'box' | 'cylinder';
  across: number;
  /** Along the prop's facing, for a box that is not square. */
  length?: number;
  bottom: number;
  top: number;
}

export const PROP_TIERS = {
  crate: [{ form: 'box', across: 1, bottom: 0, top: 1 }],
  barrel: [{ form: 'cylinder', across: 0.7, bottom: 0, top: 1 }],
  pillar: [{ form: 'box', across: 0.6, bottom: 0, top: CUBE - FLOOR_THICKNESS }],
  stack: [
    { form: 'box', across: 1.1, bottom: 0, top: 1 },
    { form: 'box', across: 0.8, bottom: 1, top: 1.8 },
  ],
  tank: [{ form: 'cylinder', across: 1.4, bottom: 0, top: 1.9 }],
  machine: [{ form: 'box', across: 1.1, bottom: 0, top: 0.7 }],
  tree: [
    { form: 'cylinder', across: 0.3, bottom: 0, top: 1.4 },
    { form: 'cylinder', across: 1.6, bottom: 1.4, top: 2.8 },
  ],
  vat: [{ form: 'cylinder', across: 2.2, bottom: 0, top: 1.4 }],
  flue: [{ form: 'cylinder', across: 1, bottom: 0, top: CUBE - FLOOR_THICKNESS }],
  container: [{ form: 'box', across: 1.5, length: 2.7, bottom: 0, top: 1.8 }],
  car: [
    { form: 'box', across: 1.3, length: 2.6, bottom: 0, top: 0.65 },
    { form: 'box', across: 1.1, length: 1.4, bottom: 0.65, top: 1.05 },
  ],
  hoarding: [{ form: 'box', across: 1.8, length: 0.3, bottom: 0, top: 2.4 }],
  planter: [{ form: 'box', across: 1.2, bottom: 0, top: 0.9 }],
  column: [{ form: 'cylinder', across: 0.7, bottom: 0, top: CUBE - FLOOR_THICKNESS }],
  boulder: [{ form: 'cylinder', across: 1.3, bottom: 0, top: 1 }],
  tomb: [{ form: 'box', across: 0.9, length: 1.8, bottom: 0, top: 0.75 }],
  statue: [
    { form: 'box', across: 1, bottom: 0, top: 0.9 },
    { form: 'cylinder', across: 0.6, bottom: 0.9, top: 2.6 },
  ],
  well: [{ form: 'cylinder', across: 1.4, bottom: 0, top: 0.75 }],
  pine: [
    { form: 'cylinder', across: 0.3, bottom: 0, top: 0.6 },
    { form: 'cylinder', across: 1.5, bottom: 0.6, top: 1.4 },
    { form: 'cylinder', across: 1, bottom: 1.4, top: 2.2 },
    { form: 'cylinder', across: 0.5, bottom: 2.2, top: 2.9 },
  ],
  haystack: [
    { form: 'cylinder', across: 1.5, bottom: 0, top: 1 },
    { form: 'cylinder', across: 0.9, bottom: 1, top: 1.45 },
  ],
} as const satisfies Record<Prop['kind'], readonly Tier[]>;

/** The middle of a cube's edge, at floor height. */
export function edgeMiddle(piece: { at: Barrier['at']; edge: Edge }): Point {
  const centre = floorCentre(cubeAt(...piece.at));
  const [east, north] = OFFSET[piece.edge];
  return { x: centre.x + (east * CUBE) / 2, y: centre.y + (north * CUBE) / 2, z: centre.z };
}

export function panelBounds(barrier: Barrier, { from, to, bottom, top }: Panel): Bounds {
  const { x, y, z } = edgeMiddle(barrier);
  const half = WALL_THICKNESS / 2;
  return barrier.edge === 'N' || barrier.edge === 'S'
    ? { min: { x: x + from, y: y - half, z: z + bottom }, max: { x: x + to, y: y + half, z: z + top } }
    : { min: { x: x - half, y: y + from, z: z + bottom }, max: { x: x + half, y: y + to, z: z + top } };
}

/** The middle of a prop's underside. */
export function propFoot(prop: Prop): Point {
  const { x, y, z } = floorCentre(cubeAt(...prop.at));
  return { x: x + prop.offset[0], y: y + prop.offset[1], z };
}

export function tierBounds(prop: Prop, { across, length = across, bottom, top }: Tier): Bounds {
  const { x, y, z } = propFoot(prop);
  const [east, north] =
    prop.facing === 'E' || prop.facing === 'W' ? [length / 2, across / 2] : [across / 2, length / 2];
  return { min: { x: x - east, y: y - north, z: z + bottom }, max: { x: x + east, y: y + north, z: z + top } };
}

/** The whole cube, which a ramp's wedge cuts in half. */
export function cubeBounds(at: Floor['at']): Bounds {
  const { x, y, z } = floorCentre(cubeAt(...at));
  const half = CUBE / 2;
  return { min: { x: x - half, y: y - half, z }, max: { x: x + half, y: y + half, z: z + CUBE } };
}

export function slabBounds(floor: Floor): Bounds {
  const cube = cubeBounds(floor.at);
  const min = { ...cube.min, z: cube.min.z - FLOOR_THICKNESS };
  const max = { ...cube.max, z: cube.min.z };
  if (floor.kind === 'partial') {
    if (floor.along === 'N') min.y = max.y - floor.width;
    if (floor.along === 'E') min.x = max.x - floor.width;
    if (floor.along === 'S') max.y = min.y + floor.width;
    if (floor.along === 'W') max.x = min.x + floor.width;
  }
  return { min, max };
}

/** Doors open and shut during play, so a shut leaf is a body that the caller passes with the other obstacles. */
export function doorLeaf(door: Barrier): Body {
  return {
    shape: { kind: 'box', width: DOORWAY.width, length: WALL_THICKNESS, height: DOORWAY.top },
    at: edgeMiddle(door),
    facing: bearingOf(door.edge),
  };
}
