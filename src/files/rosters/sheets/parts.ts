// A unit's weapons or tracks, from its own row and those that continue it.
import { uniq } from 'es-toolkit';
import { type Fitting, isBlank, itemsIn } from '../../../forces/roster';
import { listOn, partsOn, type Sheet, type SheetPart, withParts, withValues } from '../../../forces/sheets';
import { Refusal } from '../../refusal';
import { type Cells, type Context, entryFor, readValues } from './cells';
import { partsOf } from './columns';
import { isStocked, weaponNamed } from './stock';

const MOST_COPIES = 12;

/** The cells of one weapon or track, and the row that they stand in. */
export interface ColumnSlot {
  row: number;
  cells: Cells;
}

/** "Pistol x2" and "2x Pistol" are two pistols. */
function counted(text: string): { name: string; count: number } {
  const [, before, name = text, after] = /^(?:(\d\d?) ?[x×] )?(.+?)(?: \(?[x×] ?(\d\d?)\)?)?$/i.exec(text) ?? [];
  return { name, count: Math.min(MOST_COPIES, Number(before ?? after ?? 1)) };
}

/** An item that is one of the unit's own rules, such as a Jump Pack. */
function ruleNamed(name: string, { game }: Context): Fitting | undefined {
  for (const field of game.builder.unit.fields) {
    if (field.kind !== 'rules' || field.isBrief) continue;
    const entry = field.options.map((option) => entryFor(option, name)).find(Boolean);
    if (!entry) continue;
    return (unit) => {
      const entries = uniq([...listOn(unit, field.key), entry]);
      return entries.length > field.most ? undefined : withValues(unit, { [field.key]: entries });
    };
  }
  return undefined;
}

function namedOnly(text: string, context: Context): Sheet[] {
  return itemsIn(text).flatMap((item) => {
    const { name, count } = counted(item);
    const { game, model, guesswork } = context;
    const fit =
      !isStocked(name, game) && (ruleNamed(name, context) ?? game.importer?.fittingFor?.(name, model, guesswork));
    if (fit) {
      context.fittings.push({ item, fit });
      return [];
    }
    const weapon = weaponNamed(name, context);
    if (!weapon) context.unenforced.push(item);
    return weapon ? Array<Sheet>(count).fill(weapon) : [];
  });
}

function checkCount(sheets: readonly Sheet[], { most, form }: SheetPart, { row, model }: Context): void {
  if (sheets.length > most)
    throw new Refusal(`Row ${row} gives ${model} more than the limit of ${most} ${form.noun}s.`);
}

export function readParts(slots: readonly ColumnSlot[], unitContext: Context): Sheet[] {
  const [part, inner] = partsOf(unitContext.game.builder.unit);
  if (!part) return [];
  const nameField = part.form.fields.find(({ key }) => key === 'name');
  const sheets: Sheet[] = [];
  for (const { row, cells } of slots) {
    const context: Context = { ...unitContext, row, unenforced: [] };
    const text = (nameField && cells.get(nameField)) ?? '';
    const hasFigures = [...cells].some(([field, cell]) => field !== nameField && !isBlank(cell));
    const { name, count } = counted(text);
    const last = sheets.at(-1);
    const profiles = inner && hasFigures ? [{ values: readValues(inner.form, cells, context) }] : [];
    if (!hasFigures) sheets.push(...namedOnly(text, context));
    else if (inner && last && text === '') {
      const all = [...partsOn(last, inner.key), ...profiles];
      checkCount(all, inner, context);
      sheets.splice(-1, 1, withParts(last, inner.key, all));
    } else {
      const named = nameField ? new Map([...cells, [nameField, name || 'Weapon']]) : cells;
      const values = readValues(part.form, named, context, part.isTable ? last : undefined);
      sheets.push(...Array<Sheet>(count).fill(inner ? { values, parts: { [inner.key]: profiles } } : { values }));
    }
    checkCount(sheets, part, context);
    unitContext.unenforced.push(
      ...context.unenforced.map((thing) => (hasFigures && name ? `${name}: ${thing}` : thing)),
    );
  }
  if (sheets.length >= part.least) return unitContext.game.importer?.joinWeapons?.(sheets) ?? sheets;
  unitContext.guesswork.warn(`${unitContext.model} has no ${part.form.noun}, and gets an ordinary one.`);
  return [part.form.blank];
}
