// Where doors stand, who is in their way, and what harms them.

import { stepFrom } from '../../../battlefield/geometry/arcs';
import type { Point } from '../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../battlefield/memo';
import { doorsOf, type Fixture, inDoorway } from '../../../battlefield/terrain/fixtures';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { perState } from '../../../kit/memory';
import type { Model, View } from '../state';
import type { Check } from './checks';
import { amended, type Hit, plainHit, substituteOf } from './combat/hits';
import { bodyOf, checkOf, onTable } from './models';
import { casketBody, isShut, terrainIn } from './table';
import type { Weapon } from './weapons';

export const DOOR_TOUGHNESS = 5;
export const DOOR_WOUNDS = 4;

export type Doorway = ReturnType<typeof doorsOf>[number];

export const standingDoors = perState((view: View): readonly Doorway[] =>
  doorsOf(terrainIn(view)).filter(({ id }) => view.state.doors[id]?.state !== 'destroyed'),
);

const doorsById = derivedFrom(
  (terrain: Terrain) =>
    new Map(doorsOf(terrain).flatMap((door) => [door, ...door.terminals].map(({ id }) => [id, door] as const))),
);

/** The door with this id, or the one that this terminal works. */
export function doorNamed(view: View, id: string | undefined): Doorway {
  const door = doorsById(terrainIn(view)).get(id ?? '');
  if (!door) throw new Error(`There is no door "${id}".`);
  return door;
}

/** A spot on the floor this far out from a door, on the side where a point lies. */
export function outFrom(door: Fixture, side: Point, inches: number): Point {
  const ahead = stepFrom(door.at, door.facing, 1);
  const isAhead = (side.x - door.at.x) * (ahead.x - door.at.x) + (side.y - door.at.y) * (ahead.y - door.at.y) >= 0;
  return stepFrom(door.at, (door.facing + (isAhead ? 0 : 180)) % 360, inches);
}

export function inTheDoorway(view: View, door: Fixture): Model[] {
  return onTable(view).filter((fighter) => inDoorway(door, bodyOf(view, fighter)));
}

export function closingRefusal(view: View, door: Fixture): string | undefined {
  const isJammed = !isShut(view, door.id) && view.state.caskets.some((casket) => inDoorway(door, casketBody(casket)));
  return isJammed ? 'A casket is in the doorway.' : undefined;
}

export function dodgeCheck(view: View, fighter: Model): Check {
  return checkOf(view, fighter, 'i', { label: 'Dodge the door', rule: 'closing-door' });
}

export function hitOnDoor(weapon: Weapon, attacker: string): Hit {
  return amended(plainHit({ weapon, attacker, delivery: 'hazard' }, '', DOOR_TOUGHNESS));
}

/** Only wound rolls harm a door. */
export function harmsDoors(weapon: Weapon): boolean {
  return weapon.damage > 0 && !weapon.onLanding && !substituteOf({ weapon }) && !hitOnDoor(weapon, '').isHarmless;
}
