// An `.xlsx` workbook, as the text that copying its cells would give.
import { strFromU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { keyOf } from '../../../forces/roster';
import type { FileText } from '../../parsing/text';
import { excerptOf, Refusal } from '../../refusal';
import { LAST_HEADER_ROW } from '../limits';
import { unpackWorkbook } from '../zip';
import { NAME_KEYS } from './columns';

const MOST_SHEETS = 20;
/** A cell with something in it, or a row with such a cell, and its address. */
const FILLED = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br\s*=\s*["']([^"'<>]*)["'][^<>]*(?<!\/)>(?!\s*<\/)/g;
const NEAR = /^([A-Z]|[A-F][A-Z])?\d{1,4}$/;
/** Empty rows may be formatted down to the last that a sheet can have. */
const ENDLESS_ROW = /<(?:\w+:)?row\s[^<>]*?\br\s*=\s*["'](?!(?:10)?\d{1,5}["']|\d{6}["'])/;

/** The library fills in every cell up to the farthest, so one stray cell could take gigabytes. */
function checkExtent(files: Record<string, Uint8Array>): void {
  for (const xml of Object.values(files).map((bytes) => strFromU8(bytes))) {
    if ((xml.match(/<(?:\w+:)?sheet\s/g)?.length ?? 0) > MOST_SHEETS)
      throw new Refusal(`This workbook has more than the limit of ${MOST_SHEETS} sheets.`);
    if (!/<(?:\w+:)?sheetData/.test(xml)) continue;
    if (ENDLESS_ROW.test(xml) || [...xml.matchAll(FILLED)].some(([, address = '']) => !NEAR.test(address)))
      throw new Refusal('This workbook has cells beyond the limit of row 9,999 or column FZ.');
  }
}

function textOf(cell: unknown): string {
  // Only a date is an object, and its JSON begins "2026-02-01.
  return cell instanceof Object ? JSON.stringify(cell).slice(1, 11) : String(cell ?? '');
}

function hasHeader({ data }: Sheet): boolean {
  return data
    .slice(0, LAST_HEADER_ROW)
    .some((row) => row.filter(Boolean).length > 2 && row.some((cell) => NAME_KEYS.includes(keyOf(textOf(cell)))));
}

export async function workbookText(zip: Uint8Array): Promise<FileText> {
  const files = unpackWorkbook(zip);
  checkExtent(files);
  // Packed again, so that the library unpacks only what has been checked.
  const sheets = await readWorkbook(zipSync(files, { level: 0 }).slice().buffer).catch(() => {
    throw new Refusal('This workbook is damaged. Save it again, or copy the cells and paste them.');
  });
  const filled = sheets.filter(({ data }) => data.length > 0);
  const read = filled.find(hasHeader) ?? filled[0];
  if (!read) throw new Refusal('This workbook is empty.');
  const text = Papa.unparse(
    read.data.map((row) => row.map(textOf)),
    { delimiter: '\t', newline: '\n' },
  );
  const note = `Of this workbook’s ${filled.length} sheets, only "${excerptOf(read.sheet)}" is read.`;
  return { text, notes: filled.length > 1 ? [note] : [] };
}
