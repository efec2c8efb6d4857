// A thousand random games in each rule set. The built command plays them, twice as fast and on every core.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { build } from 'vite';
import { beforeAll, describe, it } from 'vitest';
import { RULE_SETS } from '../../rules/registry';

const GAMES = 500;
const TWO_HOURS = 7_200_000;

async function sim(rulesId: string, ...flags: string[]): Promise<{ rulesNeverFired: string[] }> {
  const words = ['build/cli/parapet.js', 'sim', '--rules', rulesId, '--games', `${GAMES}`, '--json', ...flags];
  const run = promisify(execFile)(process.execPath, words, { env: { NODE_ENV: 'production' } });
  // A failed game sets the exit status, and the report names it.
  const { stdout } = await run.catch((error: Error & { stdout?: string }) =>
    error.stdout ? { stdout: error.stdout } : Promise.reject(error),
  );
  return JSON.parse(stdout);
}

beforeAll(() => build({ configFile: 'vite.cli.config.ts', logLevel: 'warn' }), 120_000);

describe.concurrent.each(RULE_SETS)('$id', { timeout: TWO_HOURS }, ({ id, name, load }) => {
  it(`finishes ${GAMES} games on the shipped tables, in which nine in ten of its rules fire`, async ({ expect }) => {
    const report = await sim(id, '--seed', '1');
    const named = (await load()).rulebook.length;
    const fired = named - report.rulesNeverFired.length;
    console.log(`${name}: ${fired} of ${named} rules fired.`);
    expect(report).toMatchObject({ finished: GAMES, failures: [] });
    expect(fired / named).toBeGreaterThanOrEqual(0.9);
  });

  it(`finishes ${GAMES} games, each on a generated table`, async ({ expect }) => {
    const report = await sim(id, '--seed', `${GAMES + 1}`, '--battlefield', 'generated');
    expect(report).toMatchObject({ finished: GAMES, failures: [] });
  });
});
