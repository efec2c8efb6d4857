// Where one step can take a model.

import {
  CUBE,
  type Cube,
  cubeKey,
  EDGES,
  type Edge,
  floorCentre,
  HEADINGS,
  type Heading,
  neighbour,
  OFFSET,
  OPPOSITE,
  type Point,
  raised,
  sameCube,
} from '../../../battlefield/geometry/grid';
import { derivedFrom, entryOf } from '../../../battlefield/memo';
import { type Terrain, terrainOf } from '../../../battlefield/terrain/terrain';
import type { Model, View } from '../state';
import { type Crossing, crossingOf, type EdgeCrossing, isFullHeight, routesTo } from './barriers';
import { exitEdges, isOnRow } from './missions';
import { canFight, enemiesIn, hasRoom, holdsWreck, isSeparated, isVehicle, leapingAbility, unitOf } from './models';

/** One stretch of a movement. */
export interface CubeLeg {
  kind: 'step' | 'ramp' | 'leap' | 'climb' | 'shift' | 'exit';
  /** Where it ends, after any drop. An exit ends in the cube just off the table. */
  to: Cube;
  /** Levels dropped. */
  drop: number;
  heading?: Heading;
  /** Corners on the way, for the picture alone. */
  path: Point[];
  refusal?: string;
}

const PITFALL = 'That is a pitfall, with no floor to stand on.';

/** What decides which edges a model can cross. */
export interface Mover {
  terrain: Terrain;
  size: number;
  drives: boolean;
  leaps: boolean;
}

export function moverOf(view: View, model: Model): Mover {
  return {
    terrain: terrainOf(view.setup.battlefield),
    size: unitOf(view, model).size,
    drives: isVehicle(view, model),
    leaps: leapingAbility(view, model) !== undefined,
  };
}

export function crossingRefusal({ size, drives }: Mover, crossing: Crossing): string | undefined {
  if (crossing === 'open') return undefined;
  if (crossing === 'wall' || crossing === 'ductway') return 'A wall is in the way.';
  if (drives)
    return crossing === 'ramp-side'
      ? 'A Vehicle must enter a ramp at its top or bottom.'
      : 'A Vehicle cannot cross a barrier.';
  if (crossing === 'window' && size > 1) return 'Only Size 1 fits through a window.';
  return crossing === 'door' && size > 3 ? 'Size 4 does not fit through a door.' : undefined;
}

export function entryRefusal(view: View, model: Model, cube: Cube): string | undefined {
  if (isVehicle(view, model) && holdsWreck(view, cube)) return 'A wreck bars Vehicles from that cube.';
  if (!hasRoom(view, model, cube)) return 'There is no room in that cube.';
  const startsFight = enemiesIn(view, cube, model.side).length > 0;
  return startsFight && !canFight(view, model) ? 'It cannot Fight, so it cannot enter an enemy’s cube.' : undefined;
}

/** The middle of a cube's edge, at floor height. */
export function edgePoint(terrain: Terrain, cube: Cube, edge: Edge, inset = 0): Point {
  const centre = floorCentre(cube);
  const [east, north] = OFFSET[edge];
  const spot = { x: centre.x + east * (CUBE / 2 - inset), y: centre.y + north * (CUBE / 2 - inset) };
  return { ...spot, z: terrain.heightAt(cube, spot) };
}

function isUnroofed(terrain: Terrain, cube: Cube): boolean {
  return terrain.topCube(cube.col, cube.row).level <= cube.level;
}

function canVault({ terrain, leaps }: Mover, { from, edge }: EdgeCrossing): boolean {
  const isOpenAbove = isUnroofed(terrain, from) && isUnroofed(terrain, neighbour(from, edge));
  return leaps && isOpenAbove && !isFullHeight(crossingOf(terrain, raised(from, 1), edge));
}

function levelStep(mover: Mover, from: Cube, heading: Heading): CubeLeg {
  const { terrain, drives } = mover;
  const beyond = neighbour(from, heading);
  const to = terrain.floorBelow(beyond);
  const drop = beyond.level - to.level;
  const routes = routesTo(terrain, from, heading);
  const refusalOf = (gate: EdgeCrossing): string | undefined => crossingRefusal(mover, gate.crossing);
  const refusals = routes.map((route) => route.map(refusalOf).find(Boolean));
  const walked = routes[refusals.indexOf(undefined)];
  const vaulted = routes.find((route) => route.every((gate) => !refusalOf(gate) || canVault(mover, gate)));
  const gates = walked ?? vaulted ?? [];
  const onRamp = terrain.cell(from).ramp !== undefined || terrain.cell(beyond).ramp !== undefined;
  const isPlain = drop === 0 && !onRamp && routes.flat().every((gate) => gate.crossing === 'open');
  const path = isPlain ? [] : gates.map((gate) => edgePoint(terrain, gate.from, gate.edge));
  if (!walked && vaulted)
    return { kind: 'leap', to, drop, heading, path: path.map((point) => ({ ...point, z: point.z + CUBE + 0.2 })) };
  const isBarred = drives ? refusals.some(Boolean) : !walked;
  const refusal = isBarred
    ? refusals.find(Boolean)
    : drives && drop > 0
      ? 'A Vehicle changes level only by a ramp.'
      : undefined;
  return { kind: onRamp && drop === 0 ? 'ramp' : 'step', to, drop, heading, path, refusal };
}

function isHeadOf(terrain: Terrain, head: Cube, rises: Edge): boolean {
  return terrain.hasFloor(head) && (terrain.cell(head).ramp ?? rises) === rises;
}

/** The steps between a ramp and its head, which are the only ones that change level. */
function rampSteps(mover: Mover, from: Cube): CubeLeg[] {
  const { terrain } = mover;
  return EDGES.flatMap((edge): CubeLeg[] => {
    const up = raised(neighbour(from, edge), 1);
    const down = raised(neighbour(from, edge), -1);
    const climbs = terrain.cell(from).ramp === edge && isHeadOf(terrain, up, edge);
    const descends = terrain.cell(down).ramp === OPPOSITE[edge] && isHeadOf(terrain, from, OPPOSITE[edge]);
    if (!climbs && !descends) return [];
    const barrier = climbs ? terrain.cell(up).barriers[OPPOSITE[edge]] : terrain.cell(from).barriers[edge];
    const refusal = crossingRefusal(mover, barrier?.kind ?? 'open');
    return [
      { kind: 'ramp', to: climbs ? up : down, drop: 0, heading: edge, path: [edgePoint(terrain, from, edge)], refusal },
    ];
  });
}

function gapLeap(mover: Mover, from: Cube, heading: Heading): CubeLeg[] {
  const { terrain } = mover;
  const gap = neighbour(from, heading);
  const to = neighbour(gap, heading);
  if (terrain.hasFloor(gap) || !terrain.hasFloor(to) || ![from, gap, to].every((cube) => isUnroofed(terrain, cube)))
    return [];
  if (levelStep(mover, from, heading).refusal || levelStep(mover, gap, heading).refusal) return [];
  const middle = floorCentre(gap);
  return [{ kind: 'leap', to, drop: 0, heading, path: [{ ...middle, z: middle.z + CUBE / 2 }] }];
}

function exitStep(view: View, model: Model, from: Cube): CubeLeg[] {
  const rows = from.level > 1 ? [] : EDGES.filter((edge) => isOnRow(view, from, edge));
  if (rows.length === 0) return [];
  return exitEdges(view, model)
    .filter((edge) => rows.includes(edge))
    .map((edge) => {
      const mover = moverOf(view, model);
      const refusal = isSeparated(view, model)
        ? 'Separated crew cannot leave the table.'
        : crossingRefusal(mover, crossingOf(mover.terrain, from, edge));
      return { kind: 'exit', to: neighbour(from, edge), drop: 0, heading: edge, path: [], refusal };
    });
}

function findSteps(mover: Mover, from: Cube): CubeLeg[] {
  const headings = HEADINGS.filter((heading) => mover.terrain.contains(neighbour(from, heading)));
  const ramps = rampSteps(mover, from);
  return [
    ...ramps,
    ...headings
      .map((heading) => levelStep(mover, from, heading))
      .filter((leg) => !ramps.some(({ to }) => sameCube(to, leg.to)))
      .map((leg) => (mover.terrain.hasFloor(leg.to) ? leg : { ...leg, refusal: PITFALL })),
    ...(mover.leaps ? headings.flatMap((heading) => gapLeap(mover, from, heading)) : []),
  ];
}

const stepsOver = derivedFrom((_: Terrain) => new Map<string, CubeLeg[]>());

/** The steps from a cube as the terrain alone has them, the refused ones too. */
export function terrainSteps(mover: Mover, from: Cube): readonly CubeLeg[] {
  const { terrain, size, drives, leaps } = mover;
  return entryOf(stepsOver(terrain), `${cubeKey(from)} ${size} ${drives} ${leaps}`, () => findSteps(mover, from));
}

/** Every step from a cube, the refused ones too. */
export function stepsFrom(view: View, model: Model, from: Cube): CubeLeg[] {
  const legs = terrainSteps(moverOf(view, model), from);
  return [
    ...legs.map((leg) => ({ ...leg, refusal: leg.refusal ?? entryRefusal(view, model, leg.to) })),
    ...exitStep(view, model, from),
  ];
}
