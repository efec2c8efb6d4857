import { cite } from '../../../kit/modifiers';
import type { Action } from '../actions/action';
import { fallenBeside, NO_BODY } from '../actions/melee';
import { stillTouches } from '../actions/support';
import { kill } from '../procedures/damage';
import { exemptionIn, traitsOf } from '../queries/abilities';
import { type CarriedItem, itemsOf, lootKey, modelOf } from '../queries/models';
import { recordChange } from '../state/record';
import type { Skill } from './hooks';
import { chooseNfb, isNfb } from './nfb';

function lootBarOf(item: CarriedItem): string | undefined {
  return exemptionIn(traitsOf(item), 'looting');
}

const scavenge: Action = {
  id: 'scavenge',
  label: 'Scavenge',
  icon: 'hand',
  section: 'situational',
  rule: 'scavenger',
  length: 'entire',
  direct: ['model'],
  firesNothing: true,
  candidates: fallenBeside,
  reaches: stillTouches,
  attack: 'finish',
  unpickable: NO_BODY,
  variants(view, model, { target = '' }) {
    if (!fallenBeside(view, model).includes(target)) return NO_BODY;
    const printed = itemsOf(view, modelOf(view, target)).filter(({ id, key }) => id === key);
    const variants = printed.map((item) => ({
      declaration: { target, weapon: item.id },
      parts: {
        item: { id: item.id, label: item.name, refusal: lootBarOf(item) ? 'It is Non-Lootable.' : undefined },
      },
      worth: lootBarOf(item) ? -1 : 0,
    }));
    return variants.some(({ worth }) => worth === 0) ? variants : 'It carries nothing that can be looted.';
  },
  *settle(game, { model: id, target = '', weapon: loot = '' }) {
    const [model, victim] = [modelOf(game, id), modelOf(game, target)];
    const items = itemsOf(game, victim);
    const kept = model.used.filter((key) => key !== lootKey(model.loot ?? ''));
    const used = [...kept, ...victim.used.filter((key) => key === loot).map(lootKey)];
    const modifiers = cite(items.map(lootBarOf));
    const thing = items.find(({ key }) => key === loot)?.name;
    yield* recordChange(id, { loot, used }, { name: 'looted', rule: 'scavenger', target, thing, modifiers });
    yield* kill(game, target, 'coup-de-grace');
    if (items.some((item) => item.key === loot && isNfb(item))) yield* chooseNfb(game, id);
  },
};

export const SCAVENGER: Skill = {
  id: 'scavenger',
  name: 'Scavenger',
  text: 'An Entire Order: kill a touched Unconscious enemy and take one of its items, dropping any taken before.',
  actions: [scavenge],
};
