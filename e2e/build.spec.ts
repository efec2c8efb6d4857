// What the build is made of. The test server has just made it.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

test('no chunk imports a worker’s entry file, which Safari is reported to run twice', () => {
  const scripts = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));
  const entries = scripts.filter((name) => name.includes('.worker-'));
  const imports = scripts.flatMap((name) =>
    [...readFileSync(`dist/assets/${name}`, 'utf8').matchAll(/\b(?:from|import)\s*\(?["'`]\.\/([^"'`]+)/g)].map(
      ([, imported]) => ({ name, imported }),
    ),
  );
  expect(entries.length).toBeGreaterThanOrEqual(2);
  expect(imports.filter(({ name }) => entries.includes(name))).not.toEqual([]);
  expect(imports.filter(({ imported }) => entries.includes(imported))).toEqual([]);
});
