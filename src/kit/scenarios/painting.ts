// Turning a stroke on the table into a scenario's shapes and places: the way back from ground.ts.
import {
  CUBE,
  type Cube,
  cubeAt,
  cubeHolding,
  floorCentre,
  runsEastWest,
  type Spot,
  sameCube,
} from '../../battlefield/geometry/grid';
import type { Battlefield } from '../../battlefield/terrain/format';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { AreaShape, ScenarioArea, ScenarioPlace } from './format';
import { pointsOf } from './ground';

export interface Stroke {
  battlefield: Battlefield;
  /** The battlefield is the scenario's own, so cubes can be named. Otherwise what is painted must fit any table. */
  isOwnTable: boolean;
  from: Cube;
  to: Cube;
}

type CubeName = [col: number, row: number, level: number];

function sharesAt({ size: [cols, rows], zones: [{ edge }] }: Battlefield, { x, y }: Spot): [number, number] {
  const [east, north] = [x / (cols * CUBE), y / (rows * CUBE)];
  const [across, along] = runsEastWest(edge) ? [east, north] : [north, east];
  return [across, edge === 'S' || edge === 'W' ? along : 1 - along];
}

/** The floors in the rectangle of a stroke, on the level where it began. */
export function cubesUnder({ battlefield, from, to }: Omit<Stroke, 'isOwnTable'>): Cube[] {
  const isBetween = (cube: Cube, axis: 'col' | 'row'): boolean =>
    (cube[axis] - from[axis]) * (cube[axis] - to[axis]) <= 0;
  return terrainOf(battlefield).floored.filter(
    (cube) => cube.level === from.level && isBetween(cube, 'col') && isBetween(cube, 'row'),
  );
}

function shapeOf(stroke: Stroke): AreaShape {
  const { battlefield, from, to } = stroke;
  if (from.level > 1)
    return {
      kind: 'roof',
      at: sharesAt(battlefield, floorCentre(from)),
      cubes: Math.min(100, cubesUnder(stroke).length),
    };
  const southWest = { x: (Math.min(from.col, to.col) - 1) * CUBE, y: (Math.min(from.row, to.row) - 1) * CUBE };
  const northEast = { x: Math.max(from.col, to.col) * CUBE, y: Math.max(from.row, to.row) * CUBE };
  return { kind: 'rect', from: sharesAt(battlefield, southWest), to: sharesAt(battlefield, northEast) };
}

/** On its own table a stroke adds cubes, or takes them away if it begins on one. On any other it adds a shape. */
export function paintedArea(area: ScenarioArea, stroke: Stroke): AreaShape[] {
  if (!stroke.isOwnTable) return [...area, shapeOf(stroke)];
  const before = area.flatMap((shape) => (shape.kind === 'cubes' ? shape.cubes.map((cube) => cubeAt(...cube)) : []));
  const under = cubesUnder(stroke);
  const kept = before.filter((cube) => !under.some((other) => sameCube(cube, other)));
  const after = before.some((cube) => sameCube(cube, stroke.from)) ? kept : [...kept, ...under];
  const cubes = after.map(({ col, row, level }): CubeName => [col, row, level]);
  const others = area.filter(({ kind }) => kind !== 'cubes');
  return cubes.length > 0 ? [...others, { kind: 'cubes', cubes }] : others;
}

/** Adds a place where the stroke ends, or takes away the one that is there. */
export function paintedPlaces(
  places: readonly ScenarioPlace[],
  { battlefield, isOwnTable, to }: Stroke,
): ScenarioPlace[] {
  const isThere = (place: ScenarioPlace): boolean =>
    place.kind !== 'objectives' && pointsOf(battlefield, place).some((at) => sameCube(cubeHolding(at), to));
  if (places.some(isThere)) return places.filter((place) => !isThere(place));
  if (isOwnTable) return [...places, { kind: 'cube', cube: [to.col, to.row, to.level] }];
  return [...places, { kind: to.level > 1 ? 'roof' : 'spot', at: sharesAt(battlefield, floorCentre(to)) }];
}
