import { readdirSync, readFileSync } from 'node:fs';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { battlefieldSchema } from '../terrain/format';
import { generateTable } from './generator';
import { laidOut, layoutOf, propIn, withLayout, withoutLayout } from './layout';
import { lossesAt } from './losses';
import { changed } from './tools';
import { withHalfMirrored } from './turning';

const FOLDER = new URL('../../../assets/battlefields/', import.meta.url);
const shipped = readdirSync(FOLDER).map((name) =>
  battlefieldSchema.parse(JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'))),
);
const dustgate = shipped.find(({ id }) => id === 'dustgate');
/** Two of Dustgate's stand in one corner of H4. */
const barrelsIn = ({ props }) => props.filter(({ at }) => `${at}` === '8,4,1');

test.each(shipped)('the first edit to $name, or to a table generated like it, drops nothing', (pattern) => {
  const random = xoroshiro128plus(1);
  for (const table of [pattern, generateTable(pattern, { roll: (sides) => uniformInt(random, 1, sides) })]) {
    expect(layoutOf(laidOut(table, layoutOf(table)))).toEqual(layoutOf(table));
    const stroked = changed(table, { adds: { objectives: [[1, 1]] }, takes: {} });
    expect(layoutOf(stroked)).toEqual({ ...layoutOf(table), objectives: [...table.objectives, [1, 1]] });
  }
});

test('of two props in one corner, the eraser takes one, a new prop replaces both, and a mirror keeps both', () => {
  const [one, other] = barrelsIn(dustgate);
  const crate = propIn([8, 4, 1], 'crate', [1, -1]);
  expect(barrelsIn(withoutLayout(dustgate, { props: [one] }))).toEqual([other]);
  expect(barrelsIn(withLayout(dustgate, { props: [crate] }))).toEqual([crate]);
  expect(barrelsIn(withHalfMirrored(dustgate, 'north-south'))).toEqual([one, other]);
});

test('a smaller size names what it would drop', () => {
  const table = withLayout(laidOut(dustgate, {}), {
    floors: [2, 3].map((col) => ({ at: [col, 2, 2], kind: 'full' })),
    ladders: [{ at: [2, 2, 1], edge: 'S' }],
    props: [propIn([8, 1, 1], 'crate', [0, 0])],
    objectives: [[8, 3]],
  });
  expect(lossesAt(table, [8, 8, 1])).toEqual(['2 floors']);
  expect(lossesAt(table, [2, 8, 2])).toEqual(['1 floor', '1 prop', '1 objective']);
  expect([lossesAt(table, [8, 3, 2]), lossesAt(table, [20, 20, 8])]).toEqual([[], []]);
});
