// For the games whose files list each weapon once, and name it by its id on every unit that carries it.
import type { Draft } from './builder';
import { idFrom } from './field-text';
import { likenessOf, nameOn, partsOn, type Sheet } from './sheets';

export interface Armoury {
  /** No two are alike, and each has an id of its own. */
  weapons: (Sheet & { id: string })[];
  /** The ids of a unit's weapons. */
  carriedBy(unit: Sheet): string[];
}

export function armouryOf({ units, spares = [] }: Draft): Armoury {
  const pooled = new Map<string, Sheet & { id: string }>();
  for (const weapon of [...units.flatMap((unit) => partsOn(unit, 'weapons')), ...spares]) {
    if (pooled.has(likenessOf(weapon))) continue;
    const taken = [...pooled.values()].map(({ id }) => id);
    pooled.set(likenessOf(weapon), { ...weapon, id: idFrom(weapon.id ?? nameOn(weapon), taken) });
  }
  return {
    weapons: [...pooled.values()],
    carriedBy: (unit) => partsOn(unit, 'weapons').flatMap((weapon) => pooled.get(likenessOf(weapon))?.id ?? []),
  };
}

export function weaponsNamed(weapons: readonly Sheet[], ids: readonly string[]): Sheet[] {
  return ids.flatMap((id) => weapons.find((weapon) => weapon.id === id) ?? []);
}

export function sparesAmong(weapons: readonly Sheet[], carried: readonly string[]): Sheet[] {
  return weapons.filter(({ id = '' }) => !carried.includes(id));
}
