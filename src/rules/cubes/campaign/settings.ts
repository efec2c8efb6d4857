// What the arbitrator can correct.
import { uniq } from 'es-toolkit';
import { capitalised } from '../../../display/wording';
import { listSetting, numberSetting, oneSetting } from '../../../kit/campaigns/corrections';
import type { Setting } from '../../../kit/campaigns/rules';
import { ruleName } from '../queries/rules';
import { ABILITIES } from '../state/abilities';
import { KIT, MOST_VETERAN_DICE } from '../state/force';
import { CONDITION_WORDS } from './pages';
import { isLiving, living, MOST_LIVING, type Soldier, type StrikeForce } from './roster';
import { HIGHEST_RANK } from './tables';

function count<Key extends string>(
  of: Partial<Record<Key, number | null>>,
  id: Key,
  label: string,
  [least, most]: [number, number],
): Setting {
  return numberSetting({ id, label, value: of[id] ?? least, least, most }, (value) =>
    Object.assign(of, { [id]: value }),
  );
}

export function forceSettings(force: StrikeForce): Setting[] {
  const items = KIT.map((id) => ({ id, label: ruleName(id) }));
  const locks = [
    ...force.units.flatMap(({ id, name, type }) => (type === 'trooper' ? [] : { id: `unit:${id}`, label: name })),
    ...items.flatMap(({ id, label }) => (id === 'ammo' ? [] : { id: `item:${id}`, label })),
  ];
  return [
    count(force, 'points', 'Points', [0, 10_000]),
    count(force, 'reputation', 'Reputation', [0, 10_000]),
    count(force, 'clearances', 'Unused clearances', [0, 100]),
    listSetting({ id: 'cleared', label: 'Unlocked', value: force.cleared, options: locks }, (ids) =>
      Object.assign(force, { cleared: uniq(ids) }),
    ),
    listSetting({ id: 'store', label: 'Store', value: force.store, options: items }, (store) =>
      Object.assign(force, { store }),
    ),
  ];
}

export function soldierSettings(force: StrikeForce, soldier: Soldier): Setting[] {
  const { unit } = soldier;
  const isShutOut = !isLiving(soldier) && living(force).length >= MOST_LIVING;
  const open: Soldier['condition'][] = isShutOut ? ['dead', 'gone'] : ['ready', 'absent', 'dead', 'gone'];
  const conditions = open.map((id) => ({ id, label: CONDITION_WORDS[id][0] }));
  const abilities = ABILITIES.all().map(({ id, name }) => ({ id, label: name }));
  const marks = (id: 'injuries' | 'gains', label: string): Setting =>
    listSetting(
      { id, label, value: soldier[id], options: uniq(soldier[id]).map((each) => ({ id: each, label: each })) },
      (kept) => Object.assign(soldier, { [id]: kept }),
    );
  return [
    oneSetting({ id: 'condition', label: 'Condition', value: soldier.condition, options: conditions }, (condition) =>
      Object.assign(soldier, { condition }),
    ),
    count(soldier, 'xp', 'XP', [0, 1000]),
    count(soldier, 'rank', 'Rank', [1, HIGHEST_RANK]),
    count(unit, 'cost', 'Cost', [0, 200]),
    ...(['shoot', 'fight', 'survive'] as const).flatMap((stat) =>
      unit[stat] === null ? [] : count(unit, stat, capitalised(stat), [2, 8]),
    ),
    ...(unit.command ? [count(unit.command, '0', 'Command dice', [1, 6])] : []),
    count(unit, 'veteranDice', 'Veteran dice', [0, MOST_VETERAN_DICE]),
    listSetting({ id: 'abilities', label: 'Abilities', value: unit.abilities, options: abilities }, (ids) =>
      Object.assign(unit, { abilities: uniq(ids) }),
    ),
    marks('injuries', 'Record of injuries'),
    marks('gains', 'Record of gains'),
  ];
}
