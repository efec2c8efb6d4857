// Acting out what the host sends, with animations on.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Game } from '../../engine/game';
import { duel } from '../../rules/cubes/testing';
import { listingOf } from '../../rules/registry';
import { giveAnswer, undo } from './answering';
import { useBattle } from './battle';
import { pressPeek, releasePeek } from './peeking';
import { skipAnimation } from './playback';
import { replayTo, toggleReplay, useReplay } from './replay';
import { closeBattle, openBattle } from './wiring';

vi.mock('./autosave', () => ({ autosave: () => undefined }));

const cubes = await listingOf('cubes').load();
const SHOOT = { actor: 'ann', offer: 'shoot', target: 'bob' };
const battle = () => useBattle.getState().battle;

function openDuel(rules = cubes) {
  const { setup, state } = duel({}, { armour: 4 }, { hands: 'hidden', cards: { a: ['steady'] } }).match;
  openBattle(Game.begin(rules, setup, 1, state));
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  openDuel();
});

afterEach(() => {
  closeBattle();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('an answer is acted out line by line, and skipping it ends at the same place', () => {
  giveAnswer(SHOOT);
  const first = battle();
  vi.runAllTimers();
  const { log, view, isPlaying } = battle();
  expect([first.isPlaying, first.decision, isPlaying]).toEqual([true, undefined, false]);
  expect(first.log.length).toBeLessThan(log.length);
  openDuel();
  giveAnswer(SHOOT);
  skipAnimation();
  expect([battle().log, battle().view, vi.getTimerCount()]).toEqual([log, view, 0]);
});

it('an animation is covered although a peek is held, and goes on when that is let go', () => {
  pressPeek(0);
  expect(battle().view.state.sides.a.hand).toEqual(['steady']);
  giveAnswer(SHOOT);
  expect([battle().isCovered, battle().view.state.sides.a.hand]).toEqual([true, [null]]);
  releasePeek(1000);
  expect(battle().isPlaying).toBe(true);
  vi.runAllTimers();
  expect([battle().isCovered, battle().decision.choice.side]).toEqual([true, 'a']);
});

it('the replay runs to its last line, and takes no step', () => {
  giveAnswer(SHOOT);
  replayTo(0);
  undo();
  toggleReplay();
  vi.runAllTimers();
  const { replayAt, log, takeBackOf } = battle();
  expect([replayAt, takeBackOf, useReplay.getState().isRunning]).toEqual([log.length - 1, undefined, false]);
});

it('closing a battle stops its animation', () => {
  giveAnswer(SHOOT);
  closeBattle();
  vi.runAllTimers();
  expect(battle()).toBeUndefined();
});

it('a game that cannot be drawn leaves the one on show', () => {
  const shown = battle();
  const pieces = () => {
    throw new Error('Broken on purpose');
  };
  expect(() => openDuel({ ...cubes, pieces })).toThrow('Broken on purpose');
  expect(battle()).toBe(shown);
});
