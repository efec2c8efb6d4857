// Opening, closing and breaking doors.

import { stepFrom } from '../../../battlefield/geometry/arcs';
import type { Point } from '../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../battlefield/memo';
import { nearestStand } from '../../../battlefield/placement/standing';
import { doorsOf, type Fixture, inDoorway } from '../../../battlefield/terrain/fixtures';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { batchesOf } from '../../../engine/lists';
import type { Procedure } from '../../../engine/procedure';
import { perState } from '../../../kit/memory';
import { branch, firepowerSpread, type Spread } from '../odds/wounds';
import { type Arm, has, improvised, mostFirepower, scoresFirepower } from '../queries/arms';
import { amended, damageOn, type Hit, hitsOn, plainHit, substituteOf, woundNeed } from '../queries/hits';
import { bodyOf, checkOf, isOnTable, modelOf, onTable } from '../queries/models';
import { isShut, terrainIn } from '../queries/table';
import type { Model, View } from '../state';
import { onModel, record } from '../state/record';
import { casketBody } from './caskets';
import { type Check, FACES, passes, sum } from './dice';
import { courseOf } from './routes';
import { takeStep } from './steps';
import { resolveHits, rollToWound, totalDamage } from './wounds';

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

function* catchInDoor(game: View, door: Fixture, id: string): Procedure {
  const dodge = dodgeCheck(game, modelOf(game, id));
  if ((yield* passes(game, dodge)) && (yield* takeStep(game, id, 'dodge-door', 2))) return;
  const fighter = modelOf(game, id);
  const wanted = outFrom(door, fighter.at, 0.8);
  const at =
    nearestStand(courseOf(game, fighter), wanted, { accept: (body) => !inDoorway(door, body) })?.at ?? fighter.at;
  yield* record({
    name: 'is-crushed',
    rule: 'closing-door',
    model: id,
    path: [fighter.at, at],
    patch: onModel(id, { at }),
  });
  const source = { arm: improvised('Door', { strength: 3, damage: 2 }), delivery: 'hazard' } as const;
  yield* resolveHits(game, [hitsOn(game, source, modelOf(game, id))(0)]);
}

/** Opens a shut door, locked or not, or shuts an open one. */
export function* operateDoor(game: View, door: Fixture, rule: string): Procedure {
  const { id, at } = door;
  if (isShut(game, id))
    return yield* record({ name: 'door-opens', rule, at, patch: { doors: { [id]: { state: 'open' } } } });
  for (const fighter of inTheDoorway(game, door))
    if (isOnTable(modelOf(game, fighter.id))) yield* catchInDoor(game, door, fighter.id);
  if (inTheDoorway(game, door).length > 0) yield* record({ name: 'door-sticks', rule: 'closing-door', at });
  else yield* record({ name: 'door-shuts', rule, at, patch: { doors: { [id]: { state: 'shut' } } } });
}

export function hitOnDoor(arm: Arm, attacker: string): Hit {
  return amended(plainHit({ arm, attacker, delivery: 'hazard' }, '', DOOR_TOUGHNESS));
}

/** Only wound rolls harm a door. */
export function harmsDoors(arm: Arm): boolean {
  return arm.damage > 0 && !has(arm, 'smoke') && !substituteOf({ arm }) && !hitOnDoor(arm, '').isHarmless;
}

/** The chance that attacks with these, and this many Firepower dice, leave a door with no Wounds. */
export function breakingChance(view: View, id: string, arms: readonly Arm[], dice: number): number {
  const wounds = view.state.doors[id]?.wounds ?? 0;
  const added = (sofar: Spread<number>, more: Spread<number>): Spread<number> =>
    branch(sofar, (damage) => more.map(([extra, chance]) => [Math.min(wounds, damage + extra), chance]), Number);
  const repeated = (counts: Spread<number>, each: Spread<number>): Spread<number> =>
    branch(counts, (count) => Array<Spread<number>>(count).fill(each).reduce(added), Number);
  const damageOf = (arm: Arm): Spread<number> => {
    const hit = hitOnDoor(arm, '');
    const need = hit.woundRolls === 'none' ? 1 : woundNeed(hit.strength, hit.toughness);
    const roll: Spread<number> = FACES.map((face) => [face >= need ? damageOn(hit, face) : 0, 1 / 6]);
    const once =
      hit.woundRolls === 'd6'
        ? repeated(
            FACES.map((count) => [count, 1 / 6]),
            roll,
          )
        : roll;
    return scoresFirepower(arm) ? repeated(firepowerSpread(Math.min(dice, mostFirepower(arm))), once) : once;
  };
  const damages = arms
    .filter(harmsDoors)
    .map(damageOf)
    .reduce(added, [[0, 1]]);
  return sum(damages.map(([damage, chance]) => (damage >= wounds ? chance : 0)));
}

/** One automatic hit for each arm listed. */
export function* damageDoor(game: View, id: string, attacker: string, arms: readonly Arm[]): Procedure {
  const hits = arms.filter(harmsDoors).map((arm) => hitOnDoor(arm, attacker));
  let wounds = game.state.doors[id]?.wounds ?? 0;
  for (const batch of batchesOf(hits, ({ arm }) => arm.id)) wounds -= totalDamage(yield* rollToWound(game, batch));
  const about = { rule: 'attack-door', at: doorNamed(game, id).at };
  if (wounds > 0)
    yield* record({ name: 'door-holds', ...about, count: wounds, patch: { doors: { [id]: { wounds } } } });
  else yield* record({ name: 'door-breaks', ...about, patch: { doors: { [id]: { wounds: 0, state: 'destroyed' } } } });
}
