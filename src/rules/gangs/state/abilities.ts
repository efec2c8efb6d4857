// The tables of traits and abilities, which `abilities/` fills. A gang's file is checked against them.
import { ruleTable } from '../../../kit/rule-table';
import type { Ability, Trait } from '../abilities/hooks';

export const TRAITS = ruleTable<Trait>('trait');
export const SKILLS = ruleTable<Ability>('skill');
export const WARGEAR = ruleTable<Ability>('piece of wargear');
/** Those two, and what a fighter's armour and respirator give it. */
export const ABILITIES = ruleTable<Ability>('ability');

/** Reads a trait as a gang's file gives it: "knockback", or "blast:5". */
export function readTrait(text: string): { id: string; value: number | undefined } {
  const [, id = text, digits] = /^([a-z-]+):(\d+)$/.exec(text) ?? [];
  return { id, value: digits ? Number(digits) : undefined };
}

export function traitFault(text: string): string | undefined {
  const { id, value } = readTrait(text);
  const trait = TRAITS.find(id);
  if (!trait) return `"${text.slice(0, 40)}" is not a trait; list it under "notEnforced" to keep it on the card`;
  if (!trait.takes) return value === undefined ? undefined : `"${id}" takes no number`;
  const [least, most] = trait.takes.range;
  const fits = value !== undefined && value >= least && value <= most;
  return fits ? undefined : `"${id}" needs a number from ${least} to ${most}, as in "${id}:3"`;
}
