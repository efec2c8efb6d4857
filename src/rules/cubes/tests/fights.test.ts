import { expect, it } from 'vitest';
import { blade, brawl, duel, floor, trooper, wall } from '../testing';

const FIGHT = ['ann', 'fight', 'bob'];
const fought = (game, stance, faces) => game.act(...FIGHT).reply(stance, faces);
const conditions = (game) => [game.condition('ann'), game.condition('bob')];

it('fight: the winner deals the difference, whichever side it is, and a draw does nothing', () => {
  expect(conditions(fought(brawl(), 'fight', '555 551'))).toEqual(['alert', 'injured alert']);
  expect(conditions(fought(brawl(), 'fight', '551 555'))).toEqual(['injured alert', 'alert']);
  expect(conditions(fought(brawl(), 'fight', '551 551'))).toEqual(['alert', 'alert']);
});

it('fight: takes the AP of the F weapon that the winner picks, and never a gun’s', () => {
  const weapons = [blade(), { ...blade(), id: 'axe', ap: 1 }];
  const picking = (weapon) => fought(brawl({ weapons }, { armour: 1 }), 'fight', '511 111').reply(weapon);
  expect(picking('axe').condition('bob')).toBe('injured alert');
  expect(picking('blade').condition('bob')).toBe('alert');
  const gunner = brawl({ weapons: [{ ...blade(), range: 6, ap: 3 }] }, { armour: 1 });
  expect(fought(gunner, 'fight', '511 111').condition('bob')).toBe('alert');
});

it.each([
  [{ injuries: 1 }, '11', '111'],
  [{ aggression: 'enraged' }, '1111', '111'],
  [{ aggression: 'pinned' }, '11', '11'],
  [{ aggression: 'suppressed' }, '1', '1'],
])('fight: a defender with %j rolls %s to Fight and %s to Survive', (bob, fighting, surviving) => {
  expect(fought(brawl({}, bob), 'fight', `111 ${fighting}`).condition('ann')).toBe('alert');
  expect(fought(brawl({}, bob), 'survive', `111 ${surviving}`).condition('ann')).toBe('alert');
});

it('fight-or-survive: the defender’s owner picks the stat, and a winner who Survived deals nothing', () => {
  const bob = { fight: 6, survive: 3 };
  expect(brawl({}, bob).act(...FIGHT).asks).toBe('b stance');
  expect(conditions(fought(brawl({}, bob), 'survive', '551 336'))).toEqual(['alert', 'alert']);
  expect(conditions(fought(brawl({}, bob), 'fight', '111 336'))).toEqual(['injured alert', 'alert']);
});

it('engaged: only Fight, Break Away and Get Mean, and the log says when it begins', () => {
  expect(brawl().open('ann')).toEqual(['fight', 'break-away', 'get-mean', 'end']);
  expect(duel().open('ann')).toEqual(['move', 'sprint', 'shoot', 'blaze-away', 'aim', 'overwatch', 'get-mean', 'end']);
  const game = duel({ cube: [2, 3] }).act('ann', 'move', [2, 4]);
  expect(game.log).toContain('ann is engaged');
});

it('fight-on-entry: a free Fight with two more dice, which bars a later Fight action', () => {
  const game = duel({ cube: [2, 3] })
    .act('ann', 'move', [2, 4])
    .reply('fight', '55511 551');
  expect(game.condition('bob')).toBe('injured alert');
  expect(game.open('ann')).toEqual(['break-away', 'get-mean', 'end']);
});

it('fight-on-entry: ends a Sprint, and follows a Climb or a drop', () => {
  const lane = [wall([2, 3], 'E'), wall([2, 3], 'W'), wall([2, 4], 'E'), wall([2, 4], 'W')];
  expect(duel({ cube: [2, 3] }, {}, { terrain: lane }).verdict('ann', 'sprint', [2, 5])).not.toBe('legal');
  const terrain = [floor([2, 4, 2]), wall([2, 3], 'N')];
  const climbed = duel({ cube: [2, 3] }, { cube: [2, 4, 2] }, { terrain }).act('ann', 'climb', [2, 4, 2]);
  const dropped = duel({ cube: [2, 4, 2] }, { cube: [2, 3] }, { terrain }).act('ann', 'move', [2, 3]);
  for (const game of [climbed, dropped])
    expect(game.reply('fight', '51111 111').condition('bob')).toBe('injured alert');
});

it('fight-on-entry: happens even after an earlier Fight, against the enemy that the attacker picks', () => {
  const game = brawl({}, { injuries: 1 }, { b: { cal: trooper([2, 5]), dan: trooper([2, 5]) } });
  fought(game, 'fight', '511 11').act('ann', 'move', [2, 5], { foe: 'dan' }).reply('fight', '51111 1111');
  expect([game.condition('cal'), game.condition('dan')]).toEqual(['alert', 'injured alert']);
});

it('fight-friend-bonus: one die for any number of friends, on either side', () => {
  expect(brawl({}, {}, { a: { pal: trooper([2, 4]), sal: trooper([2, 4]) } }).pools(...FIGHT)).toEqual([4, 3]);
  expect(brawl({}, {}, { b: { cal: trooper([2, 4]) } }).pools(...FIGHT)).toEqual([3, 4]);
});

it('fight-free-action: a double earns a free Fight, or a free Move once unengaged', () => {
  const engaged = fought(brawl({}, { armour: 3 }), 'fight', '551 111');
  expect([engaged.asks, engaged.open('ann')]).toEqual(['a follow-up', ['fight']]);
  const game = fought(brawl(), 'fight', '551 111');
  expect(game.open('ann')).toEqual(['move']);
  expect(game.act('ann', 'move', [2, 5]).act('ann', 'move', [2, 6]).cube('ann')).toEqual([2, 6]);
  expect(fought(brawl(), 'fight', '511 111').asks).toBe('a action');
});

it('fight-free-action: a defender who doubles Survive may Move away with no roll, unless Pinned', () => {
  expect(fought(brawl(), 'survive', '111 551').act('bob', 'move', [2, 5]).cube('bob')).toEqual([2, 5]);
  expect(fought(brawl({}, { aggression: 'pinned' }), 'survive', '111 55').asks).toBe('a action');
});

it('free-action-limit: a Dash into a Fight cannot earn another Move, where a plain Move can', () => {
  const after = (offer) =>
    duel({ cube: [2, 3] }, {}, { cards: { a: offer === 'dash' ? ['dash'] : [] } })
      .act('ann', offer, [2, 4])
      .reply('fight', '55111 111').asks;
  expect([after('move'), after('dash')]).toEqual(['a follow-up', 'a action']);
});

it('free-action-limit: a free Fight cannot earn another', () => {
  const game = fought(brawl({}, { armour: 3 }), 'fight', '551 111');
  expect(fought(game, 'fight', '551 111').asks).toBe('a action');
});

it('free-action-cap: one free Fight and one free Move in an activation, however many doubles', () => {
  const game = brawl({}, {}, { b: { cal: trooper([2, 5], { armour: 1 }), dan: trooper([2, 6]) } });
  fought(game, 'fight', '551 111').act('ann', 'move', [2, 5]).reply('fight', '55111 111');
  game.act('ann', 'fight', 'cal').reply('fight', '551 11');
  expect([game.condition('cal'), game.asks]).toEqual(['dead', 'a action']);
  game.act('ann', 'move', [2, 6]).reply('fight', '55111 111');
  expect([game.condition('dan'), game.asks]).toEqual(['dead', 'a turn']);
});

it.each([
  ['551 511', [2, 3], 'alert'],
  ['511 511', [2, 3], 'alert'],
  ['551 555', [2, 3], 'injured alert'],
  ['511 551', [2, 4], 'injured alert'],
])('break-away: Survive against Fight, %s, ends in %j and %s', (faces, cube, state) => {
  const game = brawl().act('ann', 'break-away', [2, 3], faces);
  expect([game.cube('ann'), game.condition('ann'), game.condition('bob')]).toEqual([cube, state, 'alert']);
});

it('break-away: the enemy picks who opposes, with the Fight modifiers, and the step must be legal', () => {
  const game = brawl({}, {}, { b: { cal: trooper([2, 4], { aggression: 'enraged' }) }, terrain: [wall([2, 4], 'N')] });
  expect(game.verdict('ann', 'break-away', [2, 5])).toMatch(/wall/);
  expect(game.act('ann', 'break-away', [2, 3]).asks).toBe('b opposer');
  expect(game.reply('cal', '111 11111').cube('ann')).toEqual([2, 3]);
});

it('fight-free-action: giving up a free Move is never the preselected answer', () => {
  const game = brawl().act('ann', 'fight', 'bob').reply('survive', '555 111');
  expect([game.asks, game.match.decision.choice.suggested]).toEqual(['a follow-up', undefined]);
});
