// Unless a test says otherwise, a model has MAV 3, DV 10 and DIS 6: it hits on 7+ and passes checks on 4+.
import { describe, expect, it } from 'vitest';
import { brawl, range, scene, standOff, withAndWithout } from '../testing';

const MISSES = Array(10).fill(1);
const needs = (game) => game.roll(...MISSES).fight().rolls;

describe('states', () => {
  it('state-shaken: -2 MAV, RAV and CP, and no Focus or Inspire', () => {
    expect(needs(brawl('=shaken', '=shaken'))).toEqual(['ann>bob 9+', 'bob>ann 9+']);
    expect([
      range('=shaken').roll(1).shoot().rolls,
      range('=shaken cp7 sp1 tomes:ruin').roll(1).cast('bolt').rolls,
    ]).toEqual([['ann>bob 8+'], ['ann>bob 7+']]);
    expect(['focus', 'inspire'].map((offer) => brawl('=shaken rank:captain').verdict('ann', offer))).toEqual([
      'It is Shaken.',
      'It is Shaken.',
    ]);
  });

  it('action-rally: steadies a model, and a Leader’s Troop within 6 inches', () => {
    const game = (face) =>
      standOff('rank:sergeant', '', {
        a: { amy: { at: [17, 10], has: '=shaken' }, ava: { at: [2.9, 10], has: '=shaken' } },
      }).roll(face);
    expect(
      [game(4).act('ann', 'rally'), game(3).act('ann', 'rally'), game(4).act('ava', 'rally')].map((each) =>
        each.condition('amy', 'ava'),
      ),
    ).toEqual(['0, 0 shaken', '0 shaken, 0 shaken', '0 shaken, 0']);
    expect(game(4).roll(4, 4).act(['amy', 'ava', 'ann'], 'rally').rolls).toEqual([
      'ann action-rally 4+',
      'ava action-rally 4+',
    ]);
  });

  it('discipline-check: is passed by a natural 10 whatever the DIS', () => {
    expect(
      [10, 9].map((face) => standOff('dis0 =shaken =cursed').roll(face).act('ann', 'rally').condition('ann')),
    ).toEqual(['0 cursed', '0 shaken cursed']);
  });

  it('state-stunned: one Action and no Defensive Shots, until its next Activation ends', () => {
    const game = standOff('=stunned').act('ann', 'move', [10, 9]);
    expect([game.can('ann', 'run', [10, 8]), game.end().condition('ann')]).toEqual([false, '0']);
    const shot = range('', '=stunned ra1 rav4 rng12').roll(1).shoot();
    expect([shot.rolls.length, shot.end().condition('bob')]).toEqual([1, '0 stunned']);
  });

  it('state-burning: hurts after each Action and for each unused, and then spreads', () => {
    expect(standOff('tracks5 =burning').end().condition('ann')).toBe('2 burning');
    const game = standOff('tracks5 =burning', 'ma0 tracks2').charge();
    expect([game.condition('ann'), game.roll(7).fight().end().condition('ann', 'bob')]).toEqual([
      '1 burning',
      '2 burning, 1 burning',
    ]);
    expect(brawl('tracks5 =burning', 'ma0 tracks2').roll(7).fight().condition('bob')).toBe('1');
  });

  it('extinguish: ends the fire, with no damage', () => {
    expect(standOff('=burning').act('ann', 'extinguish').end().condition('ann')).toBe('0');
  });

  it('state-poisoned: a check in each End Phase ends it or deals 1', () => {
    expect([4, 3].map((face) => standOff('tracks2 =poisoned').roll(face).endTurn().condition('ann'))).toEqual([
      '0',
      '1 poisoned',
    ]);
  });

  it('state-cursed: -1 on every roll, until a Combat Action that does not renew it', () => {
    expect([needs(brawl('=cursed'))[0], brawl('=cursed').roll(1).act('ann', 'move', [10, 8]).rolls[0]]).toEqual([
      'ann>bob 8+',
      'ann disengage 5+',
    ]);
    expect([1, 7].map((face) => brawl('tracks2 =cursed', 'curse').roll(1, face).fight().condition('ann'))).toEqual([
      '0',
      '1 cursed',
    ]);
    expect(brawl('', '=cursed').roll(1, 1).fight().condition('bob')).toBe('0 cursed');
  });

  it('state-blessed: +1 for one Combat Action, and a curse cancels it', () => {
    const game = brawl('=blessed');
    expect([needs(game)[0], game.condition('ann')]).toEqual(['ann>bob 6+', '0']);
    expect(brawl('curse', 'ma0 tracks2 =blessed').roll(7).fight().condition('bob')).toBe('1');
  });

  it('state-disabled: a melee attack and a shot fewer, until the end of the next Activation that it begins', () => {
    expect([
      needs(brawl('ma2 =disabled', 'ma0')).length,
      brawl('=disabled').can('ann', 'fight', 'bob'),
      range('=disabled').can('ann', 'shoot', 'bob'),
    ]).toEqual([1, false, false]);
    const game = brawl('tracks2', 'disable').roll(1, 7).fight().endTurn();
    expect([game.condition('ann'), game.end().condition('ann')]).toEqual(['1 disabled', '1']);
  });

  it('state-held: no moving, shooting or Support, until it or a friend cuts it free', () => {
    const game = range('=held', '', { a: { amy: { at: [11, 10] } } });
    expect([game.verdict('ann', 'move', [10, 9]), game.verdict('ann', 'shoot', 'bob')]).toEqual([
      'It is Held.',
      'It is Held.',
    ]);
    expect(game.act('amy', 'cut-free', 'ann').can('ann', 'shoot', 'bob')).toBe(true);
    expect(needs(brawl('', 'ma0', { a: { amy: { at: [11, 11], has: 'ma0 =held' } } }))).toEqual(['ann>bob 7+']);
  });
});

describe('fear', () => {
  it('fearsome: a failed check spends the Charge, and allows half the distance at most', () => {
    expect(withAndWithout('fearsome', (word) => standOff('', word).roll(3).charge().at('ann'))).toEqual([
      [10, 12],
      [10, 14],
    ]);
    const game = standOff('', 'fearsome').replying({ 'edge-closer': 'wait' }).roll(3).charge();
    expect([game.can('ann', 'step', [10, 12.2]), game.act('ann', 'stay').verdict('ann', 'charge', 'bob')]).toEqual([
      false,
      'It has already Charged.',
    ]);
    expect(standOff('', 'fearsome').roll(4).charge().condition('ann')).toBe('0');
  });

  it('fearsome: is also checked for one that the charger would merely touch, and not by another Fearsome model', () => {
    expect(
      standOff('', '', { b: { cat: { at: [11, 15], has: 'fearsome' }, dan: { at: [9, 15] } } })
        .roll(4)
        .charge().rolls,
    ).toEqual(['ann fearsome 4+']);
    expect(standOff('fearsome', 'fearsome').charge().rolls).toEqual([]);
  });

  it('fearsome-contact: shakes an enemy that it reaches, as well as any Shock', () => {
    expect(withAndWithout('fearsome', (word) => standOff(word).roll(3).charge().condition('bob'))).toEqual([
      '0 shaken',
      '0',
    ]);
    expect(needs(standOff('fearsome shock').roll(4).charge())[0]).toBe('bob shock 4+');
  });

  it('nauseating: a failed check forbids the Fight, but not for those already in contact or using Reach', () => {
    expect(
      withAndWithout('nauseating', (word) => standOff('', word).roll(3).charge().verdict('ann', 'fight', 'bob')),
    ).toEqual(['It is too sick to Fight.', 'legal']);
    expect(needs(brawl('', 'nauseating'))).toEqual(['ann>bob 7+', 'bob>ann 7+']);
    expect(
      standOff('reach', 'nauseating', { a: { amy: { at: [10, 14] } } })
        .charge({ stop: 'reach' })
        .can('ann', 'fight', 'bob'),
    ).toBe(true);
    expect(needs(standOff('nauseating').charge())).toHaveLength(2);
  });

  it('roar: shakes enemies within 6 inches that fail, unless Burrowed', () => {
    const game = (word) =>
      standOff(word, '', {
        b: { cat: { at: [17, 10] }, dan: { at: [2.9, 10] }, eve: { at: [12, 12], has: 'burrow layer:burrowed' } },
      });
    expect(game('roar').roll(3, 4).act('ann', 'roar').condition('bob', 'cat', 'dan', 'eve')).toBe('0 shaken, 0, 0, 0');
    expect(game('').can('ann', 'roar')).toBe(false);
  });
});

describe('natures', () => {
  /** Everything that can be done to a model of this nature, when it fails every check. */
  function sufferings(nature) {
    const struck = (word) => brawl(word, `ma0 tracks3 ${nature}`).roll(7, 1).fight().model('bob').states;
    const supported = brawl(nature, 'ma0', {
      a: { amy: { at: [11, 11], has: 'ma0' }, abe: { at: [9, 11], has: 'ma0' } },
    });
    return [
      ...['vicious', 'poison', 'curse', 'disable'].flatMap(struck),
      ...standOff(nature, 'fearsome')
        .roll(1)
        .charge()
        .rolls.map(() => 'fearsome'),
      ...standOff(nature, 'nauseating')
        .roll(1)
        .charge()
        .rolls.map(() => 'nauseating'),
      ...(needs(standOff('shock', nature).charge()).includes('bob shock 4+') ? ['shock'] : []),
      ...(supported.can('ann', 'focus') ? ['focus'] : []),
      ...(needs(supported).includes('ann>bob 6+') ? ['support'] : []),
    ];
  }
  const ALL = ['shaken', 'poisoned', 'cursed', 'disabled', 'fearsome', 'nauseating', 'shock', 'focus', 'support'];

  it('leaves a plain model open to everything', () => {
    expect(sufferings('')).toEqual(ALL);
  });

  it.each([
    ['construct', ['shaken', 'poisoned', 'fearsome', 'nauseating', 'shock']],
    ['fearless', ['shaken', 'fearsome']],
    ['mindless', ['shaken', 'fearsome', 'nauseating', 'shock', 'focus', 'support']],
    ['swarm', ['cursed', 'disabled', 'fearsome', 'nauseating', 'shock', 'focus', 'support']],
    ['undead', ['poisoned']],
    ['non-corporeal', ['poisoned']],
  ])('%s: is spared exactly %j', (nature, expected) => {
    expect(sufferings(nature)).toEqual(ALL.filter((each) => !expected.includes(each)));
  });

  it('mindless: lends Support, and gains nothing from Inspire', () => {
    const game = scene(
      {
        ann: { at: [10, 10], has: 'rank:captain' },
        amy: { at: [11, 11], has: 'mindless' },
        abe: { at: [9, 11], has: 'ma0' },
      },
      { bob: { at: [10, 11], has: 'ma0' } },
    ).act('ann', 'inspire');
    expect(needs(game)).toEqual(['ann>bob 6+', 'amy>bob 7+']);
  });

  it('swarm: cannot be Stunned, dominated or sacrificed', () => {
    const game = range('cp7 sp9 tomes:ruin', 'swarm', { a: { amy: { at: [12, 10], has: 'swarm' } } });
    expect([
      game.can('ann', 'cast', 'bob', { spell: 'spell-domination' }),
      game.can('ann', 'cast', 'amy', { spell: 'spell-exploding-sacrifice' }),
    ]).toEqual([false, false]);
    expect(game.roll(5).cast('daze').condition('bob')).toBe('0');
  });
});
