import { expect, it } from 'vitest';
import { crew, duel, scene, tank, trooper } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const beside = (kind, ann = {}, bob = {}) => duel(ann, bob, { items: [[kind, [2, 2]]] });
const finding = (...given) =>
  beside(...given)
    .act('ann', 'move', [2, 2])
    .reply('item-0');

it('item-pickup: after any step, even mid-Sprint, a model may take the item or leave it', () => {
  const game = beside('ammo').act('ann', 'sprint', [2, 3], { via: '2,2,1' }).reply('item-0');
  expect([game.model('ann').item, game.cube('ann'), game.state.items]).toEqual(['ammo', [2, 3], []]);
  expect(beside('ammo').act('ann', 'move', [2, 2]).reply('no').state.items).toHaveLength(1);
});

it('item-pickup: not when engaged or already carrying, and a dead model drops what it has', () => {
  expect(beside('ammo', { item: 'medi-pack' }).act('ann', 'move', [2, 2]).asks).toBe('a action');
  expect(
    beside('ammo', {}, { cube: [2, 2] })
      .act('ann', 'move', [2, 2])
      .reply('fight', '11111 111').asks,
  ).toBe('a action');
  const game = duel({}, { item: 'ammo' }).act(...SHOT, '55111 111');
  expect(game.state.items).toMatchObject([{ kind: 'ammo', cube: { col: 2, row: 4, level: 1 } }]);
});

it('item-ammo: spent for one die to Shoot or Blaze Away', () => {
  const game = finding('ammo');
  expect([game.pools(...SHOT)[0], game.pools('ann', 'blaze-away', [2, 4], { ammo: 'yes' })[0]]).toEqual([5, 4]);
  expect(game.act(...SHOT, { ammo: 'yes' }, '111111 111').model('ann').item).toBeNull();
});

it('item-ap-ammo: spent for one AP', () => {
  const after = (form) => finding('ap-ammo', {}, { armour: 1 }).act(...SHOT, form, '51111 111');
  const [kept, spent] = [after({}), after({ 'ap-ammo': 'yes' })];
  expect([kept.condition('bob'), kept.model('ann').item]).toEqual(['alert', 'ap-ammo']);
  expect([spent.condition('bob'), spent.model('ann').item]).toEqual(['injured alert', null]);
});

it('item-grenade: a Frag or a Smoke grenade of Range 3, thrown once', () => {
  const game = finding('frag-grenade');
  expect(game.verdict('ann', 'throw-grenade', [2, 6])).toMatch(/Out of range/);
  expect(game.act('ann', 'throw-grenade', [2, 4], '511 5511 111').condition('bob')).toBe('dead');
  expect(game.nextRound().open('ann')).not.toContain('throw-grenade');
  expect(finding('smoke-grenade').act('ann', 'throw-grenade', [2, 5], '511').state.smoke).toEqual([
    { col: 2, row: 5, level: 1 },
  ]);
});

it('item-medi-pack: one Heal, which a Medic does not need to spend', () => {
  const healed = (ann) =>
    finding('medi-pack', { injuries: 1, ...ann })
      .nextRound()
      .act('ann', 'heal')
      .model('ann');
  expect(healed({})).toMatchObject({ injuries: 0, item: null });
  expect(healed({ abilities: ['medic'] })).toMatchObject({ injuries: 0, item: 'medi-pack' });
});

it('item-intel: 1 VP at once, and then it is gone', () => {
  const game = finding('intel');
  expect([game.scores, game.model('ann').item, game.state.items]).toEqual([[1, 0], null, []]);
});

it('beast: a Beast, a Vehicle and a crew are offered no item', () => {
  for (const ann of [trooper([2, 1], { abilities: ['beast'] }), tank([2, 1]), crew([2, 1])]) {
    const game = scene({ a: { ann }, items: [['intel', [2, 2]]] }).act('ann', 'move', [2, 2]);
    expect([game.asks, game.state.items.length]).toEqual(['a action', 1]);
  }
});
