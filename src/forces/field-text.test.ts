import { expect, it } from 'vitest';
import { idFrom, readField } from './field-text';
import { pairNotation, stat } from './fields';
import { withRow } from './sheets';

const read = (field, ...texts) => texts.map((text) => readField(field, text)).map(({ value, fault }) => fault ?? value);

it('reads a figure however a card prints it', () => {
  expect(read(stat('m', 'M', [0, 20]), '5', ' 5" ', '5″', '5 in', '5+', '+5', '–')).toEqual([5, 5, 5, 5, 5, 5, 0]);
  expect(read(stat('ap', 'AP', [-6, 0]), '-1', '−1', '–1', '-0')).toEqual([-1, -1, -1, 0]);
  expect(read(stat('bs', 'BS', [1, 7], { isOptional: true }), '', '-', 'N/A')).toEqual([null, null, null]);
  expect(read(stat('r', 'Range', [0, 9], { allowsFractions: true }), '1.5', '1,5"')).toEqual([1.5, 1.5]);
});

it('says what a field takes when the text is something else', () => {
  expect(new Set(read(stat('s', 'Size', [1, 4]), '', '0', '5', '1.5', '1e0', '0x2', 'big', '-'))).toEqual(
    new Set(['Size takes a whole number from 1 to 4.']),
  );
  const pair = { kind: 'text', key: 'mov', label: 'MOV', longest: 5, notation: pairNotation(1, 12, '4-2') };
  const fault = 'MOV takes two numbers from 1 to 12, as in 4-2.';
  expect(read(pair, '4 – 2', '6"/4"', '4-', '4-13')).toEqual(['4-2', '6-4', fault, fault]);
});

it('makes an id of any name, unlike those that are taken', () => {
  expect(['Zoë’s Gun', '3rd Man', '鬼'].map((name) => idFrom(name))).toEqual(['zoe-s-gun', 'n3rd-man', 'own']);
  expect(idFrom('Gun', ['gun', 'gun-2'])).toBe('gun-3');
  expect(idFrom('w'.repeat(60), ['w'.repeat(40)])).toBe(`${'w'.repeat(36)}-2`);
});

it('runs a changed figure down the rows that shared it', () => {
  const rows = [6, 6, 6, 5, 6].map((mov, dv) => ({ values: { mov, dv } }));
  const changed = withRow(rows, 1, { values: { mov: 8, dv: 9 } }).map(({ values }) => `${values.mov} ${values.dv}`);
  expect(changed).toEqual(['6 0', '8 9', '8 2', '5 3', '6 4']);
});
