// Unless a test says otherwise, a model has MAV 3, DV 10 and DIS 6: it hits on 7+ and passes checks on 4+.
import { describe, expect, it } from 'vitest';
import { barriers, brawl, merged, scene, standOff, withAndWithout } from '../testing';

const MISSES = Array(20).fill(1);
const needs = (game, rows) => game.roll(...MISSES).fight(rows).rolls;
const ring = (count, word) =>
  Object.fromEntries(
    [{ at: [9, 11] }, { at: [11, 11] }, { at: [10, 12] }, { at: [9, 12] }]
      .slice(0, count)
      .map((at, nth) => [`pal-${'abcd'[nth]}`, merged(at, `ma0 ${word}`)]),
  );

describe('the Fight', () => {
  it('action-fight: takes in the whole Troop, and nobody joins late', () => {
    const game = brawl('', 'ma0 tracks3', { a: { amy: { at: [11, 11] }, ava: { at: [10, 14] } } });
    expect(needs(game, { amy: 'none' })).toEqual(['ann>bob 7+']);
    expect(game.verdict('amy', 'fight', 'bob')).toBe('The Troop has already had its Fight.');
  });

  it('destroyed: a model is removed only when its damage reaches its tracks', () => {
    expect([1, 2].map((count) => brawl(`ma${count}`, 'ma0 tracks2').roll(7, 7).fight().condition('bob'))).toEqual([
      '1',
      'dead',
    ]);
  });

  it('splits attacks, and lets a defender strike any enemy that touches it', () => {
    const game = brawl('ma2', '', {
      a: { amy: { at: [9, 12], has: 'ma0' } },
      b: { cat: { at: [11, 10] }, dan: { at: [9, 9] } },
    }).replying({
      'strike-back': { bob: 'amy' },
    });
    expect(needs(game, { 'ann 2': 'cat' })).toEqual(['ann>bob 7+', 'ann>cat 7+', 'bob>amy 7+', 'cat>ann 7+']);
  });

  it('asks the defender nothing when there is nothing to choose', () => {
    expect(brawl().roll(1, 1).fight().asked).toEqual([]);
  });

  it('support: a flat +1 for three or more in contact, and none in defence', () => {
    expect([0, 1, 2, 4].map((count) => needs(brawl('', 'ma0', { a: ring(count, '') }))[0])).toEqual(
      [7, 7, 6, 6].map((need) => `ann>bob ${need}+`),
    );
    expect(needs(brawl('', '', { b: { cat: { at: [11, 10] }, dan: { at: [9, 10] } } }))[1]).toBe('bob>ann 7+');
  });

  it('counts bases on either side of a low wall as touching, and not of a wall', () => {
    const across = (kind) =>
      scene(
        { ann: { at: [10.5, 11.37] } },
        { bob: { at: [10.5, 12.63] } },
        { terrain: { barriers: barriers(kind, 4, [4]) } },
      );
    expect(['low-wall', 'wall'].map((kind) => across(kind).can('ann', 'fight', 'bob'))).toEqual([true, false]);
  });

  it('action-focus: +1 on every attack of the Fight', () => {
    expect(needs(brawl('ma2').act('ann', 'focus'))).toEqual(['ann>bob 6+', 'ann>bob 6+', 'bob>ann 7+']);
  });

  it('action-inspire: a Captain in contact gives the rest +1, and a Sergeant cannot', () => {
    const led = (rank, at = { at: [10, 10] }) =>
      scene(
        { ann: merged(at, `rank:${rank}`), amy: { at: [20, 10] } },
        { bob: { at: [10, 11], has: 'ma0' }, cat: { at: [20, 11], has: 'ma0' } },
      );
    expect(needs(led('captain').act('ann', 'inspire'))).toEqual(['ann>bob 7+', 'amy>cat 6+']);
    expect([led('sergeant').can('ann', 'inspire'), led('captain', { at: [10, 8] }).can('ann', 'inspire')]).toEqual([
      false,
      false,
    ]);
  });
});

describe('before the blows', () => {
  it('frenzy: up to doubles the attacks, each extra one costing all of them 1', () => {
    expect(withAndWithout('frenzy', (word) => brawl(`ma2 ${word}`).form('ann', 'fight', 'bob')['ann frenzy'])).toEqual([
      ['0', '1', '2'],
      undefined,
    ]);
    expect(needs(brawl('ma2 frenzy', 'ma0'), { 'ann frenzy': '1' })).toEqual(Array(3).fill('ann>bob 8+'));
  });

  it('frenzy: doubles what is left when a Pike has cost it attacks, and keeps its penalty', () => {
    const game = standOff('tracks2 ma3/1 mav6 frenzy', 'pike')
      .charge()
      .roll(7, ...MISSES)
      .fight({ 'ann frenzy': '3' });
    expect(game.rolls).toEqual(['bob>ann 7+', 'ann>bob 7+', 'ann>bob 7+']);
  });

  it('frenzy-exclusions: no First Strike with it, and none of it after a Pike or a Parry', () => {
    const first = (extra) =>
      standOff('first-strike frenzy').charge().roll(8, 1, 1).fight({ 'ann frenzy': extra }).rolls;
    expect([first('0'), first('1')]).toEqual([['ann>bob 7+'], ['ann>bob 8+', 'ann>bob 8+', 'bob>ann 7+']]);
    const offered = (replies) =>
      standOff('', 'ma3 pike parry frenzy')
        .charge()
        .replying(replies)
        .roll(...MISSES)
        .fight()
        .asked.includes('b strike-back');
    const waits = { 'aim-early': { bob: 'none' }, 'strike-early': { bob: 'none' } };
    expect([offered(waits), offered({}), offered({ ...waits, guard: { 'bob parry': '1' } })]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('parry: trades strikes for DV, for that Fight only', () => {
    const play = (word) => brawl('', `ma2 ${word}`).replying({ guard: { 'bob parry': '2' } });
    expect(withAndWithout('parry', (word) => needs(play(word)))).toEqual([
      ['ann>bob 9+'],
      ['ann>bob 7+', 'bob>ann 7+', 'bob>ann 7+'],
    ]);
    expect(play('parry').roll(1).fight().state.activation.notes.bob).toEqual([]);
  });

  it('parry: keeps its DV when Shock is failed', () => {
    expect(
      needs(
        standOff('shock', 'ma2 parry')
          .charge()
          .replying({ guard: { 'bob parry': '1' } }),
      ),
    ).toEqual(['bob shock 4+', 'ann>bob 8+']);
  });

  it('martyr: +2, and it dies beyond Tough or Life Seize', () => {
    const play = (rows) =>
      brawl('tracks3 martyr tough/9 life-seize', 'ma0').roll(5, 10).fight(rows).condition('ann', 'bob');
    expect([play({ 'ann martyr': 'yes' }), play()]).toEqual(['dead, dead', '0, 0']);
    expect(brawl().can('ann', 'fight', 'bob', { 'ann martyr': 'yes' })).toBe(false);
  });

  it('shock: a failed check cancels every strike, a Pike’s too, and needs a Charge', () => {
    expect(withAndWithout('shock', (word) => needs(standOff(word, 'pike').charge()))).toEqual([
      ['bob shock 4+', 'ann>bob 7+'],
      ['bob>ann 7+', 'ann>bob 7+'],
    ]);
    expect(needs(brawl('shock'))).toEqual(['ann>bob 7+', 'bob>ann 7+']);
  });

  it('shock: one check for each charger, until one is failed', () => {
    const game = () =>
      standOff('shock', '', { a: { amy: { at: [12, 15], has: 'shock' }, ava: { at: [8, 15], has: 'shock' } } }).act(
        ['ann', 'amy', 'ava'],
        'charge',
        'bob',
      );
    const checks = (...faces) =>
      game()
        .roll(...faces, ...MISSES)
        .fight()
        .rolls.filter((roll) => roll.startsWith('bob'))
        .map((roll) => roll.includes('shock'));
    expect([checks(4, 3), checks(4, 4, 4)]).toEqual([
      [true, true],
      [true, true, true, false],
    ]);
  });

  it('overwhelm: three take one #MA, in attack and defence', () => {
    const strikes = (word, count) => needs(brawl(word, 'ma2', { a: ring(count, word) })).length - 1;
    expect([strikes('overwhelm', 2), strikes('', 2), strikes('overwhelm', 1)]).toEqual([1, 2, 2]);
    expect(
      brawl('overwhelm', '', { a: ring(2, 'overwhelm') })
        .end()
        .can('bob', 'fight', 'ann'),
    ).toBe(false);
  });

  it('overwhelm-five: five take one MAV too, until one of them falls', () => {
    const game = standOff(
      'overwhelm',
      { at: [10, 11], has: 'ma3 pike' },
      {
        a: { ann: { at: [10, 7], has: 'overwhelm' }, ...ring(4, 'overwhelm') },
      },
    ).charge();
    expect(game.roll(8, 1).fight().rolls).toEqual(['bob>ann 8+', expect.stringMatching(/^bob>pal-. 7\+/)]);
  });

  it('spiked: one more strike, and no more attacks', () => {
    expect(withAndWithout('spiked', (word) => needs(brawl(word, word)))).toEqual([
      ['ann>bob 7+', 'bob>ann 7+', 'bob>ann 7+'],
      ['ann>bob 7+', 'bob>ann 7+'],
    ]);
  });
});

describe('early strikes', () => {
  const clash = (ann, bob, ...faces) =>
    standOff(ann, bob)
      .charge()
      .roll(...faces)
      .fight()
      .condition('ann', 'bob');

  it('first-strike: lands before the defender can answer, as one of its attacks, after a Charge only', () => {
    expect(withAndWithout('first-strike', (word) => clash(word, '', 7, 7))).toEqual(['0, dead', 'dead, dead']);
    expect(needs(standOff('ma2 first-strike').charge())).toEqual(['ann>bob 7+', 'ann>bob 7+', 'bob>ann 7+']);
    expect(brawl('first-strike').roll(7, 7).fight().condition('ann', 'bob')).toBe('dead, dead');
  });

  it('first-strike-defensive: cuts down a charger, or meets its First Strike at the same moment', () => {
    expect(withAndWithout('first-strike', (word) => clash('', word, 7, 7))).toEqual(['dead, 0', 'dead, dead']);
    expect(clash('first-strike', 'first-strike', 7, 7)).toBe('dead, dead');
  });

  it('pike: strikes a charger first, with one of its strikes, and never when it Charges', () => {
    expect(withAndWithout('pike', (word) => clash('', word, 7, 7))).toEqual(['dead, 0', 'dead, dead']);
    expect(needs(standOff('', 'ma2 pike').charge())).toEqual(['bob>ann 7+', 'ann>bob 7+', 'bob>ann 7+']);
    expect([clash('pike', '', 7, 7), clash('first-strike', 'pike', 7, 7)]).toEqual(['dead, dead', 'dead, dead']);
  });

  it('quick-strike: lands first, allows Tough, and is no use in defence', () => {
    expect(withAndWithout('quick-strike', (word) => clash(word, '', 7, 7))).toEqual(['0, dead', 'dead, dead']);
    expect([
      clash('quick-strike', 'tough/3', 7, 7, 1),
      clash('', 'quick-strike', 7, 7),
      clash('quick-strike', 'pike', 7, 7),
    ]).toEqual(['0, 0', 'dead, dead', 'dead, dead']);
  });

  it('tough-denied-by-first-strike: by a First Strike or a Pike, but not by the attacks after', () => {
    expect([clash('first-strike', 'tough/9', 7), clash('tough/9', 'pike', 7)]).toEqual(['0, dead', 'dead, 0']);
    expect(clash('ma2 first-strike', 'ma0 tough/9', 1, 7, 7)).toBe('0, 0');
  });

  it('may be left unused', () => {
    expect(
      standOff('first-strike')
        .charge()
        .replying({ 'strike-early': { ann: 'none' } })
        .roll(7, 7)
        .fight()
        .condition('ann', 'bob'),
    ).toBe('dead, dead');
  });
});

describe('who can be struck', () => {
  const rank = (ann, bob = '', amy = 'ma0') =>
    brawl(merged({ at: [10, 9] }, ann), bob, { a: { amy: merged({ at: [10, 10] }, amy) } });

  it('reach: one attack over a friend, which draws strikes at others unless the defender has Reach', () => {
    expect(withAndWithout('reach', (word) => rank(word).can('ann', 'fight', 'bob'))).toEqual([true, false]);
    expect(needs(rank('ma3 reach'))).toEqual(['ann>bob 7+', 'bob>amy 7+']);
    expect(needs(rank('reach', 'ma2 reach'))).toEqual(['ann>bob 7+', 'bob>ann 7+', 'bob>amy 7+']);
  });

  it('reach: needs a friend no larger, directly between', () => {
    expect(
      rank({ at: [10, 8.5], has: 'reach' }, '', { at: [10, 9.75], has: 'base:large' }).can('ann', 'fight', 'bob'),
    ).toBe(false);
    expect(rank({ at: [9, 9.8], has: 'reach' }).can('ann', 'fight', 'bob')).toBe(false);
  });

  it('reach: may be Charged into, with no First Strike from there', () => {
    const game = rank({ at: [10, 4], has: 'reach first-strike' }).charge({ stop: 'reach' });
    expect([game.at('ann'), game.roll(7, 7).fight().condition('amy', 'bob')]).toEqual([[10, 9], 'dead, dead']);
  });

  it('reach-support: counts only when it attacks', () => {
    const a = { amy: { at: [10, 10] }, abe: { at: [11, 11], has: 'ma0' } };
    const need = (rows) => needs(brawl({ at: [10, 9], has: 'reach' }, 'ma0', { a }), rows).at(-1);
    expect([need(), need({ ann: 'none' })]).toEqual(['amy>bob 6+', 'amy>bob 7+']);
  });

  it('reach-inspire: a Warlord inspires from behind a friend', () => {
    expect(withAndWithout('reach', (word) => rank(`rank:warlord ${word}`).can('ann', 'inspire'))).toEqual([
      true,
      false,
    ]);
  });

  it('provoke: draws every strike of a model that it hit', () => {
    const struck = (word, face) =>
      brawl(`tracks2 ${word}`, 'ma2', { a: { amy: { at: [11, 11] } } })
        .roll(face, 1, 1, 1)
        .fight()
        .rolls.slice(2)
        .join();
    expect([struck('provoke', 7), struck('', 7), struck('provoke', 1)]).toEqual([
      'bob>ann 7+,bob>ann 7+',
      'bob>amy 7+,bob>amy 7+',
      'bob>amy 7+,bob>amy 7+',
    ]);
  });

  it('provoke: makes a sweeping defender take its side', () => {
    const game = brawl('provoke', 'tracks2 swing-through', {
      a: { amy: { at: [10, 12], has: 'ma0' }, ava: { at: [11, 12], has: 'ma0' } },
    });
    expect(game.roll(7, 1).fight().rolls.slice(1)).toEqual(['bob>ann 7+']);
  });

  it('swing-through: sweeps a side, friend and foe, at -1 more for each, afresh for each attack', () => {
    const line = (word) =>
      scene(
        { ann: { at: [10, 9.5], has: `base:giant ma2 ${word}` }, amy: { at: [10, 11], has: 'ma0' } },
        { bob: { at: [9, 11], has: 'ma0' }, cat: { at: [11, 11], has: 'ma0' } },
      );
    const sweep = ['ann>bob 7+', 'ann>amy 8+', 'ann>cat 9+'];
    expect(withAndWithout('swing-through', (word) => needs(line(word)))).toEqual([
      [...sweep, ...sweep],
      ['ann>bob 7+', 'ann>bob 7+'],
    ]);
    expect(needs(line('swing-through'), { ann: 'sweep-2' }).slice(0, 3)).toEqual([
      'ann>cat 7+',
      'ann>amy 8+',
      'ann>bob 9+',
    ]);
  });

  it('swing-through: works in defence, and by Reach apart from the models touched', () => {
    expect(
      needs(brawl({ at: [9.5, 10] }, 'swing-through', { a: { amy: { at: [10.5, 10], has: 'ma0' } } }))
        .slice(1)
        .map((roll) => roll.slice(-2)),
    ).toEqual(['7+', '8+']);
    const game = scene(
      {
        ann: { at: [10, 8.5], has: 'base:giant swing-through reach' },
        amy: { at: [9.5, 10], has: 'ma0' },
        ava: { at: [10.5, 10], has: 'ma0' },
      },
      { bob: { at: [9.4, 11], has: 'ma0' }, cat: { at: [10.6, 11], has: 'ma0' } },
    );
    expect(needs(game).map((roll) => roll.split(' ')[0])).toEqual(['ann>bob', 'ann>cat']);
  });

  it('doppleganger: only its original may attack it, or those that it attacks', () => {
    const mirrored = (word) =>
      standOff(word, '', { b: { cat: { at: [11, 15] }, dan: { at: [20, 14], has: 'ra1 rav4 rng12' } } })
        .replying({ mirror: 'bob' })
        .charge();
    const open = (word) =>
      ((game) => [
        game.can('bob', 'fight', 'ann'),
        game.can('dan', 'shoot', 'ann'),
        game.form('bob', 'fight', 'ann').cat !== undefined,
      ])(mirrored(word).end());
    expect(withAndWithout('doppleganger', open)).toEqual([
      [true, false, false],
      [true, true, true],
    ]);
    expect(needs(mirrored('doppleganger'), { ann: 'cat' })).toEqual(['ann>cat 7+', 'cat>ann 7+']);
  });

  it('doppleganger: changes as its side activates, never into a larger model, and reverts when they part', () => {
    expect(
      brawl('doppleganger', { at: [10, 11.25], has: 'base:large' })
        .settle()
        .model('ann').mirrors,
    ).toBeNull();
    expect(standOff('', 'doppleganger').charge().model('bob').mirrors).toBeNull();
    const game = brawl('doppleganger', '', { b: { cat: { at: [10, 5] } } }).settle();
    expect(game.model('ann').mirrors).toBe('bob');
    expect(game.roll(4).act('ann', 'charge', 'cat').model('ann').mirrors).toBeNull();
  });
});

describe('attacks on the move', () => {
  it('rush-attack: one attack after a Move and a Charge, which draws one strike', () => {
    const rushed = (word) =>
      standOff({ at: [10, 2], has: `ma3 ${word}` }, 'ma3')
        .act('ann', 'move', [10, 8])
        .charge();
    expect(withAndWithout('rush-attack', (word) => rushed(word).can('ann', 'fight', 'bob'))).toEqual([true, false]);
    expect(needs(rushed('rush-attack'))).toEqual(['ann>bob 7+', 'bob>ann 7+']);
    expect(standOff('rush-attack').act('ann', 'focus').charge().can('ann', 'fight', 'bob')).toBe(false);
  });

  it('rush-attack: a Pike’s early strike is the one', () => {
    expect(
      needs(
        standOff({ at: [10, 2], has: 'rush-attack' }, 'ma3 pike')
          .act('ann', 'move', [10, 8])
          .charge(),
      ),
    ).toEqual(['bob>ann 7+', 'ann>bob 7+']);
  });

  it('swift-attack: one attack and one strike, then away at least half its MOV with no check', () => {
    const swift = { 'ann swift-attack': 'yes' };
    expect(withAndWithout('swift-attack', (word) => standOff(word).charge().can('ann', 'fight', 'bob', swift))).toEqual(
      [true, false],
    );
    const game = standOff('ma3 swift-attack', 'ma3').charge().replying({ withdraw: 'wait' });
    expect(needs(game, swift)).toEqual(['ann>bob 7+', 'bob>ann 7+']);
    expect(game.verdict('ann', 'step', [10, 11.5])).toBe('It must end at least 3" from bob.');
    expect(game.roll().act('ann', 'step', [10, 11]).at('ann')).toEqual([10, 11]);
    expect(game.can('ann', 'move', [10, 10])).toBe(false);
  });

  it('swift-attack-swoop: a flyer strikes without landing, and may land as it leaves', () => {
    const game = standOff('flyer special10 layer:flying swift-attack')
      .charge({ stop: 'swoop' })
      .replying({ withdraw: 'wait' });
    expect([game.model('ann').layer, needs(game)]).toEqual(['flying', ['ann>bob 7+', 'bob>ann 7+']]);
    expect(game.can('ann', 'step', [10, 10])).toBe(false);
    expect(game.act('ann', 'land', [10, 22]).model('ann')).toMatchObject({ layer: 'ground', swoopsOn: null });
  });

  const lane = (ann, b = {}) =>
    scene(
      { ann: { at: [10, 10], has: `base:large mov7 ${ann}` } },
      { bob: { at: [10, 12] }, cat: { at: [10, 14] }, ...b },
    );

  it('trample: goes over each Standard base in a line, with one attack on each in turn', () => {
    expect(withAndWithout('trample', (word) => lane(word).can('ann', 'trample', [10, 16]))).toEqual([true, false]);
    const game = lane('trample tracks2 ma3 mav5/4 disable', { bob: { at: [10, 12], has: 'tracks2 ma2 disable' } })
      .roll(5, 7, 1, 1, 1)
      .act('ann', 'trample', [10, 16]);
    expect(game.rolls).toEqual(['ann>bob 5+', 'bob>ann 7+', 'bob>ann 7+', 'ann>cat 6+', 'cat>ann 7+']);
    expect([game.condition('ann', 'bob'), game.at('ann')[1]]).toEqual(['1, 1', expect.closeTo(16, 1)]);
  });

  it('trample: stops with its death, after a Tough roll each time', () => {
    expect(lane('trample').roll(1, 7).act('ann', 'trample', [10, 16]).rolls).toHaveLength(2);
    expect(
      lane('trample tough/3')
        .roll(1, 7, 7, 1, 7, 1)
        .act('ann', 'trample', [10, 16])
        .rolls.filter((roll) => roll.includes('tough')),
    ).toHaveLength(2);
  });

  it('trample: needs room, Standard bases and a square crossing, and no check to leave or approach', () => {
    expect(lane('trample mov4').can('ann', 'trample', [10, 14])).toBe(false);
    expect(lane('trample', { bob: { at: [10, 12], has: 'base:large' } }).can('ann', 'trample', [10, 16])).toBe(false);
    expect(lane('trample', { bob: { at: [11.3, 12], has: 'facing45' } }).verdict('ann', 'trample', [10, 16])).toMatch(
      /clip a corner/,
    );
    expect(
      lane('trample', { bob: { at: [10, 11.25], has: 'ma0' }, cat: { at: [10, 14], has: 'ma0 fearsome nauseating' } })
        .roll(1, 1)
        .act('ann', 'trample', [10, 15.25]).rolls,
    ).toHaveLength(2);
  });

  it('rampage: one more attack, with one strike back, and no second', () => {
    const play = (word) =>
      brawl(`ma2 ${word}`, 'ma0', { b: { cat: { at: [11, 10], has: 'ma3' }, dan: { at: [9, 10] } } })
        .act('ann', 'focus')
        .replying({ rampage: 'cat' });
    expect(withAndWithout('rampage', (word) => play(word).roll(7, 7, 7, 1).fight().rolls.slice(2))).toEqual([
      ['ann>cat 7+', 'cat>ann 7+'],
      [],
    ]);
  });

  it('rampage: moves up to 2 inches, under the rules for contact, if it lives', () => {
    const play = (cat, ...faces) =>
      brawl('rampage', '', { b: { cat } })
        .roll(...faces)
        .fight();
    expect([play({ at: [13, 10] }, 7, 1, 7, 1).at('ann'), play({ at: [13.2, 10] }, 7, 1).at('ann')]).toEqual([
      [12, 10],
      [10, 10],
    ]);
    expect(play({ at: [13, 10], has: 'fearsome' }, 7, 1, 3).rolls.slice(2)).toEqual(['ann fearsome 4+']);
    expect(play({ at: [11, 10] }, 7, 7).condition('ann', 'cat')).toBe('dead, 0');
  });
});
