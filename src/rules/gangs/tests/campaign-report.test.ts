import { expect, it } from 'vitest';
import { reportOf } from '../campaign/report';
import { brawl, DOWN, duel, scene, TestGame } from '../testing';

const sidesOf = ({ match }) => reportOf({ setup: match.setup, state: match.start }, match.facts).sides;
function reported(game, play) {
  const { setup, state } = game.match;
  const since = game.match.facts.length;
  play(game);
  return reportOf({ setup, state }, game.match.facts.slice(since)).sides;
}

const FIGHT = ['ann', 'fight', 'bob'];

it('a fighter who is put Out of Action is credited to the enemy whose attack did it', () => {
  const struck = reported(brawl(), (game) => game.act(...FIGHT, '4 4 6'));
  const finished = reported(duel({}, { ...DOWN, at: [10.5, 11.9] }), (game) => game.act('ann', 'coup-de-grace', 'bob'));
  const answered = reported(brawl(), (game) => game.act(...FIGHT, '1').reply('react', '4 4 6'));
  expect([struck.b.fighters.bob, finished.b.fighters.bob, struck.a.fighters.ann]).toEqual([
    { fate: 'out-of-action', by: 'ann' },
    { fate: 'out-of-action', by: 'ann' },
    { fate: 'fought' },
  ]);
  expect(answered.a.fighters.ann).toEqual({ fate: 'out-of-action', by: 'bob' });
});

it('a deed counts as mentored only within 6" of a Mentor', () => {
  const countsAt = (x) =>
    reported(brawl({}, {}, { a: { old: { at: [x, 10], skills: ['mentor'] } } }), (game) => game.act(...FIGHT, '4 4 6'))
      .a.fighters.ann.counts;
  expect([countsAt(17), countsAt(18)]).toEqual([{ mentored: 1 }, undefined]);
});

it('a rally is counted, and whoever is down at the end is Seriously Injured', () => {
  const a = { ann: { at: [10, 10], broken: true }, cat: { at: [12, 10] } };
  const rallied = scene({ a, b: { bob: { at: [25, 25] } }, state: { phase: 'end' }, faces: '33 61' });
  expect(sidesOf(rallied).a.fighters.ann).toEqual({ fate: 'fought', counts: { rallied: 1 } });
  expect(sidesOf(duel({}, DOWN)).b.fighters.bob).toEqual({ fate: 'seriously-injured' });
});

it('a gang that concedes has bottled, and holds nothing', () => {
  const { a, b } = reported(duel(), ({ match }) => match.concede('a'));
  expect([a.counts, a.fighters.ann.fate, b.fighters.bob.fate]).toEqual([{ bottled: 1 }, 'fled', 'fought']);
});

it('in the last cycle, the lesser gang keeps the lower of two Bottle dice', () => {
  const a = { ann: { status: 'out-of-action', ready: false }, cat: { at: [5, 5] } };
  const { setup, state } = scene({ a, b: { bob: { at: [25, 25] } } }).match;
  // With one of three down, it bottles on 3 or more.
  const hasBottled = (faces) =>
    new TestGame({ ...setup, terms: { underdog: 'a' } }, { ...state, phase: 'end' }).reply('no', faces).state.sides.a
      .bottled;
  expect([hasBottled('62 61'), hasBottled('63 61 66 66')]).toEqual([false, true]);
});
