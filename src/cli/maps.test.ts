import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { cubeHolding } from '../battlefield/geometry/grid';
import { randomBot } from '../bots/random';
import { playSeries } from '../bots/self-play';
import { SeededDice } from '../dice/generator';
import { Game } from '../engine/game';
import { box, canWalk, edgesOf, imported, vtt } from '../files/maps/testing/maps';
import { setupFrom } from '../kit/set-up/setups';
import { RULE_SETS } from '../rules/registry';
import { check } from './check';
import { openPath } from './reading';

const CHAMBER = '../shared/maps/square-chamber.dd2vtt';
const TOWER = '../shared/maps/red-tower.dd2vtt';
const IS_SOAK = import.meta.env.MODE === 'soak';

const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function checked(path) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await check(path, { json: true });
    return JSON.parse(log.mock.lastCall[0]);
  } finally {
    log.mockRestore();
  }
}

function saved(value) {
  const path = join(folder, 'cellar.txt');
  writeFileSync(path, JSON.stringify(value));
  return path;
}

it('check reads a map by its content', async () => {
  const plan = { size: [6, 8], walls: [box(0, 0, 6, 8), box(20, 0, 21, 1)], doors: [box(2, 0, 3, 0).slice(0, 2)] };
  expect(await checked(saved(vtt(plan)))).toMatchObject({
    kind: 'battlefield',
    name: 'Cellar',
    size: [6, 8, 1],
    walls: 27,
    doors: 1,
    warnings: ['Dropped, outside the picture or its crop: 4 wall segments.'],
  });
});

it('check counts an edge once however it is listed, and gives the editor’s warnings', async () => {
  const wall = (at, edge) => ({ at, edge, kind: 'wall' });
  const barriers = [wall([1, 1, 1], 'N'), wall([1, 1, 1], 'N'), wall([1, 2, 1], 'S')];
  const battlefield = { ...imported({}).battlefield, barriers, ramps: [{ at: [5, 8, 1], rises: 'N' }] };
  expect(await checked(saved(battlefield))).toMatchObject({
    walls: 1,
    warnings: [expect.stringContaining('ramp at E8 leads nowhere')],
  });
});

it.each(RULE_SETS)('$id deploys nobody in a pocket that is walled off', async (listing) => {
  const rules = await listing.load();
  const pockets = [0, 7].flatMap((left) => [box(left, 0, left + 3, 3), box(left, 9, left + 3, 12)]);
  const { battlefield } = imported({ size: [10, 12], walls: pockets });
  const game = Game.begin(rules, { ...setupFrom(rules, {}), battlefield }, 1);
  while (rules.status(game).round < 1) game.give({ answer: randomBot(game.decision, new SeededDice(1)) });
  const cubes = rules.pieces(game).map(({ body }) => cubeHolding(body.at));
  const isShutIn = ({ col, row }) => !canWalk(battlefield, [col - 1, 12 - row], [5, 6], { throughDoors: true });
  expect([cubes.length >= 12, cubes.filter(isShutIn)]).toEqual([true, []]);
});

describe.skipIf(!existsSync(TOWER))('real maps (skipped when ../shared/maps is not there)', () => {
  it('the chamber is one wall round its border', async () => {
    expect(await checked(CHAMBER)).toMatchObject({
      size: [10, 10, 1],
      walls: 40,
      doors: 0,
      warnings: [],
      picture: 'png',
      pixels: [1280, 1280],
      segmentsOnMap: 4,
      wallLength: 40,
    });
  });

  it('the tower is cropped out of a larger plan', async () => {
    const found = await checked(TOWER);
    expect(found).toMatchObject({ size: [10, 12, 1], doors: 4, pixels: [1280, 1536], doorsInFile: 41 });
    expect(found).toMatchObject({ segmentsInFile: 441, segmentsOnMap: 87, wallLength: 61.6 });
    expect(found.warnings.join(' ')).toMatch(/350 wall segments and 37 doors.*no length: 4 wall segments/);
  });

  it('the tower has its four doors, a closed curve and an open corridor', async () => {
    const { battlefield } = await openPath(TOWER);
    expect(edgesOf(battlefield, 'door')).toEqual(['2,4-2,5', '4,2-5,2', '5,2-6,2', '8,4-8,5']);
    const reached = (spots, throughDoors) => spots.map((spot) => canWalk(battlefield, [5, 6], spot, { throughDoors }));
    const behindDoors = [
      [4, 1],
      [5, 1],
      [1, 3],
      [8, 3],
    ];
    const lawns = [
      [0, 0],
      [9, 0],
      [0, 11],
      [9, 11],
    ];
    expect(reached(behindDoors, false)).toEqual([false, false, false, false]);
    expect(reached(behindDoors, true)).toEqual([true, true, true, true]);
    expect(reached([...lawns, [4, 11], [5, 11]], true)).toEqual([false, false, false, false, true, true]);
  });

  describe.each([CHAMBER, TOWER])('%s', (path) => {
    it.each(RULE_SETS)('suits every mission of $id', async (listing) => {
      const [rules, { battlefield }] = [await listing.load(), await openPath(path)];
      const setups = rules.catalogue.scenarios.map(({ id: mission }) =>
        setupFrom(rules, { players: { a: { mission } } }),
      );
      expect(setups.flatMap((setup) => rules.faultsOf({ ...setup, battlefield }))).toEqual([]);
    });

    it.runIf(IS_SOAK).each(RULE_SETS)('is played to the end in $id', async (listing) => {
      const [rules, { battlefield }] = [await listing.load(), await openPath(path)];
      const tally = playSeries(rules, { battlefield, games: 2, seed: 1, size: 'quick', bots: [randomBot, randomBot] });
      expect([tally.finished, tally.failures]).toEqual([2, []]);
    });
  });
});
