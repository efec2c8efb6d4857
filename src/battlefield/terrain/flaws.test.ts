import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { edgesRound } from '../editing/layout';
import { flawsOf } from './flaws';
import { battlefieldSchema } from './format';

const FOLDER = new URL('../../../assets/battlefields/', import.meta.url);
const zones = [
  { edge: 'S', depth: 1 },
  { edge: 'N', depth: 1 },
];
const flaws = (pieces) =>
  flawsOf(
    battlefieldSchema.parse({
      format: 'parapet-battlefield',
      version: 1,
      id: 't',
      name: 'T',
      size: [6, 6, 3],
      zones,
      ...pieces,
    }),
  ).map(({ text }) => text);

const roof = { at: [3, 3, 2], kind: 'full' };
const ramp = { at: [2, 3, 1], rises: 'E' };
const box = (kind) => edgesRound([3, 3], [3, 3], 1).map((side) => ({ ...side, kind }));
const cutOff = (cube) => `The objective at ${cube} cannot be reached on foot by both sides.`;

test.each(readdirSync(FOLDER))('%s has no flaw', (name) => {
  expect(flaws(JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')))).toEqual([]);
});

test.each([
  ['walls', { barriers: box('wall') }, [cutOff('C3')]],
  ['windows', { barriers: box('window') }, [cutOff('C3')]],
  ['low walls', { barriers: box('low-wall') }, []],
  ['walls with a door', { barriers: [...box('wall'), { at: [3, 4, 1], edge: 'S', kind: 'door' }] }, []],
  ['a pitfall', { floors: [{ at: [3, 3, 1], kind: 'pitfall' }] }, [cutOff('C3')]],
  ['a roof', { floors: [roof] }, [cutOff('C3 level 2')]],
  ['a roof with a ramp', { floors: [roof], ramps: [ramp] }, []],
  ['a roof with a ladder beside it', { floors: [roof], ladders: [{ at: [3, 2, 1], edge: 'N' }] }, []],
  ['a roof with a ladder through it', { floors: [roof], ladders: [{ at: [3, 3, 1], edge: 'W' }] }, []],
  [
    'a tower with two ladders',
    { floors: [{ ...roof, at: [3, 3, 3] }], ladders: [1, 2].map((level) => ({ at: [3, 2, level], edge: 'N' })) },
    [],
  ],
])('an objective with %s', (_, pieces, expected) => {
  expect(flaws({ ...pieces, objectives: [[3, 3]] })).toEqual(expected);
});

test.each([
  ['no floor at its top', { ramps: [ramp] }, /B3 leads nowhere/],
  [
    'a wall at its top',
    { ramps: [ramp], floors: [roof], barriers: [{ at: [3, 3, 2], edge: 'W', kind: 'wall' }] },
    /B3 leads nowhere/,
  ],
  ['a walkway out of reach', { ramps: [ramp], floors: [{ ...roof, kind: 'partial', along: 'E' }] }, /B3 leads nowhere/],
  ['a floor over it', { ramps: [ramp], floors: [roof, { ...roof, at: [2, 3, 2] }] }, /a floor over it/],
  [
    'its foot off the table',
    { ramps: [{ at: [1, 3, 1], rises: 'E' }], floors: [{ ...roof, at: [2, 3, 2] }] },
    /A3 cannot be got onto/,
  ],
])('a ramp with %s', (_, pieces, expected) => {
  expect(flaws(pieces)).toEqual([expect.stringMatching(expected)]);
});

test('one ramp may carry on from another', () => {
  expect(
    flaws({ ramps: [ramp, { at: [3, 3, 2], rises: 'E' }], floors: [{ ...roof, at: [4, 3, 3] }], objectives: [[4, 3]] }),
  ).toEqual([]);
});

test('a wall across the table, zones that meet, a loose ladder and a floating prop are each named', () => {
  const barriers = [1, 2, 3, 4, 5, 6].map((col) => ({ at: [col, 3, 1], edge: 'N', kind: 'wall' }));
  expect(flaws({ barriers })).toEqual(['There is no way on foot from one deployment zone to the other.']);
  expect(flaws({ zones: zones.map((zone) => ({ ...zone, depth: 3 })) })).toEqual([
    'There is no ground between the deployment zones.',
  ]);
  expect(flaws({ ladders: [{ at: [1, 1, 1], edge: 'N' }] })).toEqual(['The ladder at A1 leads nowhere.']);
  expect(flaws({ props: [{ at: [1, 1, 2], kind: 'crate' }] })).toEqual([
    'Scenery has no floor under it at A1 level 2.',
  ]);
});
