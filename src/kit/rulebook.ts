import { lookUp } from '../engine/lists';
import type { Rule } from '../engine/rule-set';
import { ruleTable } from './rule-table';

/** Rules written as a name and a text under each id. */
export type RuleTexts<Id extends string = string> = Readonly<Record<Id, readonly [name: string, text: string]>>;

/** Where we have settled or changed something, what we ruled, by rule id. */
export type Rulings = Readonly<Record<string, string>>;

interface CoreRules<Id> {
  /** A rule's name, or any other words as they are. Abilities have names once `rulebookWith` has been given them. */
  ruleName(id: Id): string;
  /** The core rules and then the records, without hooks. A ruling on no rule would never be read, so it throws. */
  rulebookWith(records: readonly Rule[], rulings: Rulings): Rule[];
}

/** Starts a rulebook from the rules that have no record, so that queries can name rules without importing abilities. */
export function coreRules<Id extends string>(core: RuleTexts<Id>): CoreRules<Id> {
  const texts: RuleTexts = core;
  const table = ruleTable<Rule>('rule');
  return {
    ruleName: (id) => lookUp(texts, id)?.[0] ?? table.find(id)?.name ?? id,
    rulebookWith(records, rulings) {
      table.fill(records);
      const rules = [...Object.entries(texts).map(([id, [name, text]]) => ({ id, name, text })), ...records];
      const stray = Object.keys(rulings).find((id) => !rules.some((rule) => rule.id === id));
      if (stray) throw new Error(`There is a ruling on "${stray}", and no such rule.`);
      return rules.map(({ id, name, text }) => ({ id, name, text, ruling: lookUp(rulings, id) }));
    },
  };
}
