import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { workLink } from './links/sharing';
import { openText } from './open';
import { contentOf, writeWork } from './works';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const FILES = ['battlefield', 'force-cubes', 'force-gangs', 'force-orders', 'force-warbands'].map(
  (name) => `${name}-1.json`,
);

it.each(FILES)('%s opens whole, and again once exported or linked', async (name) => {
  const opened = await openText(sample(name));
  expect(contentOf(opened)).toMatchObject(JSON.parse(sample(name)));
  for (const text of [writeWork(opened), workLink('https://example.org/', opened)])
    expect(contentOf(await openText(text))).toEqual(contentOf(opened));
  expect(opened.warning).toBeUndefined();
});

it('a version 1 link to a force opens whole', async () => {
  expect((await openText(sample('force-link-1.txt'))).force).toMatchObject(JSON.parse(sample('force-cubes-1.json')));
});

it('a misspelt key is named', async () => {
  const { ladders, barriers, ...rest } = JSON.parse(sample('battlefield-1.json'));
  const typed = { ...rest, ladder: ladders, barriers: [{ ...barriers[0], piant: 'mint' }] };
  expect((await openText(JSON.stringify(typed))).warning).toBe(
    'These keys are not known and were left out: ladder, barriers.0.piant.',
  );
});

function edited(name, change) {
  const file = JSON.parse(sample(`${name}-1.json`));
  change(file);
  return openText(JSON.stringify(file));
}

it.each(['cubes', 'gangs', 'orders', 'warbands'])(
  'a %s force needs no description, and no two units share an id',
  async (id) => {
    expect((await edited(`force-${id}`, (file) => delete file.description)).force.description).toBe('');
    const twinned = edited(`force-${id}`, ({ fighters, units = fighters }) => units.splice(1, 0, units[0]));
    await expect(twinned).rejects.toThrow(/\.1\.id: an earlier one also has the id/);
  },
);

it.each([
  [{ cost: undefined }, 'cost: it is missing.'],
  [{ cost: 'n/a' }, 'cost: it must be a number, not "n/a".'],
  [{ cost: 4.5 }, 'cost: it must be a whole number, not 4.5.'],
  [{ cost: 201 }, 'cost: it must be at most 200, not 201.'],
  [{ name: '' }, 'name: it is empty.'],
  [{ name: 'x'.repeat(41) }, 'name: it must have at most 40 characters.'],
  [{ type: 'Leader' }, 'type: "Leader" is not one of leader, trooper, specialist, rare, unique.'],
  [{ id: 'Big Bo' }, 'id: an id is up to 40 of a-z, 0-9 and -, and starts with a letter.'],
  [{ weapons: [{ id: 'axe', name: 'Axe', range: 'f' }] }, 'weapons.0.range: "f" is not allowed there.'],
])('a unit typed with %j is refused in plain words', async (typed, cause) => {
  await expect(edited('force-cubes', ({ units }) => Object.assign(units[0], typed))).rejects.toThrow(
    `The force is damaged at units.0.${cause}`,
  );
});
