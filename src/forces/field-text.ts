// Between a field's value and the text that a player types or reads.

import { capitalised } from '../display/wording';
import {
  type ChoiceField,
  entryIn,
  type NumberField,
  type PlainField,
  type RulesField,
  type Sheet,
  type Value,
} from './sheets';

type FieldReading = { value: Value; fault?: undefined } | { value?: undefined; fault: string };

const NOTHING = /^(|[-–—−]|none|n\/a)$/i;

function folded(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** "low-wall" is labelled "Low wall". */
export function labelled<Id extends string>(id: Id): { id: Id; label: string } {
  return { id, label: capitalised(id.replaceAll('-', ' ')) };
}

function readNumber(field: NumberField, text: string): FieldReading {
  const { least, most, notation, allowsFractions, isOptional } = field;
  const digits = text
    .replace(/[０-９＋－]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^[–—−]/, '-')
    .replace(/\s*(\+|["″”“]|''|in|inch|inches)$/i, '')
    .replace(',', '.');
  const value = /^[+-]?\d+(\.\d+)?$/.test(digits) ? Number(digits) + 0 : Number.NaN;
  if (value >= least && value <= most && (allowsFractions || Number.isInteger(value))) return { value };
  const written = notation?.read(text);
  if (written !== undefined) return { value: written };
  // Cards print a dash for no modifier.
  if (text !== '' && NOTHING.test(text) && least <= 0 && most >= 0) return { value: 0 };
  const others = [notation?.hint, isOptional && 'nothing'].flatMap((other) => (other ? `, or ${other}` : []));
  return {
    fault: `${field.label} takes a ${allowsFractions ? '' : 'whole '}number from ${least} to ${most}${others.join('')}.`,
  };
}

function readChoice({ label, options }: ChoiceField, text: string): FieldReading {
  const option = options.find((each) => [each.id, each.label].some((name) => folded(name) === folded(text)));
  return option
    ? { value: option.id }
    : { fault: `${label} is one of ${options.map((each) => each.label).join(', ')}.` };
}

/** `4+` and `4` read the same, as do `5"` and `5`, and any letter case. */
export function readField(field: PlainField, typed: string): FieldReading {
  const text = typed.trim();
  const isFree = field.kind === 'text' && !field.notation;
  if (field.isOptional && (isFree ? text === '' : NOTHING.test(text))) return { value: null };
  switch (field.kind) {
    case 'number':
      return readNumber(field, text);
    case 'choice':
      return readChoice(field, text);
    case 'flag':
      if (/^(y|yes|true|x|1|✓)$/i.test(text)) return { value: true };
      return NOTHING.test(text) || /^(n|no|false|0)$/i.test(text)
        ? { value: false }
        : { fault: `${field.label} is yes or no.` };
    case 'text': {
      const value = field.notation ? field.notation.read(text) : text;
      if (!value)
        return { fault: `${field.label} ${field.notation ? `takes ${field.notation.hint}` : 'cannot be empty'}.` };
      return value.length > field.longest
        ? { fault: `${field.label} takes at most ${field.longest} characters.` }
        : { value };
    }
  }
}

/** As a card prints it. `readField` reads it back. */
export function showField(field: PlainField, value: Value | undefined): string {
  if (field.kind === 'flag') return value ? 'Yes' : 'No';
  if (value === null || value === undefined) return '';
  if (field.kind === 'choice') return field.options.find(({ id }) => id === value)?.label ?? String(value);
  if (field.kind === 'text' || typeof value !== 'number') return String(value);
  if (field.style === 'signed') return value > 0 ? `+${value}` : String(value);
  return `${value}${field.style ? { roll: '+', inches: '"' }[field.style] : ''}`;
}

/** "Tough (3)" */
export function showEntry(field: RulesField, entry: string, units: readonly Sheet[] = []): string {
  const { option, taken } = entryIn(field, entry);
  if (!option?.takes) return option?.name ?? entry;
  const known = option.takes.suggest?.(units).find(({ id }) => id === taken);
  return `${option.name} (${known?.label ?? showField(option.takes.field, taken)})`;
}

/** An id for a file from any name, unlike those that are taken. */
export function idFrom(name: string, taken: readonly string[] = []): string {
  const words = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  const stem = (words?.join('-') ?? 'own').replace(/^\d/, 'n$&');
  let id = stem.slice(0, 40);
  for (let nth = 2; taken.includes(id); nth++) id = `${stem.slice(0, 36)}-${nth}`;
  return id;
}
