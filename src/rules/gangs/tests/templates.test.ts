import { describe, expect, it } from 'vitest';
import { across, duel, flamer, gun, north, PRONE } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const LAUNCHER = { weapons: [gun('blast:3')] };
const FLAMER = { weapons: [flamer()] };
const stances = (game, ...ids) => ids.map((id) => game.condition(id));

describe('trait-blast: hits everyone that it touches', () => {
  it('lights up exactly those who are then hit, friends too', () => {
    const game = duel(
      LAUNCHER,
      {},
      { a: { cat: { at: [12.4, 16] } }, b: { dan: { at: [8.9, 16] }, eve: { at: [10.5, 18.1] } } },
    );
    expect(game.preview('ann', 'shoot-at-spot', [10.5, 16]).hits.sort()).toEqual(['bob', 'cat', 'dan']);
    game.act('ann', 'shoot-at-spot', [10.5, 16], '4 2 1 1 1');
    expect(['bob', 'cat', 'dan', 'eve'].filter((id) => game.condition(id) === 'pinned')).toEqual(['bob', 'cat', 'dan']);
    const open = duel(LAUNCHER, { at: [12.4, 16] }, { b: { dan: { at: [8.4, 16] } } }).act(
      'ann',
      'shoot-at-spot',
      [10.5, 16],
      '4 2 1',
    );
    expect(stances(open, 'bob', 'dan')).toEqual(['pinned', 'active']);
  });
  it('is shielded by walls and floors', () => {
    const walled = duel(LAUNCHER, { at: [10.5, 15.7] }, { barriers: across(5) });
    expect(walled.preview('ann', 'shoot-at-spot', [10.5, 14.3]).hits).toEqual([]);
    const roofed = duel(
      { weapons: [gun('blast:8')] },
      { at: [10.5, 16.5, 3] },
      { floors: [{ at: [4, 6, 2], kind: 'full' }] },
    );
    expect(roofed.preview('ann', 'shoot-at-spot', [10.5, 16.5]).hits).toEqual([]);
  });
  it('needs a spot in sight, and pulls one beyond range back', () => {
    expect(duel(LAUNCHER, {}, { barriers: across(4) }).verdict('ann', 'shoot-at-spot', [10.5, 14])).toBe(
      'Out of sight.',
    );
    const [{ centre }] = duel({ weapons: [gun('blast:3', { range: [2, 4] })] }).preview(
      'ann',
      'shoot-at-spot',
      [20.5, 10],
    ).templates;
    expect(centre).toEqual({ x: expect.closeTo(15, 1), y: 10, z: 0 });
  });
});

describe('blast-scatter: a miss lands D6" away', () => {
  const dan = { at: [14.5, 17] };
  it('in the direction of the arrow', () => {
    expect(stances(duel(LAUNCHER, {}, { b: { dan } }).act(...SHOT, '3 2 1 4 90° 1'), 'bob', 'dan')).toEqual([
      'active',
      'pinned',
    ]);
  });
  it('stops at a wall, and is lost off the table', () => {
    const game = duel(LAUNCHER, { at: [10.5, 17] }, { barriers: across(6) }).act(...SHOT, '3 2 1 6 0° 1');
    expect(game.condition('bob')).toBe('pinned');
    expect(duel({ ...LAUNCHER, at: [2, 10] }, { at: [2, 16] }).act(...SHOT, '3 2 1 4 270°').log).toContain(
      'It scatters 4", and is lost',
    );
  });
});

it('blast-misfire: Hit with a distance of 1 is a dud, or on a 1 lands on the firer, once in 216', () => {
  expect(stances(duel(LAUNCHER).act(...SHOT, '3 2 5 1 2'), 'ann', 'bob')).toEqual(['active', 'active']);
  expect(stances(duel(LAUNCHER).act(...SHOT, '3 2 6 1 1 1'), 'ann', 'bob')).toEqual(['pinned', 'active']);
  expect(duel(LAUNCHER).chances(...SHOT).Misfires).toBeCloseTo(1 / 216, 12);
});

describe('trait-template: hits everyone under the flame with no roll', () => {
  it('reaches 8" from the base, and is 2.5" wide near its end', () => {
    const hitsAt = (at) => duel(FLAMER, { at }).preview('ann', 'shoot-at-spot', [10.5, 14]).hits.length;
    expect(
      [
        [10.5, 18.9],
        [10.5, 19.1],
        [12.2, 17.25],
        [12.35, 17.25],
      ].map(hitsAt),
    ).toEqual([1, 0, 1, 0]);
  });
  it('catches the hiding, with no target priority, but not through a wall', () => {
    const game = duel(
      FLAMER,
      { ...PRONE, at: [10.5, 15.7] },
      { barriers: [north('low-wall', 4, 5)], b: { dan: { at: [10.5, 13] } } },
    );
    expect(game.act(...SHOT, '2 1 1').log).toContain('The template hits dan, bob');
    expect(duel(FLAMER, {}, { barriers: across(5) }).verdict(...SHOT)).toBe('The flame does not reach.');
  });
  it('points within 35° of the facing', () => {
    const verdictFacing = (facing) =>
      duel(FLAMER).act('ann', 'turn', { facing }).verdict('ann', 'shoot-at-spot', [10.5, 14]);
    expect([verdictFacing(35), verdictFacing(36)]).toEqual(['legal', 'More than 35° from its facing.']);
  });
  it('tilts up to a roof', () => {
    expect(
      duel(FLAMER, { at: [10.5, 15.6, 3] }, { floors: [{ at: [4, 6, 2], kind: 'full' }] }).preview(...SHOT).hits,
    ).toEqual(['bob']);
  });
});

it('template-cover-save: +1 or +2, from 7+ with no armour', () => {
  const full = duel(FLAMER, { at: [10.5, 15.7] }, { barriers: [north('low-wall', 4, 5)] });
  const partial = duel({ ...FLAMER, at: [9.2, 10] }, { at: [9.2, 16] }, { barriers: [north('wall', 3, 5)] });
  expect([full, partial].map((game) => game.act(...SHOT, '2 4 6').needed('Save'))).toEqual([[5], [6]]);
});

it('trait-smoke: hits nobody, and blocks sight into, out of and through it', () => {
  const smoked = (y) =>
    duel({ weapons: [gun('smoke')] }, { at: [10.5, 22] })
      .act('ann', 'shoot-at-spot', [10.5, y], '4 2')
      .act('ann', 'end');
  for (const y of [11.5, 16, 21])
    expect([smoked(y).condition('bob'), smoked(y).verdict('bob', 'shoot', 'ann')]).toEqual(['active', 'Out of sight.']);
});

it('smoke-clears: on 1 to 4', () => {
  const smoke = [20, 26].map((x) => ({ x, y: 20, z: 0 }));
  expect(duel({}, {}, { state: { smoke } }).finishRound('45 61').state.smoke).toEqual([smoke[1]]);
});
