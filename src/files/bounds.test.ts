import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { battlefieldSchema } from '../battlefield/terrain/format';
import { RULE_SETS } from '../rules/registry';
import { gameSchema } from './games/schema';
import { readImport } from './imports';
import { linkTo } from './links/links';
import { vtt } from './maps/testing/maps';
import { openText } from './open';

const sample = (name) => JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'));
const TABLE = {
  format: 'parapet-battlefield',
  version: 1,
  id: 'yard',
  name: 'Yard',
  size: [64, 64, 8],
  zones: [
    { edge: 'S', depth: 1 },
    { edge: 'N', depth: 1 },
  ],
};
const many = (count, entry) => Array(count).fill(entry);
const keyed = (count, value) => Object.fromEntries(many(count, value).map((each, at) => [`k${at}`, each]));

function edited(name, change) {
  const file = sample(name);
  change(file);
  return file;
}

it('a short link to six million barriers is refused before they are built', async () => {
  const save = `${JSON.stringify(TABLE).slice(0, -1)},"barriers":[${'{},'.repeat(6_000_000)}{}]}`;
  await expect(openText(linkTo('', save))).rejects.toThrow('limit of 2,000,000 objects and lists');
});

describe('a list past its limit is refused for that', () => {
  it.each([
    ...['floors', 'ramps', 'barriers', 'ladders', 'props', 'areas', 'objectives'].map((key) => [
      `${key}: more than the limit of 300,000 pieces`,
      () => ({ ...TABLE, [key]: many(300_001, 0) }),
    ]),
    ['1,000 abilities', () => edited('force-cubes-1', ({ units }) => (units[0].abilities = many(1001, 0)))],
    ['12 different units', () => edited('force-warbands-1', ({ lists }) => (lists.full[0].models = keyed(13, 0)))],
    ['at most 10 entries', () => edited('force-warbands-1', ({ units }) => (units[0].tracks = many(11, 0)))],
    ['300 paths', () => edited('game-1', ({ facts }) => (facts[0].paths = keyed(301, 0)))],
    ['300 models', () => edited('game-1', ({ start }) => (start.models = keyed(301, 0)))],
    ['100 weapons', () => edited('game-1', ({ start }) => (start.models.a1.weapons = keyed(101, 0)))],
  ])('%s', async (cause, make) => {
    await expect(openText(JSON.stringify(make()))).rejects.toThrow(cause);
  });

  it.each([
    ['200,000 lines', () => JSON.stringify({ ...vtt({}), line_of_sight: many(200_001, 0) })],
    ['100,000 objects', () => JSON.stringify({ roster: { forces: [{ selections: many(100_000, {}) }] } })],
    ['100,000 tags', () => `<roster>${'<a/>'.repeat(100_000)}</roster>`],
  ])('%s', async (cause, make) => {
    await expect(readImport(Buffer.from(make()), '')).rejects.toThrow(cause);
  });
});

it('a long list of bad entries gets one entry’s complaints', () => {
  const barriers = [{ at: [1, 1, 1], edge: 'N', kind: 'wall' }, ...many(299_999, { at: [0, 1, 1], kind: 'wall' })];
  const facts = many(100_000, { name: '', rule: 'move' });
  const paths = ({ error }) => error.issues.map(({ path }) => path.join('.'));
  expect(paths(battlefieldSchema.safeParse({ ...TABLE, barriers }))).toEqual(['barriers.1.at.0', 'barriers.1.edge']);
  expect(paths(gameSchema.safeParse({ ...sample('game-1'), facts }))).toEqual(['facts.0.name']);
});

it('the largest table opens with a wall on every edge of every cube', async () => {
  const cubes = many(64 * 64 * 8).map((_, at) => [(at % 64) + 1, ((at >> 6) % 64) + 1, (at >> 12) + 1]);
  const barriers = cubes.flatMap((at) => [...'NESW'].map((edge) => ({ at, edge, kind: 'wall' })));
  expect((await openText(JSON.stringify({ ...TABLE, barriers }))).battlefield.barriers).toHaveLength(131_072);
});

/** Where a schema has a list with no limit. `recordOf` is a pipe into a record. */
function unbounded({ def }, path = '', isPiped = false) {
  const isOpen = {
    array: !def.checks?.some((check) => check._zod.def.check === 'max_length'),
    record: !isPiped,
    tuple: def.rest && !isPiped,
  }[def.type];
  const inner = [def.element, def.innerType, def.valueType, def.in, def.rest, ...(def.items ?? def.options ?? [])];
  return [
    ...(isOpen ? [path] : []),
    ...inner.flatMap((each) => (each ? unbounded(each, path) : [])),
    ...(def.out ? unbounded(def.out, path, true) : []),
    ...Object.entries(def.shape ?? {}).flatMap(([key, each]) => unbounded(each, `${path}.${key}`)),
  ];
}

it('no list in a game, a battlefield or a force is without a limit', async () => {
  const formats = await Promise.all(RULE_SETS.map(async (listing) => (await listing.load()).formats));
  const schemas = [gameSchema, battlefieldSchema, ...formats.flatMap(({ force, state }) => [force, state])];
  expect(schemas.flatMap((schema) => unbounded(schema))).toEqual([]);
});
