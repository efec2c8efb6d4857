import { expect, it } from 'vitest';
import { barrier, duel, floor, grenade, gun, rubble, tank, trooper, wall } from '../testing';

const THROW = ['ann', 'throw-grenade', [2, 4]];
const bomber = (...traits) => ({ weapons: [grenade(...traits)] });
const fate = (game, id = 'bob') => [game.condition(id), game.cube(id)];
const burstOf = (game) => Object.values(game.latest.find(({ name }) => name === 'explodes')?.cube ?? {});

it('throw-grenade: one success is on target, and adds a die to the explosion', () => {
  expect(burstOf(duel(bomber('frag')).act(...THROW, '411 1111 551'))).toEqual([2, 4, 1]);
});

it('throw-grenade: within Range only, a die fewer unseen, and never at a sheltered cube unseen', () => {
  expect(duel(bomber('frag')).verdict('ann', 'throw-grenade', [2, 5])).toMatch(/Out of range/);
  const among = (...terrain) => duel(bomber('frag'), {}, { terrain });
  expect(among(wall([2, 4], 'S')).pools(...THROW)).toEqual([2]);
  expect(among(floor([2, 4, 2])).pools(...THROW)).toEqual([3]);
  expect(among(wall([2, 4], 'S'), floor([2, 4, 2])).verdict(...THROW)).toMatch(/Sheltered/);
});

it('grenade-one-use: never shot, and gone after one throw', () => {
  const game = duel(bomber('frag'));
  expect(game.open('ann').filter((id) => /shoot|blaze|throw/.test(id))).toEqual(['throw-grenade']);
  expect(
    game
      .act('ann', 'throw-grenade', [5, 1], '511')
      .nextRound()
      .verdict(...THROW),
  ).toMatch(/not on offer/);
});

it.each([
  [1, 4, 5],
  [2, 5, 5],
  [3, 5, 4],
  [4, 5, 3],
  [5, 4, 3],
  [6, 3, 3],
  [7, 3, 4],
  [8, 3, 5],
])('grenade-scatter: a miss at (4,4) with a %i lands in (%i,%i)', (face, col, row) => {
  const game = duel(bomber('frag'), { cube: [1, 8] }).act('ann', 'throw-grenade', [4, 4], `111 ${face}`);
  expect(burstOf(game)).toEqual([col, row, 1]);
});

it('grenade-scatter: a full wall keeps it in its cube without the on-target die; a diagonal needs both ways barred', () => {
  const missing = (faces, ...terrain) => burstOf(duel(bomber('frag'), {}, { terrain }).act(...THROW, faces));
  expect(missing('111 1 111 551', wall([2, 4], 'N'))).toEqual([2, 4, 1]);
  expect(missing('111 2 111 55111', wall([2, 4], 'N'))).toEqual([3, 5, 1]);
  expect(missing('111 2 111 551', wall([2, 4], 'N'), wall([2, 4], 'E'))).toEqual([2, 4, 1]);
});

it('grenade-scatter: it drops to the first floor at or below its level, and off the table does nothing', () => {
  const terrain = [floor([4, 3, 2]), floor([5, 3, 3])];
  expect(burstOf(duel(bomber('frag'), {}, { terrain }).act('ann', 'throw-grenade', [4, 3, 2], '111 3'))).toEqual([
    5, 3, 1,
  ]);
  expect(burstOf(duel(bomber('frag')).act('ann', 'throw-grenade', [1, 4], '111 7'))).toEqual([]);
});

it('frag: 3 successes pin and throw one in the cube, only pin its neighbour, and a Vehicle rolls nothing', () => {
  const b = { cal: trooper([3, 4], { survive: 5 }), rig: tank([2, 4], { size: 3 }) };
  const game = duel(bomber('frag'), { survive: 5, armour: 1, spot: [-1, -1] }, { b });
  game.act(...THROW, '511 4671 562 55781+6 1');
  expect([fate(game), fate(game, 'cal'), fate(game, 'rig')]).toEqual([
    ['pinned', [2, 5]],
    ['pinned', [3, 4]],
    ['alert', [2, 4]],
  ]);
});

it('frag: its margin is potential damage with the weapon’s AP, to friend or foe', () => {
  const game = duel({ weapons: [{ ...grenade('frag'), ap: 1 }] }, { armour: 2 }, { a: { pal: trooper([2, 4]) } });
  game.act(...THROW, '511 5511 111 111 1');
  expect([game.condition('pal'), game.condition('bob')]).toEqual(['dead', 'injured pinned']);
});

it.each([
  ['5555 111 3', ['pinned', [3, 4]]],
  ['5511 551 3', ['pinned', [3, 4]]],
  ['5511 555', ['pinned', [2, 4]]],
  ['5111 551', ['alert', [2, 4]]],
])('blast: does no damage; throws on a win or draw, pins unless doubled (%s)', (faces, after) => {
  expect(fate(duel(bomber('blast')).act(...THROW, `511 ${faces}`))).toEqual(after);
});

it('blast: never raises a Suppressed model, and pins an Enraged one outright', () => {
  const after = (aggression) =>
    duel(bomber('blast'), { aggression })
      .act(...THROW, '511 5511 555')
      .condition('bob');
  expect([after('suppressed'), after('enraged')]).toEqual(['suppressed', 'pinned']);
});

it('blast: the table’s edge or a full cube stops the thrown unharmed, and landing on an enemy starts no Fight', () => {
  const hurled = (bob, others, face) =>
    duel(bomber('blast'), bob, others).act('ann', 'throw-grenade', bob.cube, `511 5111 111 ${face}`);
  expect(fate(hurled({ cube: [1, 4] }, {}, 7))).toEqual(['pinned', [1, 4]]);
  expect(fate(hurled({ cube: [2, 4] }, { b: { rig: tank([3, 4]) } }, 3))).toEqual(['pinned', [2, 4]]);
  const game = hurled({ cube: [2, 4] }, { a: { rig: tank([3, 4]) } }, 3);
  expect([game.cube('bob'), game.asks]).toEqual([[3, 4], 'a action']);
  expect(game.log).toContain('bob is engaged');
});

it('falling: a model thrown off a floor tests even for one level, and may overfill the cube below', () => {
  const game = duel(bomber('blast'), { cube: [2, 4, 2] }, { b: { rig: tank([3, 4]) }, terrain: [floor([2, 4, 2])] });
  game.act('ann', 'throw-grenade', [2, 4, 2], '511 5111 111 3 511 111');
  expect(fate(game)).toEqual(['injured pinned', [3, 4]]);
});

it('explosion-adjacent: two more Survive dice, one more in cover, and thrown directly away on a double', () => {
  const beside = (...terrain) => duel(bomber('blast'), { cube: [3, 5] }, { terrain });
  expect(fate(beside().act(...THROW, '511 5551 55111'))).toEqual(['pinned', [3, 5]]);
  expect(fate(beside(rubble([3, 5])).act(...THROW, '511 5511 511111'))).toEqual(['pinned', [4, 6]]);
});

it('explosion-adjacent: one level up counts as cover; walls, full floors and lower cubes are out of reach', () => {
  const hits = (cube, terrain, at, faces) =>
    duel(bomber('blast'), { cube }, { terrain }).act('ann', 'throw-grenade', at, faces).condition('bob');
  expect(hits([3, 4, 2], [floor([3, 4, 2])], [2, 4], '511 5111 111111')).toBe('pinned');
  expect(hits([3, 4], [barrier('window', [2, 4], 'E')], [2, 4], '511 5111 11111')).toBe('pinned');
  expect(hits([3, 4], [wall([2, 4], 'E')], [2, 4], '511')).toBe('alert');
  expect(hits([2, 4, 2], [floor([2, 4, 2])], [2, 4], '511')).toBe('alert');
  expect(hits([3, 4], [floor([2, 4, 2])], [2, 4, 2], '511')).toBe('alert');
});

it('explosion-wall-slam: a wall or a window stops the model, which tests against 3 dice at 5+', () => {
  const against = (kind) => duel(bomber('blast'), {}, { terrain: [barrier(kind, [2, 4], 'N')] });
  for (const kind of ['wall', 'window'])
    expect(fate(against(kind).act(...THROW, '511 5111 111 1 554 411'))).toEqual(['injured pinned', [2, 4]]);
  for (const kind of ['door', 'low-wall'])
    expect(fate(against(kind).act(...THROW, '511 5111 111 1'))).toEqual(['pinned', [2, 5]]);
});

it('explosion-wall-slam: one more Survive die for a model in an adjacent cube', () => {
  const game = duel(bomber('blast'), { cube: [2, 5] }, { terrain: [wall([2, 5], 'N')] });
  expect(fate(game.act(...THROW, '511 5511 11111 511 1114'))).toEqual(['pinned', [2, 5]]);
});

it('explosive-direct-fire: a win explodes on target in place of its usual result; anything less does nothing', () => {
  const firing = () => duel({ weapons: [gun('frag')] });
  expect(fate(firing().act('ann', 'shoot', 'bob', '55555 111 1111 551'))).toEqual(['alert', [2, 4]]);
  expect(firing().act('ann', 'blaze-away', [2, 4], '511 111 5511 111').condition('bob')).toBe('dead');
  expect(firing().act('ann', 'blaze-away', [2, 4], '111 555').condition('bob')).toBe('alert');
  expect(burstOf(firing().act('ann', 'shoot', 'bob', '51111 511'))).toEqual([]);
});

it('massive-frag: two more dice, and it does Frag damage', () => {
  expect(
    duel(bomber('massive-frag'))
      .act(...THROW, '511 111155 111')
      .condition('bob'),
  ).toBe('dead');
});

it('frag: a weapon that lists Blast as well still does damage', () => {
  expect(
    duel(bomber('blast', 'frag'))
      .act(...THROW, '511 5511 111')
      .condition('bob'),
  ).toBe('dead');
});
