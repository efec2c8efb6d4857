// Attacks that an ability alone makes possible cannot be aimed at a model that is immune to that ability.

import type { Modifier } from '../../../engine/facts';
import type { AttackForm, Model, View } from '../state';
import { ABILITIES, exemption } from './abilities';
import { stanceOf } from './combat/attack-forms';
import { survivors } from './models';
import { ruleName } from './rules';

/** Why a model cannot be attacked by means of these abilities, if it is immune to one. */
export function immuneRefusal(view: View, target: Model, rules: readonly (string | undefined)[]): string | undefined {
  const rule = rules.find((each) => each && exemption(view, target, each));
  return rule && `${target.name} is immune to ${ruleName(rule)}.`;
}

/** A form that knows which aims are closed to the attacks that its stances and `modifiers` add. */
export function withImmunities(view: View, form: AttackForm, modifiers: readonly Modifier[] = []): AttackForm {
  const extras = modifiers.filter(({ rule, value }) => value > 0 && ABILITIES.find(rule));
  const stances = form.stances.filter(({ rule }) => stanceOf(rule)?.attacks || stanceOf(rule)?.passing);
  const rules = [...extras, ...stances].map(({ rule }) => rule);
  const aims = form.aims.map((aim) => {
    const immune = rules.filter((rule) => survivors(view, aim.targets).some((each) => exemption(view, each, rule)));
    return immune.length > 0 ? { ...aim, immune } : aim;
  });
  if (!aims.some(({ immune }) => immune)) return form;
  const useful = form.stances.filter(({ rule }) => aims.some(({ immune }) => !immune?.includes(rule)));
  return { ...form, aims, stances: useful, extras };
}
