import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openText } from './open';
import { contentOf, workLink, writeWork } from './works';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const FILES = ['battlefield', 'force-cubes', 'force-gangs', 'force-orders', 'force-warbands'].map(
  (name) => `${name}-1.json`,
);

it.each(FILES)('%s opens whole, and again once exported or linked', async (name) => {
  const opened = await openText(sample(name));
  expect(contentOf(opened)).toMatchObject(JSON.parse(sample(name)));
  for (const text of [writeWork(opened), workLink('https://example.org/', opened)])
    expect(contentOf(await openText(text))).toEqual(contentOf(opened));
  expect(opened.unread).toBeUndefined();
});

it('a version 1 link to a force opens whole', async () => {
  expect((await openText(sample('force-link-1.txt'))).force).toMatchObject(JSON.parse(sample('force-cubes-1.json')));
});

it('a misspelt key is named', async () => {
  const { ladders, barriers, ...rest } = JSON.parse(sample('battlefield-1.json'));
  const typed = { ...rest, ladder: ladders, barriers: [{ ...barriers[0], piant: 'mint' }] };
  expect((await openText(JSON.stringify(typed))).unread).toBe(
    'These keys are not known and were left out: ladder, barriers.0.piant.',
  );
});
