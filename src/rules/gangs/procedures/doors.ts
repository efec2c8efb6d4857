// Opening, closing and breaking doors.
import { sumBy } from 'es-toolkit';
import { nearestStand } from '../../../battlefield/placement/standing';
import { type Fixture, inDoorway } from '../../../battlefield/terrain/fixtures';
import { batchesOf } from '../../../engine/lists';
import type { Procedure } from '../../../engine/procedure';
import { hazardOn } from '../queries/combat/hits';
import { dodgeCheck, doorNamed, harmsDoors, hitOnDoor, inTheDoorway, outFrom } from '../queries/doors';
import { isOnTable, modelOf } from '../queries/models';
import { courseOf } from '../queries/movement/routes';
import { isShut } from '../queries/table';
import { improvised, type Weapon } from '../queries/weapons';
import type { View } from '../state';
import { onModel, record } from '../state/record';
import { resolveHits } from './combat/hits';
import { multiplied, unsavedWounds } from './combat/wounds';
import { passes } from './dice';
import { takeFreeMove } from './movement/free-moves';

function* catchInDoor(game: View, door: Fixture, id: string): Procedure {
  const dodge = dodgeCheck(game, modelOf(game, id));
  if ((yield* passes(game, dodge)) && (yield* takeFreeMove(game, id, 'dodge-door', 2))) return;
  const fighter = modelOf(game, id);
  const wanted = outFrom(door, fighter.at, 0.8);
  const at =
    nearestStand(courseOf(game, fighter), wanted, { accept: (body) => !inDoorway(door, body) })?.at ?? fighter.at;
  const patch = onModel(id, { at });
  yield* record({ name: 'is-crushed', rule: 'closing-door', model: id, path: [fighter.at, at], patch });
  yield* resolveHits(game, [hazardOn(game, improvised('Door', { strength: 3, damage: 2 }), modelOf(game, id))]);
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

/** One automatic hit for each weapon listed. */
export function* damageDoor(game: View, id: string, attacker: string, weapons: readonly Weapon[]): Procedure {
  const hits = weapons.filter(harmsDoors).map((weapon) => hitOnDoor(weapon, attacker));
  let wounds = game.state.doors[id]?.wounds ?? 0;
  for (const batch of batchesOf(hits, ({ weapon }) => weapon.id))
    wounds -= sumBy(yield* unsavedWounds(game, yield* multiplied(game, batch)), ({ damage }) => damage);
  const about = { rule: 'attack-door', at: doorNamed(game, id).at };
  if (wounds > 0)
    yield* record({ name: 'door-holds', ...about, count: wounds, patch: { doors: { [id]: { wounds } } } });
  else yield* record({ name: 'door-breaks', ...about, patch: { doors: { [id]: { wounds: 0, state: 'destroyed' } } } });
}
