// The fields that every game's cards have, and short ways to describe the rest.
import type { Rule } from '../engine/rule-set';
import { LONGEST_NOTE, MOST_NOTES } from '../engine/schemas';
import type { ChoiceField, Field, Notation, NumberField, RuleOption, Sheet, TextField } from './sheets';

export const NOTES: Field = {
  kind: 'notes',
  key: 'notes',
  label: 'Notes',
  note: 'Anything else on its card. Notes are not enforced, but the table can remind you of them.',
  longest: LONGEST_NOTE,
  most: MOST_NOTES,
};

export const MINIATURE: Field = { kind: 'miniature', key: 'miniature', label: 'Miniature' };

export function nameField(longest: number): TextField {
  return { kind: 'text', key: 'name', label: 'Name', longest };
}

export function costField(most: number): NumberField {
  return { kind: 'number', key: 'cost', label: 'Cost', aliases: ['Points', 'Pts', 'Credits'], least: 0, most };
}

/** One of a card's figures. */
export function stat(
  key: string,
  label: string,
  [least, most]: readonly [number, number],
  more: Partial<NumberField> = {},
): NumberField {
  return { kind: 'number', key, label, least, most, isStat: true, ...more };
}

export function optionsFrom(labels: Readonly<Record<string, string>>): ChoiceField['options'] {
  return Object.entries(labels).map(([id, label]) => ({ id, label }));
}

/** In alphabetical order, and without their hooks. */
export function ruleOptions(rules: readonly (Rule & Pick<RuleOption, 'takes'>)[]): RuleOption[] {
  return rules
    .map(({ id, name, text, takes }) => ({ id, name, text, takes }))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Two numbers with a dash between them, as in "4-2". */
export function pairNotation(least: number, most: number, example: string): Notation {
  return {
    hint: `two numbers from ${least} to ${most}, as in ${example}`,
    read(text) {
      const pair = /^(\d+)\s*["″]?\s*[-–—−/]\s*(\d+)\s*["″]?$/.exec(text)?.slice(1).map(Number);
      return pair?.every((each) => each >= least && each <= most) ? pair.join('-') : undefined;
    },
  };
}

/** The whole numbers in a text, without their signs. */
export function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

/** A sheet's values for a file, which leaves out what is empty. */
export function filled(values: Sheet['values']): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}

export function unlessEmpty<T>(things: readonly T[]): readonly T[] | undefined {
  return things.length > 0 ? things : undefined;
}
