// From a spreadsheet's rows to a force. A row with a name begins a unit, and rows with none continue it.

import { uniq } from 'es-toolkit';
import type { AnyForce } from '../../../engine/rule-set';
import type { Draft } from '../../../forces/builder';
import { forceFrom, listIn, withModelAdded, withTroop, withUnit } from '../../../forces/drafts';
import { MOST_UNITS } from '../../../forces/force-file';
import type { Guesswork } from '../../../forces/guesswork';
import { cut, isBlank, keyOf, type RosterRow, type Spreadsheet } from '../../../forces/roster';
import { contentKeyOf, type Sheet, withValues } from '../../../forces/sheets';
import { Refusal } from '../../refusal';
import type { ImportRules } from '../import-rules';
import { type Cells, type Context, plainValue, readValues } from './cells';
import { COUNT, columnsOf, type Placed, partsOf, placed, TROOP } from './columns';
import { type ColumnSlot, readParts } from './parts';
import { withMiniature } from './stock';

/** Null for one that is left out. */
type UnitColumns = readonly (Placed | undefined | null)[];

/** The rows of one unit. */
interface Block {
  row: number;
  name: string;
  cells: Cells;
  slots: ColumnSlot[];
  /** The cells under headings that mean nothing here. */
  spare: string[];
}

const AS_NOTES = { id: 'notes', label: 'Notes on the card' };
const LEFT_OUT = { id: 'left-out', label: 'Left out' };
const NO_RULE = /^(img|image|picture|photo|url|link|faction)$/i;

function columnsFor({ header }: Spreadsheet, game: ImportRules, guesswork: Guesswork): UnitColumns {
  const all = columnsOf(game.builder);
  const found = placed(header, all);
  const unused = all.filter(({ field }) => field.kind !== 'notes' && !found.some((each) => each?.field === field));
  const readings = [AS_NOTES, LEFT_OUT, ...unused.map(({ heading }) => ({ id: heading, label: heading }))];
  const meant = header.map((subject, at) => {
    if (found[at] || subject === '') return subject;
    const guessed = NO_RULE.test(subject) ? LEFT_OUT.id : AS_NOTES.id;
    const picked = guesswork.pick('', { topic: 'Columns', subject, readings, guessed });
    return picked === AS_NOTES.id ? '' : picked;
  });
  return placed(meant, all).map((column, at) => (meant[at] === LEFT_OUT.id ? null : column));
}

function blockOf({ number: row, cells: texts }: RosterRow, header: readonly string[], columns: UnitColumns): Block {
  if (texts.length > header.length)
    throw new Refusal(`Row ${row} has more cells than the header. Put quote marks round a cell with a list in it.`);
  const cellsWhere = (fits: (column: Placed) => boolean): Cells =>
    new Map(columns.flatMap((column, at) => (column && fits(column) ? [[column.field, texts[at] ?? '']] : [])));
  const cells = cellsWhere(({ depth }) => depth === 0);
  const slots = uniq(columns.map((column) => column?.slot ?? 0))
    .map((slot) => ({ row, cells: cellsWhere((column) => column.depth > 0 && column.slot === slot) }))
    .filter((slot) => [...slot.cells.values()].some((text) => !isBlank(text)));
  const name = [...cells].find(([{ key }]) => key === 'name')?.[1].replaceAll('\n', ' ') ?? '';
  const spare = texts.flatMap((text, at) =>
    columns[at] !== undefined || isBlank(text)
      ? []
      : [header[at], text.replaceAll('\n', ' ')].filter(Boolean).join(': '),
  );
  return { row, name, cells, slots, spare };
}

/** The unit's own cells that are filled in, apart from its name. */
function figuresIn({ cells }: Block): string[] {
  return [...cells].flatMap(([{ key }, text]) => (key === 'name' || text === '' ? [] : `${key} ${text}`));
}

function continues(block: Block, last: Block, game: ImportRules, guesswork: Guesswork): boolean {
  const [own, above] = [figuresIn(block), figuresIn(last)];
  if (block.name !== '' && keyOf(block.name) !== keyOf(last.name)) return false;
  if (own.length === 0) return true;
  const repeats = own.every((figure) => above.includes(figure));
  if (block.name === '' || !repeats) return repeats;
  const textOf = ({ slots: [slot] }: Block): string => [...(slot?.cells.values() ?? [])].join();
  if (block.slots.length === 0 || textOf(block) === textOf(last)) return false;
  const [part] = partsOf(game.builder.unit);
  const picked = guesswork.pick(block.name, {
    topic: 'Repeated names',
    subject: block.name,
    readings: [
      { id: 'same', label: `One unit, with a row for each ${part?.form.noun}` },
      { id: 'other', label: 'A unit for each row' },
    ],
    guessed: 'same',
    isPassing: true,
  });
  return picked === 'same';
}

function blocksIn(sheet: Spreadsheet, game: ImportRules, guesswork: Guesswork): Block[] {
  const columns = columnsFor(sheet, game, guesswork);
  const blocks: Block[] = [];
  for (const row of sheet.rows) {
    const block = blockOf(row, sheet.header, columns);
    const [last, figures] = [blocks.at(-1), figuresIn(block)];
    const isSum = /^((sub|grand )?totals?|sum):?$/i.test(block.name);
    const isBare = figures.every((figure) => block.name === '' && /^(cost|count) /.test(figure));
    if (isSum || (isBare && block.slots.length === 0)) {
      guesswork.warn(`Row ${row.number} is no unit, and is left out: ${cut(row.cells.filter(Boolean).join(' '), 80)}`);
    } else if (last && continues(block, last, game, guesswork)) {
      last.slots.push(...block.slots);
      last.spare.push(...block.spare);
    } else if (block.name === '') throw new Refusal(`Row ${row.number} has no name.`);
    else if (blocks.push(block) > MOST_UNITS)
      throw new Refusal(`This spreadsheet has more than the limit of ${MOST_UNITS} units.`);
  }
  return blocks;
}

function unitOf({ row, name, cells, slots, spare }: Block, game: ImportRules, guesswork: Guesswork): Sheet {
  const context: Context = { game, guesswork, row, model: name, unenforced: [], fittings: [] };
  const values = readValues(game.builder.unit, cells, context);
  const [part] = partsOf(game.builder.unit);
  const parts = part && { [part.key]: readParts(slots, context) };
  let unit: Sheet = { values, parts };
  for (const { item, fit } of context.fittings) {
    const fitted = fit(unit);
    if (fitted) unit = fitted;
    else context.unenforced.push(item);
  }
  const notes = guesswork.notes(name, [...context.unenforced, ...spare]);
  return withMiniature(withValues(unit, { notes }), game);
}

/** Fields one model, in the Troop of that name if there is a name. */
function fielded(
  { builder }: ImportRules,
  draft: Draft,
  id: string,
  { size, name }: Record<'size' | 'name', string>,
): Draft {
  if (name === '') return withModelAdded(builder, draft, id, { size });
  const { troops } = listIn(draft, size);
  const known = troops.findIndex((each) => keyOf(each.name) === keyOf(name));
  const troop = known < 0 ? troops.length : known;
  return withTroop(withModelAdded(builder, draft, id, { size, troop }), size, troop, known < 0 ? { name } : {});
}

export function sheetForce(sheet: Spreadsheet, heading: AnyForce, usual: ImportRules, guesswork: Guesswork): AnyForce {
  const importer = usual.importer?.forHeader?.(sheet.header, guesswork);
  const game = importer ? { ...usual, importer } : usual;
  const { rules, builder } = game;
  const blocks = blocksIn(sheet, game, guesswork);
  if (blocks.length === 0) throw new Refusal('This spreadsheet has no units below its header.');
  const [size = '', ...otherSizes] = rules.catalogue.sizes.map(({ id }) => id);
  let draft: Draft = { ...builder.draftOf(builder.blankForce()), ...heading };
  let models = 0;
  for (const block of blocks) {
    const unit = unitOf(block, game, guesswork);
    const twin = draft.units.find((other) => contentKeyOf(other) === contentKeyOf(unit));
    const added = twin ? { draft, id: twin.id } : withUnit(draft, unit);
    const text = block.cells.get(COUNT)?.replace(/^[x×] ?| ?[x×]$/i, '') ?? '';
    const count = isBlank(text) ? 1 : Number(plainValue(COUNT, text, { row: block.row, model: block.name }));
    if (count === 0) guesswork.warn(`${block.name} has a count of 0, so it is in the force but in no list.`);
    models += count;
    if (models > builder.mostModels)
      throw new Refusal(`This spreadsheet has more than the limit of ${builder.mostModels} models.`);
    draft = added.draft;
    const name = cut(block.cells.get(TROOP) ?? '', TROOP.longest);
    for (let each = 0; each < count; each++) draft = fielded(game, draft, added.id, { size, name });
  }
  const lists = Object.fromEntries([size, ...otherSizes].map((id) => [id, listIn(draft, size)]));
  const { force, fault } = forceFrom(rules, builder, { ...draft, lists });
  if (!force) throw new Refusal(`This spreadsheet does not make a force. ${fault}`);
  return force;
}
