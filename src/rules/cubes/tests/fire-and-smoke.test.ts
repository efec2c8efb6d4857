import { expect, it } from 'vitest';
import { blade, brawl, duel, floor, grenade, gun, trooper } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const torch = { weapons: [gun('flame')] };

it.each([
  ['51111 111 511 511', 'alert'],
  ['51111 111 444 441', 'injured alert'],
  ['51111 111 441 411', 'injured burning alert'],
  ['51111 511', 'alert'],
])(
  'flame: a win starts a fire test, which deals its margin plus one and burns on if it doubles (%s)',
  (faces, state) => {
    expect(
      duel(torch, { armour: 1 })
        .act(...SHOT, faces)
        .condition('bob'),
    ).toBe(state);
  },
);

it('flame: reaches the whole cube of a Blaze Away, those whom its explosion beat, and the loser of a Fight', () => {
  const pair = { b: { cal: trooper([2, 4]) } };
  const raked = duel(torch, {}, pair).act('ann', 'blaze-away', [2, 4], '511 111 511 111 511 111');
  expect([raked.condition('bob'), raked.condition('cal')]).toEqual(['dead', 'dead']);
  const bombed = duel({ weapons: [grenade('blast', 'flame')] }, {}, pair);
  bombed.act('ann', 'throw-grenade', [2, 4], '511 5111 511 111 1 1 511 111');
  expect([bombed.condition('bob'), bombed.condition('cal')]).toEqual(['pinned', 'dead']);
  const fought = brawl({ weapons: [blade('flame')] }, { armour: 1 }).act('ann', 'fight', 'bob');
  expect(fought.reply('fight', '511 111 511 111').condition('bob')).toBe('injured alert');
});

it('flame: more of it never puts out a fire that is already burning', () => {
  expect(
    duel(torch, { armour: 1, burning: true })
      .act(...SHOT, '51111 111 111 555')
      .condition('bob'),
  ).toBe('burning alert');
});

it('put-out-fire: is compulsory, comes before Get Mean, and is the whole activation', () => {
  const game = duel({ burning: true, aggression: 'pinned' }, {}, { cards: { a: [] } });
  expect(game.open('ann')).toEqual(['put-out-fire']);
  expect([game.act('ann', 'put-out-fire', '511 51').condition('ann'), game.actors]).toEqual(['pinned', ['chief-a']]);
  expect(brawl({ burning: true }).open('ann')).toEqual(['put-out-fire']);
});

it('put-out-fire: a die for each friend in the cube, and a doubling fire burns on', () => {
  const game = duel({ burning: true, armour: 2 }, {}, { a: { pal: trooper([2, 1]), sal: trooper([2, 1]) } });
  expect(game.act('ann', 'put-out-fire', '551 1111').condition('ann')).toBe('injured burning alert');
});

it('smoke: a smoke grenade fills its cube, hurts nobody, and blocks sight through it', () => {
  const game = duel({ weapons: [gun(), grenade('smoke')] }).act('ann', 'throw-grenade', [2, 3], '511');
  expect([game.condition('bob'), game.verdict(...SHOT)]).toEqual(['alert', 'Not in sight.']);
  expect(duel({ weapons: [gun('indirect', 'smoke')] }).verdict(...SHOT)).toMatch(/only thrown or lobbed/);
});

it('smoke: Blaze Away into it has two dice fewer, and nobody in it can be Shot, even at its very edge', () => {
  const smoke = [[2, 4]];
  expect(duel({}, {}, { smoke }).pools('ann', 'blaze-away', [2, 4])).toEqual([1, 3]);
  expect(duel({}, {}, { smoke }).verdict(...SHOT)).toBe('Not in sight.');
  expect(duel({ spot: [1.4, 0] }, { spot: [1.4, 0] }, { smoke }).verdict(...SHOT)).toBe('Not in sight.');
});

it('smoke: a die fewer at an adjacent cube that is level with it or higher, not lower', () => {
  const game = duel({}, {}, { smoke: [[3, 5]] });
  expect([game.pools(...SHOT)[0], game.pools('ann', 'blaze-away', [2, 4])[0]]).toEqual([4, 2]);
  expect(duel({}, {}, { smoke: [[3, 5, 2]], terrain: [floor([3, 5, 2])] }).pools(...SHOT)).toEqual([5, 3]);
});

it('smoke-clears: each cube rolls at the end of a Round, and clears on 5+', () => {
  const game = duel(
    {},
    {},
    {
      smoke: [
        [4, 4],
        [5, 5],
      ],
    },
  );
  expect(game.finishRound('5 4').state.smoke).toEqual([{ col: 5, row: 5, level: 1 }]);
});
