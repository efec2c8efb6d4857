import { expect, it } from 'vitest';
import { warningsAbout } from '../../../kit/set-up/setups';
import { cubes } from '..';
import { floor, grenade, setupOf, TestGame, tank, trooper } from '../testing';

const unit = (type, more) => trooper([], { type, ...more });
const boss = unit('leader');
const faults = (a) => warningsAbout(cubes, setupOf({ a, b: { boss } })).join(' ');
const starting = (faces, options) =>
  new TestGame(
    setupOf({ a: { boss, rig: tank([]) }, b: { boss, pal: unit('trooper') }, ...options }),
    undefined,
    faces,
  );

it('force-limits: 70 points at most', () => {
  expect(faults({ boss, pal: unit('trooper', { cost: 69 }) })).toBe('');
  expect(faults({ boss, pal: unit('trooper', { cost: 70 }) })).toMatch(/costs 71 points/);
});

it('force-limits: exactly one Leader', () => {
  expect(faults({ pal: unit('trooper') })).toMatch(/exactly one Leader/);
  expect(faults({ boss, rival: boss })).toMatch(/exactly one Leader/);
});

it('force-limits: Specialists, Rares and Uniques together may not outnumber Troopers', () => {
  const force = { boss, one: unit('trooper'), two: unit('trooper'), ace: unit('specialist'), odd: unit('rare') };
  expect(faults(force)).toBe('');
  expect(faults({ ...force, star: unit('unique') })).toMatch(/outnumber/);
});

it('force-limits: a grenade needs an effect, and a Vehicle its number', () => {
  expect(faults({ boss, pal: unit('trooper', { weapons: [grenade()] }) })).toMatch(/needs Blast, Frag or Smoke/);
  expect(faults({ boss, rig: unit('trooper', { abilities: ['vehicle'] }) })).toMatch(/no hull/);
});

it('deployment: ties are re-rolled; the winner picks a row, deploys first and takes the first Turn', () => {
  const game = starting('4 4 2 7', { deployment: 'by-hand' });
  expect(game.asks).toBe('b edge');
  expect(game.reply('0').asks).toBe('b deploy');
  expect(
    [
      [3, 2],
      [3, 8],
    ].map((cube) => game.verdict('b1', 'place', cube)),
  ).not.toContain('legal');
  expect(game.act('b1', 'place', [3, 1]).verdict(undefined, 'ready')).toMatch(/1 still to place/);
  game.act('b2', 'place', [4, 1]).reply('ready').reply('automatic').reply('ready');
  expect([game.cube('a1')[1], game.cube('a2')[1], game.asks]).toEqual([8, 8, 'b turn']);
});

it('deployment: any floored level will do, but a Vehicle starts on the ground, facing any way', () => {
  const game = starting('7 2', { deployment: 'by-hand', terrain: [floor([3, 1, 2])] }).reply('0');
  expect(game.verdict('a2', 'place', [3, 1, 2])).toMatch(/on the ground/);
  expect(game.act('a2', 'place', [5, 1]).act('a2', 'face', [4, 1]).model('a2').facing).toBe(270);
  expect(game.verdict('a1', 'place', [5, 1])).toMatch(/no room/);
  expect(game.act('a1', 'place', [3, 1, 2]).cube('a1')).toEqual([3, 1, 2]);
});

it('item-pickup: eight items start face down in the top cubes of different stacks in rows 3 to 6', () => {
  const { items } = starting('7 2', { terrain: [floor([1, 3, 2]), floor([1, 2, 2])] }).state;
  expect(
    items
      .map(({ kind }) => kind)
      .sort()
      .join(' '),
  ).toBe('ammo ammo ap-ammo frag-grenade intel intel medi-pack smoke-grenade');
  expect(new Set(items.map(({ cube }) => `${cube.col},${cube.row}`)).size).toBe(8);
  expect(items.filter(({ cube, faceUp }) => faceUp || cube.row < 3 || cube.row > 6)).toEqual([]);
  expect(items.map(({ cube }) => cube)).not.toContainEqual({ col: 1, row: 3, level: 1 });
});

it('card-draw: each side starts with 4 cards of its 20', () => {
  for (const { hand, deck } of Object.values(starting('7 2').state.sides)) {
    const copies = {};
    for (const card of [...hand, ...deck]) copies[card] = (copies[card] ?? 0) + 1;
    expect(hand).toHaveLength(4);
    expect(copies).toEqual({ steady: 4, ferocity: 3, duck: 4, 'weak-spot': 2, dash: 3, nerve: 2, distract: 2 });
  }
});
