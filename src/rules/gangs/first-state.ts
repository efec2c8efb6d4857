// From a set-up to the first state, and what stops a set-up being played.
import { compact } from 'es-toolkit';
import { CUBE, OPPOSITE, runsEastWest } from '../../battlefield/geometry/grid';
import { courseFor } from '../../battlefield/movement/course';
import { spreadIn, stripAlong } from '../../battlefield/placement/deployment';
import { nearestStand } from '../../battlefield/placement/standing';
import { doorLeaves, doorsOf } from '../../battlefield/terrain/fixtures';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { Setup } from '../../engine/rule-set';
import type { Zone } from '../../engine/schemas';
import { SIDES, type SideId } from '../../engine/sides';
import { depthOf } from '../../kit/set-up/deployment';
import { byId, setupFaults, startingSides } from '../../kit/set-up/muster';
import { DOOR_WOUNDS } from './queries/doors';
import { CASKETS, isInVault, missionOf, ZONE_DEPTH } from './queries/missions';
import { shapeOf } from './queries/models';
import { SIZES, unitsFielded } from './queries/muster';
import { casketBody, casketObstacles } from './queries/table';
import type { Casket, Model, State } from './state';
import type { Force, Unit } from './state/force';

/** Evenly spaced along the line half way between the gangs, each on the nearest free ground outside the vault. */
function placeCaskets(setup: Setup<Force>): Casket[] {
  const terrain = terrainOf(setup.battlefield);
  const [width, length] = [terrain.cols * CUBE, terrain.rows * CUBE];
  const runsEast = runsEastWest(setup.battlefield.zones[0].edge);
  const count = CASKETS[missionOf({ setup })] ?? 0;
  const caskets: Casket[] = [];
  for (let index = 1; index <= count; index++) {
    const share = index / (count + 1);
    const wanted = runsEast ? { x: width * share, y: length / 2, z: 0 } : { x: width / 2, y: length * share, z: 0 };
    const placed = casketObstacles(caskets);
    const course = courseFor(terrain, casketBody({ at: wanted }), {}, [...placed, ...doorLeaves(terrain, () => true)]);
    const tries = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) =>
      runsEast ? { ...wanted, x: wanted.x + step } : { ...wanted, y: wanted.y + step },
    );
    const accept = ({ at }: { at: Casket['at'] }): boolean => !isInVault({ setup }, at);
    const at = tries.map((spot) => nearestStand(course, spot, { within: 1.5, accept })).find(Boolean)?.at;
    if (at) caskets.push({ id: `casket-${index}`, kind: 'casket', at });
  }
  return caskets;
}

function hasRoom(setup: Setup<Force>, side: SideId, zone: Zone): boolean {
  const terrain = terrainOf(setup.battlefield);
  const { edge } = setup.battlefield.zones[zone];
  const shapes = unitsFielded(setup.players[side].force, setup.size).map((unit) => [shapeOf(unit)]);
  const doors = doorLeaves(terrain, () => true);
  return spreadIn(terrain, stripAlong(terrain, edge, ZONE_DEPTH), edge, shapes, doors)
    .flat()
    .every(Boolean);
}

export function faultsOf(setup: Setup<Force>): string[] {
  const { battlefield, players, size } = setup;
  const [{ edge }, { edge: other }] = battlefield.zones;
  const mission = missionOf({ setup });
  return compact([
    players.b.mission !== mission && 'Both gangs must play the same mission.',
    OPPOSITE[edge] !== other && `${battlefield.name} needs its two zones on opposite edges.`,
    depthOf(battlefield) < 2 * ZONE_DEPTH + CUBE &&
      `${battlefield.name} is too short: the gangs’ edges must be at least 15" apart.`,
    mission === 'vault' &&
      battlefield.objectives.length === 0 &&
      `Vault needs a battlefield with objectives, and ${battlefield.name} has none.`,
    placeCaskets(setup).length < (CASKETS[mission] ?? 0) &&
      `${battlefield.name} has no room for the caskets on its centre line.`,
    ...setupFaults(setup, {
      sizes: SIZES,
      countOf: (side) => unitsFielded(players[side].force, size).length,
      fits: (side, zone) => hasRoom(setup, side, zone),
    }),
  ]);
}

function fighterFrom({ id, name, stats }: Unit, side: SideId): Model {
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

export function begin(setup: Setup<Force>): State {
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
