import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
afterAll(() => rmSync(folder, { recursive: true }));

const parapet = (...words) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...words], { encoding: 'utf8' });
const sample = (name) => JSON.parse(readFileSync(`src/files/samples/${name}.json`, 'utf8'));

function written(name, value, encoding = 'utf8') {
  writeFileSync(join(folder, name), JSON.stringify(value), encoding);
  return join(folder, name);
}

function table(cols, rows = 12) {
  const zones = ['S', 'N'].map((edge) => ({ edge, depth: 1 }));
  const heading = { format: 'parapet-battlefield', version: 1, id: 'lane', name: 'Lane' };
  return written(`lane-${cols}.json`, { ...heading, size: [cols, rows, 1], zones });
}

function horde() {
  const force = sample('force-warbands-1');
  const quick = Array(12).fill({ name: 'Levy', models: { [force.units[0].id]: 30 } });
  return written('horde.json', { ...force, lists: { quick, full: [] } });
}

it.each([
  ['orders', '--battlefield', () => table(1), /Lane has no room to deploy/],
  ['warbands', '--force', horde, /has 3\d\d models, and the limit is 300/],
])('sim --rules %s refuses a %s that the game would, and saves nothing', (rules, flag, make, cause) => {
  const saves = join(folder, 'saves');
  const { status, stdout, stderr } = parapet('sim', '--rules', rules, flag, make(), '--games', '2', '--save', saves);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringMatching(cause)]]);
  expect(existsSync(saves)).toBe(false);
});

it('sim leaves out a mission that the table does not suit, unless it was asked for', () => {
  const words = ['sim', '--rules', 'gangs', '--battlefield', table(6, 5), '--size', 'quick', '--games', '1'];
  expect(parapet(...words)).toMatchObject({ status: 0, stderr: expect.stringMatching(/zones overlap .* left out/) });
  expect(parapet(...words, '--mission', 'still-smashing')).toMatchObject({ status: 1, stdout: '' });
});

it('check and sim read a scenario, and name what stops one being played', () => {
  const scenario = sample('scenario-1');
  const found = JSON.parse(parapet('check', written('raid.json', scenario), '--json').stdout);
  expect(found).toMatchObject({ kind: 'scenario', rules: 'gangs', warnings: [] });
  const played = JSON.parse(parapet('sim', '--scenario', join(folder, 'raid.json'), '--games', '1', '--json').stdout);
  expect(played).toMatchObject({ finished: 1, rulesFired: { 'pump-raid': expect.any(Number) } });
  const crowded = written('crowded.json', { ...scenario, sides: { a: scenario.sides.a, b: scenario.sides.a } });
  expect(parapet('check', crowded)).toMatchObject({ status: 1, stderr: expect.stringMatching(/zones overlap/) });
});

it('a name cannot steer the terminal, and in JSON reads back as it was typed', () => {
  const name = 'Bob\u202e\u009b2J\u001b[0m किला';
  const path = written('odd.json', { ...sample('force-cubes-1'), name });
  const [text, json] = [parapet('check', path).stdout, parapet('check', path, '--json').stdout];
  const shown = String.raw`Bob\u202e\u009b2J\u001b[0m ${'किला'}`;
  expect(text.split('\n')[0]).toBe(`A force: ${shown}`);
  expect([json.includes(shown), JSON.parse(json).name]).toEqual([true, name]);
});

it('check names the encoding of a file that is not Unicode', () => {
  const path = written('old.json', { ...sample('force-cubes-1'), name: 'Zoë', description: '' }, 'latin1');
  expect(parapet('check', path).stdout).toMatch(/^A force: Zoë\n.*Warning: .* taken to be Windows-1252/s);
});
