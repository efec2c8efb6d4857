// The table as it stands: what is wrecked, which doors are shut, and where each side's ground lies.

import type { Body } from '../../../battlefield/geometry/body';
import { CUBE, type Edge, floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../battlefield/memo';
import type { Hindrance } from '../../../battlefield/movement/course';
import { areaOfParts, partsOf, partsOfCubes, type TableArea } from '../../../battlefield/placement/areas';
import { type Rect, stripAlong } from '../../../battlefield/placement/deployment';
import { destructiblesOf, doorLeaves, doorsOf, type Fixture, wrecked } from '../../../battlefield/terrain/fixtures';
import type { Battlefield } from '../../../battlefield/terrain/format';
import { type Terrain, terrainOf } from '../../../battlefield/terrain/terrain';
import { opponentOf, type SideId } from '../../../engine/sides';
import { perState } from '../../../kit/memory';
import { depthOf, hasScenarioZones, homeEdge, homeGround } from '../../../kit/set-up/deployment';
import type { Relay, State, View } from '../state';
import { shapeOf } from './models';

export interface Scenery extends Fixture {
  name: string;
  arm: number;
  str: number;
}

export interface DoorAsItStands extends Fixture {
  is: 'open' | 'shut' | 'locked';
}

export function battlefieldOf({ setup, state }: View): Battlefield {
  if (state.wrecked.length === 0) return setup.battlefield;
  const doors = doorsOf(terrainOf(setup.battlefield));
  const pieces = state.wrecked.filter((id) => !doors.some((door) => door.id === id));
  return pieces.length > 0 ? wrecked(setup.battlefield, pieces) : setup.battlefield;
}

export const terrainIn = perState((view: View): Terrain => terrainOf(battlefieldOf(view)));

const SWUNG = { open: 'shut', shut: 'open', locked: 'locked' } as const;

/** Few facts touch a door, and the largest table has hundreds. */
const doorsAfter = derivedFrom((terrain: Terrain) =>
  derivedFrom((gone: State['wrecked']) =>
    derivedFrom((swung: State['swung']): DoorAsItStands[] =>
      doorsOf(terrain)
        .filter(({ id }) => !gone.includes(id))
        .map(({ starts, ...door }) => ({ ...door, is: swung.includes(door.id) ? SWUNG[starts] : starts })),
    ),
  ),
);

export function doorsIn(view: View): DoorAsItStands[] {
  return doorsAfter(terrainIn(view))(view.state.wrecked)(view.state.swung);
}

export function relayBody({ at }: Pick<Relay, 'at'>): Body {
  return { shape: shapeOf(1), at, facing: 0 };
}

const shutAmong = derivedFrom(
  (doors: DoorAsItStands[]) => new Set(doors.filter(({ is }) => is !== 'open').map(({ id }) => id)),
);

/** Shut doors and consoles, which stop rays and bases as scenery does. */
export const fittingsIn = perState((view: View): Hindrance[] => {
  const shut = shutAmong(doorsIn(view));
  return [
    ...doorLeaves(terrainIn(view), (id) => shut.has(id)),
    ...view.state.relays.map((relay) => ({ id: relay.id, body: relayBody(relay) })),
  ];
});

const fixedScenery = derivedFrom((terrain: Terrain): Scenery[] =>
  destructiblesOf(terrain).map(({ piece, ...fixture }) => {
    const isWall = piece === 'wall' || piece === 'low-wall' || piece === 'window';
    return { ...fixture, name: piece.replace('-', ' '), arm: isWall ? 8 : 4, str: 2 };
  }),
);

const doorScenery = perState((view: View): Scenery[] =>
  doorsIn(view).map((door) => ({ ...door, name: 'door', arm: 2, str: 1 })),
);

/** Everything that an Anti-materiel attack can bring down. */
export const sceneryIn = perState((view: View): Scenery[] => fixedScenery(terrainIn(view)).concat(doorScenery(view)));

const fixedById = derivedFrom((terrain: Terrain) => new Map(fixedScenery(terrain).map((piece) => [piece.id, piece])));

export function pieceOf(view: View, id: string | undefined): Scenery | undefined {
  return fixedById(terrainIn(view)).get(id ?? '') ?? doorScenery(view).find((door) => door.id === id);
}

export function homeOf(view: View, side: SideId): { edge: Edge; depth: number } {
  const { depth } = view.setup.battlefield.zones[view.state.sides[side].zone];
  return { edge: homeEdge(view, side), depth: depth * CUBE };
}

/** How far outside a scenario's zone a trooper may deploy forward, and how far it keeps from the enemy's. */
const FORWARD = 6;

function forwardOfZone(view: View, side: SideId): TableArea {
  const [own, enemy] = [partsOf(homeGround(view, side)), partsOf(homeGround(view, opponentOf(side)))];
  const isNear = (parts: readonly Rect[], { x, y }: Point): boolean =>
    parts.some(
      ({ west, east, south, north }) =>
        x > west - FORWARD && x < east + FORWARD && y > south - FORWARD && y < north + FORWARD,
    );
  const ahead = terrainIn(view).floored.filter(
    (cube) => isNear(own, floorCentre(cube)) && !isNear(enemy, floorCentre(cube)),
  );
  return areaOfParts([...own, ...partsOfCubes(ahead)]);
}

export function groundOf(view: View, side: SideId, reach: 'zone' | 'own-half' | 'outside-enemy-zone'): TableArea {
  if (hasScenarioZones(view.setup)) return reach === 'zone' ? homeGround(view, side) : forwardOfZone(view, side);
  const { edge, depth } = homeOf(view, side);
  const depths = {
    zone: depth,
    'own-half': Math.max(depth, depthOf(view.setup.battlefield) / 2),
    'outside-enemy-zone': depthOf(view.setup.battlefield) - homeOf(view, opponentOf(side)).depth,
  };
  return stripAlong(terrainIn(view), edge, depths[reach]);
}

export function strLeft({ state }: View, { id, str }: Scenery): number {
  return str - state.dents.filter((dent) => dent === id).length;
}
