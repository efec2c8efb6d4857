import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { odds } from './odds';

const REFERENCE = '../shared/rules/orders-odds.json';
const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
afterAll(() => rmSync(folder, { recursive: true }));

const parapet = (...words) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'odds', ...words], { encoding: 'utf8' });

function fileOf(content) {
  const path = join(folder, 'odds.json');
  writeFileSync(path, typeof content === 'string' || content instanceof Buffer ? content : JSON.stringify(content));
  return path;
}

async function printed(content, options = { json: true }) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await odds(fileOf(content), { rules: 'orders', ...options });
    return log.mock.calls[0][0];
  } finally {
    log.mockRestore();
  }
}

// Nine ordinary hits that fail 12 saves in 20, and one Critical: (9 * 0.6 + 1) / 20 = 0.32.
const SHOT = { active: { target: 10, burst: 1, damage: 13 }, reactive: { target: 10, burst: 0, damage: 13, arm: 1 } };
const withActive = (fields) => ({ ...SHOT, active: { ...SHOT.active, ...fields } });

it('reads a case that comes in a code fence', async () => {
  const { results } = JSON.parse(await printed(`\`\`\`json\n${JSON.stringify(SHOT)}\n\`\`\`\n`));
  expect(results[0].reactiveLoses[1]).toBeCloseTo(0.32, 9);
});

it('finds a force whose name was copied from a web page', async () => {
  const duel = (force) => ({ attacker: { force, model: 'Tongs' }, target: { force, model: 'Dross' }, inches: 8 });
  const options = { rules: 'gangs', json: true };
  expect(await printed(duel('Furnace\u00a0Kin'), options)).toBe(await printed(duel('Furnace Kin'), options));
});

it('matches an independent calculator within 1e-9', ({ skip }) => {
  skip(!existsSync(REFERENCE), `${REFERENCE} is not there`);
  const { cases } = JSON.parse(readFileSync(REFERENCE, 'utf8'));
  const near = (chances) => chances.map((chance) => expect.closeTo(chance, 9));
  expect(cases).toHaveLength(20);
  expect(JSON.parse(parapet('--rules', 'orders', REFERENCE, '--json').stdout)).toEqual({
    results: cases.map((each) => ({
      reactiveLoses: near(each.expect.reactiveLoses),
      activeLoses: near(each.expect.activeLoses),
    })),
  });
});

it('reads one case or a list, however an editor saved it', async () => {
  const result = { reactiveLoses: [expect.closeTo(0.68, 12), expect.closeTo(0.32, 12)], activeLoses: [1] };
  const windows = `\ufeff${JSON.stringify(SHOT, null, 2).replaceAll('\n', '\r\n')}`;
  for (const content of [SHOT, [SHOT], { cases: [SHOT] }, windows, Buffer.from(windows, 'utf16le')])
    expect(JSON.parse(await printed(content))).toEqual({ results: [result] });
  expect(await printed(withActive({ ammo: ' ap + da ' }))).toBe(await printed(withActive({ ammo: 'AP+DA' })));
  expect(await printed(SHOT, {})).toContain('The reactive trooper loses 0: 68%, 1: 32%');
});

it.each([
  ['', /is empty/],
  [[], /holds no case/],
  ['{"active":', /cut off/],
  [[SHOT, { active: SHOT.active }], /Case 2 .* at reactive/],
  [withActive({ ammo: 'Jam' }), /active\.ammo: "Jam" is not one of N, AP/],
  [withActive({ burst: 11 }), /active\.burst/],
  [withActive({ armour: 3 }), /armour/],
  [Array(1001).fill(SHOT), /limit of 1000/],
])('names what is wrong with file %#', async (content, cause) => {
  await expect(printed(content)).rejects.toThrow(cause);
});

it('refuses an unknown rule set or the wrong kind of case, and gives one line and status 1', async () => {
  await expect(printed(SHOT, { rules: 'chess' })).rejects.toThrow(/no rule set "chess"/);
  const duel = { attacker: { force: 'Nobody', model: 'A' }, target: { force: 'Nobody', model: 'B' }, inches: 8 };
  await expect(printed([SHOT, duel])).rejects.toThrow(/^Case 2: There is no force "Nobody"/);
  await expect(printed(SHOT, { rules: 'cubes' })).rejects.toThrow(/at attacker/);
  const { status, stdout, stderr } = parapet('--rules', 'orders', 'nowhere.json');
  expect([status, stdout, stderr]).toEqual([1, '', 'error: There is no file nowhere.json.\n']);
});
