import { expect, it } from 'vitest';
import { brawl, duel, scene, trooper } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const squad = (prefix, row, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}${index + 1}`, trooper([index + 1, row])]));
const idle = (game, ...ids) => ids.reduce((each, id) => each.act(id, 'end'), game);
const leader = (cube, command, more) => trooper(cube, { type: 'leader', command, ...more });

it('command-total: a Turn is at least one activation and at most both Command numbers added', () => {
  const start = () =>
    scene({ alone: true, a: { boss: leader([8, 1], [2, 1]), ...squad('a', 1, 4) }, b: squad('b', 8, 2) });
  expect(start().open()).toEqual([]);
  expect(idle(start(), 'a1').reply('end-turn').asks).toBe('b turn');
  expect(idle(start(), 'a1', 'a2').actors).toEqual(['boss', 'a3', 'a4']);
  expect(idle(start(), 'a1', 'a2', 'a3').asks).toBe('b turn');
});

it('command-total: once the enemy has finished, all the rest must act', () => {
  const game = idle(
    scene({ alone: true, a: squad('a', 1, 4), b: { bob: trooper([1, 8], { activated: true }) } }),
    'a1',
    'a2',
  );
  expect([game.asks, game.open()]).toEqual(['a turn', []]);
});

it('commander-succession: the highest Command Total takes over, and the owner breaks a tie', () => {
  const beheaded = (b) =>
    scene({
      alone: true,
      a: { ann: trooper([2, 1]) },
      b: { bob: leader([2, 4], [3, 3]), ...squad('b', 8, 4), ...b },
    }).act(...SHOT, '55111 111');
  const [cal, dan] = [trooper([7, 7], { command: [1, 2] }), trooper([6, 7], { command: [2, 1] })];
  expect(beheaded({ eve: trooper([5, 7], { command: [1, 1] }), cal }).state.sides.b.commander).toBe('cal');
  const tied = beheaded({ cal, dan });
  expect([tied.asks, tied.reply('dan').state.sides.b.commander]).toEqual(['b commander', 'dan']);
});

it('commander-succession: with no heir a side counts 1-1', () => {
  const game = scene({ alone: true, a: squad('a', 1, 2), b: { bob: leader([1, 4], [3, 3]), ...squad('b', 8, 4) } });
  game.act('a1', 'shoot', 'bob', '55111 111').act('a1', 'end').reply('end-turn');
  expect([idle(game, 'b1').asks, idle(game, 'b2').asks]).toEqual(['b turn', 'a turn']);
});

it('pass: only with fewer models still to act', () => {
  const against = (count) => scene({ a: squad('a', 1, 2), b: squad('b', 8, count) });
  expect(against(2).verdict(undefined, 'pass')).toMatch(/fewer/);
  expect(against(3).reply('pass').asks).toBe('b turn');
});

it('initiative: the side that finished first starts the next Round', () => {
  const next = (game) => game.finishRound().reply('keep').reply('keep').asks;
  expect(next(duel())).toBe('a turn');
  expect(next(idle(idle(duel(), 'ann').reply('end-turn'), 'bob', 'chief-b'))).toBe('b turn');
});

it('initiative: if both finish at once, the active side starts', () => {
  const spent = { activated: true };
  const state = { turn: { side: 'b' }, models: { 'chief-a': spent, 'chief-b': spent } };
  const game = duel({}, {}, { state }).act('bob', 'shoot', 'ann', '55111 111');
  expect(game.finishRound().reply('keep').reply('keep').asks).toBe('b turn');
});

it('short-long-actions: two different short actions, or one long', () => {
  const game = duel().act('ann', 'move', [2, 2]);
  expect(game.verdict('ann', 'move', [2, 3])).toMatch(/again/);
  expect(game.verdict('ann', 'overwatch')).toMatch(/long action/);
  expect(game.verdict('chief-a', 'end')).toMatch(/cannot act now/);
  expect(game.act(...SHOT, '11111 111').actors).toEqual(['chief-a']);
  expect(duel().act('ann', 'sprint', [4, 1]).actors).toEqual(['chief-a']);
});

it('get-mean: one step up, as far as Enraged', () => {
  const after = (aggression) => duel({ aggression }).act('ann', 'get-mean').condition('ann');
  expect(['suppressed', 'pinned', 'alert'].map(after)).toEqual(['pinned', 'alert', 'enraged']);
  expect(duel({ aggression: 'enraged' }).verdict('ann', 'get-mean')).toMatch(/already/);
});

it('pinned: must Get Mean first, then has one action, and never recovers by itself', () => {
  const game = duel({ aggression: 'pinned' }).nextRound();
  expect(game.open('ann')).toEqual(['get-mean', 'end']);
  expect(game.act('ann', 'get-mean').verdict(...SHOT)).toBe('legal');
});

it('suppressed: Get Mean is its only action', () => {
  const game = duel({ aggression: 'suppressed' });
  expect(game.open('ann')).toEqual(['get-mean', 'end']);
  expect([game.act('ann', 'get-mean').condition('ann'), game.actors]).toEqual(['pinned', ['chief-a']]);
});

it('enraged: a die more to Fight, a die fewer to Shoot and Blaze Away', () => {
  const ann = { aggression: 'enraged' };
  expect(brawl(ann).pools('ann', 'fight', 'bob')).toEqual([4, 3]);
  expect([duel(ann).pools(...SHOT)[0], duel(ann).pools('ann', 'blaze-away', [2, 4])[0]]).toEqual([4, 2]);
});

const officer = (cube, ability) => trooper(cube, { command: [2, 2], abilities: [ability] });
const commanding = () =>
  duel({}, {}, { a: { boss: officer([1, 1], 'tactician'), far: trooper([6, 1]), near: trooper([5, 5]) } });

it('command-action: a win at 5+ gives a friend within 4 cubes a free Move or Get Mean', () => {
  expect(commanding().act('boss', 'command', '5444 544').asks).toBe('a action');
  const game = commanding().act('boss', 'command', '5551 551');
  expect([game.actors, game.open('ann')]).toEqual([
    ['ann', 'near'],
    ['move', 'get-mean'],
  ]);
  game.act('ann', 'move', [2, 2]).act('boss', 'end');
  expect(game.act('ann', 'move', [2, 3]).cube('ann')).toEqual([2, 3]);
});

it('command-action: a double allows a free Shoot or Blaze Away instead', () => {
  const game = commanding().act('boss', 'command', '5511 511');
  expect(game.open('ann')).toEqual(['move', 'shoot', 'blaze-away', 'get-mean']);
  expect([game.act(...SHOT, '55111 111').condition('bob'), game.actors]).toEqual(['dead', ['boss']]);
});

it('command-pool: a Tactician adds 1 and a Strategist 2 while alive, and it refills each Round', () => {
  const a = { tac: officer([1, 1], 'tactician'), str: officer([3, 1], 'strategist') };
  const having = (commandsUsed, models) => duel({}, {}, { a, state: { sides: { a: { commandsUsed } }, models } });
  expect(having(0).verdict('ann', 'command')).toMatch(/not on offer/);
  const game = having(2).act('str', 'command', '1111 111').act('str', 'end');
  expect(game.verdict('tac', 'command')).toMatch(/used up/);
  expect(game.nextRound().verdict('tac', 'command')).toBe('legal');
  expect(having(1, { str: { status: 'dead' } }).verdict('tac', 'command')).toMatch(/used up/);
});
