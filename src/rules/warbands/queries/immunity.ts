// Attacks that an ability alone makes possible cannot be aimed at a model that is immune to that ability.
import type { Modifier } from '../../../engine/facts';
import { abilityNamed, exemption } from '../abilities';
import { stanceOf } from '../procedures/combat/slates';
import type { Model, Slate, View } from '../state';
import { survivors } from './models';
import { ruleName } from './rules';

/** Why a model cannot be attacked by means of these abilities, if it is immune to one. */
export function immuneRefusal(view: View, target: Model, rules: readonly (string | undefined)[]): string | undefined {
  const rule = rules.find((each) => each && exemption(view, target, each));
  return rule && `${target.name} is immune to ${ruleName(rule)}.`;
}

/** A slate that knows which aims are closed to the attacks that its stances and `modifiers` add. */
export function withImmunities(view: View, slate: Slate, modifiers: readonly Modifier[] = []): Slate {
  const extras = modifiers.filter(({ rule, value }) => value > 0 && abilityNamed(rule));
  const stances = slate.stances.filter(({ rule }) => stanceOf(rule)?.attacks || stanceOf(rule)?.passing);
  const rules = [...extras, ...stances].map(({ rule }) => rule);
  const aims = slate.aims.map((aim) => {
    const immune = rules.filter((rule) => survivors(view, aim.targets).some((each) => exemption(view, each, rule)));
    return immune.length > 0 ? { ...aim, immune } : aim;
  });
  if (!aims.some(({ immune }) => immune)) return slate;
  const useful = slate.stances.filter(({ rule }) => aims.some(({ immune }) => !immune?.includes(rule)));
  return { ...slate, aims, stances: useful, extras };
}
