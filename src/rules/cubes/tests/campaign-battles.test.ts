import { describe, expect, it } from 'vitest';
import { cubes } from '..';
import { reportOf } from '../campaign/report';
import { brawl, duel, grenade } from '../testing';

const SHOOT = ['ann', 'shoot', 'bob'];
const FIGHT = ['ann', 'fight', 'bob'];

describe('veteran-die: one more die to one attack', () => {
  it('to a shot, unless it is unticked, and then it is gone', () => {
    const game = duel({ veteranDice: 1 });
    expect([
      duel().pools(...SHOOT)[0],
      game.pools(...SHOOT)[0],
      game.pools(...SHOOT, { 'veteran-die': 'no' })[0],
    ]).toEqual([5, 6, 5]);
    expect(cubes.card(game.match, 'ann').notes).toContain('Veteran dice: 1 of 1 left');
    game.act(...SHOOT, '111111 111');
    expect(cubes.card(game.match, 'ann').notes).toContain('Veteran dice: 0 of 1 left');
    expect(duel({ veteranDice: 1, veteranDiceSpent: 1 }).pools(...SHOOT)[0]).toBe(5);
  });

  it('to a Fight', () => {
    const game = brawl({ veteranDice: 2 })
      .act(...FIGHT)
      .reply('fight', '1115 111');
    expect([game.condition('bob'), game.model('ann').veteranDiceSpent]).toEqual(['injured alert', 1]);
  });
});

describe('a battle’s report', () => {
  function reported(game, play) {
    const { setup, state } = game.match;
    const since = game.match.facts.length;
    play(game);
    const { a, b } = reportOf({ setup, state }, game.match.facts.slice(since)).sides;
    return { ...a.fighters, ...b.fighters, items: a.items };
  }

  it('credits a kill to the shooter, and keeps what is carried', () => {
    expect(reported(duel({ item: 'medi-pack' }), (game) => game.act(...SHOOT, '55511 111'))).toMatchObject({
      ann: { fate: 'unhurt' },
      bob: { fate: 'killed', by: 'ann' },
      items: ['medi-pack'],
    });
  });

  it('credits a defender who wins a Fight, and notes an injury', () => {
    const fought = (faces) => reported(brawl(), (game) => game.act(...FIGHT).reply('fight', faces));
    expect([fought('511 555').ann, fought('555 551').bob]).toEqual([
      { fate: 'killed', by: 'bob' },
      { fate: 'injured' },
    ]);
  });

  it('does not blame a shooter who is caught as its victim blows up', () => {
    const { setup, state } = duel().match;
    const dies = (model) => ({
      name: 'is-killed',
      rule: 'killed',
      model,
      patch: { models: { [model]: { status: 'dead' } } },
    });
    const shot = { name: 'shoots', rule: 'shoot', model: 'ann', target: 'bob' };
    const { a, b } = reportOf({ setup, state }, [
      shot,
      dies('bob'),
      { name: 'explodes', rule: 'frag' },
      dies('ann'),
    ]).sides;
    expect([a.fighters.ann, b.fighters.bob]).toEqual([{ fate: 'killed' }, { fate: 'killed', by: 'ann' }]);
  });

  it('tells a model that blew itself up', () => {
    const game = duel({ weapons: [grenade('frag')] });
    expect(reported(game, () => game.act('ann', 'throw-grenade', [2, 1], '511 5511 111')).ann).toEqual({
      fate: 'blown-up',
    });
  });
});
