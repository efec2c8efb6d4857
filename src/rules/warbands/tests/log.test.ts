// The log as a player reads it. A plain model hits on 7+, and shoots on 6+.
import { describe, expect, it } from 'vitest';
import { belt, brawl, range, scene, standOff } from '../testing';

const CASTER = 'cp7 sp3 tomes:ruin,grace';
const MISSES = Array(8).fill(1);
const declining = (game, replies) => game.replying(replies).roll(...MISSES);

describe('the log', () => {
  it('gives the distance moved, and calls the allowance one', () => {
    const game = standOff('', { at: [30, 30] }, { terrain: belt('woods', 4) }).act('ann', 'move', [10, 12]);
    expect([game.log.at(-1), game.narrations.at(-1).sum.base]).toEqual(['ann moves 2"', 'Allowance: 6 inches']);
    expect(standOff().charge().log.at(-1)).toBe('ann Charges bob, going 4"');
  });

  it('names every enemy that a group’s Charge spreads over', () => {
    const game = scene(
      { ann: { at: [10, 10] }, amy: { at: [13, 10] } },
      { bob: { at: [10, 14] }, cat: { at: [13, 14] } },
    );
    expect(game.act(['ann', 'amy'], 'charge', 'bob').log.slice(-2)).toEqual([
      'ann moves into contact with bob',
      'amy moves into contact with cat',
    ]);
  });

  it('tells of taking off and landing', () => {
    const game = standOff('flyer special8', { at: [30, 30] }).act('ann', 'rise', [10, 13], { return: 'yes' });
    expect(game.log.slice(-3)).toEqual(['ann takes off', 'ann moves 3"', 'ann lands']);
  });

  it('counterspell: works or fails, and hits nobody', () => {
    const log = (...dice) =>
      range(CASTER, 'cp6 sp1')
        .roll(...dice)
        .cast('bolt')
        .log.slice(1, 4);
    expect(log(6)).toEqual(['bob tries to counter ann', 'bob’s Counterspell works', 'Bolt is cancelled']);
    expect(log(5, 1)).toEqual(['bob tries to counter ann', 'bob’s Counterspell fails', 'ann’s Bolt misses bob']);
  });

  it.each([
    ['b does not use Counterspell', () => declining(range(CASTER, 'cp6 sp1'), { counterspell: 'no' }).cast('bolt')],
    ['bob does not use Parry', () => declining(brawl('', 'parry'), { guard: 'no' }).fight()],
    ['bob does not use Parry', () => declining(brawl('', 'parry'), {}).fight()],
    ['ann does not use Weaponmaster', () => declining(brawl('weaponmaster'), { reroll: 'no' }).fight()],
    ['bob does not use Displaced', () => brawl('', 'displaced').replying({ displace: 'no' }).roll(7, 1).fight()],
    ['ann does not use Doppleganger', () => declining(standOff('doppleganger'), { mirror: 'no' }).charge()],
    [
      'ann does not use Rampage',
      () =>
        brawl('rampage', 'ma0', { b: { cat: { at: [10, 9] } } })
          .replying({ rampage: 'no' })
          .roll(7)
          .fight(),
    ],
    [
      'bob does not strike early',
      () => declining(standOff('', 'pike').charge(), { 'strike-early': { bob: 'none' } }).fight(),
    ],
    [
      'bob does not shoot back',
      () => declining(range('', 'ra1 rav4 rng12 aoe/3'), { 'shoot-back': { bob: 'none' } }).shoot(),
    ],
    [
      'ann stays where it is',
      () => declining(standOff('', 'fearsome'), { 'edge-closer': { offer: 'stay', actor: 'ann' } }).charge(),
    ],
    ['ann does not use Spy', () => standOff('spy', '', { state: { deck: { cards: ['b', 'b'] } } }).end()],
    ['main takes no Action', () => standOff().end()],
  ])('tells of a choice declined: %s', (line, play) => {
    expect(play().log).toContain(line);
  });

  it('says when an area attack hits nobody, and only then', () => {
    const b = { cat: { at: [11.2, 20] } };
    const last = (game) => game.log.at(-1);
    expect([
      last(range('aoe/3', '', { b }).roll(1, 1).shoot()),
      last(range(CASTER, '', { b }).roll(1, 1).cast('fireburst')),
      last(range('aoe/3', 'immunity/aoe').shoot()),
    ]).toEqual(['AoE hits nobody', 'Fireburst hits nobody', 'bob ignores AoE']);
    expect(range('aoe/3', '', { b }).roll(1, 6).shoot().log.join()).not.toContain('nobody');
  });

  it.each([
    [
      'ann’s attack on bob deals 3 damage, with Mighty and Critical',
      () => brawl('mighty critical', 'ma0').roll(10).fight(),
    ],
    ['ann hits bob, with a natural 10', () => brawl('', 'ma0 dv20').roll(10).fight()],
    ['bob’s Pike hits ann', () => standOff('', 'pike').charge().roll(7).fight()],
    ['ann loses 2 attacks', () => standOff('ma3 first-strike').charge().roll(7).fight()],
    ['bob is Resilient, and takes 1 less damage', () => brawl('', 'ma0 resilient/5').roll(7, 9).fight()],
    ['ann takes 1 damage from Burning', () => standOff('tracks3 =burning').act('ann', 'move', [10, 9])],
    ['ann is destroyed by Martyr', () => brawl('martyr', 'ma0').roll(1).fight({ 'ann martyr': 'yes' })],
    ['ann’s Bless fails', () => range(CASTER).roll(1).cast('bless', 'ann')],
  ])('gives an outcome with its cause: %s', (line, play) => {
    expect(play().log).toContain(line);
  });
});
