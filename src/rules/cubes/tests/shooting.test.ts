import { expect, it } from 'vitest';
import { barrel, barrier, duel, floor, gun, rubble, trooper, wall } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const BLAZE = ['ann', 'blaze-away', [2, 4]];

it('shoot: an aimed Clear Shot with AP 1 that wins 4 to 2 against Armour 2 injures and pins', () => {
  const game = duel({ weapons: [{ ...gun(), ap: 1 }] }, { survive: 5, armour: 2 });
  expect(game.act(...SHOT, { aim: 'yes' }, '145782+3 526').condition('bob')).toBe('injured pinned');
});

it('shoot: a draw or a loss does nothing to either model', () => {
  for (const faces of ['55111 551', '11111 555']) {
    const game = duel().act(...SHOT, faces);
    expect([game.condition('ann'), game.condition('bob')]).toEqual(['alert', 'alert']);
  }
});

it('shoot: needs a Shoot stat, and no friend in the target’s cube', () => {
  expect(duel({ shoot: null }).verdict(...SHOT)).toMatch(/no Shoot stat/);
  const game = duel({}, {}, { a: { pal: trooper([2, 4]) } });
  expect(game.verdict(...SHOT)).toMatch(/friend/);
  expect(game.verdict(...BLAZE)).toMatch(/friend/);
});

it('exploding-eights: each 8 succeeds and adds a die, and so does an added 8', () => {
  const game = duel({}, { armour: 3 }).act(...SHOT, '88111+85+8+1 555');
  expect(game.latest.find(({ roll }) => roll).roll.score).toBe(5);
});

it.each([
  ['51111 111', 'pinned'],
  ['55111 111', 'suppressed'],
  ['55511 551', 'pinned'],
  ['55551 551', 'suppressed'],
])('doubling-tripling: a double is twice the loser, whose 0 counts as 1 (%s)', (faces, state) => {
  const game = duel({ weapons: [gun('firestorm')] }, { armour: 5 });
  expect(game.act(...BLAZE, faces).condition('bob')).toBe(state);
});

it.each([
  ['55111 111', 'suppressed'],
  ['55511 111', 'dead'],
  ['55555 551', 'suppressed'],
  ['55558+5 551', 'dead'],
])('doubling-tripling: a triple is three times the loser, whose 0 counts as 1 (%s)', (faces, state) => {
  const game = duel({ weapons: [gun('firestorm')] });
  expect(game.act(...BLAZE, faces).condition('bob')).toBe(state);
});

it('minimum-one-die: Injured, Enraged and long range take 4 dice from 3, and one is rolled', () => {
  const game = duel({ injuries: 1, aggression: 'enraged', weapons: [{ ...gun(), range: 2 }] });
  expect(game.act(...BLAZE, '5 111').condition('bob')).toBe('pinned');
});

it('aim: adds a die to a Shoot that follows, not to Blaze Away, and does not last', () => {
  const game = duel().act('ann', 'aim');
  expect(game.pools(...SHOT)).toEqual([6, 3]);
  expect(game.pools(...BLAZE)).toEqual([3, 3]);
  expect(game.nextRound().pools(...SHOT)).toEqual([5, 3]);
});

it('clear-shot: two dice for a wholly visible target, none if a low wall hides its feet', () => {
  expect(duel().pools(...SHOT)).toEqual([5, 3]);
  expect(duel({}, {}, { terrain: [barrier('low-wall', [2, 4], 'S')] }).pools(...SHOT)).toEqual([3, 3]);
});

it('cover-cube: area terrain, or a prop that hides nothing, adds a Survive die and denies Clear Shot', () => {
  for (const piece of [rubble([2, 4]), barrel([2, 4], [1, 1])]) {
    const game = duel({}, {}, { terrain: [piece] });
    expect(game.pools(...BLAZE)).toEqual([3, 4]);
    expect(game.act(...SHOT, '551 1155').condition('bob')).toBe('alert');
  }
});

it('pinned-in-cover: a further die against a Shoot, only in cover', () => {
  for (const aggression of ['pinned', 'suppressed']) {
    const covered = duel({}, { aggression }, { terrain: [rubble([2, 4])] });
    expect(covered.pools(...SHOT)).toEqual([3, 5]);
    expect(covered.pools(...BLAZE)).toEqual([3, 4]);
    expect(duel({}, { aggression }).pools(...SHOT)).toEqual([5, 3]);
  }
});

it('higher-level: a die for the higher attacker, and nothing off for the lower', () => {
  const above = duel({ cube: [2, 1, 2], spot: [0, 1.4] }, {}, { terrain: [floor([2, 1, 2])] });
  expect([above.pools(...SHOT), above.pools(...BLAZE)]).toEqual([
    [6, 3],
    [4, 3],
  ]);
  expect(duel({}, { cube: [2, 4, 2] }, { terrain: [floor([2, 4, 2])] }).pools('ann', 'blaze-away', [2, 4, 2])).toEqual([
    3, 3,
  ]);
});

it('line-of-sight: a wall or a bigger model blocks, a window or a cube-mate does not', () => {
  const screen = { size: 3, spot: [0, 0.9] };
  expect(duel({}, {}, { terrain: [wall([2, 2], 'N')] }).verdict(...SHOT)).toBe('Not in sight.');
  expect(duel({}, {}, { terrain: [barrier('window', [2, 2], 'N')] }).verdict(...SHOT)).toBe('legal');
  expect(duel({}, {}, { a: { ogre: trooper([2, 2], screen) } }).verdict(...SHOT)).toBe('Not in sight.');
  expect(duel({ spot: [0, -0.9] }, {}, { a: { ogre: trooper([2, 1], screen) } }).pools(...SHOT)).toEqual([5, 3]);
});

it('range-in-cubes: a diagonal counts one, and so does a level', () => {
  const weapons = [{ ...gun('limited-range'), range: 2 }];
  const perched = (cube) => duel({ weapons }, { cube, spot: [0, -1.4] }, { terrain: [floor(cube)] }).verdict(...SHOT);
  expect(duel({ weapons }, { cube: [4, 3] }).verdict(...SHOT)).toBe('legal');
  expect(duel({ weapons }, { cube: [5, 2] }).verdict(...SHOT)).toMatch(/Out of range: 3/);
  expect(perched([2, 3, 3])).toBe('legal');
  expect(perched([2, 3, 4])).toMatch(/Out of range: 3/);
});

it('long-range: two dice fewer beyond Range, and no shot beyond twice Range', () => {
  const at = (row) => duel({ weapons: [{ ...gun(), range: 3 }] }, { cube: [2, row] });
  expect([4, 5, 7].map((row) => at(row).pools(...SHOT)[0])).toEqual([5, 3, 3]);
  expect(at(5).pools('ann', 'blaze-away', [2, 5])).toEqual([1, 3]);
  expect(at(8).verdict(...SHOT)).toMatch(/Out of range/);
});

it('shoot-double: lowers a survivor one step even without damage, and a plain win does not', () => {
  const after = (aggression, faces) =>
    duel({}, { armour: 3, aggression })
      .act(...SHOT, faces)
      .condition('bob');
  expect(after('alert', '55111 511')).toBe('pinned');
  expect(after('enraged', '55111 511')).toBe('alert');
  expect(after('alert', '55511 551')).toBe('alert');
});

it.each([
  [2, 0, 'injured pinned'],
  [2, 1, 'dead'],
  [3, 0, 'pinned'],
])('armour-and-ap: potential 3 against Armour %i with AP %i leaves the target %s', (armour, ap, state) => {
  expect(
    duel({ weapons: [{ ...gun(), ap }] }, { armour })
      .act(...SHOT, '55511 111')
      .condition('bob'),
  ).toBe(state);
});

it('armour-and-ap: spare AP adds no damage', () => {
  expect(
    duel({ weapons: [{ ...gun(), ap: 3 }] })
      .act(...SHOT, '51111 111')
      .condition('bob'),
  ).toBe('injured alert');
});

it('injured: one damage injures, which costs an attack die and no Survive die', () => {
  const game = duel()
    .act(...SHOT, '51111 111')
    .act('ann', 'end')
    .reply('end-turn');
  expect(game.condition('bob')).toBe('injured alert');
  expect(game.pools('bob', 'shoot', 'ann')).toEqual([4, 3]);
  expect(duel({}, { injuries: 1 }).pools(...SHOT)).toEqual([5, 3]);
});

it('killed: by two damage, or by one when Injured', () => {
  expect(
    duel()
      .act(...SHOT, '55111 111')
      .condition('bob'),
  ).toBe('dead');
  expect(
    duel({}, { injuries: 1 })
      .act(...SHOT, '51111 111')
      .condition('bob'),
  ).toBe('dead');
});

it('blaze-away: one roll of the best Survive, and a win drops everyone in the cube a step', () => {
  const game = duel({}, { survive: 6 }, { b: { cal: trooper([2, 4], { survive: 3, aggression: 'enraged' }) } });
  expect(game.preview(...BLAZE).tests[1].total).toBe('3 dice at 3+');
  game.act(...BLAZE, '555 331');
  expect([game.condition('bob'), game.condition('cal')]).toEqual(['pinned', 'alert']);
});

it('blaze-away: needs an enemy in the cube and sight of the cube, though not of the enemy', () => {
  expect(duel().verdict('ann', 'blaze-away', [2, 3])).toBe('No enemy is there.');
  expect(duel({}, {}, { terrain: [wall([2, 4], 'S')] }).verdict(...BLAZE)).toBe('Not in sight.');
  const hiding = duel({}, { spot: [0, 0.9] }, { b: { ogre: trooper([2, 4], { size: 3, spot: [0, -0.6] }) } });
  expect([hiding.verdict(...SHOT), hiding.verdict(...BLAZE)]).toEqual(['Not in sight.', 'legal']);
});

it('blaze-away-triple: 3 to 1 suppresses two models in cover and injures the chosen one', () => {
  const game = duel(
    { shoot: 5, weapons: [gun('weight-of-fire')] },
    { survive: 4 },
    { b: { cal: trooper([2, 4], { survive: 5, armour: 1 }) }, terrain: [rubble([2, 4])] },
  );
  expect(game.act(...BLAZE, '5671 4123').asks).toBe('a blaze-victim');
  game.reply('cal');
  expect([game.condition('bob'), game.condition('cal')]).toEqual(['suppressed', 'injured suppressed']);
});

it('blaze-away-backfire: defenders rise a step if they double, and not if they only win', () => {
  expect(
    duel()
      .act(...BLAZE, '511 551')
      .condition('bob'),
  ).toBe('enraged');
  expect(
    duel()
      .act(...BLAZE, '551 555')
      .condition('bob'),
  ).toBe('alert');
});
