import { lookUp } from '../engine/lists';
import type { Rule } from '../engine/rule-set';

/** Rules written as a name and a text under each id. */
export function rulesFrom(table: Readonly<Record<string, readonly [name: string, text: string]>>): Rule[] {
  return Object.entries(table).map(([id, [name, text]]) => ({ id, name, text }));
}

/** The rules without their hooks, each with its ruling. A ruling on no rule would never be read, so it throws. */
export function rulebookOf(rules: readonly Rule[], rulings: Readonly<Record<string, string>>): Rule[] {
  const stray = Object.keys(rulings).find((id) => !rules.some((rule) => rule.id === id));
  if (stray) throw new Error(`There is a ruling on "${stray}", and no such rule.`);
  return rules.map(({ id, name, text }) => ({ id, name, text, ruling: lookUp(rulings, id) }));
}
