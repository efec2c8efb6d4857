import { cite } from '../../../kit/modifiers';
import { kill } from '../procedures/damage';
import { chooseNfb } from '../procedures/nfb';
import { bodyOf, enemiesOf, hasSkill, hasTrait, isNull, itemsOf, lootKey, modelOf, touches } from '../queries/models';
import { stationsOf } from '../queries/stations';
import type { Model, View } from '../state';
import { onModel, record } from '../state/record';
import type { Action } from './action';

function fallenBeside(view: View, model: Model): string[] {
  return enemiesOf(view, model).flatMap((enemy) =>
    isNull(enemy) && touches(bodyOf(model), bodyOf(enemy)) ? enemy.id : [],
  );
}

const reaches: Action['reaches'] = (view, { model, target }) =>
  stationsOf(view, modelOf(view, model)).some((station) => touches(station, bodyOf(modelOf(view, target))));

const NO_BODY = 'It must touch an Unconscious enemy.';

export const coupDeGrace: Action = {
  id: 'coup-de-grace',
  label: 'Coup de Grâce',
  icon: 'skull',
  rule: 'coup-de-grace',
  length: 'short',
  despite: ['engaged'],
  direct: ['model'],
  candidates: fallenBeside,
  reaches,
  unpickable: NO_BODY,
  ways: (view, model, { target = '' }) =>
    fallenBeside(view, model).includes(target) ? [{ declaration: { target } }] : NO_BODY,
  settle: (game, { target = '' }) => kill(game, target, 'coup-de-grace'),
};

export const scavenge: Action = {
  id: 'scavenge',
  label: 'Scavenge',
  icon: 'hand',
  rule: 'scavenger',
  length: 'entire',
  direct: ['model'],
  suits: (view, model) => hasSkill(view, model, 'scavenger'),
  candidates: fallenBeside,
  reaches,
  unpickable: NO_BODY,
  ways(view, model, { target = '' }) {
    if (!fallenBeside(view, model).includes(target)) return NO_BODY;
    const printed = itemsOf(view, modelOf(view, target)).filter(({ id, key }) => id === key);
    const ways = printed.map((item) => ({
      declaration: { target, weapon: item.id },
      parts: {
        item: {
          id: item.id,
          label: item.name,
          refusal: hasTrait(item, 'non-lootable') ? 'It is Non-Lootable.' : undefined,
        },
      },
      worth: hasTrait(item, 'non-lootable') ? -1 : 0,
    }));
    return ways.some(({ worth }) => worth === 0) ? ways : 'It carries nothing that can be looted.';
  },
  *settle(game, { model: id, target = '', weapon: loot = '' }) {
    const [model, victim] = [modelOf(game, id), modelOf(game, target)];
    const items = itemsOf(game, victim);
    const kept = model.used.filter((key) => key !== lootKey(model.loot ?? ''));
    const used = [...kept, ...victim.used.filter((key) => key === loot).map(lootKey)];
    const modifiers = cite([items.some((item) => hasTrait(item, 'non-lootable')) && 'non-lootable']);
    const thing = items.find(({ key }) => key === loot)?.name;
    yield* record({
      name: 'looted',
      rule: 'scavenger',
      model: id,
      target,
      thing,
      modifiers,
      patch: onModel(id, { loot, used }),
    });
    yield* kill(game, target, 'coup-de-grace');
    if (items.some((item) => item.key === loot && hasTrait(item, 'nfb'))) yield* chooseNfb(game, id);
  },
};
