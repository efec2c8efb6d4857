// From a set-up to the first state, and what stops a set-up being played.

import { compact } from 'es-toolkit';
import { CUBE, cubeHolding, OPPOSITE, type Point, runsEastWest } from '../../battlefield/geometry/grid';
import { courseFor } from '../../battlefield/movement/course';
import { spreadIn } from '../../battlefield/placement/deployment';
import { nearestStand } from '../../battlefield/placement/standing';
import { doorLeaves, doorsOf } from '../../battlefield/terrain/fixtures';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { Setup } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { onReachableGround, pointsOf } from '../../kit/scenarios/ground';
import { firstState } from '../../kit/scenarios/reserves';
import { thingId } from '../../kit/scenarios/sites';
import { depthOf, hasScenarioZones, homeEdge, inZone } from '../../kit/set-up/deployment';
import { byId, setupFaults, startingSides } from '../../kit/set-up/muster';
import { DOOR_WOUNDS } from './queries/doors';
import { allModels, bodyOf } from './queries/models';
import { SIZES, unitsFielded } from './queries/muster';
import { HOOKS, isLoot, ZONE_DEPTH, zoneOf } from './queries/scenario';
import { casketBody, casketObstacles, terrainIn } from './queries/table';
import type { Casket, Model, State, View } from './state';
import type { Force, Unit } from './state/force';

/** The free ground nearest to a point: along the line between the gangs, and off the battlefield's own objectives if it can. */
function casketPlace({ battlefield }: Setup<Force>, wanted: Point, placed: readonly Casket[]): Point | undefined {
  const terrain = terrainOf(battlefield);
  const course = courseFor(terrain, casketBody({ at: wanted }), {}, [
    ...casketObstacles(placed),
    ...doorLeaves(terrain, () => true),
  ]);
  const tries = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) =>
    runsEastWest(battlefield.zones[0].edge) ? { ...wanted, x: wanted.x + step } : { ...wanted, y: wanted.y + step },
  );
  const accept = ({ at }: { at: Point }): boolean => {
    const { col, row, level } = cubeHolding(at);
    return level > 1 || !battlefield.objectives.some(([x, y]) => x === col && y === row);
  };
  const body = tries.map((spot) => nearestStand(course, spot, { within: 1.5, accept })).find(Boolean);
  return (
    body ??
    nearestStand(
      course,
      onReachableGround(
        terrain,
        wanted,
        placed.map(({ at }) => at),
      ),
    )
  )?.at;
}

function placeCaskets(setup: Setup<Force>): Casket[] {
  const caskets: Casket[] = [];
  for (const objective of setup.scenario.objectives.filter(isLoot))
    for (const [index, wanted] of objective.places.flatMap((place) => pointsOf(setup.battlefield, place)).entries()) {
      const at = casketPlace(setup, wanted, caskets);
      if (at) caskets.push({ id: thingId(objective, index), kind: 'casket', at });
    }
  return caskets;
}

function hasRoom(view: View, side: SideId): boolean {
  const shapes = allModels(view, side).flatMap((each) =>
    each.status === 'undeployed' ? [[bodyOf(view, each).shape]] : [],
  );
  const hindrances = [...casketObstacles(view.state.caskets), ...doorLeaves(terrainIn(view), () => true)];
  return spreadIn(terrainIn(view), zoneOf(view, side), homeEdge(view, side), shapes, hindrances).flat().every(Boolean);
}

export function faultsOf(setup: Setup<Force>): string[] {
  const { scenario, battlefield, players, size } = setup;
  const [{ edge }, { edge: other }] = battlefield.zones;
  const usesEdges = !hasScenarioZones(setup) && !scenario.start;
  const start = { setup, state: begin(setup) };
  return compact([
    usesEdges && OPPOSITE[edge] !== other && `${battlefield.name} needs its two zones on opposite edges.`,
    usesEdges &&
      depthOf(battlefield) < 2 * ZONE_DEPTH + CUBE &&
      `${battlefield.name} is too short: the gangs’ edges must be at least 15" apart.`,
    ...setupFaults(setup, {
      sizes: SIZES,
      zoneDepth: ZONE_DEPTH,
      countOf: (side) => unitsFielded(players[side].force, size).length,
      fits: (side, zone) => hasRoom(inZone(start, side, zone), side),
    }),
  ]);
}

export function fighterFrom({ id, name, stats }: Unit, side: SideId): Model {
  return {
    id: `${side}-${id}`,
    side,
    recruit: id,
    name,
    status: 'undeployed',
    at: { x: 0, y: 0, z: 0 },
    facing: 0,
    posture: 'standing',
    wounds: stats.w,
    fleshWounds: 0,
    ready: true,
    broken: false,
    burning: false,
    concussed: false,
    blinded: false,
    missesRound: false,
    magazines: {},
  };
}

function mustered(setup: Setup<Force>): State {
  const fighters = SIDES.flatMap((side) =>
    unitsFielded(setup.players[side].force, setup.size).map((unit) => fighterFrom(unit, side)),
  );
  const doors = doorsOf(terrainOf(setup.battlefield)).map(({ id, starts }) => [
    id,
    { state: starts, wounds: DOOR_WOUNDS },
  ]);
  return {
    result: null,
    phase: 'set-up',
    round: 0,
    priority: 'a',
    turn: 'a',
    activation: null,
    group: [],
    combat: { disarmed: [], entangled: [] },
    casualties: [],
    sides: startingSides(() => ({ score: 0, bottled: false })),
    fighters: byId(fighters),
    doors: Object.fromEntries(doors),
    caskets: placeCaskets(setup),
    smoke: [],
  };
}

export function begin(setup: Setup<Force>): State {
  return firstState(HOOKS, setup, () => mustered(setup), 'fighters');
}
