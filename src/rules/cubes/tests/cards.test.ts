import { expect, it } from 'vitest';
import { brawl, duel, floor, grenade, gun, scene, trooper } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const holding = (a, b = []) => ({ cards: { a, b } });

it('card-draw: a side that played none discards, then draws the first number and keeps up to the second', () => {
  const deck = ['steady', 'duck', 'dash', 'nerve'];
  const game = scene({
    alone: true,
    a: { ann: trooper([2, 1], { type: 'leader', command: [3, 2] }) },
    b: { bob: trooper([2, 4]) },
    cards: { a: ['ferocity', 'weak-spot'] },
    state: { sides: { a: { deck } } },
  });
  expect(game.finishRound().reply('keep').asks).toBe('a discard');
  game.reply('ferocity');
  expect(game.verdict(undefined, 'keep', undefined, { 'keep-0': 'yes', 'keep-1': 'yes', 'keep-2': 'yes' })).toBe(
    'Keep at most 2.',
  );
  game.reply('keep', undefined, { 'keep-0': 'no' });
  expect(game.state.sides.a).toMatchObject({ hand: ['weak-spot', 'duck', 'dash'], deck: ['nerve', 'steady'] });
  expect(game.state.sides.b.hand).toHaveLength(1);
});

it('card-draw: no discard after playing a card, and only what is left is drawn', () => {
  const game = duel({}, {}, { ...holding(['steady', 'ferocity']), state: { sides: { a: { deck: ['weak-spot'] } } } });
  game
    .act(...SHOT, { card: 'steady' }, '111111 111')
    .finishRound()
    .reply('keep')
    .reply('keep');
  expect(game.state.sides.a).toMatchObject({ hand: ['ferocity', 'weak-spot'], deck: [] });
});

it('card-steady: a die to Shoot, Blaze Away or Throw, and one card for a model in an activation', () => {
  const game = duel({ weapons: [gun(), grenade('frag')] }, {}, holding(['steady', 'steady']));
  const card = { card: 'steady' };
  expect(['blaze-away', 'throw-grenade'].map((offer) => game.pools('ann', offer, [2, 4], card)[0])).toEqual([4, 4]);
  expect(game.act(...SHOT, card, '111115 111').condition('bob')).toBe('injured alert');
  expect([game.state.sides.a.hand, game.verdict('ann', 'blaze-away', [2, 4], card)]).toEqual([
    ['steady'],
    'There is no "card" to choose here.',
  ]);
});

it('card-ferocity: a die to either side’s Fight roll, the defender’s after the attacker’s', () => {
  const game = brawl({}, {}, holding(['ferocity'], ['ferocity']))
    .act('ann', 'fight', 'bob', { card: 'ferocity' })
    .reply('fight');
  expect([game.asks, game.state.sides.a.hand]).toEqual(['b ferocity', []]);
  expect(game.reply('yes', '1111 1115').condition('ann')).toBe('injured alert');
  expect(
    brawl({}, {}, holding([], ['ferocity']))
      .act('ann', 'fight', 'bob')
      .reply('survive', '111 111').asks,
  ).toBe('a action');
});

it('card-ferocity: a model that Ducks on its way into a Fight has had its card, and keeps the Ferocity', () => {
  const cards = holding(['duck', 'ferocity']);
  const shotAt = duel({ cube: [2, 2] }, {}, { ...cards, b: { cal: trooper([5, 3], { overwatch: true }) } });
  shotAt
    .act('ann', 'sprint', [2, 4], { via: '2,3,1', card: 'ferocity' })
    .reply('cal', '551')
    .act('cal', 'shoot', 'ann')
    .reply('yes', '11111 1111');
  const falling = duel({ cube: [2, 3, 3] }, {}, { ...cards, terrain: [floor([2, 3, 3])] });
  falling.act('ann', 'move', [2, 4], { card: 'ferocity' }).reply('yes', '11111 1111');
  for (const game of [shotAt, falling])
    expect(game.reply('fight', '11111 111').state.sides.a.hand).toEqual(['ferocity']);
});

it('card-duck: asked before any dice, it adds a Survive die, once in an activation', () => {
  const game = duel({}, {}, holding([], ['duck', 'duck'])).act(...SHOT);
  expect(game.asks).toBe('b duck');
  expect(game.reply('yes', '51111 1115').condition('bob')).toBe('alert');
  expect(game.act('ann', 'blaze-away', [2, 4], '111 111').state.sides.b.hand).toEqual(['duck']);
});

it('card-duck: serves against an explosion and in a Break Away', () => {
  const bombed = duel({ weapons: [grenade('frag')] }, {}, holding([], ['duck'])).act(
    'ann',
    'throw-grenade',
    [2, 4],
    '511',
  );
  expect(bombed.reply('yes', '5111 1155').condition('bob')).toBe('alert');
  expect(
    brawl({}, {}, holding(['duck']))
      .act('ann', 'break-away', [2, 3], { card: 'duck' }, '1115 511')
      .condition('ann'),
  ).toBe('alert');
});

it('card-weak-spot: one more AP to a shot or a Fight', () => {
  const [bob, cards, card] = [{ armour: 1 }, holding(['weak-spot']), { card: 'weak-spot' }];
  expect(
    duel({}, bob, cards)
      .act(...SHOT, '51111 111')
      .condition('bob'),
  ).toBe('alert');
  expect(
    duel({}, bob, cards)
      .act(...SHOT, card, '51111 111')
      .condition('bob'),
  ).toBe('injured alert');
  expect(brawl({}, bob, cards).act('ann', 'fight', 'bob', card).reply('fight', '511 111').condition('bob')).toBe(
    'injured alert',
  );
});

it('card-dash: a free Move before or after the model’s actions, but not when Pinned or engaged', () => {
  const dashing = (ann) => duel(ann, {}, holding(['dash']));
  expect(dashing().act('ann', 'dash', [3, 1]).act('ann', 'sprint', [5, 1]).cube('ann')).toEqual([5, 1]);
  expect(dashing().act('ann', 'sprint', [4, 1]).act('ann', 'dash', [5, 1]).cube('ann')).toEqual([5, 1]);
  expect(dashing({ aggression: 'pinned' }).verdict('ann', 'dash', [3, 1])).toMatch(/Pinned/);
  expect(dashing({ cube: [2, 4] }).verdict('ann', 'dash', [2, 3])).toMatch(/engaged/);
});

it('card-nerve: a free Get Mean, after which a Suppressed model can Get Mean and Shoot', () => {
  const game = duel({ aggression: 'suppressed' }, {}, holding(['nerve'])).act('ann', 'nerve');
  expect(game.condition('ann')).toBe('pinned');
  expect(game.act('ann', 'get-mean').verdict(...SHOT)).toBe('legal');
});

it('card-distract: at the start of a Turn only, one enemy counts as activated', () => {
  const game = duel({}, {}, holding(['distract', 'distract']))
    .reply('distract', 'bob')
    .act('ann', 'end');
  expect(game.open()).toEqual(['end-turn']);
  expect(game.act('chief-a', 'end').actors).toEqual(['chief-b']);
});
