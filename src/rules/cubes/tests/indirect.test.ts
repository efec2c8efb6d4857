import { expect, it } from 'vitest';
import { duel, floor, mortar, rubble, tank, trooper, walkway, wall } from '../testing';

const LOB = ['ann', 'indirect', [2, 6]];
const shelling = (options = {}, bob = {}, ann = {}) =>
  duel({ weapons: [mortar()], ...ann }, { cube: [2, 6], ...bob }, options);

it('indirect-choice: offered beside Shoot and Blaze Away, which keep their own rules', () => {
  const game = shelling({}, { cube: [2, 3] });
  expect(game.open('ann')).toEqual(expect.arrayContaining(['shoot', 'blaze-away', 'indirect']));
  expect(game.pools('ann', 'shoot', 'bob', { aim: 'yes' })).toEqual([6, 3]);
  expect(duel().open('ann')).not.toContain('indirect');
});

it('indirect-unseen-target: hits a model behind a wall with a die fewer, even from under a roof', () => {
  const game = shelling({ terrain: [wall([2, 6], 'S'), floor([2, 1, 2])] });
  expect(game.verdict('ann', 'shoot', 'bob')).toBe('Not in sight.');
  expect(game.act(...LOB, '51 5511 111').condition('bob')).toBe('dead');
});

it('indirect-visible-from-above: a roofed cube is refused even in plain sight, though its roof is not', () => {
  const game = shelling({ terrain: [floor([2, 6, 2])] });
  expect(game.verdict('ann', 'shoot', 'bob')).toBe('legal');
  expect(game.verdict(...LOB)).toMatch(/not visible from above/);
  expect(game.verdict('ann', 'indirect', [2, 6, 2])).toBe('legal');
});

it('indirect-visible-from-above: under a 1.5 inch walkway, a base 1.2 inches out is exposed and one 1.0 out is not', () => {
  const standing = (inches) => shelling({ terrain: [walkway([2, 6, 2], 'W')] }, { spot: [inches - 1.5, 0] });
  expect(standing(1.2).verdict(...LOB)).toBe('legal');
  expect(standing(1).verdict(...LOB)).toMatch(/not visible from above/);
});

it('indirect-visible-from-above: one exposed enemy opens the cube for all in it, and smoke shelters nobody', () => {
  const options = {
    terrain: [walkway([2, 6, 2], 'W')],
    b: { cal: trooper([2, 6], { spot: [1, 0] }) },
    smoke: [[2, 6]],
  };
  expect(
    shelling(options, { spot: [-1, 0] })
      .act(...LOB, '51 5511 111 111')
      .condition('bob'),
  ).toBe('dead');
});

it.each([
  [5, 3],
  [6, 4],
  [7, 4],
  [8, 5],
  [9, 5],
  [10, 6],
])('indirect-minimum-range: Range %i starts at %i cubes', (range, least) => {
  const game = shelling({}, {}, { weapons: [{ ...mortar(), range }] });
  expect(game.verdict('ann', 'indirect', [2, least])).toMatch(/Too near/);
  expect(game.verdict('ann', 'indirect', [2, least + 1])).toBe('legal');
});

it('indirect-minimum-range: levels count, and there is no long range', () => {
  const game = shelling({ terrain: [floor([2, 2, 4])] }, {}, { weapons: [{ ...mortar(), range: 5 }] });
  expect([game.verdict('ann', 'indirect', [2, 2, 4]), game.verdict(...LOB)]).toEqual(['legal', 'legal']);
  expect(game.verdict('ann', 'indirect', [2, 7])).toMatch(/Out of range/);
});

it('indirect-no-aim: refused after Aim, and its form has no Aim', () => {
  expect(
    shelling()
      .act('ann', 'aim')
      .verdict(...LOB),
  ).toMatch(/cannot follow Aim/);
  expect(shelling().verdict(...LOB, { aim: 'yes' })).toMatch(/no "aim"/);
});

it('indirect-as-grenade: an unopposed test that cover and Sniper leave alone, and the weapon is not used up', () => {
  const game = shelling({ terrain: [rubble([2, 6])] }, {}, { abilities: ['sniper'] });
  expect(game.act(...LOB, '114 1111 5511').verdict(...LOB)).toMatch(/cannot Throw Grenade again/);
  expect(game.nextRound().verdict(...LOB)).toBe('legal');
});

it('indirect-scatter-roof: a miss scatters through walls to the top cube, and those below are safe', () => {
  const terrain = [wall([6, 3], 'W'), wall([6, 3], 'S'), wall([6, 3], 'E'), floor([7, 3, 2]), floor([7, 3, 3])];
  const ann = { cube: [1, 1], shoot: 5, weapons: [{ ...mortar(), range: 8 }] };
  const game = shelling({ terrain, b: { cal: trooper([7, 3, 2]) } }, { cube: [6, 3] }, ann);
  expect(game.verdict('ann', 'indirect', [5, 1])).toMatch(/Too near/);
  expect(game.act('ann', 'indirect', [6, 3], '24 3').log).toContain('Explosion in G3 level 3');
  expect([game.condition('bob'), game.condition('cal')]).toEqual(['alert', 'alert']);
});

it('indirect-scatter-roof: a partial roof stops it too, even over an exposed model', () => {
  const game = shelling({ terrain: [walkway([2, 6, 2], 'W')] }, { spot: [1, 0] }).act(
    'ann',
    'indirect',
    [2, 5],
    '111 1',
  );
  expect([game.log.at(-2), game.condition('bob')]).toEqual(['Explosion in B6 level 2', 'alert']);
});

it('indirect-no-aim: a model that can only lob is not offered a wasted Aim', () => {
  expect(shelling({}, {}, { weapons: [mortar('rapid-fire')] }).verdict('ann', 'aim')).toMatch(/only helps a Shoot/);
});

it('vehicle-blast-immune: the preview of a shell says that a Vehicle will ignore it', () => {
  expect(shelling({}, tank([2, 6])).preview(...LOB).warnings).toEqual(['bob ignores explosions']);
  expect(shelling().preview(...LOB).warnings).toEqual([]);
});
