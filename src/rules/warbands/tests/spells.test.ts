// ann has CP 7: she hits MD 12 on 5+, and works any other spell on 3+.
import { describe, expect, it } from 'vitest';
import { brawl, merged, wallWith, withAndWithout } from '../testing';

const MAGE = 'cp7 sp6 tomes:ruin,grace';
const circle = (ann = '', bob = '', options = {}) => brawl(`${MAGE} ${ann}`, merged({ at: [10, 20] }, bob), options);
const friend = (amy, options) => circle('', '', { ...options, a: { amy: { at: [14, 10], has: amy }, ...options?.a } });

describe('casting', () => {
  it('action-spellcast: needs range and sight, and ignores cover, Deflect and Stealth', () => {
    expect(
      circle('', { at: [10, 29], has: 'deflect/3 stealth' }, { b: { cat: { at: [10.3, 15] } } })
        .roll(1)
        .cast('bolt').rolls,
    ).toEqual(['ann>bob 5+']);
    expect(
      [circle('', { at: [10, 29.1] }), circle('', '', { terrain: wallWith() })].map((game) =>
        game.verdict('ann', 'cast', 'bob'),
      ),
    ).toEqual(['Out of range.', 'No line of sight.']);
  });

  it('spell-points: are spent on a failure, and limit what can be cast', () => {
    expect(circle().roll(1).cast('fireburst').model('ann').sp).toBe(3);
    expect(circle('sp2').verdict('ann', 'cast', 'bob', { spell: 'spell-fireburst' })).toBe('It needs 3 Spell Points.');
  });

  it('cast-in-b2b: is at -2, for either kind of spell', () => {
    expect([
      circle('', { at: [10, 11] })
        .roll(1)
        .cast('bolt').rolls,
      circle('', { at: [10, 11] })
        .roll(1)
        .cast('bless', 'ann').rolls,
    ]).toEqual([['ann>bob 7+'], ['ann spell-bless 5+']]);
  });

  it('warcaster: casts in contact at no penalty, and Fights as well', () => {
    const play = (word) =>
      ((game) => [game.rolls[0], game.can('ann', 'fight', 'bob')])(
        circle(word, { at: [10, 11] })
          .roll(1)
          .cast('bolt'),
      );
    expect(withAndWithout('warcaster', play)).toEqual([
      ['ann>bob 5+', true],
      ['ann>bob 7+', false],
    ]);
    expect(circle('warcaster').roll(1).cast('bolt').can('ann', 'cast', 'bob')).toBe(false);
  });

  it('counterspell: costs 1 SP, and a hit on the caster’s MD cancels the spell', () => {
    const game = circle('', '', { b: { cat: { at: [17, 20], has: 'cp6 sp2' } } })
      .roll(6)
      .cast('bolt');
    expect([game.rolls, game.condition('bob'), game.model('cat').sp, game.model('ann').sp]).toEqual([
      ['cat>ann 6+'],
      '0',
      1,
      5,
    ]);
  });

  it('counterspell: not from over 6 inches, when Stunned or spent, or against a spell that is no attack', () => {
    const asked = (cat, spell = 'bolt', target = 'bob') =>
      circle('', '', { b: { cat: merged('cp6 sp2', cat) } })
        .roll(1)
        .cast(spell, target).asked;
    expect([
      asked({ at: [17.1, 20] }),
      asked({ at: [12, 20], has: '=stunned' }),
      asked({ at: [12, 20], has: 'sp0' }),
      asked({ at: [12, 10] }, 'bless', 'ann'),
    ]).toEqual([[], [], [], []]);
  });

  it('innate-spell: replaces every tome, the Open one too, but not Counterspell', () => {
    const known = (word) => brawl(`cp7 sp6 ${word}`, { at: [10, 20], has: '=shaken' }).form('ann', 'cast', 'bob').spell;
    expect(withAndWithout('innate-spell/daze', known)).toEqual([['spell-daze'], ['spell-cleanse']]);
    expect(circle('', 'cp6 sp1 innate-spell/daze').roll(6).cast('bolt').asked).toEqual(['b counterspell']);
  });

  it('siphon-soul: trades a point of a friend’s damage for 2 SP, unless it is absorbed', () => {
    const drawn = (amy) =>
      ((game) => [game.condition('amy'), game.model('ann').sp])(
        circle('siphon-soul', '', { a: { amy: { at: [14, 10], has: amy } } }).act('ann', 'siphon-soul', 'amy'),
      );
    expect([drawn('tracks2'), drawn(''), drawn('damage-reduction/1')]).toEqual([
      ['1', 8],
      ['dead', 8],
      ['0', 6],
    ]);
    expect([
      friend('').can('ann', 'siphon-soul', 'amy'),
      circle('siphon-soul').can('ann', 'siphon-soul', 'ann'),
    ]).toEqual([false, false]);
    expect(
      circle('siphon-soul', '', { a: { amy: { at: [10, 14] } }, terrain: wallWith() }).can('ann', 'siphon-soul', 'amy'),
    ).toBe(false);
  });
});

describe('spells', () => {
  it('spell-bolt: deals 1, whatever its caster’s melee abilities', () => {
    expect([5, 4].map((face) => circle('mighty', 'tracks3').roll(face).cast('bolt').condition('bob'))).toEqual([
      '1',
      '0',
    ]);
  });

  it('spell-daze: stuns, and does no damage', () => {
    expect(circle().roll(5).cast('daze').condition('bob')).toBe('0 stunned');
  });

  it('spell-fireburst: rolls for everyone in its circle', () => {
    const game = circle('', 'tracks2', {
      a: { amy: { at: [9, 20], has: 'tracks2' } },
      b: { cat: { at: [11.9, 20] }, dan: { at: [10, 22.1] } },
    })
      .roll(5, 5, 4)
      .cast('fireburst');
    expect(game.condition('bob', 'amy', 'cat', 'dan')).toBe('1 burning, 1 burning, 0, 0');
  });

  it('spell-exploding-sacrifice: destroys a Soldier, with no Tough, and attacks those round it', () => {
    const game = () =>
      circle('', '', { a: { amy: { at: [12, 20], has: 'tough/9' }, ace: { at: [14, 10], has: 'rank:elite' } } });
    expect([
      game().roll(3, 5).cast('exploding-sacrifice', 'amy').condition('amy', 'bob'),
      game().roll(2).cast('exploding-sacrifice', 'amy').condition('amy', 'bob'),
    ]).toEqual(['dead, dead', '0, 0']);
    expect(game().can('ann', 'cast', 'ace', { spell: 'spell-exploding-sacrifice' })).toBe(false);
  });

  it('spell-domination: turns an enemy on its friends for one Action, apart from the Troop’s Fight', () => {
    const game = circle('', 'tracks2', {
      a: { amy: { at: [20, 10] } },
      b: { cat: { at: [11, 20] }, dan: { at: [20, 11], has: 'ma0' } },
    })
      .roll(5)
      .cast('domination');
    expect([game.asks, game.can('bob', 'focus')]).toEqual(['a dominate', false]);
    expect(game.roll(7, 7).act('bob', 'fight', 'cat').condition('bob', 'cat')).toBe('1, dead');
    expect([game.model('bob').side, game.can('amy', 'fight', 'dan')]).toEqual(['b', true]);
    expect(circle('', 'rank:warlord').can('ann', 'cast', 'bob', { spell: 'spell-domination' })).toBe(false);
  });

  it('spell-mend: heals 1, but not the Undead or a Construct', () => {
    expect(friend('tracks3 damage2').roll(3).cast('mend', 'amy').condition('amy')).toBe('1');
    for (const nature of ['undead', 'construct'])
      expect(friend(`tracks3 damage2 ${nature}`).can('ann', 'cast', 'amy', { spell: 'spell-mend' })).toBe(false);
  });

  it('spell-bless: blesses the friends in its circle with one roll', () => {
    const game = friend('', { a: { ava: { at: [15.5, 10] } }, b: { cat: { at: [14, 11.5] } } })
      .roll(3)
      .cast('bless', 'amy');
    expect(game.condition('amy', 'ava', 'cat', 'ann')).toBe('0 blessed, 0 blessed, 0, 0');
  });

  it('spell-barrage: a shot more until the End Phase', () => {
    const game = friend('ra1 rav4 rng12').roll(3).cast('barrage', 'amy');
    expect(game.roll(1, 1).act('amy', 'shoot', 'bob').rolls).toHaveLength(2);
    expect(game.endTurn().roll(1).act('amy', 'shoot', 'bob').rolls).toHaveLength(1);
  });

  it('spell-stoneskin: Damage Reduction/1, which does not add to a higher one, until next turn’s End Phase', () => {
    const skinned = (amy) =>
      friend(`tracks4 ma0 ${amy}`, { b: { cat: { at: [14, 11], has: 'ma3' } } })
        .roll(3)
        .cast('stoneskin', 'amy');
    const mauled = (game) => game.end().roll(7, 7, 7).act('cat', 'fight', 'amy').condition('amy');
    expect(
      [skinned(''), skinned('damage-reduction/2'), skinned('').endTurn(), skinned('').endTurn().endTurn()].map(mauled),
    ).toEqual(['2', '1', '2', '3']);
  });

  it('spell-falter: delays the next enemy card, unless it is the last', () => {
    const next = (cards) =>
      circle('', '', { a: { amy: { at: [5, 5], has: 'troop:other' } }, state: { deck: { cards } } })
        .roll(3)
        .cast('falter', 'ann')
        .end();
    expect([next(['b', 'a']).asks, next(['b', 'a']).end().asks, next(['b']).asks]).toEqual(['a act', 'b act', 'b act']);
  });

  it('spell-cleanse: ends every ailment but Held', () => {
    expect(
      friend('=burning =cursed =disabled =poisoned =shaken =stunned =held')
        .roll(3)
        .cast('cleanse', 'amy')
        .condition('amy'),
    ).toBe('0 held');
  });

  it('spell-unearth: brings up the burrowers that it hits, unseen as they are', () => {
    const game = circle('', 'burrow layer:burrowed', {
      a: { amy: { at: [10, 20] } },
      b: { cat: { at: [12, 20], has: 'burrow layer:burrowed' } },
    })
      .roll(5, 4)
      .cast('unearth');
    expect([
      game.model('bob').layer,
      game.model('cat').layer,
      game.condition('bob'),
      game.can('amy', 'fight', 'bob'),
    ]).toEqual(['ground', 'burrowed', '0', false]);
  });

  it('spell-downdraught: lands enemy flyers only', () => {
    const game = circle('', 'flyer layer:flying', { a: { amy: { at: [12, 20], has: 'flyer layer:flying' } } })
      .roll(5)
      .cast('downdraught');
    expect([game.model('bob').layer, game.at('bob'), game.model('amy').layer]).toEqual(['ground', [10, 20], 'flying']);
  });
});
