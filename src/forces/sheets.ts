// A unit or a weapon as a player fills it in: labelled fields, whatever shape its game's file gives it.
import { stringify } from 'safe-stable-stringify';
import type { Miniature } from '../display/miniatures';
import type { Rule } from '../engine/rule-set';

/** Null is a field that was left empty. */
export type Value = string | number | boolean | null | readonly string[] | Miniature;

export interface Sheet {
  /** What the file calls it. A new one needs none. */
  id?: string;
  /** By the key of each field. */
  values: Readonly<Record<string, Value>>;
  /** By the key of each part. */
  parts?: Readonly<Record<string, readonly Sheet[]>>;
}

interface Labelled {
  key: string;
  label: string;
  /** What it means, in a sentence. */
  note?: string;
  /** Other names that players' cards and spreadsheets give it. */
  aliases?: readonly string[];
  isOptional?: boolean;
  /** It is one of the row of figures on the card. */
  isStat?: boolean;
  /** Without it, the field always applies. */
  appliesTo?(sheet: Sheet): boolean;
}

/** A game's own way of writing a value, such as "S+1". */
export interface Notation {
  /** Finishes "Type …": "S or S+1". */
  hint: string;
  /** The value in its one right spelling, if the text is one. */
  read(text: string): string | undefined;
}

export interface TextField extends Labelled {
  kind: 'text';
  longest: number;
  /** If given, the only texts allowed. */
  notation?: Notation;
}

export interface NumberField extends Labelled {
  kind: 'number';
  least: number;
  most: number;
  /** Written as "4+", as 5" or as "+1". */
  style?: 'roll' | 'inches' | 'signed';
  allowsFractions?: boolean;
  /** Texts that are allowed besides numbers. */
  notation?: Notation;
}

export interface ChoiceField extends Labelled {
  kind: 'choice';
  /** `rule` is the id of a rule that comes with the option. One that is `unlisted` is read and kept, but not offered. */
  options: readonly { id: string; label: string; rule?: string; unlisted?: boolean }[];
}

export interface FlagField extends Labelled {
  kind: 'flag';
}

export interface RuleOption extends Rule {
  /** The number or name that goes with it, and what that is at first. */
  takes?: {
    field: NumberField | ChoiceField | TextField;
    first: string;
    /** Likely names, given the force's units. */
    suggest?(units: readonly Sheet[]): ChoiceField['options'];
  };
}

/** Holds entries such as "fearless" and "tough/3": an option's id, then whatever it takes. */
export interface RulesField extends Labelled {
  kind: 'rules';
  options: readonly RuleOption[];
  /** Its options speak for themselves, so a card names them without their texts. */
  isBrief?: boolean;
  most: number;
  /** Why an option would do nothing on this sheet. It then cannot be added. */
  mismatchOn?(sheet: Sheet, option: string): string | undefined;
}

/** Holds short texts that stay on the card and have no effect. */
export interface NotesField extends Labelled {
  kind: 'notes';
  longest: number;
  most: number;
}

export interface MiniatureField extends Labelled {
  kind: 'miniature';
}

/** The fields that hold one thing that can be typed. */
export type PlainField = TextField | NumberField | ChoiceField | FlagField;
export type Field = PlainField | RulesField | NotesField | MiniatureField;

/** Sheets within a sheet: a unit's weapons, a weapon's profiles, a card's damage tracks. */
export interface SheetPart {
  key: string;
  label: string;
  form: SheetForm;
  least: number;
  most: number;
  /** Rows of figures in one table, where each new row starts as the last. */
  isTable?: boolean;
}

export interface SheetForm {
  /** "unit", "weapon" */
  noun: string;
  fields: readonly Field[];
  parts?: readonly SheetPart[];
  /** A sound sheet to start from. */
  blank: Sheet;
}

export function nameOn(sheet: Sheet): string {
  return textOn(sheet, 'name');
}

export function textOn({ values }: Sheet, key: string): string {
  const value = values[key];
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function listOn({ values }: Sheet, key: string): readonly string[] {
  const value = values[key];
  return Array.isArray(value) ? value : [];
}

export function partsOn(sheet: Sheet, key: string): readonly Sheet[] {
  return sheet.parts?.[key] ?? [];
}

export function withValues(sheet: Sheet, values: Sheet['values']): Sheet {
  return { ...sheet, values: { ...sheet.values, ...values } };
}

export function withParts(sheet: Sheet, key: string, sheets: readonly Sheet[]): Sheet {
  return { ...sheet, parts: { ...sheet.parts, [key]: sheets } };
}

/** Changes a row of a table. The rows under it follow, for as long as they had the same figure. */
export function withRow(rows: readonly Sheet[], index: number, row: Sheet): Sheet[] {
  const [before, next] = rows.slice(index);
  const shared = Object.entries(row.values).filter(
    ([key, value]) => value !== before?.values[key] && next?.values[key] === before?.values[key],
  );
  const below =
    next && shared.length > 0 ? withRow(rows, index + 1, withValues(next, Object.fromEntries(shared))) : rows;
  return below.with(index, row);
}

export function fieldsFor(form: SheetForm, sheet: Sheet): Field[] {
  return form.fields.filter((field) => field.appliesTo?.(sheet) ?? true);
}

/** The same for two sheets that say the same, whatever their ids. */
export function contentKeyOf(sheet: Sheet): string {
  return stringify(sheet, (key, value) => (key === 'id' ? undefined : value)) ?? '';
}

/** An entry of a rules field, taken apart. */
export function entryIn(field: RulesField, entry: string): { option: RuleOption | undefined; taken: string } {
  const [id, taken = ''] = entry.split('/');
  return { option: field.options.find((each) => each.id === id), taken };
}
