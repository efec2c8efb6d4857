import { describe, expect, it } from 'vitest';
import { orders } from '..';
import { ANN, across, BESIDE, COVER, duel } from '../testing';

const AWAY = { at: [60, 60], facing: 0 };
const walker = (ann = {}, terrain = {}, options = {}) => duel(ann, AWAY, { terrain, ...options });
const can = (game, ...skill) => game.verdict('ann', ...skill) === 'legal';
const LONG = (kind, more) => ({
  barriers: [...across('wall', 4, 1, 3), ...across(kind, 4, 4, 4, more), ...across('wall', 4, 5, 9)],
});
/** A roof north of Ann, on a wall. */
const ROOF = { floors: [4, 5].map((col) => ({ at: [col, 5, 2], kind: 'full' })), barriers: across('wall', 4, 4, 5) };

describe('move: the first MOV value, then the second', () => {
  it('one after the other', () => {
    const game = walker({ mov: [4, 2] });
    expect([can(game, 'move', [14.5, 10.5]), can(game, 'move', [14.6, 10.5])]).toEqual([true, false]);
    game.act('ann', 'move', [14.5, 10.5]);
    expect([can(game, 'move', [16.5, 10.5]), can(game, 'move', [16.6, 10.5])]).toEqual([true, false]);
  });

  it('both by one click, which stops halfway if anyone reacts', () => {
    expect(walker().act('ann', 'run', [18.5, 10.5]).at('ann')).toEqual([18.5, 10.5]);
    const game = duel().act('ann', 'run', [18.5, 10.5]).react({ bob: 'shoot rifle' });
    expect([game.at('ann'), game.match.decision.choice.suggested.at]).toEqual([
      [14.5, 10.5],
      { x: 18.5, y: 10.5, z: 0 },
    ]);
  });

  it('through allies but not enemies, to any facing', () => {
    const between = { at: [12.5, 10.5], facing: 90 };
    expect(
      [{ a: { amy: between } }, { b: { cat: between } }].map((options) =>
        can(walker({}, {}, options), 'move', [14.5, 10.5]),
      ),
    ).toEqual([true, false]);
    expect(walker().act('ann', 'move', [12, 12], { facing: 200 }).model('ann').facing).toBe(200);
  });

  it('right up to cover that it nearly reaches', () => {
    const game = duel({ at: [10.5, 24] }, { at: ANN, facing: 0 }, COVER).play(['ann', 'move', [10.5, 21.9]]);
    expect(game.endTurn().value('bob', 'shoot', 'ann')).toBe(12);
  });
});

it('vault: a low wall is free, and ramps and ladders cost their length', () => {
  expect(can(walker({}, LONG('low-wall')), 'move', [10.5, 14.5])).toBe(true);
  const ramp = (mov) =>
    walker(
      { at: [10.5, 12], mov: [mov, 4] },
      { ramps: [{ at: [4, 5, 1], rises: 'N' }], floors: [{ at: [4, 6, 2], kind: 'full' }] },
    );
  expect([4, 5].map((mov) => can(ramp(mov), 'move', [10.5, 15.6, 3]))).toEqual([false, true]);
  const ladder = walker({ at: [9.6, 11.3] }, { ...ROOF, ladders: [{ at: [4, 4, 1], edge: 'N' }] });
  expect([ladder.verdict('ann', 'move', [9.6, 12.6, 3]), can(ladder, 'move', [10.5, 14.4, 3])]).toEqual([
    'legal',
    false,
  ]);
});

it('door: opens at once, shuts as the Order ends, and never on a base', () => {
  const game = duel({ at: [10.5, 11.35] }, {}, { terrain: LONG('door') });
  const { id } = orders.tokens(game.match).find(({ kind }) => kind === 'door');
  expect([can(game, 'move', [10.5, 14]), game.act('ann', 'open-door', id).asks]).toEqual([false, 'b react']);
  expect(game.end().play(['ann', 'shut-door', id], [20], { bob: 'shoot rifle' }).rolls).toHaveLength(1);
  expect(game.verdict('ann', 'shoot', 'bob')).toBe('No line of fire.');
  expect(can(game.act('ann', 'open-door', id).react().act('ann', 'move', [10.5, 12]), 'shut-door', id)).toBe(false);
});

it('narrow-access: doors take 40 mm, and windows and ductways 25', () => {
  const passes = (kind, offer, silhouette) =>
    can(walker({ at: [10.5, 10.7], mov: [6, 4], silhouette }, LONG(kind, { door: 'open' })), offer, [10.5, 13.3]);
  expect([passes('door', 'move', 5), passes('door', 'move', 4)]).toEqual([true, false]);
  expect([passes('window', 'jump', 2), passes('window', 'jump', 3), passes('window', 'move', 2)]).toEqual([
    true,
    false,
    false,
  ]);
  expect([passes('ductway', 'crawl', 2), passes('ductway', 'crawl', 3), passes('ductway', 'move', 2)]).toEqual([
    true,
    false,
    false,
  ]);
});

it('area-terrain: costs double, and gives -3 to shots through it', () => {
  const terrain = { areas: [3, 4, 5].map((col) => ({ at: [col, 5, 1], kind: 'rubble' })) };
  expect([13.2, 13.4].map((y) => can(walker({}, terrain), 'move', [10.5, y]))).toEqual([true, false]);
  expect(duel({}, {}, { terrain }).value('ann', 'shoot', 'bob')).toBe(12);
});

describe('prone: low and slow', () => {
  it('moves half as far, rises free, and cannot Climb', () => {
    const game = walker();
    expect([can(game, 'crawl', [12.5, 10.5]), can(game, 'crawl', [12.6, 10.5])]).toEqual([true, false]);
    expect([
      game.play(['ann', 'crawl', [12, 10.5]]).condition('ann'),
      game.verdict('ann', 'climb', [13, 10.5]),
    ]).toEqual(['1 prone', 'It is Prone.']);
    expect([
      game.play(['ann', 'move', [16, 10.5]]).condition('ann'),
      can(walker({ type: 'walker' }), 'crawl', [11, 11]),
    ]).toEqual(['1', false]);
  });

  it('is hidden by a low wall, and has cover on a higher floor', () => {
    expect(duel({}, { prone: true }, COVER).verdict('ann', 'shoot', 'bob')).toBe('No line of fire.');
    const above = (prone) =>
      duel({}, { at: [10.5, 21.5, 3], prone }, { terrain: { floors: [{ at: [4, 8, 2], kind: 'full' }] } }).value(
        'ann',
        'shoot',
        'bob',
      );
    expect([above(false), above(true)]).toEqual([15, 12]);
  });
});

it('climb: an Entire Order takes it up a wall of one level', () => {
  const game = walker({ at: [10.5, 11.35] }, ROOF);
  expect(can(game, 'move', [10.5, 12.5, 3])).toBe(false);
  expect([game.act('ann', 'climb', [10.5, 12.5, 3]).asks, game.at('ann')[2]]).toEqual(['a order', 3]);
});

it('jump: straight over a gap, within the first MOV value', () => {
  const roofs = { floors: [4, 6].map((row) => ({ at: [4, row, 2], kind: 'full' })) };
  const game = walker({ at: [10.5, 11.5, 3] }, roofs);
  expect([
    can(game, 'move', [10.5, 15.5, 3]),
    can(game, 'jump', [10.5, 16.5, 3]),
    game.act('ann', 'jump', [10.5, 15.5, 3]).at('ann'),
  ]).toEqual([false, false, [10.5, 15.5, 3]]);
});

it('falling: 6 inches is Damage 10, rolled until a save passes; 3 is harmless', () => {
  const leap = (level, faces) =>
    walker({ at: [10.5, 11.5, 3 * level - 3], w: 3 }, { floors: [{ at: [4, 4, level], kind: 'full' }] }).play(
      ['ann', 'jump', [10.5, 13.5]],
      faces,
    );
  expect([leap(3, [9, 9, 10]).saves, leap(3, [9, 9, 10]).condition('ann'), leap(2, []).condition('ann')]).toEqual([
    ['ARM 10 x3'],
    '1',
    '3',
  ]);
});

describe('helping an ally', () => {
  const helped = (skills, amy, offer, face) =>
    walker({ skills }, {}, { a: { amy: { at: BESIDE[0], ...amy } } })
      .play(['ann', offer, 'amy'], [face])
      .condition('amy');

  it('doctor: it wakes Prone with one Wound, or dies', () => {
    expect([13, 14].map((face) => helped('doctor', { w: 2, wounds: 0, prone: true }, 'doctor', face))).toEqual([
      '1 prone',
      'dead',
    ]);
  });

  it('engineer-states: all end at once, and failing is harmless', () => {
    const conditions = ['immobilized-2', 'isolated', 'disabled', 'burnt'];
    expect([13, 14].map((face) => helped('engineer', { conditions }, 'engineer', face))).toEqual([
      '1',
      `1 ${conditions.join(' ')}`,
    ]);
  });

  it('engineer-repair: one STR is gained or lost, and a wreck wakes', () => {
    expect([13, 14].map((face) => helped('engineer', { str: 3, wounds: 2 }, 'repair', face))).toEqual(['3', '1']);
    expect(helped('engineer', { str: 3, wounds: 0 }, 'repair', 1)).toBe('1');
  });
});
