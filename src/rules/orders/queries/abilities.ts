// The records behind the ids in a force file or a declaration.

import { derivedFrom } from '../../../battlefield/memo';
import type { Ability, Command, Exemption, Skill, Trait } from '../abilities/hooks';
import type { Declarable } from '../actions/action';
import type { Model } from '../state';
import { ACTIONS, AMMO_TABLE, MOVES, SKILL_TABLE, TRAIT_TABLE } from '../state/abilities';

export const skillOf = SKILL_TABLE.get;
export const traitOf = TRAIT_TABLE.get;
export const ammoOf = AMMO_TABLE.get;
export const actionOf = ACTIONS.find;

export function declarableOf(id: string): Declarable | undefined {
  return ACTIONS.find(id) ?? MOVES.find(id);
}

const traitsNamed = derivedFrom((ids: readonly string[]) => ids.map(traitOf));

export function traitsOf({ traits }: { traits: readonly string[] }): readonly Trait[] {
  return traitsNamed(traits);
}

/** These skills and all that come with them. */
export function withGranted(own: readonly string[]): Skill[] {
  const ids = new Set(own);
  // A Set's iterator also visits what is added on the way.
  for (const id of ids) for (const granted of skillOf(id).grants ?? []) ids.add(granted);
  return [...ids].map(skillOf);
}

export function grantsAction(abilities: readonly Pick<Ability, 'actions'>[], id: string): boolean {
  return abilities.some(({ actions }) => actions?.some((action) => action.id === id));
}

/** The id of the ability among these that gives an exemption. */
export function exemptionIn(abilities: readonly Ability[], from: Exemption): string | undefined {
  return abilities.find(({ ignores }) => ignores?.includes(from))?.id;
}

/** The skill that a marker or a decoy shows to all, whatever is behind it. */
export function skillShownBy({ marker, kind }: Partial<Pick<Model, 'marker' | 'kind'>>): Skill {
  const skill = SKILL_TABLE.all().find((each) => (marker ? each.marker === marker : each.escort === kind));
  if (!skill) throw new Error(`No skill makes a ${marker ?? kind}.`);
  return skill;
}

const joined = derivedFrom((skills: readonly Skill[]): readonly Ability[] => [...skills, ...TRAIT_TABLE.all()]);

/** Every skill and trait, for the hooks that are asked of all. */
export function allAbilities(): readonly Ability[] {
  return joined(SKILL_TABLE.all());
}

export function commandOf(id: string): Command | undefined {
  return SKILL_TABLE.all().find(({ command }) => command?.id === id)?.command;
}
