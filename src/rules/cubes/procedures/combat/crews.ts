import { sameCube } from '../../../../battlefield/geometry/grid';
import type { Procedure } from '../../../../engine/procedure';
import {
  actingAggression,
  crewAbilityOf,
  isLoader,
  isOnTable,
  isPinnedOrWorse,
  mateOf,
  modelOf,
  survivorRules,
  teamOf,
  unitOf,
} from '../../queries/models';
import { regrouped } from '../../queries/placement';
import type { Model, View } from '../../state';
import { bookkeep, onModel, record } from '../../state/record';
import { breakWatch } from './aggression';

function crewRule(view: View, model: Model): string {
  return crewAbilityOf(view, model)?.id ?? 'crew-separated';
}

/** Hands the activation from one crewman to the other, who now acts for the team. */
function* handOver(game: View, from: Model, to: Model): Procedure {
  if (game.state.activation?.model !== from.id) return;
  yield* bookkeep(crewRule(game, to), { activation: { model: to.id } });
}

function* takeOver(game: View, dead: Model, survivor: Model): Procedure {
  const wasJoined = sameCube(dead.cube, survivor.cube);
  const patch = onModel(survivor.id, {
    crew: { role: 'gunner', weaponIn: wasJoined ? null : dead.cube },
    weapons: dead.weapons,
    name: dead.name,
    ...(wasJoined ? { at: dead.at, facing: dead.facing } : {}),
  });
  yield* record({
    name: wasJoined ? 'takes-over' : 'weapon-dropped',
    rule: 'crew-loss',
    model: survivor.id,
    cube: dead.cube,
    patch,
  });
  if (wasJoined) yield* handOver(game, dead, survivor);
}

/** One of a crew has died and the other lives. */
export function* loseCrewman(game: View, id: string): Procedure {
  const dead = modelOf(game, id);
  const survivor = modelOf(game, dead.crew?.mate);
  if (isLoader(dead)) yield* record({ name: 'serves-alone', rule: 'crew-loss', model: survivor.id });
  else yield* takeOver(game, dead, survivor);
  const gained = survivorRules(game, survivor)?.ability;
  if (gained && !unitOf(game, survivor).abilities.includes(gained))
    yield* record({ name: 'is-slowed', rule: gained, model: survivor.id });
}

/** A crewman who arrives alone may find his mate there, or the weapon that his mate died with. */
export function* reuniteCrew(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  if (model.crew?.weaponIn && sameCube(model.crew.weaponIn, model.cube)) {
    yield* record({
      name: 'recovers-weapon',
      rule: 'crew-loss',
      model: id,
      patch: onModel(id, { crew: { weaponIn: null } }),
    });
  }
  const mate = mateOf(game, model);
  const [gunner, loader] = teamOf(game, model);
  if (!mate || !loader || !isOnTable(mate)) return;
  const activated = gunner.activated || loader.activated;
  const { models } = regrouped(game, gunner);
  const patch = {
    models: {
      [gunner.id]: { ...models[gunner.id], activated },
      [loader.id]: { ...models[loader.id], activated, overwatch: false },
    },
  };
  yield* record({ name: 'rejoins', rule: crewRule(game, gunner), model: gunner.id, patch });
  if (isPinnedOrWorse(actingAggression(game, gunner))) yield* breakWatch(game, gunner.id);
  yield* handOver(game, loader, gunner);
}
