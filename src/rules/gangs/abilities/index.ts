import { EFFECTS } from './effects';
import { HANDLING } from './handling';
import type { Trait } from './hooks';

export type { Trait };

/** The kinds of weapon and the effects that the rules ask after. */
export type TraitId = (typeof HANDLING)[number]['id'] | 'knockback' | 'gas';

/** A function, because the traits' hooks import the rules that import this file. */
export function allTraits(): readonly Trait[] {
  return [...HANDLING, ...EFFECTS].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Reads a trait as a gang's file gives it: "knockback", or "blast:5". */
export function readTrait(text: string): { id: string; trait: Trait | undefined; value: number | undefined } {
  const [, id = text, digits] = /^([a-z-]+):(\d+)$/.exec(text) ?? [];
  return { id, trait: allTraits().find((each) => each.id === id), value: digits ? Number(digits) : undefined };
}

export function traitFault(text: string): string | undefined {
  const { id, trait, value } = readTrait(text);
  if (!trait) return `"${text.slice(0, 40)}" is not a trait; list it under "notEnforced" to keep it on the card`;
  if (!trait.takes) return value === undefined ? undefined : `"${id}" takes no number`;
  const [least, most] = trait.takes;
  const fits = value !== undefined && value >= least && value <= most;
  return fits ? undefined : `"${id}" needs a number from ${least} to ${most}, as in "${id}:3"`;
}
