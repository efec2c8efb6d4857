// Where a scenario's areas and places fall on a battlefield.
import { clamp, minBy, sortBy } from 'es-toolkit';
import type { Shape } from '../../battlefield/geometry/body';
import { planDistance } from '../../battlefield/geometry/distance';
import {
  CUBE,
  type Cube,
  cubeAt,
  cubeHolding,
  cubeKey,
  EDGES,
  type Edge,
  floorCentre,
  OPPOSITE,
  type Point,
  runsEastWest,
  type Spot,
  sameCube,
} from '../../battlefield/geometry/grid';
import { derivedFrom } from '../../battlefield/memo';
import { courseFor } from '../../battlefield/movement/course';
import { type AreaPart, areaOfParts, partsOf, partsOfCubes, type TableArea } from '../../battlefield/placement/areas';
import { type Rect, stripAlong } from '../../battlefield/placement/deployment';
import { nearestStand } from '../../battlefield/placement/standing';
import type { Battlefield } from '../../battlefield/terrain/format';
import { commonestOf, isWalledIn, isWalledOff } from '../../battlefield/terrain/main-ground';
import { type Terrain, terrainOf } from '../../battlefield/terrain/terrain';
import { regionsOf } from '../../battlefield/terrain/walks';
import type { AreaShape, ScenarioArea, ScenarioPlace } from './format';

type Shares = readonly [across: number, up: number];

/** The zones and edges that "own" and "enemy" mean. A deployment zone is worked out without them. */
export type Bearings = Record<'own' | 'enemy', { edge: Edge; zone: TableArea }>;

export const THING_SHAPE: Shape = { kind: 'cylinder', radius: 0.5, height: 0.5 };

/** The table's edge for one of a scenario's, whose south is wherever the battlefield's first zone is. */
export function edgeOn({ zones: [{ edge: bottom }] }: Battlefield, edge: Edge): Edge {
  const left = runsEastWest(bottom) ? 'W' : 'S';
  return { S: bottom, N: OPPOSITE[bottom], W: left as Edge, E: OPPOSITE[left] }[edge];
}

function wholeOf({ cols, rows }: Terrain): Rect {
  return { west: 0, east: cols * CUBE, south: 0, north: rows * CUBE };
}

function spotIn({ battlefield }: Terrain, rect: Rect, [across, up]: Shares, [aside, ahead]: Shares = [0, 0]): Spot {
  const [{ edge }] = battlefield.zones;
  const [share, shift] = edge === 'S' || edge === 'W' ? [up, ahead] : [1 - up, -ahead];
  const [x, y, east, north] = runsEastWest(edge) ? [across, share, aside, shift] : [share, across, shift, aside];
  return { x: rect.west + (rect.east - rect.west) * x + east, y: rect.south + (rect.north - rect.south) * y + north };
}

/** The floors that a model can walk or climb a ladder to from the main ground, with no door to unlock. */
export const reachableFloors = derivedFrom((terrain: Terrain): Cube[] => {
  const regions = regionsOf(terrain);
  const regionOf = (cube: Cube): number => regions.get(cubeKey(cube)) ?? -1;
  const ground = terrain.floored.filter((cube) => cube.level === 1 && !isWalledOff(terrain, cube));
  const main = commonestOf(ground.map(regionOf));
  return terrain.floored.filter((cube) => regionOf(cube) === main && !isWalledIn(terrain, cube, ['door', 'low-wall']));
});

/** Those of them on which something can be set down. */
export const plainFloors = derivedFrom((terrain: Terrain): Cube[] =>
  reachableFloors(terrain).filter((cube) => {
    const { floor, ramp, area } = terrain.cell(cube);
    return floor?.kind === 'full' && !ramp && area !== 'dangerous';
  }),
);

/** The roof nearest to a spot, and the floors nearest to that. Where roofs run short, the ground makes up the number. */
function roofNear(terrain: Terrain, spot: Spot, count: number): Cube[] {
  const tops = plainFloors(terrain).filter((cube) => sameCube(cube, terrain.topCube(cube.col, cube.row)));
  const nearestTo = (to: Spot): Cube[] =>
    sortBy(tops, [({ level }) => Number(level === 1), (cube) => planDistance(floorCentre(cube), to)]);
  const [first] = nearestTo(spot);
  return first ? nearestTo(floorCentre(first)).slice(0, count) : [];
}

/** On the grid, and slid onto the table, so that one at a corner is whole. */
function squareAt(terrain: Terrain, { x, y }: Spot, size: number): Rect {
  const span = (middle: number, cubes: number): [number, number] => {
    const length = Math.min(cubes, Math.ceil(size / CUBE));
    const first = clamp(Math.round(middle / CUBE - length / 2), 0, cubes - length);
    return [first * CUBE, (first + length) * CUBE];
  };
  const [[west, east], [south, north]] = [span(x, terrain.cols), span(y, terrain.rows)];
  return { west, east, south, north };
}

function groundBetween(terrain: Terrain, { own, enemy }: Bearings): Rect {
  const [low, high] = runsEastWest(own.edge) ? (['south', 'north'] as const) : (['west', 'east'] as const);
  const [from, to] = [Math.min(own.zone[high], enemy.zone[high]), Math.max(own.zone[low], enemy.zone[low])];
  return from < to ? { ...wholeOf(terrain), [low]: from, [high]: to } : wholeOf(terrain);
}

/** The edge of the table that an edge shape lies along. */
export function edgeOfShape(battlefield: Battlefield, edge: Edge | keyof Bearings, bearings?: Bearings): Edge {
  if (edge !== 'own' && edge !== 'enemy') return edgeOn(battlefield, edge);
  return bearings?.[edge].edge ?? battlefield.zones[edge === 'own' ? 0 : 1].edge;
}

function partsOfShape(terrain: Terrain, shape: AreaShape, bearings?: Bearings): readonly AreaPart[] {
  const { battlefield } = terrain;
  const whole = wholeOf(terrain);
  switch (shape.kind) {
    case 'edge': {
      const edge = edgeOfShape(battlefield, shape.edge, bearings);
      return [stripAlong(terrain, edge, Math.min(shape.depth ?? CUBE, runsEastWest(edge) ? whole.north : whole.east))];
    }
    case 'square':
      return [squareAt(terrain, spotIn(terrain, whole, shape.at), shape.size)];
    case 'rect': {
      const frame = shape.betweenZones && bearings ? groundBetween(terrain, bearings) : whole;
      const [from, to] = [spotIn(terrain, frame, shape.from), spotIn(terrain, frame, shape.to)];
      const [west, south] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
      return [{ west, east: Math.max(from.x, to.x), south, north: Math.max(from.y, to.y) }];
    }
    case 'roof':
      return partsOfCubes(roofNear(terrain, spotIn(terrain, whole, shape.at), shape.cubes));
    case 'cubes':
      return partsOfCubes(shape.cubes.map((cube) => cubeAt(...cube)).filter((cube) => terrain.hasFloor(cube)));
    case 'zone':
      return bearings ? partsOf(bearings[shape.of].zone) : [];
    case 'objectives':
      return battlefield.objectives.length > 0
        ? partsOfCubes(battlefield.objectives.map((stack) => cubeAt(...stack, 1)))
        : [{ ...squareAt(terrain, spotIn(terrain, whole, [0.5, 0.5]), 2 * CUBE), level: 1 }];
    case 'heights':
      return partsOfCubes(terrain.floored.filter((cube) => cube.level > 1 || terrain.cell(cube).ramp));
  }
}

export function areaOn(battlefield: Battlefield, area: ScenarioArea, bearings?: Bearings): TableArea {
  return areaOfParts(area.flatMap((shape) => partsOfShape(terrainOf(battlefield), shape, bearings)));
}

/** The edge that an area is nearest to. Of several, the usual one. */
export function edgeBehind(battlefield: Battlefield, { west, east, south, north }: Rect, usual: Edge): Edge {
  const whole = wholeOf(terrainOf(battlefield));
  const [x, y] = [(west + east) / 2, (south + north) / 2];
  const gaps: Record<Edge, number> = { W: x, E: whole.east - x, S: y, N: whole.north - y };
  return minBy([usual, OPPOSITE[usual], ...EDGES], (edge) => gaps[edge] - (edge === usual ? CUBE : 0)) ?? usual;
}

/** The middle of a cube's floor, or of its ramp. */
export function middleOf(terrain: Terrain, cube: Cube): Point {
  const middle = floorCentre(cube);
  return { ...middle, z: terrain.heightAt(cube, middle) };
}

/** Where a place falls, whatever stands there. A painted cube that the table lacks has no point. */
export function pointsOf(battlefield: Battlefield, place: ScenarioPlace): Point[] {
  const terrain = terrainOf(battlefield);
  const whole = wholeOf(terrain);
  const middles = (cubes: Cube[]): Point[] => cubes.map((cube) => middleOf(terrain, cube));
  switch (place.kind) {
    case 'spot': {
      const { x, y } = spotIn(terrain, whole, place.at, place.shift);
      return [{ x: clamp(x, 1, whole.east - 1), y: clamp(y, 1, whole.north - 1), z: 0 }];
    }
    case 'roof':
      return middles(roofNear(terrain, spotIn(terrain, whole, place.at), 1));
    case 'cube':
      return middles([cubeAt(...place.cube)].filter((cube) => terrain.hasFloor(cube)));
    case 'objectives':
      return middles(battlefield.objectives.map(([col, row]) => terrain.topCube(col, row)));
  }
}

/** The nearest point of the ground that can be walked to, outside the cubes that are `taken`, and out of doors if any is. */
export function onReachableGround(terrain: Terrain, at: Point, taken: readonly Point[] = []): Point {
  const isFree = (cube: Cube): boolean => !taken.some((other) => sameCube(cubeHolding(other), cube));
  const free = plainFloors(terrain).filter((cube) => cube.level === 1 && isFree(cube));
  const outdoors = free.filter(({ col, row }) => terrain.topCube(col, row).level === 1);
  const ground = outdoors.length > 0 ? outdoors : free;
  if (ground.some((cube) => sameCube(cube, cubeHolding(at)))) return at;
  return minBy(ground.map(floorCentre), (middle) => planDistance(middle, at)) ?? at;
}

/** Out of any wall or prop that stands at a point. */
export function withRoom(terrain: Terrain, at: Point): Point {
  return nearestStand(courseFor(terrain, { shape: THING_SHAPE, at, facing: 0 }, {}, []), at)?.at ?? at;
}
