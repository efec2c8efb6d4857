// Making and adding up the modifiers to a roll, each of which names its rule.
import type { Modifier } from '../engine/facts';

/** Nothing, where there is no value or it is 0. */
export function modifier(rule: string, value: number | false | undefined): Modifier[] {
  return value ? [{ rule, value }] : [];
}

/** A modifier that counts only under a condition. */
export function when(applies: boolean, rule: string, value: number): Modifier[] {
  return modifier(rule, applies && value);
}

/** Names rules that had a hand in a fact without changing a number. */
export function cite(rules: readonly (string | false | undefined)[]): Modifier[] {
  return [...new Set(rules)].filter((rule): rule is string => !!rule).map((rule) => ({ rule, value: 0 }));
}

export function sumOf(modifiers: readonly Modifier[]): number {
  return total(0, modifiers);
}

export function total(base: number, modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, base);
}
