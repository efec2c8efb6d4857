// What the table says beside a chance, and when it refuses.
import { describe, expect, it } from 'vitest';
import { brawl, range, scene, standOff, wallWith } from '../testing';

const offered = (game, id) => game.match.decision.offers('ann').find((offer) => offer.id === id).refusal;
const LADDER = {
  floors: [4, 5].flatMap((col) => [5, 6].map((row) => ({ at: [col, row, 2], kind: 'full' }))),
  ladders: [{ at: [4, 4, 1], edge: 'N' }],
};
const RING = Object.fromEntries(
  [
    [9, 14],
    [10, 14],
    [11, 14],
    [9, 15],
    [11, 15],
    [9, 16],
    [10, 16],
    [11, 16],
  ].map((at, nth) => [`orc-${'abcdefgh'[nth]}`, { at }]),
);

describe('a refusal gives the true reason', () => {
  it.each([
    [
      'Cavalry cannot climb a ladder.',
      () =>
        standOff({ at: [10.5, 10], has: 'base:cavalry mov12' }, { at: [30, 30] }, { terrain: LADDER }).verdict(
          'ann',
          'move',
          [11, 15, 3],
        ),
    ],
    [
      'A shut door is in the way.',
      () =>
        standOff({ at: [10.5, 10] }, { at: [30, 30] }, { terrain: wallWith('door') }).verdict(
          'ann',
          'move',
          [10.5, 14],
        ),
    ],
    [
      'A shut door is in the way.',
      () => standOff({ at: [10.5, 10] }, '', { terrain: wallWith('door') }).verdict('ann', 'charge', 'bob'),
    ],
    [
      'Other models are in the way.',
      () => standOff({ at: [10, 15] }, { at: [30, 30] }, { a: RING }).verdict('ann', 'move', [10, 19]),
    ],
    [
      'It cannot get there in 6".',
      () => standOff('', { at: [30, 30] }, { terrain: wallWith() }).verdict('ann', 'move', [10, 14]),
    ],
    [
      'It cannot get into contact with bob in 8".',
      () => standOff('', '', { terrain: wallWith() }).verdict('ann', 'charge', 'bob'),
    ],
    ['There is no room for its base beside bob.', () => standOff('', '', { b: RING }).verdict('ann', 'charge', 'bob')],
    ['bob is Flying.', () => offered(standOff('', 'flyer layer:flying'), 'charge')],
    [
      'bob is Burrowed.',
      () => range('', 'burrow layer:burrowed', { b: { cat: { at: [14, 20] } } }).verdict('ann', 'shoot', 'bob'),
    ],
    ['It is in contact with an enemy.', () => offered(range('', { at: [10, 11] }), 'shoot')],
    [
      'It cannot shoot a model that it touches.',
      () => range('unhindered', '', { b: { cat: { at: [10, 9] } } }).verdict('ann', 'shoot', 'cat'),
    ],
    ['It is Stunned, and has only one Action.', () => offered(range('slow-fire =stunned'), 'shoot')],
    [
      'It cannot be told from amy.',
      () =>
        brawl('', 'doppleganger', {
          a: { amy: { at: [11, 11], has: 'ma0' } },
          b: { cat: { at: [10, 9] } },
          state: { models: { bob: { mirrors: 'amy' } } },
        }).verdict('ann', 'fight', 'bob'),
    ],
  ])('%s', (reason, tried) => {
    expect(tried()).toBe(reason);
  });
});

describe('the strip', () => {
  it('shows every test of a Fight', () => {
    const rank = (side, y, words) =>
      Object.fromEntries(words.map((word, nth) => [`${side}${nth}`, { at: [5 + 3 * nth, y], has: word }]));
    const game = scene(rank('a', 10, ['mav1', 'mav2', 'mav3', 'mav4', 'mav5']), rank('b', 11, Array(5).fill('')));
    expect(game.preview('a0', 'fight', 'b0').tests.map(({ total }) => total)).toEqual(
      [9, 8, 7, 6, 5].map((need) => `1 × ${need}+ (DV 10)`),
    );
  });

  it.each([
    [[], () => brawl().preview('ann', 'fight', 'bob')],
    [['being Poisoned as well'], () => brawl('poison', 'tracks2').preview('ann', 'fight', 'bob')],
    [['Demoralize after a kill'], () => brawl('demoralize').preview('ann', 'fight', 'bob')],
    [[], () => standOff('', 'fearsome').preview('ann', 'charge', 'bob')],
    [[], () => standOff('', 'fearsome nauseating').preview('ann', 'charge', 'bob')],
    [
      [],
      () =>
        standOff(
          { at: [10.5, 10.5, 6], has: 'tracks4 =burning' },
          { at: [30, 30] },
          {
            terrain: { floors: [{ at: [4, 4, 3], kind: 'full' }] },
          },
        ).preview('ann', 'move', [10.5, 14]),
    ],
    [
      ['new places for the rest, if one fails a check'],
      () => standOff('', 'fearsome', { a: { amy: { at: [11, 10] } } }).preview(['ann', 'amy'], 'charge', 'bob'),
    ],
  ])('names %j as not counted', (uncounted, preview) => {
    expect(preview().uncounted).toEqual(uncounted);
  });
});

describe('a model that cannot be picked is given the reason', () => {
  it('action-regroup: for each thing that stops it', () => {
    const game = scene(
      {
        ann: { at: [10, 10], has: 'rank:sergeant takes0/2/0' },
        ...Object.fromEntries(
          ['near', 'far', 'big'].map((troop) => [`old-${troop}`, `rank:sergeant troop:${troop} status:destroyed`]),
        ),
        amy: { at: [12, 10], has: 'troop:near' },
        ava: { at: [25, 10], has: 'troop:far' },
        ada: { at: [10, 12], has: 'troop:big' },
        aya: { at: [10, 14], has: 'troop:big' },
        abe: { at: [8, 10], has: 'rank:sergeant troop:led' },
        art: { at: [10, 8], has: 'rank:solo troop:alone' },
      },
      { bob: { at: [10, 30] } },
    );
    expect(['amy', 'ann', 'ava', 'ada', 'abe', 'art', 'bob'].map((id) => game.verdict('ann', 'regroup', id))).toEqual([
      'legal',
      'It is already in this Troop.',
      'It is more than 6 inches away.',
      'ann has no room for its whole Troop.',
      'Its Troop still has its Leader.',
      'A Solo or a Band never Regroups.',
      'A Leader can Regroup only with friends.',
    ]);
  });

  it.each([
    ['siphon-soul', 'siphon-soul', /another friend in sight/],
    ['vampire', 'vampire tracks2 damage1', /human Soldier of its side that it touches/],
    ['cut-free', '=held', /itself or a touching friend/],
  ])('%s: for an enemy', (offer, ann, reason) => {
    expect(standOff(ann, '', { a: { amy: { at: [11, 10] } } }).verdict('ann', offer, 'bob')).toMatch(reason);
  });

  it('door: for a model', () => {
    const game = standOff({ at: [10.5, 11.3] }, '', { terrain: wallWith('door') });
    expect(game.verdict('ann', 'door', 'bob')).toBe('It can use only a door that it touches, and that is not locked.');
  });
});
