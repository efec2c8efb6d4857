import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
afterAll(() => rmSync(folder, { recursive: true }));

const parapet = (...words) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...words], { encoding: 'utf8' });
const json = (...words) => JSON.parse(parapet(...words, '--json').stdout);

it('sim saves games that check then reads', () => {
  const saves = join(folder, 'new', 'saves');
  const tally = json('sim', '--rules', 'cubes', '--games', '2', '--seed', '4', '--save', saves);
  expect(Object.keys(tally).sort()).toEqual([
    'actions',
    'bloodless',
    'draws',
    'failures',
    'finished',
    'forces',
    'games',
    'models',
    'rulesFired',
    'rulesNeverFired',
    'seatWins',
    'seconds',
    'winRates',
    'wins',
  ]);
  expect([tally.finished, tally.failures, tally.wins[0] + tally.wins[1] + tally.draws]).toEqual([2, [], 2]);
  expect(readdirSync(saves)).toEqual(['cubes-4.parapet.json', 'cubes-5.parapet.json']);
  expect(json('check', join(saves, 'cubes-5.parapet.json'))).toMatchObject({
    kind: 'game',
    warnings: [],
    finished: true,
  });
});

it('prints its version', () => {
  expect(parapet('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

it('check counts a battlefield’s cubes, walls and doors', () => {
  const barriers = ['wall', 'wall', 'door', 'low-wall'].map((kind, index) => ({
    at: [index + 1, 1, 1],
    edge: 'N',
    kind,
  }));
  const zones = ['S', 'N'].map((edge) => ({ edge, depth: 1 }));
  const path = join(folder, 'yard.txt');
  writeFileSync(
    path,
    JSON.stringify({
      format: 'parapet-battlefield',
      version: 1,
      id: 'yard',
      name: 'Yard',
      size: [5, 6, 2],
      zones,
      barriers,
    }),
  );
  expect(json('check', path)).toMatchObject({ kind: 'battlefield', warnings: [], size: [5, 6, 2], walls: 2, doors: 1 });
});

it('check prices a force and warns of an illegal list', () => {
  const force = JSON.parse(readFileSync('assets/forces/cubes/wardens.json', 'utf8'));
  const { id, name, cost } = force.units.find(({ type }) => type === 'trooper');
  const path = join(folder, 'force.json');
  writeFileSync(path, JSON.stringify({ ...force, lists: { ...force.lists, full: [id, id] } }));
  expect(json('check', path)).toMatchObject({
    kind: 'force',
    rules: 'cubes',
    cost: 2 * cost,
    models: [{ name }, { name }],
    warnings: [expect.stringContaining('one Leader')],
  });
});

it.each([
  [['sim', '--rules', 'chess'], /no rule set "chess"/],
  [['sim', '--rules', 'cubes', '--games', '0'], /whole number from 1/],
  [['sim', '--rules', 'cubes', '--sides', 'random'], /--sides takes two/],
  [['sim', '--rules', 'gangs', '--force', 'assets/forces/cubes/wardens.json'], /force for cubes, not for gangs/],
  [['sim', '--rules', 'cubes', '--size', 'huge'], /no size "huge".*quick, full, any/],
  [['sim', '--rules', 'cubes', '--save', 'package.json'], /--save takes a folder/],
  [['check', 'nowhere.json'], /no file nowhere\.json/],
  [['check', 'package.json', '--json'], /not a Parapet file/],
  [['dance', 'now'], /no command "dance".*sim, campaign, odds, check, relay/],
  [['check', 'package.json', 'README.md'], /too many arguments/],
])('%j gives one line and status 1', (words, cause) => {
  const { status, stdout, stderr } = parapet(...words);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringMatching(cause)]]);
});

it('sim lets the computer try a player’s own force on their own table', () => {
  const shipped = (path) => JSON.parse(readFileSync(`assets/${path}.json`, 'utf8'));
  const [force, table] = [join(folder, 'mine.json'), join(folder, 'table.json')];
  writeFileSync(force, `\ufeff${JSON.stringify({ ...shipped('forces/cubes/wardens'), name: 'Mine' })}\r\n`);
  writeFileSync(table, JSON.stringify({ ...shipped('battlefields/pump-yard'), name: 'My yard' }));
  const saves = join(folder, 'own');
  const words = ['--sides', 'Easy, random', '--force', force, '--force', 'Deep Guild', '--battlefield', table];
  const { forces, wins, winRates } = json('sim', '--rules', 'cubes', '--games', '1', ...words, '--save', saves);
  expect(forces).toEqual({ Mine: { games: 1, wins: wins[0] }, 'Deep Guild': { games: 1, wins: wins[1] } });
  expect(winRates.map(({ rate }) => rate)).toEqual(wins);
  const { setup } = JSON.parse(readFileSync(join(saves, 'cubes-1.parapet.json'), 'utf8'));
  expect([setup.battlefield.name, setup.size]).toEqual(['My yard', 'quick']);
});
