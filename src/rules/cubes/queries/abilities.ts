// From the ids on a card to their records.

import type { Modifier } from '../../../engine/facts';
import type { Ability, Keyword, Purpose, Trait } from '../abilities/hooks';
import { ABILITIES, TRAITS } from '../state/abilities';

/** The records that a card's ids bring with them, in the order of their list. */
function expand<T extends Ability | Trait>(all: readonly T[], ids: readonly string[]): T[] {
  const included = all.flatMap((keyword) => (ids.includes(keyword.id) ? (keyword.includes ?? []) : []));
  return all.filter(({ id }) => ids.includes(id) || included.includes(id));
}

export function abilitiesNamed(ids: readonly string[]): Ability[] {
  const abilities = expand(ABILITIES.all(), ids);
  return abilities.filter(({ id }) => !abilities.some((other) => other.cancels?.includes(id)));
}

export function traitsNamed(ids: readonly string[]): Trait[] {
  return expand(TRAITS.all(), ids);
}

/** Whether a card with these abilities stands for a gunner and a loader. */
export function isCrewServed(ids: readonly string[]): boolean {
  return abilitiesNamed(ids).some(({ crew }) => crew);
}

export function carriesItems({ abilities }: { abilities: readonly string[] }): boolean {
  return !abilitiesNamed(abilities).some(({ forbids }) => forbids?.['take-item']);
}

export function diceFrom(keywords: readonly Keyword[], purpose: Purpose): Modifier[] {
  return keywords.flatMap(({ id, dice }) => (dice?.[purpose] ? [{ rule: id, value: dice[purpose] }] : []));
}
