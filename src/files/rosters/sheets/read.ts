// From CSV or TSV to a header and rows. The header tells the separator and the rule set.
import Papa from 'papaparse';
import { isBlank, keyOf, type RosterRow, type Spreadsheet } from '../../../forces/roster';
import { RULE_SETS } from '../../../rules/registry';
import { Refusal } from '../../refusal';
import { checkRosterSize, LAST_HEADER_ROW, MOST_COLUMNS, MOST_ROWS } from '../limits';
import { oneLine, tidied } from '../text';
import { columnsOf, NAME_KEYS, placed } from './columns';

const SEPARATORS = ['\t', ';', ',', '|'];
const OPENING = 50_000;
const FEWEST_STATS = 2;
/** A row that names this many stats is a header even without "Name". */
const PLAINLY_A_HEADER = 4;

interface Header {
  delimiter: string;
  /** Counted from 0. */
  row: number;
  cells: string[];
}

/** Every row near the top that could be the header. */
function headersIn(text: string): Header[] {
  return SEPARATORS.flatMap((delimiter) =>
    Papa.parse<string[]>(text.slice(0, OPENING), { delimiter, newline: '\n', preview: LAST_HEADER_ROW })
      .data.map((cells, row) => ({ delimiter, row, cells: cells.slice(0, MOST_COLUMNS + 1).map(oneLine) }))
      .filter(({ cells }) => cells.length > 1),
  );
}

function hasNames({ cells }: Header): boolean {
  return cells.some((cell) => NAME_KEYS.includes(keyOf(cell)));
}

interface Fit {
  header: Header;
  rules: string;
  stats: number;
  score: number;
}

/** Each header against each rule set, best first. */
async function fitsOf(headers: readonly Header[], preferred?: string): Promise<Fit[]> {
  if (headers.length === 0) return [];
  const builders = await Promise.all(RULE_SETS.map((listing) => listing.builder()));
  const fits = builders.flatMap((builder, at) =>
    headers.map((header) => {
      const known = placed(header.cells, columnsOf(builder)).flatMap((column) => column?.field ?? []);
      const rules = RULE_SETS[at]?.id ?? '';
      const stats = known.filter(({ isStat }) => isStat).length;
      return { header, rules, stats, score: known.length + stats + (rules === preferred ? 0.5 : 0) };
    }),
  );
  return fits.toSorted((a, b) => b.score - a.score);
}

/** Gives nothing for a text that is no spreadsheet at all. */
async function refuseNameless(headers: readonly Header[]): Promise<undefined> {
  const [best] = await fitsOf(headers);
  if (best && best.stats >= PLAINLY_A_HEADER)
    throw new Refusal(`This spreadsheet’s header, in row ${best.header.row + 1}, needs a column called "Name".`);
}

async function bestFit(headers: readonly Header[], preferred?: string): Promise<[Header, string] | undefined> {
  const [best, ...others] = await fitsOf(headers, preferred);
  if (!best || best.score < 2) return undefined;
  const isClear =
    best.stats >= FEWEST_STATS && !others.some((it) => it.score === best.score && it.rules !== best.rules);
  if (isClear || preferred) return [best.header, isClear ? best.rules : (preferred ?? '')];
  throw new Refusal(
    'This spreadsheet’s header has too few stats to tell its game. Start from a template: see "From a spreadsheet" in the workshop.',
  );
}

function rowsIn(text: string, { delimiter, row: headerRow }: Header): RosterRow[] {
  const rows: RosterRow[] = [];
  let number = 0;
  // A space before an opening quote would make it part of the text.
  Papa.parse<string[]>(text.replace(new RegExp(`([${delimiter}]) +"`, 'g'), '$1"'), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      if (++number > headerRow && errors.length > 0)
        throw new Refusal(`Row ${number} has a quote mark that opens a cell and does not close it.`);
      const width = data.findLastIndex((cell) => cell.trim() !== '') + 1;
      if (width > MOST_COLUMNS) throw new Refusal(`Row ${number} has more than the limit of ${MOST_COLUMNS} columns.`);
      const cells = data.slice(0, width).map(tidied);
      if (cells.some((cell) => !isBlank(cell) && !/^:?-+:?$/.test(cell))) rows.push({ number, cells });
      if (rows.length > MOST_ROWS) throw new Refusal(`This spreadsheet has more than the limit of ${MOST_ROWS} rows.`);
    },
  });
  return rows;
}

export async function readSpreadsheet(given: string, preferred?: string): Promise<Spreadsheet | undefined> {
  const withPlainEnds = (text: string): string => text.replace(/\r\n?/g, '\n');
  const headers = headersIn(withPlainEnds(given.slice(0, OPENING)));

  const fit = await bestFit(headers.filter(hasNames), preferred);
  if (!fit) return refuseNameless(headers);
  checkRosterSize(given.length, 'This spreadsheet');
  const [header, rules] = fit;
  const all = rowsIn(withPlainEnds(given), header);
  const groupsColumns = ({ number, cells }: RosterRow): boolean =>
    number === header.row && cells.filter(Boolean).length > 1;
  const titles = all
    .filter((row) => row.number <= header.row && !groupsColumns(row))
    .map(({ cells }) => oneLine(cells.join(' ')))
    .filter((title) => !/^(sep=|# )/i.test(title));
  const headings = header.cells.slice(0, header.cells.findLastIndex(Boolean) + 1);
  const repeatsHeader = ({ cells }: RosterRow): boolean => keyOf(cells.join()) === keyOf(headings.join());
  return {
    kind: 'roster',
    rules,
    name: titles[0] ?? '',
    description: titles.slice(1).join(' '),
    warnings: [],
    header: headings,
    rows: all.filter((row) => row.number > header.row + 1 && !repeatsHeader(row)),
  };
}
