// For the games whose files list each weapon once, and name it by its id on every unit that carries it.
import type { Draft, UnitSheet } from './builder';
import { idFrom } from './field-text';
import { contentKeyOf, nameOn, partsOn, type Sheet } from './sheets';

export interface Armoury {
  /** No two are alike, and each has an id of its own. */
  weapons: (Sheet & { id: string })[];
  /** The ids of a unit's weapons. */
  carriedBy(unit: Sheet): string[];
}

export function armouryOf({ units, spares = [] }: Draft): Armoury {
  const pooled = new Map<string, Sheet & { id: string }>();
  for (const weapon of [...units.flatMap((unit) => partsOn(unit, 'weapons')), ...spares]) {
    if (pooled.has(contentKeyOf(weapon))) continue;
    const taken = [...pooled.values()].map(({ id }) => id);
    pooled.set(contentKeyOf(weapon), { ...weapon, id: idFrom(weapon.id ?? nameOn(weapon), taken) });
  }
  return {
    weapons: [...pooled.values()],
    carriedBy: (unit) => partsOn(unit, 'weapons').flatMap((weapon) => pooled.get(contentKeyOf(weapon))?.id ?? []),
  };
}

/** A draft's units, each with its weapons written out on it, and the weapons that nobody carries. */
export function armedUnits<Unit>(
  weapons: readonly Sheet[],
  units: readonly Unit[],
  carriedBy: (unit: Unit) => readonly string[],
  sheetOf: (unit: Unit) => UnitSheet,
): Pick<Draft, 'units' | 'spares'> {
  const weaponsOf = (unit: Unit): Sheet[] =>
    carriedBy(unit).flatMap((id) => weapons.find((each) => each.id === id) ?? []);
  const carried = units.flatMap(carriedBy);
  return {
    units: units.map((unit) => ({ ...sheetOf(unit), parts: { weapons: weaponsOf(unit) } })),
    spares: weapons.filter(({ id = '' }) => !carried.includes(id)),
  };
}
