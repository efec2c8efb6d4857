// From the cells of one row to the values of a unit, a weapon or a track.

import { uniq } from 'es-toolkit';
import { readField, showEntry, showField } from '../../../forces/field-text';
import { type Guesswork, NOT_ENFORCED, type Reading } from '../../../forces/guesswork';
import { cut, type Fitting, isBlank, itemsIn, keyOf } from '../../../forces/roster';
import type {
  ChoiceField,
  Field,
  PlainField,
  RuleOption,
  RulesField,
  Sheet,
  SheetForm,
  Value,
} from '../../../forces/sheets';
import { Refusal } from '../../refusal';
import type { ImportRules } from '../import-rules';

/** The text under each field that has a column. */
export type Cells = ReadonlyMap<Field, string>;

export interface Context {
  game: ImportRules;
  guesswork: Guesswork;
  row: number;
  model: string;
  /** Gains what no rule stands for. */
  unenforced: string[];
  /** Gains what is listed as an item and is no weapon. */
  fittings: { item: string; fit: Fitting }[];
}

const CURRENCY = /(?<=\d) ?(pts?|points?|cr|creds?|credits?)\.?$/i;
const DATE = /^\d{1,2}[-. ](jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])|^\d+[-/.]\d+[-/.]\d{2,}/i;

export function plainValue(field: PlainField, text: string, { row, model }: Pick<Context, 'row' | 'model'>): Value {
  const bare = field.key === 'cost' ? text.replace(CURRENCY, '') : text;
  const { value, fault } = readField(field, bare.replaceAll('\n', ' '));
  if (fault === undefined) return value;
  const advice = DATE.test(text) ? ' The spreadsheet has turned it into a date: format that column as text.' : '';
  throw new Refusal(`Row ${row} (${cut(model, 40)}) has "${cut(text, 40)}", but ${fault}${advice}`);
}

function choiceIn(field: ChoiceField, text: string, usual: Value, { guesswork, model, unenforced }: Context): Value {
  const { value } = readField(field, text);
  if (value !== undefined) return value;
  const key = keyOf(text);
  const near =
    field.options.find(({ label }) => keyOf(label).startsWith(key)) ??
    field.options.find(({ id, label }) => key.includes(keyOf(id)) || (key.length > 2 && keyOf(label).includes(key)));
  const picked = guesswork.pick(model, {
    topic: field.label,
    subject: text,
    readings: [...(field.isOptional ? [NOT_ENFORCED] : []), ...field.options],
    guessed: near?.id ?? String(usual ?? NOT_ENFORCED.id),
  });
  if (!near) unenforced.push(`${field.label}: ${text}`);
  return field.options.find(({ id }) => id === picked)?.id ?? null;
}

/** "Tough (3)", "Tough/3" and "tough 3" are one entry. */
export function entryFor({ id, name, takes }: RuleOption, text: string): string | undefined {
  const isNamed = (words: string): boolean => [id, name].map(keyOf).includes(keyOf(words));
  if (!takes) return isNamed(text) ? id : undefined;
  const [, head = '', taken = ''] = /^([^(/:]+)[(/:]([^)]*)\)?$/.exec(text) ?? /^(.+?) ?(\d+"?)$/.exec(text) ?? [];
  const value = isNamed(head) ? readField(takes.field, taken).value : undefined;
  return value === undefined ? undefined : `${id}/${value}`;
}

function ruleIn(field: RulesField, text: string, { guesswork, model }: Context): string {
  const usual = ({ id, takes }: RuleOption): string => (takes ? `${id}/${takes.first}` : id);
  const readings = field.options.map(
    (option): Reading => ({ id: usual(option), label: showEntry(field, usual(option)), detail: option.text }),
  );
  const near = field.options.find(({ name }) => keyOf(text.replace(/\(.*|[\d+]+$/, '')) === keyOf(name));
  const guessed = near ? usual(near) : NOT_ENFORCED.id;
  return guesswork.pick(model, { topic: field.label, subject: text, readings: [NOT_ENFORCED, ...readings], guessed });
}

/** A rule in the wrong column goes to the field that has it. */
function readRules(form: SheetForm, cells: Cells, context: Context): Record<string, string[]> {
  const fields = form.fields.filter((field) => field.kind === 'rules');
  const lists: Record<string, string[]> = {};
  for (const field of fields) if (cells.has(field)) lists[field.key] = [];
  for (const field of fields) {
    for (const text of itemsIn(cells.get(field) ?? '')) {
      const [home, entry] = [field, ...fields]
        .flatMap((each) => each.options.map((option) => [each, entryFor(option, text)] as const))
        .find(([, found]) => found) ?? [field];
      const { game, model, guesswork } = context;
      const fit = !entry && form === game.builder.unit && game.importer?.fittingFor?.(text, model, guesswork);
      if (fit) {
        context.fittings.push({ item: text, fit });
        continue;
      }
      const picked = entry ?? ruleIn(field, text, context);
      const list = lists[home.key] ?? [];
      if (picked === NOT_ENFORCED.id || list.length >= home.most) context.unenforced.push(text);
      else lists[home.key] = uniq([...list, picked]);
    }
  }
  return lists;
}

/** What stands for a cell that is empty, or for a column that is not there. */
function unstated(field: PlainField, hasColumn: boolean, usual: Value, context: Context): Value {
  if (hasColumn && field.isOptional) return null;
  const isZero = hasColumn && field.kind === 'number' && field.key !== 'cost' && readField(field, '0').value === 0;
  if (isZero) return 0;
  if ((field.isStat || field.key === 'cost') && usual !== null && usual !== 0) {
    const where = hasColumn ? `Row ${context.row} (${context.model}) has no` : 'There is no column for';
    context.guesswork.warn(`${where} ${field.label}, so it is taken as ${showField(field, usual)}.`);
  }
  return usual;
}

/** `before` is the row above in a table of tracks, whose figures hold until they are changed. */
export function readValues(form: SheetForm, given: Cells, context: Context, before?: Sheet): Sheet['values'] {
  const respell = context.game.importer?.respell;
  const cells = new Map([...given].map(([field, text]) => [field, respell?.(field.key, text) ?? text]));
  const values: Record<string, Value> = { ...form.blank.values, ...readRules(form, cells, context) };
  for (const field of form.fields) {
    const [text = '', usual = null] = [cells.get(field), values[field.key]];
    if (field.kind === 'rules' || field.kind === 'miniature') continue;
    if (field.kind === 'notes')
      context.unenforced.push(
        ...text
          .split(/[;\n]/)
          .map((it) => it.trim())
          .filter((it) => !isBlank(it)),
      );
    else if (text === '')
      values[field.key] = before?.values[field.key] ?? unstated(field, cells.has(field), usual, context);
    else if (field.kind === 'choice') values[field.key] = isBlank(text) ? usual : choiceIn(field, text, usual, context);
    else if (field.kind === 'text' && !field.notation)
      values[field.key] = context.guesswork.name(text.replaceAll('\n', ' '), field.longest);
    else values[field.key] = plainValue(field, text, context);
  }
  return values;
}
