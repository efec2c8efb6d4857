import { expect, it } from 'vitest';
import { factSeenBy } from '../../../engine/facts';
import { duel } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const cards = { a: ['steady'], b: ['ferocity', 'dash'] };

it('nobody sees the order of a deck or a face-down item', () => {
  const game = duel({}, { item: 'ammo' }, { items: [['intel', [2, 2]]] }).act(...SHOT, '55111 111');
  for (const viewer of ['a', 'b', undefined]) {
    const { sides, items } = game.match.viewFor(viewer).state;
    expect([...sides.a.deck, ...sides.b.deck]).toEqual(Array(24).fill(null));
    expect(items.map(({ kind }) => kind)).toEqual([null, 'ammo']);
  }
  expect(game.act('ann', 'move', [2, 2]).match.decision.offers()[0].label).toBe('Take Face-down item');
});

it('hidden hands show only to their owner, and open hands to all', () => {
  const seen = (hands, viewer) =>
    Object.values(duel({}, {}, { cards, hands }).match.viewFor(viewer).state.sides).map(({ hand }) => hand);
  expect(seen('open', 'a')).toEqual([cards.a, cards.b]);
  expect(seen('hidden', 'a')).toEqual([cards.a, [null, null]]);
  expect(seen('hidden', undefined)).toEqual([[null], [null, null]]);
});

it('hidden cards stay hidden while they are drawn and kept', () => {
  const game = duel({}, {}, { hands: 'hidden' }).finishRound();
  expect([game.asks, game.match.viewFor('a').state.sides.b.drawn]).toEqual(['b keep-all-cards', [null, null, null]]);
  const kept = game.reply('keep').latest.find(({ name }) => name === 'keeps-cards');
  expect(JSON.stringify(factSeenBy(kept, 'a'))).not.toMatch(/distract/i);
  expect(factSeenBy(kept, 'b').thing).toMatch(/Distract/);
});

it('with hidden hands a Duck is asked for even when none is held', () => {
  const game = duel({}, {}, { cards, hands: 'hidden' }).act(...SHOT);
  expect([game.asks, game.open()]).toEqual(['b duck', ['no']]);
  expect(duel({}, {}, { cards }).act(...SHOT, '11111 111').asks).toBe('a action');
});

it('the calculator’s form can suppose a Duck in an open hand, and not in a hidden one', () => {
  const ducking = (hands) => duel({}, {}, { cards: { b: ['duck'] }, hands });
  expect(ducking('open').pools(...SHOT, { 'duck:bob': 'yes' })).toEqual([5, 4]);
  expect(ducking('hidden').verdict(...SHOT, { 'duck:bob': 'yes' })).toBe(
    duel().verdict(...SHOT, { 'duck:bob': 'yes' }),
  );
});

it('a hidden hand is asked for a last free action whether or not it holds one', () => {
  const spend = (hands) => duel({}, {}, { cards, hands }).act('ann', 'aim').act('ann', 'move', [2, 2]).asks;
  expect([spend('hidden'), spend('open')]).toEqual(['a afterthought', 'a turn']);
});
