import { existsSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readImport } from '../../imports';
import { imported } from '../testing/files';

const cell = (value, at) => {
  if (value.day) return `<c r="${at}" s="1"><v>${value.day}</v></c>`;
  if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
  return value ? `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>` : '';
};
const rowsOf = (rows) =>
  rows
    .map((row, y) => `<row r="${y + 1}">${row.map((each, x) => cell(each, `${'ABCDEFGH'[x]}${y + 1}`)).join('')}</row>`)
    .join('');

function workbook(sheets) {
  const names = Object.keys(sheets);
  const link = (type, target, id) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => link('worksheet', `worksheets/${at}.xml`, `s${at}`)).join('')}${link('styles', 'styles.xml', 'look')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}

const HEADER = ['Name', 'Cost', 'Shoot', 'Fight', 'Survive', 'Command', 'Abilities'];
const LIST = [['Night Shift'], [], HEADER, ['Zoë', 9, '4+', 5, 4, '2-1', 'Tough, Agile'], ['Bo', 5, '', 5, 5]];

it('reads a workbook as it does the same cells in CSV', async () => {
  const { force } = await imported(workbook({ List: `${rowsOf(LIST)}<row r="1048576"/>` }));
  expect(force).toEqual((await imported(LIST.map((row) => row.join(';')).join('\n'))).force);
  expect(force.units[0]).toMatchObject({ name: 'Zoë', command: [2, 1], abilities: ['tough', 'agile'] });
});

it('finds the sheet with the list, and says which it read', async () => {
  const { names, said } = await imported(workbook({ Cover: rowsOf([['Hello']]), Team: rowsOf(LIST) }));
  expect([names, said]).toEqual([['Zoë', 'Bo'], expect.stringContaining('only "Team" is read')]);
});

it('names a figure that has become a date', async () => {
  const file = workbook({ List: rowsOf([HEADER, ['Bo', 5, 4, 5, 5, { day: 46_054 }]]) });
  await expect(imported(file)).rejects.toThrow(/Row 2 .* into a date/);
});

it.each([
  [/beyond the limit of row/, { A: `<row r="1048576">${cell(1, 'XFD1048576')}</row>` }],
  [/beyond the limit of row/, { A: '<row r="99999999999"/>' }],
  [/limit of 20 sheets/, Object.fromEntries(Array.from({ length: 21 }, (_, at) => [`S${at}`, '']))],
  [/limit of 5 MB/, { A: ' '.repeat(5_000_001) }],
  [/is empty/, { A: '' }],
  [/is damaged/, { A: '<row r="2"></row><row r="1"></row>' }],
  [/no list of units/, { A: rowsOf([['Milk', 2]]) }],
])('refuses a workbook: %s', async (message, sheets) => {
  await expect(readImport(workbook(sheets), 'list.xlsx')).rejects.toThrow(message);
});

const SAVED = '../shared/faults/10-template.xlsx';

it.skipIf(!existsSync(SAVED))('reads a saved template (skipped when ../shared/faults is not there)', async () => {
  const { names, cost, said } = await imported(new Uint8Array(readFileSync(SAVED)));
  expect([names.length, cost, said]).toEqual([6, 755, '']);
});
