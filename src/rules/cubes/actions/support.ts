import { pickRow } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { canPlay, holds, playCard } from '../procedures/cards';
import { shiftAggression } from '../procedures/combat/aggression';
import { testFire } from '../procedures/combat/fire';
import { spendItem } from '../procedures/items';
import {
  actingAggression,
  enabledBy,
  immunityOf,
  isBurning,
  isLoader,
  isOnTable,
  modelOf,
  modelsIn,
  teamOf,
  unitOf,
} from '../queries/models';
import { rangedWeapons, type Weapon } from '../queries/weapons';
import type { Model } from '../state';
import { onModel, onWeapon, record } from '../state/record';
import type { Acting, Action } from './action';

function* getMean({ view: game, model }: Acting): Procedure {
  const lowest = actingAggression(game, model);
  yield* record({ name: 'gets-mean', rule: 'get-mean', model: model.id });
  for (const member of teamOf(game, model))
    if (member.aggression === lowest) yield* shiftAggression(game, member.id, { steps: 1, rule: 'get-mean' });
}

function enragedRefusal({ view, model }: Acting): string | undefined {
  return actingAggression(view, model) === 'enraged' ? 'It is already Enraged.' : undefined;
}

export const GET_MEAN: Action = {
  id: 'get-mean',
  label: 'Get Mean',
  icon: 'angry',
  counts: 'get-mean',
  length: 'short',
  // It is how a model gets back on its feet, and of little use to one that is on them.
  offer: ({ model }) => ({ section: ['pinned', 'suppressed'].includes(model.aggression) ? 'situational' : 'rare' }),
  offerRefusal: enragedRefusal,
  perform: getMean,
};

export const NERVE: Action = {
  ...GET_MEAN,
  id: 'nerve',
  label: 'Nerve',
  icon: 'card',
  section: 'card',
  offer: undefined,
  secret: true,
  length: 'free',
  suits: ({ view, model }) => holds(view, model.side, 'nerve'),
  offerRefusal: (acting) =>
    canPlay(acting.view, acting.model, 'nerve')
      ? enragedRefusal(acting)
      : 'It has already played a card this activation.',
  *perform(acting) {
    yield* playCard(acting.view, 'nerve', acting.model);
    yield* getMean(acting);
  },
};

export const OVERWATCH: Action = {
  id: 'overwatch',
  label: 'Overwatch',
  icon: 'eye',
  hotkey: 7,
  counts: 'overwatch',
  length: 'long',
  offerRefusal: ({ view, model }) =>
    unitOf(view, model).overwatch.length > 0 ? undefined : 'Its card allows no reaction.',
  perform: ({ model }) =>
    record({ name: 'watches', rule: 'overwatch', model: model.id, patch: onModel(model.id, { overwatch: true }) }),
};

export const PUT_OUT_FIRE: Action = {
  id: 'put-out-fire',
  label: 'Put Out Fire',
  icon: 'flame',
  section: 'situational',
  counts: 'put-out-fire',
  length: 'long',
  suits: ({ view, model }) => isBurning(view, model),
  *perform({ view: game, model }) {
    yield* record({ name: 'fights-fire', rule: 'put-out-fire', model: model.id });
    for (const { id, burning } of teamOf(game, model))
      if (burning && isOnTable(modelOf(game, id))) yield* testFire(game, id, 'putting-out');
  },
};

function unloadedWeapons({ view, model }: Acting): Weapon[] {
  return rangedWeapons(view, model).filter((weapon) => model.weapons[weapon.id]?.reloadCounter);
}

export const RELOAD: Action = {
  id: 'reload',
  label: 'Reload',
  icon: 'reload',
  section: 'situational',
  counts: 'reload',
  length: 'long',
  suits: ({ view, model }) =>
    rangedWeapons(view, model).some((weapon) => weapon.traits.some((trait) => trait.readyRefusal)),
  offerRefusal(acting) {
    if (isLoader(acting.model) || acting.model.crew?.weaponIn) return 'The weapon is in another cube.';
    return unloadedWeapons(acting).length > 0 ? undefined : 'It is already loaded.';
  },
  rows: (acting, answer) => [
    pickRow(answer, {
      id: 'weapon',
      label: 'Weapon',
      options: unloadedWeapons(acting).map(({ id, name }) => ({ id, label: name })),
    }),
  ],
  perform: ({ model }, { rows }) =>
    record({
      name: 'reloads',
      rule: 'reload',
      model: model.id,
      patch: onWeapon(model.id, rows?.weapon ?? '', { reloadCounter: false }),
    }),
};

function patientsOf({ view, model }: Acting): Model[] {
  return modelsIn(view, model.cube).filter((other) => other.injuries > 0 && !immunityOf(view, other, 'healing'));
}

export const HEAL: Action = {
  id: 'heal',
  label: 'Heal',
  icon: 'heal',
  section: 'situational',
  counts: 'heal',
  length: 'long',
  suits: ({ view, model }) => enabledBy(view, model, 'heal') !== undefined || model.item === 'medi-pack',
  offerRefusal: (acting) => (patientsOf(acting).length > 0 ? undefined : 'Nobody in its cube can be Healed.'),
  rows: (acting, answer) => [
    pickRow(answer, {
      id: 'patient',
      label: 'Patient',
      options: patientsOf(acting).map(({ id, name }) => ({ id, label: name })),
    }),
  ],
  *perform({ view, model }, { rows }) {
    const skill = enabledBy(view, model, 'heal');
    const target = modelOf(view, rows?.patient).id;
    yield* record({ name: 'heals', rule: skill?.id ?? 'medi-pack', model: model.id, target });
    if (!skill) yield* spendItem(model.id, 'medi-pack');
    yield* record({ name: 'is-healed', rule: 'heal', model: target, patch: onModel(target, { injuries: 0 }) });
  },
};
