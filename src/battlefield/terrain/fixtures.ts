// The pieces that players use or destroy, each with an id made from its place, so that it is the same in every game.
import { stepFrom } from '../geometry/arcs';
import type { Body, Shape } from '../geometry/body';
import { bodyFootprint, overlap, TOLERANCE } from '../geometry/footprint';
import { bearingOf, CUBE, type Cube, cubeAt, cubeHolding, floorCentre, type Point } from '../geometry/grid';
import { derivedFrom, entryOf } from '../memo';
import type { Hindrance } from '../movement/course';
import type { Barrier, Battlefield, Prop } from './format';
import { doorLeaf, edgeMiddle, PROP_TIERS, panelsOf, propFoot, type Tier, WALL_THICKNESS } from './pieces';
import { type Solid, standingBarriers } from './solids';
import { type Terrain, terrainOf } from './terrain';
import { tilesOf } from './tiles';

export interface Fixture extends Body {
  id: string;
  cube: Cube;
}

export interface Door extends Fixture {
  starts: NonNullable<Barrier['door']>;
  /** One on each face, unless the battlefield places them. */
  terminals: Fixture[];
}

export interface Ductway {
  id: string;
  mouths: [Fixture, Fixture];
}

export interface Destructible extends Fixture {
  piece: 'wall' | 'low-wall' | 'window' | Prop['kind'];
}

const TERMINAL: Shape = { kind: 'box', width: 0.46, length: 0.1, height: 1.4 };
/** From a door's middle to its terminals, which hang on the jamb. */
const TERMINAL_ASIDE = 1.1;
/** From a wall's middle to that of what hangs on it. */
const PROUD = WALL_THICKNESS / 2 + 0.05;
const MOUTH: Shape = { kind: 'box', width: 1.1, length: 0.1, height: 0.9 };
const PITFALL: Shape = { kind: 'box', width: CUBE, length: CUBE, height: 0.05 };

function barrierId({ kind, at, edge }: Barrier): string {
  return `${kind}:${at.join(',')}${edge}`;
}

function propId({ kind, at, offset }: Prop): string {
  return `${kind}:${at.join(',')}@${offset.join(',')}`;
}

/** One on each face of a barrier, facing out: first in the cube that lists it, then beyond. */
function onBothFaces(barrier: Barrier, name: string, shape: Shape, aside: number): [Fixture, Fixture] {
  const face = (turn: number, label: string): Fixture => {
    const facing = (bearingOf(barrier.edge) + turn) % 360;
    const at: Point = stepFrom(stepFrom(edgeMiddle(barrier), facing, PROUD), facing - 90, aside);
    return { id: `${barrierId(barrier)}:${name}-${label}`, at, cube: cubeHolding(at), facing, shape };
  };
  return [face(180, 'in'), face(0, 'out')];
}

function terminalsOf(door: Barrier): Fixture[] {
  if (!door.terminals) return onBothFaces(door, 'terminal', TERMINAL, TERMINAL_ASIDE);
  return door.terminals.map((terminal, index) => {
    const facing = (bearingOf(terminal.edge) + 180) % 360;
    const onWall = stepFrom(edgeMiddle(terminal), facing % 180 === 0 ? 90 : 0, terminal.shift ?? 0);
    const at = stepFrom(onWall, facing, PROUD);
    return { id: `${barrierId(door)}:terminal-${index + 1}`, at, cube: cubeHolding(at), facing, shape: TERMINAL };
  });
}

function barriersOf(terrain: Terrain, ...kinds: Barrier['kind'][]): Barrier[] {
  return standingBarriers(terrain).filter(({ kind }) => kinds.includes(kind));
}

/** Each door is its shut leaf. */
export const doorsOf = derivedFrom((terrain: Terrain): Door[] =>
  barriersOf(terrain, 'door').map((barrier) => ({
    ...doorLeaf(barrier),
    id: barrierId(barrier),
    cube: cubeAt(...barrier.at),
    starts: barrier.door ?? 'shut',
    terminals: terminalsOf(barrier),
  })),
);

const leavesOf = derivedFrom((terrain: Terrain): Hindrance[] =>
  doorsOf(terrain).map(({ id, shape, at, facing }) => ({ id, body: { shape, at, facing }, wall: true })),
);

/** The shut doors, for courses, rays and templates alike. */
export function doorLeaves(terrain: Terrain, isShut: (id: string) => boolean): Hindrance[] {
  return leavesOf(terrain).filter(({ id }) => isShut(id));
}

/** Whether the door would shut on a body. */
export function inDoorway(door: Fixture, body: Body): boolean {
  const level = body.at.z < door.at.z + door.shape.height && body.at.z + body.shape.height > door.at.z;
  return level && overlap(bodyFootprint(door), bodyFootprint(body)) > TOLERANCE;
}

export const ductwaysOf = derivedFrom((terrain: Terrain): Ductway[] =>
  barriersOf(terrain, 'ductway').map((barrier) => ({
    id: barrierId(barrier),
    mouths: onBothFaces(barrier, 'mouth', MOUTH, 0),
  })),
);

export const pitfallsOf = derivedFrom((terrain: Terrain): Fixture[] =>
  tilesOf(terrain)
    .all.filter(({ floor }) => floor === 'pitfall')
    .map(({ cube }) => {
      const id = `pitfall:${cube.col},${cube.row},${cube.level}`;
      return { id, at: floorCentre(cube), cube, facing: 0, shape: PITFALL };
    }),
);

function breakableBarrier(barrier: Barrier): Destructible {
  const height = Math.max(...panelsOf(barrier).map(({ top }) => top));
  return {
    id: barrierId(barrier),
    piece: barrier.kind as Destructible['piece'],
    at: edgeMiddle(barrier),
    cube: cubeAt(...barrier.at),
    facing: bearingOf(barrier.edge),
    shape: { kind: 'box', width: CUBE, length: WALL_THICKNESS, height },
  };
}

function breakableProp(prop: Prop): Destructible {
  const tiers: readonly Tier[] = PROP_TIERS[prop.kind];
  const { form, across, length = across } = tiers[0] as Tier;
  const height = Math.max(...tiers.map(({ top }) => top));
  const shape: Shape =
    form === 'box' ? { kind: 'box', width: across, length, height } : { kind: 'cylinder', radius: across / 2, height };
  return {
    id: propId(prop),
    piece: prop.kind,
    at: propFoot(prop),
    cube: cubeAt(...prop.at),
    facing: bearingOf(prop.facing ?? 'S'),
    shape,
  };
}

/** Walls, low walls, windows and props. A destroyed door is one whose leaf is never passed again. */
export const destructiblesOf = derivedFrom((terrain: Terrain): Destructible[] => [
  ...barriersOf(terrain, 'wall', 'low-wall', 'window').map(breakableBarrier),
  ...terrain.battlefield.props.map(breakableProp),
]);

const idOfPiece = derivedFrom((source: NonNullable<Solid['source']>) =>
  'edge' in source ? barrierId(source) : propId(source),
);

/** The id of the destructible piece that a solid is part of. */
export function destructibleOf({ source, piece }: Solid): string | undefined {
  if (!source || piece === 'door' || piece === 'ductway') return undefined;
  return idOfPiece(source);
}

const ruinsOf = derivedFrom((_: Battlefield) => new Map<string, Battlefield>());
/** Each ruin keeps its own terrain and junctions alive, so only the latest are remembered. */
const RUINS_KEPT = 8;

/** A battlefield without some of its destructible pieces. The same ids give the same object, so caches hold. */
export function wrecked(battlefield: Battlefield, ids: readonly string[]): Battlefield {
  const terrain = terrainOf(battlefield);
  if (ids.length === 0) return battlefield;
  const ruins = ruinsOf(battlefield);
  const key = [...ids].sort().join(' ');
  const [oldest] = ruins.keys();
  if (oldest !== undefined && ruins.size >= RUINS_KEPT && !ruins.has(key)) ruins.delete(oldest);
  return entryOf(ruins, key, () => {
    const gone = new Set(destructiblesOf(terrain).flatMap(({ id }) => (ids.includes(id) ? [id] : [])));
    if (gone.size === 0) return battlefield;
    const barriers = standingBarriers(terrain).filter((barrier) => !gone.has(barrierId(barrier)));
    return { ...battlefield, barriers, props: battlefield.props.filter((prop) => !gone.has(propId(prop))) };
  });
}
