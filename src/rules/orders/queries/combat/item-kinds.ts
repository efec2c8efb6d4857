// What kind of item a profile makes, and which of its traits have a meaning on that kind.
import type { ItemKind } from '../../abilities/hooks';
import { ammoOf, traitOf } from '../abilities';

/** The parts of an item, in a file or on the builder's form, that decide what it is. */
export interface ItemProfile {
  traits: readonly string[];
  ammo: readonly string[];
  bands?: unknown;
  state?: unknown;
}

const NOUNS: Record<ItemKind, string> = {
  gun: 'a gun',
  blast: 'an Impact Template weapon',
  spray: 'a Direct Template weapon',
  smoke: 'smoke',
  mine: 'a mine',
  signal: 'a Zone of Control weapon',
  blade: 'a CC weapon',
  equipment: 'equipment that is no weapon',
};

export function isMade({ traits }: Pick<ItemProfile, 'traits'>, kind: ItemKind): boolean {
  return traits.some((trait) => traitOf(trait).makes === kind);
}

/** Its chief use. Any weapon but smoke may be a blade besides. */
export function kindOf(item: ItemProfile): ItemKind {
  const { ammo, traits, bands } = item;
  const isForSpots = traits.map(traitOf).some(({ makes, suits }) => makes && suits.includes('smoke'));
  if (ammo.some((id) => ammoOf(id).makes === 'smoke') && (ammo.length === 1 || isForSpots)) return 'smoke';
  const made = (['mine', 'signal', 'spray'] as const).find((kind) => isMade(item, kind));
  if (made) return made;
  if (bands) return isMade(item, 'blast') ? 'blast' : 'gun';
  return isMade(item, 'blade') ? 'blade' : 'equipment';
}

/** Why a trait does nothing on an item, or would if the item were given it. */
export function mismatchOf(plain: ItemProfile, id: string): string | undefined {
  const item = { ...plain, traits: [...plain.traits, id] };
  const { suits, yieldsTo = [], needsEffect } = traitOf(id);
  const kind = kindOf(item);
  const isBlade = kind !== 'smoke' && isMade(item, 'blade');
  if (!suits.includes(kind) && !(isBlade && suits.includes('blade'))) return `It has no effect on ${NOUNS[kind]}.`;
  const rival = yieldsTo.find((other) => item.traits.includes(other) && !mismatchOf(plain, other));
  if (rival) return `It has no effect beside ${traitOf(rival).name}.`;
  const leavesEffect = kind === 'smoke' || item.state || item.ammo.some((ammo) => ammoOf(ammo).inflicts);
  return needsEffect && !leavesEffect ? 'It has no effect on a weapon that causes no state.' : undefined;
}
