// A schema's errors, in words for whoever typed the file.
import type { core } from 'zod';

const KINDS: Record<string, string> = {
  string: 'text in quote marks',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};
const UNITS: Record<string, string> = { string: 'characters', array: 'entries' };
const LONGEST_SHOWN = 40;

function shown(value: unknown): string {
  if (value instanceof Object) return Array.isArray(value) ? 'a list' : 'an object';
  const text = JSON.stringify(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

function beyond(bound: string, { origin, input }: { origin: string; input: unknown }): string {
  const unit = UNITS[origin];
  return unit ? `it must have ${bound} ${unit}` : `it must be ${bound}, not ${shown(input)}`;
}

/** A message that the schema gives itself outranks these. */
export function messageFor(issue: core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'it is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `it must be ${KINDS[issue.expected] ?? issue.expected}, not ${shown(issue.input)}`;
    case 'invalid_value':
      return issue.values.length === 1
        ? `it must be ${shown(issue.values[0])}, not ${shown(issue.input)}`
        : `${shown(issue.input)} is not one of ${issue.values.join(', ')}`;
    case 'too_small':
      return issue.input === '' ? 'it is empty' : beyond(`at least ${issue.minimum}`, issue);
    case 'too_big':
      return beyond(`at most ${issue.maximum}`, issue);
    case 'invalid_union':
    case 'invalid_format':
      if ('options' in issue && Array.isArray(issue.options)) return `it must be one of ${issue.options.join(', ')}`;
      return issue.input instanceof Object ? undefined : `${shown(issue.input)} is not allowed there`;
    default:
      return undefined;
  }
}
