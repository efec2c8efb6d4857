import type { Ability, Trait } from './hooks';
import { ABILITIES } from './model-abilities';
import { TRAITS } from './weapon-traits';

export { ABILITIES, TRAITS };

/** The records that a card's ids bring with them, in the order of their list. */
function expand<T extends Ability | Trait>(all: readonly T[], ids: readonly string[]): T[] {
  const included = all.flatMap((keyword) => (ids.includes(keyword.id) ? (keyword.includes ?? []) : []));
  return all.filter(({ id }) => ids.includes(id) || included.includes(id));
}

export function abilitiesNamed(ids: readonly string[]): Ability[] {
  const abilities = expand(ABILITIES, ids);
  return abilities.filter(({ id }) => !abilities.some((other) => other.cancels?.includes(id)));
}

export function traitsNamed(ids: readonly string[]): Trait[] {
  return expand(TRAITS, ids);
}

/** Whether a card with these abilities stands for a gunner and a loader. */
export function isCrewServed(ids: readonly string[]): boolean {
  return abilitiesNamed(ids).some(({ id }) => id === 'csw');
}
