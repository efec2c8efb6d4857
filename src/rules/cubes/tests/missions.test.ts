import { expect, it } from 'vitest';
import { brawl, crew, duel, floor, grenade, scene, trooper } from '../testing';

const KILL = ['ann', 'shoot', 'bob', '55111 111'];
const scored = (a, b, more) => ({ state: { sides: { a: { score: a }, b: { score: b } }, ...more } });
const BREAKTHROUGH = { missions: { a: 'breakthrough' } };

it('mission-purge: Trooper 1, Specialist or Rare 2, Leader or Unique 3', () => {
  const bounty = (type) => duel({}, { type }).act(...KILL).scores[0];
  expect(['trooper', 'specialist', 'rare', 'leader', 'unique'].map(bounty)).toEqual([1, 2, 2, 3, 3]);
});

it('mission-purge: a loss counts for the enemy whatever caused it', () => {
  const game = duel({ cube: [2, 1, 3] }, {}, { terrain: [floor([2, 1, 3])] });
  expect(game.act('ann', 'move', [2, 2], '55111 111').scores).toEqual([0, 1]);
});

it('mission-hold: 1 for any kill and, from Round 2, for each objective that holds only your models', () => {
  expect(duel({}, { type: 'rare' }, { missions: { a: 'hold' } }).act(...KILL).scores).toEqual([1, 0]);
  const a = { one: trooper([4, 5]), two: trooper([5, 4]), contested: trooper([2, 4]) };
  const game = duel({}, {}, { a, b: { cal: trooper([7, 5]) }, missions: { a: 'hold' } });
  expect([game.nextRound().scores, game.nextRound().scores]).toEqual([
    [0, 0],
    [2, 0],
  ]);
});

it('mission-hold: the objective is the top cube, and a lone loader holds none', () => {
  const holding = (ann) =>
    scene({ a: { ann }, terrain: [floor([2, 4, 2])], missions: { a: 'hold' }, state: { round: 2 } }).finishRound()
      .scores[0];
  const holders = [trooper([2, 4, 2]), trooper([2, 4]), crew([4, 5]), crew([1, 1], { loader: { cube: [4, 5] } })];
  expect(holders.map(holding)).toEqual([1, 0, 1, 0]);
});

it('mission-breakthrough: 1 for any kill, and 3 for a model or a whole crew that leaves', () => {
  expect(duel({}, { type: 'rare' }, BREAKTHROUGH).act(...KILL).scores).toEqual([1, 0]);
  const game = scene({ a: { ann: trooper([2, 7]), team: crew([4, 8]) }, ...BREAKTHROUGH });
  expect(game.act('ann', 'sprint', [2, 9]).scores).toEqual([3, 0]);
  expect([game.act('team', 'move', [4, 9]).scores, game.condition('team-loader')]).toEqual([[6, 0], 'escaped']);
});

it('exit-point: one more step from the ground of the enemy’s row, and only in a Breakthrough', () => {
  const leaves = (cube, to, options) =>
    duel({ cube }, {}, { terrain: [floor([3, 8, 2])], ...options }).verdict('ann', 'move', to) === 'legal';
  expect(leaves([2, 8], [2, 9], BREAKTHROUGH)).toBe(true);
  expect(leaves([2, 8], [2, 9], {})).toBe(false);
  expect(leaves([2, 1], [2, 0], BREAKTHROUGH)).toBe(false);
  expect([leaves([3, 8, 2], [3, 9, 2], BREAKTHROUGH), leaves([3, 8, 2], [3, 9], BREAKTHROUGH)]).toEqual([false, false]);
});

it('victory-ten-vp: wins when the Round ends, not before', () => {
  const game = duel({}, {}, scored(9, 0)).act(...KILL);
  expect([game.scores, game.state.result]).toEqual([[10, 0], null]);
  expect(game.finishRound().state.result.winner).toBe('a');
  expect(duel({}, {}, scored(9, 0)).finishRound().state.result).toBeNull();
});

it('victory-ten-vp: if both have 10, more VP wins and equal is a draw', () => {
  expect([11, 10].map((b) => duel({}, {}, scored(10, b)).finishRound().state.result.winner)).toEqual(['b', null]);
});

it('victory-wipe-out: wins at once whatever the score, before any free action', () => {
  const options = { alone: true, ...scored(0, 9) };
  expect(duel({}, {}, options).act(...KILL).state.result.winner).toBe('a');
  expect(brawl({}, {}, options).act('ann', 'fight', 'bob').reply('fight', '551 111').state.result?.winner).toBe('a');
});

it('victory-wipe-out: a watcher who blows himself up loses before the enemy carries on', () => {
  const bob = { weapons: [grenade('frag')], overwatch: ['throw-grenade'] };
  const game = duel({ cube: [2, 2], armour: 5 }, bob, {
    alone: true,
    items: [['ammo', [1, 2]]],
    state: { models: { bob: { overwatch: true } } },
  });
  game
    .act('ann', 'sprint', [1, 2], { via: '2,3,1' })
    .reply('bob', '551')
    .act('bob', 'throw-grenade', [2, 3], '511 5511 558+5 11111');
  expect(game.state.result?.winner).toBe('a');
});

it('victory-wipe-out: if one explosion kills everyone, more VP wins', () => {
  const game = duel({ cube: [2, 3], weapons: [grenade('frag')] }, { type: 'rare' }, { alone: true });
  expect(game.act('ann', 'throw-grenade', [2, 4], '511 5511 111 11111').state.result.winner).toBe('a');
});

it('game-end-limit: after Round 8 more VP wins, and equal is a draw', () => {
  expect(duel({}, {}, scored(1, 2, { round: 7 })).finishRound().state.result).toBeNull();
  expect([2, 1].map((b) => duel({}, {}, scored(1, b, { round: 8 })).finishRound().state.result.winner)).toEqual([
    'b',
    null,
  ]);
});

it('game-end-limit: after a Round that leaves a side with no cards at all, or no models on the table', () => {
  const state = { sides: { a: { deck: [], score: 1 } } };
  expect(duel({}, {}, { state }).finishRound().state.result.winner).toBe('a');
  expect(duel({}, {}, { state, cards: { a: ['steady'] } }).finishRound().state.result).toBeNull();
  const game = duel({ cube: [2, 8] }, {}, { alone: true, ...BREAKTHROUGH }).act('ann', 'move', [2, 9]);
  expect(game.state.result).toBeNull();
  expect(game.finishRound().state.result).toEqual({ winner: 'a', reason: 'One side had no models left on the table.' });
});
