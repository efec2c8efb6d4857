// Where a model may start, and where the table puts it when it is left to choose.

import { minBy } from 'es-toolkit';
import { planDistance } from '../../../../battlefield/geometry/distance';
import {
  bearingOf,
  CUBE,
  type Cube,
  cubeKey,
  floorCentre,
  OPPOSITE,
  type Point,
  runsEastWest,
  type Spot,
} from '../../../../battlefield/geometry/grid';
import { derivedFrom, entryOf } from '../../../../battlefield/memo';
import { centreOf, floorsIn, type TableArea } from '../../../../battlefield/placement/areas';
import { traceRay } from '../../../../battlefield/sight/sight';
import { isWalledOff } from '../../../../battlefield/terrain/main-ground';
import { type Terrain, terrainOf } from '../../../../battlefield/terrain/terrain';
import { isOpen, type Target } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf, type SideId } from '../../../../engine/sides';
import { type Arrival, isInReserve } from '../../../../kit/scenarios/reserves';
import { forwardFacing, homeEdge } from '../../../../kit/set-up/deployment';
import { isOnRow } from '../../queries/missions';
import {
  allModels,
  enemiesIn,
  hasRoom,
  isCoverCube,
  isLoader,
  isOnTable,
  isVehicle,
  modelsIn,
  teamOf,
  unitOf,
} from '../../queries/models';
import { imagine, type Placement, placement } from '../../queries/placement';
import { HOOKS } from '../../queries/scenario';
import { stepsFrom } from '../../queries/steps';
import type { Model, View } from '../../state';
import { record } from '../../state/record';

const HEAD_HEIGHT = 1.2;

export function squadOf(view: View, side: SideId): Model[] {
  return allModels(view, side).filter((model) => !isLoader(model) && !isInReserve(model));
}

/** A Vehicle starts on the ground, unless the zone has none. */
export function startingCubes(view: View, model: Model, zone: TableArea = HOOKS.zoneOf(view, model.side)): Target[] {
  const floors = floorsIn(terrainOf(view.setup.battlefield), zone);
  const isGrounded = isVehicle(view, model) && floors.some(({ level }) => level === 1);
  return floors.map((cube) => {
    if (cube.level > 1 && isGrounded) return { cube, refusal: 'A Vehicle starts on the ground.' };
    return hasRoom(view, model, cube) ? { cube, zone: 'near' } : { cube, refusal: 'There is no room in that cube.' };
  });
}

/** Whether a side can all be placed on its row, the biggest first. */
export function fitsOnRow(start: View, side: SideId): boolean {
  let view = start;
  for (const model of squadOf(start, side).sort((a, b) => unitOf(start, b).size - unitOf(start, a).size)) {
    const cube = startingCubes(view, model).find(isOpen)?.cube;
    if (!cube) return false;
    view = imagine(view, deployedAt(view, model, cube, undefined));
  }
  return true;
}

export function deployedAt(
  view: View,
  model: Model,
  cube: Cube,
  spot: Spot | undefined,
  ahead = forwardFacing(view, model.side),
): Placement {
  const facing = isOnTable(model) ? model.facing : ahead;
  const { models } = placement(view, model, { cube, spot: spot ?? floorCentre(cube), facing });
  return {
    models: Object.fromEntries(
      teamOf(view, model).flatMap(({ id }) => (models[id] ? [[id, { ...models[id], status: 'on-table' }]] : [])),
    ),
  };
}

const exposures = derivedFrom((_: Terrain) => new Map<string, number>());

/** How many ground cubes of the enemy's row have a line of fire to the middle of this one. */
function exposureOf(view: View, cube: Cube, side: SideId): number {
  const terrain = terrainOf(view.setup.battlefield);
  const edge = homeEdge(view, opponentOf(side));
  const headHigh = (each: Cube): Point => ({ ...floorCentre(each), z: floorCentre(each).z + HEAD_HEIGHT });
  return entryOf(exposures(terrain), `${edge} ${cubeKey(cube)}`, () => {
    const enemyRow = terrain.floored.filter((each) => each.level === 1 && isOnRow(view, each, edge));
    return enemyRow.filter((each) => !traceRay(terrain, headHigh(each), headHigh(cube))).length;
  });
}

/** Spreads a side along its row: out of doors, with room to move, and with its best models out of the first shots. */
function drawbackOf(view: View, model: Model, cube: Cube, share: number): number {
  const terrain = terrainOf(view.setup.battlefield);
  const edge = homeEdge(view, model.side);
  const { west, east, south, north } = HOOKS.zoneOf(view, model.side);
  const [along, from, to] = runsEastWest(edge) ? [cube.col, west, east] : [cube.row, south, north];
  const waysOut = stepsFrom(view, model, cube).filter((leg) => isOpen(leg) && !isOnRow(view, leg.to, edge)).length;
  const clutter = isCoverCube(view, cube) ? (unitOf(view, model).size > 1 ? 2 : -1) : 0;
  const isRoofed = terrain.topCube(cube.col, cube.row).level > cube.level;
  const caution = isVehicle(view, model) ? 0 : unitOf(view, model).type === 'trooper' ? 0.3 : 1.2;
  const crowding = modelsIn(view, cube).length * 3;
  return (
    Math.abs(along - 0.5 - (from / CUBE + share * ((to - from) / CUBE))) +
    crowding +
    exposureOf(view, cube, model.side) * caution +
    clutter +
    (isRoofed ? 4 : 0) +
    (cube.level - 1) * 2 +
    (waysOut === 0 ? 8 : 0) +
    (isWalledOff(terrain, cube) ? 1000 : 0)
  );
}

export function deploy(model: string, patch: Placement): Procedure {
  return record({ name: 'deploys', rule: 'deployment', model, patch });
}

/** Reinforcements take the free cube of their zone that is nearest to its middle, and never one with an enemy in it. */
export function placeArrival(view: View, { models: [model], zone, edge }: Arrival<Model>): Placement | undefined {
  if (!model) return undefined;
  const terrain = terrainOf(view.setup.battlefield);
  const free = startingCubes(view, model, zone).filter(
    (target) => isOpen(target) && enemiesIn(view, target.cube, model.side).length === 0,
  );
  const middle = centreOf(zone);
  const best = minBy(
    free,
    ({ cube }) =>
      planDistance(floorCentre(cube), middle) / CUBE +
      3 * modelsIn(view, cube).length +
      2 * cube.level +
      (isWalledOff(terrain, cube) ? 1000 : 0),
  );
  return best && deployedAt(view, model, best.cube, undefined, bearingOf(OPPOSITE[edge]));
}

/** Moves nothing that is placed already. The biggest go first, while there is room for them. */
export function* deployTheRest(game: View, side: SideId): Procedure {
  const squad = squadOf(game, side);
  // The first of a list are its leader and best, who would like the middle.
  const line = [
    ...squad.filter((_, index) => index % 2 === 1).reverse(),
    ...squad.filter((_, index) => index % 2 === 0),
  ];
  const size = (model: Model): number => unitOf(game, model).size;
  for (const model of squad.filter((each) => !isOnTable(each)).sort((a, b) => size(b) - size(a))) {
    const share = (line.indexOf(model) + 0.5) / line.length;
    const best = minBy(startingCubes(game, model).filter(isOpen), ({ cube }) => drawbackOf(game, model, cube, share));
    if (best) yield* deploy(model.id, deployedAt(game, model, best.cube, undefined));
  }
}
