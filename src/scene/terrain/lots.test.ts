import fc from 'fast-check';
import { expect, test } from 'vitest';
import glassDistrict from '../../../assets/battlefields/glass-district.json';
import { battlefieldSchema } from '../../battlefield/terrain/format';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { lotsOf } from './lots';
import { lotGeometry } from './scenery';

const DISTRICT = battlefieldSchema.parse(glassDistrict);
const LOTS = lotsOf(terrainOf(DISTRICT));

function without(col, row) {
  const lists = ['floors', 'ramps', 'barriers', 'ladders', 'props', 'areas'];
  const kept = lists.map((list) => [list, DISTRICT[list].filter(({ at }) => at[0] !== col || at[1] !== row)]);
  return lotsOf(terrainOf({ ...DISTRICT, ...Object.fromEntries(kept) }));
}

function drawn(lot) {
  const arrays = Object.values(lotGeometry(lot)).flatMap(({ attributes }) => Object.values(attributes));
  return Buffer.concat(arrays.map(({ array }) => Buffer.from(array.buffer)));
}

test('every floor of a table is in exactly one lot', () => {
  expect(LOTS.map(({ floored }) => floored.filter(({ level }) => level === 1).length)).toEqual([64, 64, 64, 64]);
  expect(LOTS.flatMap(({ floored }) => floored)).toHaveLength(terrainOf(DISTRICT).floored.length);
});

test('a change well inside one lot leaves the others as they were', () => {
  const { at } = DISTRICT.barriers.find(({ at: [col, row] }) => col < 8 && row < 8);
  expect(without(...at).map(({ looks }, index) => looks === LOTS[index].looks)).toEqual([false, true, true, true]);
});

test('a lot that is kept would have been built the same', () => {
  const before = LOTS.map(drawn);
  const nearBorder = fc.constantFrom(...DISTRICT.barriers.filter(({ at }) => [7, 10].includes(at[0])));
  const property = fc.property(nearBorder, ({ at }) => {
    const kept = without(...at).map(
      (lot, index) => lot.looks === LOTS[index].looks && drawn(lot).equals(before[index]),
    );
    expect(kept).toEqual(without(...at).map(({ looks }, index) => looks === LOTS[index].looks));
    expect(kept).toContain(true);
  });
  fc.assert(property, { seed: 1, numRuns: 4 });
});
