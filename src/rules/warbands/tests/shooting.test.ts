// Unless a test says otherwise, ann has RAV 4 and RNG 12, and hits bob, 9 inches off, on 6+.
import { describe, expect, it } from 'vitest';
import { barriers, belt, range, wallWith, withAndWithout } from '../testing';

const ARCHER = 'ra1 rav4 rng12';
const MISSES = Array(12).fill(1);
const needs = (game, rows) => game.roll(...MISSES).shoot(rows).rolls;
const sight = (game) =>
  game.can('ann', 'shoot', 'bob') ? needs(game)[0].slice(8) : game.verdict('ann', 'shoot', 'bob');
const BLIND = 'No line of sight.';

describe('the Volley', () => {
  it('action-shoot: the whole Troop shoots at once, and may split its shots', () => {
    const game = range('ra2', '', { a: { amy: { at: [14, 10], has: ARCHER } }, b: { cat: { at: [14, 20] } } });
    expect(game.roll(6, 6, 5).shoot({ 'ann 2': 'cat', amy: 'bob' }).rolls).toEqual([
      'ann>bob 6+',
      'ann>cat 6+',
      'amy>bob 6+',
    ]);
    expect(game.condition('bob', 'cat')).toBe('dead, dead');
  });

  it('spreads the suggested shots once a target should be down', () => {
    const game = range('rav9', '', { a: { amy: { at: [14, 10], has: ARCHER } }, b: { cat: { at: [14, 20] } } });
    expect(needs(game)).toEqual(['ann>bob 1+', 'amy>cat 6+']);
  });

  it('extended-range: -2 out to half as far again', () => {
    expect(
      [{ at: [10, 23] }, { at: [10, 23.1] }, { at: [10, 29] }, { at: [10, 29.1] }].map((at) => sight(range('', at))),
    ).toEqual(['6+', '8+', '8+', 'Out of range.']);
  });

  it('los-blocked: by a wall, a model or more than 3 inches of woods', () => {
    const screens = [{ terrain: wallWith() }, { a: { amy: { at: [10, 15] } } }, { terrain: belt('woods', 5, 6) }];
    expect(screens.map((options) => sight(range('', '', options)))).toEqual([BLIND, BLIND, BLIND]);
  });

  it('light-cover: one lane of three blocked, or a little woodland', () => {
    expect(
      [{ b: { cat: { at: [10.8, 15] } } }, { terrain: belt('woods', 7) }].map((options) =>
        sight(range('', '', options)),
      ),
    ).toEqual(['7+', '7+']);
  });

  it('heavy-cover: two lanes of three blocked', () => {
    expect(sight(range('', '', { b: { cat: { at: [10.3, 15] } } }))).toBe('8+');
  });

  it('ignores a low wall within an inch of the shooter', () => {
    const terrain = { barriers: barriers('low-wall', 4, [4]) };
    expect([
      sight(range({ at: [10, 11.3] }, { at: [10, 15] }, { terrain })),
      sight(range({ at: [10, 9] }, { at: [10, 15] }, { terrain })),
    ]).toEqual(['6+', '8+']);
  });

  it('shoot-into-melee: -2, and a miss harms nobody', () => {
    const game = range('', '', { a: { amy: { at: [10, 21] } } });
    expect([needs(game), game.condition('amy')]).toEqual([['ann>bob 8+', 'amy shooting-at-friends 4+'], '0 shaken']);
  });

  it('shooting-at-friends: each friend on a target checks once, after the shots back, even if the target fell', () => {
    const a = { amy: { at: [10, 21] }, abe: { at: [11, 20] }, ada: { at: [20, 20] } };
    const game = range('ra2', '', { a }).roll(8, 1, 4, 3).shoot();
    expect(game.rolls.slice(2)).toEqual(['amy shooting-at-friends 4+', 'abe shooting-at-friends 4+']);
    expect(game.condition('bob', 'amy', 'abe', 'ada')).toBe('dead, 0, 0 shaken, 0');
    expect(needs(range('', `${ARCHER} unhindered`, { a: { amy: { at: [10, 21] } } }))).toEqual([
      'ann>bob 8+',
      'bob>ann 8+',
      'amy shooting-at-friends 4+',
    ]);
  });

  it('shooting-at-friends: counts a template and a shot back, but not the shooter, the Fearless or the fallen', () => {
    const checks = (game, ...dice) =>
      game
        .roll(...dice, ...MISSES)
        .shoot()
        .rolls.filter((roll) => !roll.includes('>'));
    expect([
      checks(range('aoe/3', '', { a: { amy: { at: [10, 21] } } })),
      checks(range('unhindered', ARCHER, { b: { cat: { at: [10, 9] } } })),
      checks(range('blowthrough', { at: [10, 11] })),
      checks(range('', '', { a: { amy: { at: [10, 21], has: 'fearless' } } })),
      checks(range('aoe/3', '', { a: { amy: { at: [10, 21] } } }), 1, 6),
    ]).toEqual([['amy shooting-at-friends 4+'], ['cat shooting-at-friends 4+'], [], [], []]);
  });

  it('shooting-at-friends: is in the odds', () => {
    const chances = (ann, bob, others) => range(ann, bob, others).chances('ann', 'shoot', 'bob');
    // DIS 6 fails on 1 to 3. The template misses amy half the time, and bob lives to shoot back half the time.
    expect(chances('', '', { a: { amy: { at: [10, 21] } } })['amy Shaken']).toBeCloseTo(0.3);
    expect(chances('aoe/3', '', { a: { amy: { at: [10, 21] } } })['amy Shaken']).toBeCloseTo(0.15);
    expect(chances('unhindered', ARCHER, { b: { cat: { at: [10, 9] } } })['cat Shaken']).toBeCloseTo(0.15);
  });

  it('high-ground: +1 from 3 inches up', () => {
    expect(sight(range({ at: [10, 11.4, 3] }, '', { terrain: { floors: [{ at: [4, 4, 2], kind: 'full' }] } }))).toBe(
      '5+',
    );
  });

  it('defensive-shot: by survivors, within normal range, at -2, provoking nothing', () => {
    expect(needs(range('', ARCHER))).toEqual(['ann>bob 6+', 'bob>ann 8+']);
    expect([range('', ARCHER).roll(6).shoot().rolls.length, needs(range('', `${ARCHER} rng8`)).length]).toEqual([1, 1]);
  });
});

describe('ranged abilities', () => {
  it('short-los: a Short model blocks sight only for another', () => {
    const over = (word, ann = '') => sight(range(ann, '', { a: { amy: { at: [10, 11.5], has: word } } }));
    expect([over('short'), over(''), over('short', 'short')]).toEqual(['6+', BLIND, BLIND]);
  });

  it('stealth: cannot be shot at, and blocks nothing, beyond 12 inches', () => {
    expect(withAndWithout('stealth', (word) => sight(range('rng24', { at: [10, 23.1], has: word })))).toEqual([
      'Stealth hides it beyond 12 inches.',
      '6+',
    ]);
    expect(sight(range('', { at: [10, 23], has: 'stealth' }))).toBe('6+');
    expect(
      withAndWithout('stealth', (word) =>
        sight(range('rng24', { at: [10, 30] }, { b: { cat: { at: [10, 25], has: word } } })),
      ),
    ).toEqual(['6+', BLIND]);
  });

  it('stealth-defensive-shots: is no protection from the answer', () => {
    expect(needs(range('rng24 stealth', { at: [10, 30], has: `${ARCHER} rng24` }))).toEqual([
      'ann>bob 6+',
      'bob>ann 8+',
    ]);
  });

  it('ranked: sees through a touching friend no larger', () => {
    const behind = (word, amy = { at: [10, 11] }) => sight(range(word, '', { a: { amy } }));
    expect(withAndWithout('ranged:ranked', behind)).toEqual(['6+', BLIND]);
    expect([
      behind('ranged:ranked', { at: [10, 12] }),
      behind('ranged:ranked', { at: [10, 11.25], has: 'base:large' }),
      behind('magic:ranked'),
    ]).toEqual([BLIND, BLIND, BLIND]);
    expect(
      withAndWithout('magic:ranked', (word) =>
        range(`cp7 sp1 tomes:ruin ${word}`, '', { a: { amy: { at: [10, 11] } } }).can('ann', 'cast', 'bob'),
      ),
    ).toEqual([true, false]);
  });

  it('sharpshooter: ignores Deflect and Stealth, but not with Indirect Shot', () => {
    expect(withAndWithout('sharpshooter', (word) => sight(range(word, 'deflect/2')))).toEqual(['6+', '8+']);
    expect(sight(range('sharpshooter rng24', { at: [10, 30], has: 'stealth' }))).toBe('6+');
    expect(sight(range('sharpshooter indirect-shot', 'deflect/2').act('ann', 'indirect-shot'))).toBe('8+');
  });

  it('indirect-shot: an Action buys a blind shot at -2, within normal range and under open sky', () => {
    const lob = (bob, terrain = wallWith()) =>
      sight(range('indirect-shot', bob, { terrain }).act('ann', 'indirect-shot'));
    expect([
      lob(''),
      sight(range('indirect-shot', '', { terrain: wallWith() })),
      range().can('ann', 'indirect-shot'),
    ]).toEqual(['8+', BLIND, false]);
    expect([lob({ at: [10, 24] }), lob('', { ...wallWith(), floors: [{ at: [4, 7, 2], kind: 'full' }] })]).toEqual([
      'Without sight it can shoot only to its normal RNG.',
      'Without sight, both must be under open sky.',
    ]);
  });

  it('rapid-shot: an Action buys a shot more, all at -1', () => {
    expect([needs(range('rapid-shot').act('ann', 'rapid-shot')), needs(range('rapid-shot'))]).toEqual([
      ['ann>bob 7+', 'ann>bob 7+'],
      ['ann>bob 6+'],
    ]);
    expect(range().can('ann', 'rapid-shot')).toBe(false);
  });

  it('action-specialty: is an Action spent', () => {
    expect(range('rapid-shot').act('ann', 'rapid-shot').roll(1, 1).shoot().can('ann', 'move', [10, 9])).toBe(false);
  });

  it('slow-fire: takes both Actions and deals 2, no more with Mighty', () => {
    const play = (word) =>
      ((game) => [game.condition('bob'), game.can('ann', 'move', [10, 9])])(range(word, 'tracks4').roll(6).shoot());
    expect([play('slow-fire'), play(''), play('slow-fire ranged:mighty')]).toEqual([
      ['2', false],
      ['1', true],
      ['2', false],
    ]);
    expect(range('slow-fire').act('ann', 'move', [10, 9]).verdict('ann', 'shoot', 'bob')).toBe(
      'That needs both its Actions.',
    );
  });

  it('sniper: allows no Tough roll, unless it used Barrage or Indirect Shot or is answering', () => {
    const play = (game) => game.roll(6, 1, 9).shoot().condition('bob');
    expect(withAndWithout('sniper', (word) => play(range(`ra2 ${word}`, 'tough/3')))).toEqual(['dead', '0']);
    expect(play(range('ra2 sniper indirect-shot', 'tough/3').act('ann', 'indirect-shot'))).toBe('0');
    expect(
      play(
        range('sniper', 'tough/3', { state: { models: { ann: { charms: [{ spell: 'spell-barrage', until: 1 }] } } } }),
      ),
    ).toBe('0');
    expect(range('tough/3', `${ARCHER} sniper`).roll(1, 8, 9).shoot().condition('ann')).toBe('0');
  });

  it('unhindered: shoots from contact, at others only, and draws no strike', () => {
    const engaged = (word) => range(word, '', { b: { cat: { at: [10, 9] } } });
    expect(withAndWithout('unhindered', (word) => sight(engaged(word)))).toEqual([
      '6+',
      'It is in contact with an enemy.',
    ]);
    expect([engaged('unhindered').can('ann', 'shoot', 'cat'), needs(engaged('unhindered'))]).toEqual([
      false,
      ['ann>bob 6+'],
    ]);
  });

  it('warshooter: may Fight and Shoot in one Activation', () => {
    const play = (word) =>
      range(word, '', { b: { cat: { at: [10, 9], has: 'ma0' } } })
        .roll(7)
        .fight(undefined, 'cat')
        .verdict('ann', 'shoot', 'bob');
    expect(withAndWithout('warshooter', play)).toEqual(['legal', 'It has taken its Combat Action.']);
  });

  it('magic-attack: one die is compared with DV and with MD', () => {
    const play = (word, face, bob = '') => range(word, `tracks3 ${bob}`).roll(face).shoot().condition('bob');
    expect(withAndWithout('magic-attack/daze', (word) => play(word, 8))).toEqual(['1 stunned', '1']);
    expect([
      play('magic-attack/daze', 7),
      play('magic-attack/daze', 5, 'md9'),
      play('magic-attack/daze', 10, 'md15'),
    ]).toEqual(['1', '0 stunned', '1']);
  });

  it('magic-attack: rolls RAV afresh for the others in its spell’s circle, with no Counterspell', () => {
    const game = range('magic-attack/fireburst', 'tracks3 cp7 sp3', { b: { cat: { at: [11.5, 20], has: 'tracks2' } } })
      .roll(8, 8)
      .shoot();
    expect([game.rolls, game.condition('bob', 'cat')]).toEqual([['ann>bob 6+', 'ann>cat 8+'], '2 burning, 1 burning']);
  });
});

describe('templates', () => {
  it('aoe: attacks every base in its circle, friends too, nearest first, and only the target answers', () => {
    const crowd = { a: { amy: { at: [9, 20] } }, b: { cat: { at: [11.9, 20], has: ARCHER }, dan: { at: [10, 22.1] } } };
    expect(withAndWithout('aoe/3', (word) => needs(range(word, '', crowd)))).toEqual([
      ['ann>bob 6+', 'ann>amy 6+', 'ann>cat 6+', 'amy shooting-at-friends 4+'],
      ['ann>bob 8+', 'amy shooting-at-friends 4+'],
    ]);
  });

  it('aoe: is stopped by a wall, and catches Stealth', () => {
    const options = {
      terrain: { barriers: barriers('wall', 7, [4]) },
      b: { cat: { at: [10, 21.7] }, dan: { at: [11.5, 20], has: 'stealth' } },
    };
    expect(needs(range({ at: [10, 3], has: 'aoe/5 rng24' }, '', options))).toEqual(['ann>bob 6+', 'ann>dan 6+']);
  });

  it('blowthrough: attacks all on its line to its range, at a flat -1 after the first', () => {
    const b = { cat: { at: [10.7, 17] }, dan: { at: [10, 20] }, eve: { at: [10, 23.2] }, fay: { at: [10.8, 18.5] } };
    expect(withAndWithout('blowthrough', (word) => needs(range(word, { at: [10, 14] }, { b })))).toEqual([
      ['ann>bob 6+', 'ann>cat 7+', 'ann>dan 7+'],
      ['ann>bob 6+'],
    ]);
  });

  it('blowthrough-in-b2b: may be fired at the enemy that it touches', () => {
    expect(withAndWithout('blowthrough', (word) => sight(range(word, { at: [10, 11] })))).toEqual([
      '6+',
      'It is in contact with an enemy.',
    ]);
  });

  it('spray: attacks all in a cone that widens to 2.5 inches over 6', () => {
    const b = { cat: { at: [11.6, 16] }, dan: { at: [11.3, 11.5] }, eve: { at: [10, 17.1] } };
    expect(withAndWithout('spray', (word) => needs(range(word, { at: [10, 14] }, { b })))).toEqual([
      ['ann>bob 6+', 'ann>cat 6+'],
      ['ann>bob 6+'],
    ]);
    expect(sight(range('spray', { at: [10, 17.1] }))).toBe('Out of range.');
  });

  const BUILDS = ['short', '', 'base:large', 'base:giant'];
  const PAIRS = BUILDS.flatMap((ann) => BUILDS.map((bob) => [ann, bob]));
  const attacked = (game) => needs(game, { ann: 'bob' }).map((roll) => roll.slice(4, 7));

  it.each(PAIRS)('blowthrough: from "%s" through "%s", touches a whole file on one floor', (ann, bob) => {
    const b = {
      cat: { at: [10, 15], has: 'short' },
      dan: { at: [10, 17] },
      eve: { at: [10, 19.5], has: 'base:giant' },
      fay: { at: [10, 22], has: 'short' },
    };
    expect(attacked(range(`blowthrough ${ann}`, { at: [10, 12.5], has: bob }, { b }))).toEqual([
      'bob',
      'cat',
      'dan',
      'eve',
      'fay',
    ]);
  });

  it.each(PAIRS)('spray: from "%s" through "%s", touches every base in its cone on one floor', (ann, bob) => {
    const b = {
      cat: { at: [10, 14.2], has: 'short' },
      dan: { at: [11.1, 15.5] },
      eve: { at: [9.5, 16.2], has: 'short' },
    };
    expect(attacked(range(`spray ${ann}`, { at: [10, 12.2], has: bob }, { b }))).toEqual(['bob', 'cat', 'dan', 'eve']);
  });

  it('blowthrough: slopes with the floors, and passes over a model below its line', () => {
    const terrain = { floors: [{ at: [4, 4, 2], kind: 'full' }] };
    const b = { cat: { at: [10, 14] }, dan: { at: [10, 18.9] } };
    expect(attacked(range({ at: [10, 11.2, 3], has: 'blowthrough base:large' }, '', { terrain, b }))).toEqual([
      'dan',
      'bob',
    ]);
  });

  it('no-defensive-shots: against Spray, or by Spray or Slow Fire', () => {
    const shots = (ann, bob) => needs(range(ann, { at: [10, 15], has: `${ARCHER} ${bob}` })).length;
    expect([shots('', ''), shots('spray', ''), shots('', 'spray'), shots('', 'slow-fire')]).toEqual([2, 1, 1, 1]);
  });

  it('catches only its target’s layer', () => {
    const b = { cat: { at: [11, 20], has: 'flyer layer:flying' }, dan: { at: [9, 20], has: 'flyer layer:flying' } };
    expect(needs(range('aoe/4', '', { b }))).toEqual(['ann>bob 6+']);
    expect(needs(range('aoe/4', '', { b }), { ann: 'cat' })).toEqual(['ann>cat 6+', 'ann>dan 6+']);
  });
});
