// A force as a spreadsheet. One of our own makes the template, so that every column has examples.
import { uniq } from 'es-toolkit';
import Papa from 'papaparse';
import type { AnyForce } from '../../../engine/rule-set';
import { listIn } from '../../../forces/drafts';
import { showEntry, showField } from '../../../forces/field-text';
import { listOn, partsOn, type Sheet } from '../../../forces/sheets';
import type { ImportRules } from '../import-rules';
import { COUNT, type Column, columnsOf, partsOf, TROOP } from './columns';

/** Without it Excel reads the file in Windows' own encoding. */
const BYTE_ORDER_MARK = '\ufeff';

function cellOf({ field }: Column, sheet: Sheet | undefined): string {
  if (!sheet) return '';
  if (field.kind === 'notes') return listOn(sheet, field.key).join('; ');
  if (field.kind === 'rules')
    return listOn(sheet, field.key)
      .map((entry) => showEntry(field, entry))
      .join(', ');
  const text = showField(field, sheet.values[field.key]);
  // A spreadsheet would turn "2-1" into a date, but leaves a longer dash alone.
  return field.kind === 'text' && field.notation ? text.replace(/^(\d+)-/, '$1–') : text;
}

/** For each row, the sheet at each depth that begins in it. */
function rowsOf(sheet: Sheet, [key, ...deeper]: readonly string[]): (Sheet | undefined)[][] {
  const below = key === undefined ? [] : partsOn(sheet, key).flatMap((part) => rowsOf(part, deeper));
  return below.length === 0 ? [[sheet]] : below.map((row, at) => [at === 0 ? sheet : undefined, ...row]);
}

export function spreadsheetOf({ builder }: ImportRules, force: AnyForce, size: string): string {
  const draft = builder.draftOf(force);
  const columns = columnsOf(builder).filter(({ field }) => field.kind !== 'notes' || field.key === 'notes');
  const keys = partsOf(builder.unit).map(({ key }) => key);
  const units = listIn(draft, size).troops.flatMap((troop) =>
    uniq(troop.units).flatMap((id) => {
      const unit = draft.units.find((each) => each.id === id);
      const more = { [COUNT.key]: troop.units.filter((each) => each === id).length, [TROOP.key]: troop.name };
      return unit ? rowsOf({ ...unit, values: { ...unit.values, ...more } }, keys) : [];
    }),
  );
  const rows = units.map((sheets) => columns.map((column) => cellOf(column, sheets[column.depth])));
  return `${BYTE_ORDER_MARK}${Papa.unparse([columns.map(({ heading }) => heading), ...rows])}\r\n`;
}

export function templateFor(game: ImportRules): string {
  const { forces, sizes } = game.rules.catalogue;
  return spreadsheetOf(game, forces[0] ?? game.builder.blankForce(), sizes[0]?.id ?? '');
}
