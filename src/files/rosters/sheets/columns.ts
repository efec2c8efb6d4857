// A spreadsheet's columns, which follow from the form that a rule set gives its units.

import { capitalised } from '../../../display/wording';
import type { Builder } from '../../../forces/builder';
import { keyOf } from '../../../forces/roster';
import type { Field, MiniatureField, NumberField, SheetForm, SheetPart, TextField } from '../../../forces/sheets';

export interface Column {
  /** As the template heads it. */
  heading: string;
  /** 0 for the unit, 1 for its weapon or track, 2 for a weapon's profile. */
  depth: number;
  field: Exclude<Field, MiniatureField>;
  /** The keys of all that it may be headed. */
  keys: string[];
}

/** A column of one spreadsheet. A row may hold several weapons side by side, each in a `slot`. */
export interface Placed extends Column {
  slot: number;
}

export const COUNT: NumberField = {
  kind: 'number',
  key: 'count',
  label: 'Count',
  aliases: ['Qty', 'Quantity', 'Number', 'Models', 'Amount'],
  least: 0,
  most: 60,
};
export const TROOP: TextField = {
  kind: 'text',
  key: 'troop',
  label: 'Troop',
  aliases: ['Group', 'Combat Group'],
  longest: 40,
};

export const NAME_KEYS = ['name', 'unit', 'unitname', 'model', 'modelname', 'fighter', 'fightername', 'trooper'];

/** The parts within parts, from the unit's own inwards. */
export function partsOf(form: SheetForm): SheetPart[] {
  const [part] = form.parts ?? [];
  return part ? [part, ...partsOf(part.form)] : [];
}

function columnsOn({ noun, fields }: SheetForm, depth: number): Column[] {
  return fields.flatMap((field): Column[] => {
    if (field.kind === 'miniature') return [];
    const labels = [field.label, field.key, ...(field.aliases ?? [])];
    const ofPart = labels.map((label) => `${noun} ${label}`);
    if (depth === 0) {
      const keys = field.key === 'name' ? NAME_KEYS : [...labels, ...ofPart].map(keyOf);
      return [{ heading: field.label, depth, field, keys }];
    }
    const isName = field.key === 'name';
    const title = capitalised(noun);
    const others = isName && depth === 1 ? ['Equipment', 'Gear', 'Wargear', 'Weapons and equipment'] : [];
    const names = [...(isName ? [noun, `${noun}s`] : []), ...labels, ...ofPart, ...others];
    const keys = [...names, ...labels.map((label) => `weapon ${label}`).filter(() => !isName)].map(keyOf);
    const heading = isName ? title : field.kind === 'notes' ? `${title} ${field.label.toLowerCase()}` : field.label;
    return [{ heading, depth, field, keys }];
  });
}

export function columnsOf({ unit, troops }: Builder): Column[] {
  const fields = [...unit.fields.slice(0, 1), COUNT, ...(troops ? [TROOP] : []), ...unit.fields.slice(1)];
  const columns = [{ ...unit, fields }, ...partsOf(unit).map(({ form }) => form)].flatMap(columnsOn);
  return columns.map((column) => (troops && column.field === TROOP ? { ...column, heading: troops.noun } : column));
}

function namesPart({ depth, field }: Column): boolean {
  return depth === 1 && field.key === 'name';
}

/**
 * The column under each heading, if it is known. A heading that both a unit and a weapon could have is the weapon's
 * once the weapons have begun. A second "Weapon", or a "Weapon 2", begins the next one.
 */
export function placed(header: readonly string[], columns: readonly Column[]): (Placed | undefined)[] {
  const found: (Placed | undefined)[] = [];
  let weapons = 0;
  for (const heading of header) {
    const keys = [keyOf(heading), keyOf(heading.replace(/\([^()]*\)|\d+/g, ''))];
    const slotOf = (column: Column): number => {
      if (namesPart(column)) return weapons;
      return column.depth === 0 ? 0 : Math.max(0, weapons - 1);
    };
    const free = keys
      .flatMap((key) => {
        const fitting = columns.filter((column) => column.keys.includes(key));
        return weapons > 0 ? fitting.toSorted((a, b) => Number(b.depth > 0) - Number(a.depth > 0)) : fitting;
      })
      .map((column) => ({ ...column, slot: slotOf(column) }))
      .filter(
        ({ field, slot, depth }) => !found.some((it) => it?.field === field && it.slot === slot && it.depth === depth),
      );
    // "Name" and "Notes" are the unit's wherever they stand.
    const column =
      free.find(({ depth, field }) => depth === 0 && (field.kind === 'notes' || field.key === 'name')) ?? free[0];
    if (column && namesPart(column)) weapons++;
    found.push(column);
  }
  return found;
}
