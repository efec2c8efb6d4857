// Unless a test says otherwise, a model has MAV 3, DV 10, MD 12 and DIS 6: it hits on 7+ and passes checks on 4+.
import { describe, expect, it } from 'vitest';
import { brawl, merged, range, standOff, withAndWithout } from '../testing';

const DUMMY = 'ma0 tracks6';
const dealt = (ann, ...faces) =>
  brawl(ann, DUMMY)
    .roll(...faces)
    .fight()
    .condition('bob');
const shot = (ann, ...faces) =>
  range(ann, DUMMY)
    .roll(...faces)
    .shoot()
    .condition('bob');
const needs = (game, ...faces) => game.roll(...faces, 1, 1, 1, 1, 1, 1).fight().rolls;

describe('what a hit is worth', () => {
  it('natural-ten: hits any DV, but earns no bonus for its margin', () => {
    const hurt = (face) => brawl('cleave', `${DUMMY} dv20`).roll(face).fight().condition('bob');
    expect([hurt(10), hurt(9)]).toEqual(['1', '0']);
  });

  it('mighty: deals 2, with the kind of attack that it is listed under', () => {
    expect(withAndWithout('mighty', (word) => dealt(word, 7))).toEqual(['2', '1']);
    expect([shot('ranged:mighty', 6), shot('mighty', 6), dealt('ranged:mighty', 7)]).toEqual(['2', '1', '1']);
  });

  it('cleave: adds a point at 3 over DV', () => {
    expect(withAndWithout('cleave', (word) => dealt(`mav4 ${word}`, 9))).toEqual(['2', '1']);
    expect(dealt('mav4 cleave', 8)).toBe('1');
  });

  it('pierce: adds a point at 3 over what was needed', () => {
    expect(withAndWithout('pierce', (word) => shot(word, 9))).toEqual(['2', '1']);
    expect(range('pierce', `${DUMMY} deflect/1`).roll(9).shoot().condition('bob')).toBe('1');
  });

  it('critical-melee: adds a point on a 10, which still always hits', () => {
    expect(withAndWithout('critical', (word) => dealt(`mav0 ${word}`, 10))).toEqual(['2', '1']);
    expect([dealt('critical', 9), brawl('critical', `${DUMMY} dv20`).roll(10).fight().condition('bob')]).toEqual([
      '1',
      '2',
    ]);
  });

  it('critical-ranged: adds a point on a 10, which no longer always hits', () => {
    expect(withAndWithout('ranged:critical', (word) => shot(word, 10))).toEqual(['2', '1']);
    expect(
      withAndWithout('ranged:critical', (word) => range(word, `${DUMMY} dv15`).roll(10).shoot().condition('bob')),
    ).toEqual(['0', '1']);
  });

  it('critical-focus: counts a 9 after Focus', () => {
    expect(
      withAndWithout('critical', (word) => brawl(word, DUMMY).act('ann', 'focus').roll(9).fight().condition('bob')),
    ).toEqual(['2', '1']);
  });

  it('runeweapon: adds a point for reaching MD, even on a miss, which leaves no state', () => {
    expect(withAndWithout('runeweapon', (word) => dealt(word, 9))).toEqual(['2', '1']);
    expect(dealt('runeweapon', 8)).toBe('1');
    expect(brawl('runeweapon curse', `${DUMMY} md8`).roll(5).fight().condition('bob')).toBe('1');
    expect(brawl('runeweapon', `${DUMMY} md14`).roll(10).fight().condition('bob')).toBe('1');
  });

  it('savage: adds one point for two or more hits, and none in defence', () => {
    expect(withAndWithout('savage', (word) => dealt(`ma4 ${word}`, 7, 7, 7, 7))).toEqual(['5', '4']);
    expect(dealt('ma2 savage', 7, 1)).toBe('1');
    expect(brawl('tracks6', 'ma2 savage').roll(1, 7, 7).fight().condition('ann')).toBe('2');
  });

  it('weaponmaster: rolls one miss again, and none in defence', () => {
    expect(withAndWithout('weaponmaster', (word) => dealt(`ma2 ${word}`, 1, 1, 7, 7))).toEqual(['1', '0']);
    expect(needs(brawl('ma2 weaponmaster', 'weaponmaster'))).toEqual([...Array(3).fill('ann>bob 7+'), 'bob>ann 7+']);
    expect(withAndWithout('ranged:weaponmaster', (word) => shot(word, 1, 6))).toEqual(['1', '0']);
  });
});

describe('what a hit leaves', () => {
  it('curse: is in time for the strikes back', () => {
    expect(withAndWithout('curse', (word) => needs(brawl(word, 'tracks2'), 7)[1])).toEqual([
      'bob>ann 8+',
      'bob>ann 7+',
    ]);
  });

  it('disable-melee: takes a strike at once, but never the last', () => {
    expect(withAndWithout('disable', (word) => needs(brawl(word, 'tracks2 ma3'), 7).length)).toEqual([3, 4]);
    expect(needs(brawl('disable', 'tracks2'), 7)).toHaveLength(2);
  });

  it('disable-ranged: takes a Defensive Shot', () => {
    const answers = (word) => range(word, 'tracks2 ra2 rav4 rng12').roll(6, 1, 1).shoot().rolls.length - 1;
    expect(withAndWithout('ranged:disable', answers)).toEqual([1, 2]);
  });

  it('flame-attack: sets alight, in melee or at range', () => {
    expect(withAndWithout('flame-attack', (word) => dealt(word, 7))).toEqual(['1 burning', '1']);
    expect(shot('ranged:flame-attack', 6)).toBe('1 burning');
  });

  it('poison: needs damage that Resilient has not stopped', () => {
    expect(withAndWithout('poison', (word) => dealt(word, 7))).toEqual(['1 poisoned', '1']);
    expect(brawl('poison', `${DUMMY} resilient/3`).roll(7, 7).fight().condition('bob')).toBe('0');
    expect(shot('ranged:poison', 6)).toBe('1 poisoned');
  });

  it('web: holds in place of any damage', () => {
    expect(withAndWithout('web', (word) => shot(`ranged:mighty ${word}`, 6))).toEqual(['0 held', '2']);
  });

  it('vicious: costs the damaged one check, however many hit it', () => {
    const play = (word) =>
      brawl(`ma2 ${word}`, DUMMY, { a: { amy: { at: [11, 11], has: word } } })
        .roll(7, 7, 7, 3)
        .fight();
    expect(withAndWithout('vicious', (word) => play(word).condition('bob'))).toEqual(['3 shaken', '3']);
    expect(play('vicious').rolls.slice(3)).toEqual(['bob vicious 4+']);
  });

  it('demoralize: shakes the enemies that touch it, as an Activation with a kill ends', () => {
    const play = (word, face) =>
      brawl(word, 'ma0', { b: { cat: { at: [11, 10] } } })
        .roll(face, 3)
        .fight()
        .end()
        .condition('cat');
    expect([play('demoralize', 7), play('', 7), play('demoralize', 1)]).toEqual(['0 shaken', '0', '0']);
    expect(
      brawl('', 'tracks2 demoralize', { a: { amy: { at: [11, 11], has: 'ma0' } } })
        .replying({ 'strike-back': { bob: 'ann' } })
        .roll(1, 7, 3)
        .fight()
        .end()
        .condition('amy'),
    ).toBe('0 shaken');
  });
});

describe('what changes the roll', () => {
  it('bloodlust: +1 against the damaged, in defence too, but not against pending damage or the bloodless', () => {
    expect(withAndWithout('bloodlust', (word) => needs(brawl(word, `${DUMMY} damage1`)))).toEqual([
      ['ann>bob 6+'],
      ['ann>bob 7+'],
    ]);
    expect(needs(brawl('tracks2 damage1', 'bloodlust'))[1]).toBe('bob>ann 6+');
    expect(needs(brawl('ma2 bloodlust', DUMMY), 7)).toEqual(['ann>bob 7+', 'ann>bob 7+']);
    for (const nature of ['undead', 'construct'])
      expect(needs(brawl('bloodlust', `${DUMMY} damage1 ${nature}`))).toEqual(['ann>bob 7+']);
  });

  it('rage: +1 on the first attack at the model Charged', () => {
    expect(withAndWithout('rage', (word) => needs(standOff(`ma2 ${word}`, DUMMY).charge()).join())).toEqual([
      'ann>bob 6+,ann>bob 7+',
      'ann>bob 7+,ann>bob 7+',
    ]);
    expect(needs(brawl('rage', DUMMY))).toEqual(['ann>bob 7+']);
  });

  it.each([
    ['undead', 'undead'],
    ['orc', 'race:orc'],
    ['evil', 'alignment:evil'],
    ['elite', 'rank:elite'],
  ])('smite: +1 against the type %s', (type, word) => {
    expect(withAndWithout(`smite/${type}`, (smite) => needs(brawl(smite, `${DUMMY} ${word}`))[0])).toEqual([
      'ann>bob 6+',
      'ann>bob 7+',
    ]);
    expect(needs(brawl(`smite/${type}`, DUMMY))).toEqual(['ann>bob 7+']);
  });

  it('bludgeon: -2 to a smaller defender, -1 to an equal, however many hits', () => {
    const strike = (ann, bob = '') => needs(brawl(merged('ma2', ann), merged('tracks6', bob)), 7, 7)[2];
    expect(withAndWithout('bludgeon', strike)).toEqual(['bob>ann 8+', 'bob>ann 7+']);
    expect([
      strike({ at: [10, 9.75], has: 'bludgeon base:large' }),
      strike('bludgeon', { at: [10, 11.25], has: 'base:large' }),
    ]).toEqual(['bob>ann 9+', 'bob>ann 7+']);
  });

  it('vengeful: +1 to strike back once it is hit', () => {
    expect(withAndWithout('vengeful', (word) => needs(brawl('', word), 7)[1])).toEqual(['bob>ann 6+', 'bob>ann 7+']);
    expect(needs(brawl('', 'vengeful'), 1)[1]).toBe('bob>ann 7+');
  });

  it('dodge: raises DV in melee only', () => {
    expect(withAndWithout('dodge/2', (word) => needs(brawl('', word))[0])).toEqual(['ann>bob 9+', 'ann>bob 7+']);
    expect(range('', 'dodge/2').roll(1).shoot().rolls).toEqual(['ann>bob 6+']);
  });

  it('deflect: raises DV against shots only', () => {
    expect(withAndWithout('deflect/2', (word) => range('', word).roll(1).shoot().rolls[0])).toEqual([
      'ann>bob 8+',
      'ann>bob 6+',
    ]);
    expect(needs(brawl('', 'deflect/2'))[0]).toBe('ann>bob 7+');
  });

  it('short: +1 DV against a larger base', () => {
    expect(withAndWithout('short', (word) => needs(brawl({ at: [10, 9.75], has: 'base:large' }, word))[0])).toEqual([
      'ann>bob 8+',
      'ann>bob 7+',
    ]);
    expect(needs(brawl('', 'short'))[0]).toBe('ann>bob 7+');
  });

  it('lock-shields: +1 DV and MD for three in a straight line, at its end or middle', () => {
    const wall = (word, cat, dan) =>
      brawl('cp7 sp1 tomes:ruin warcaster', word, { b: { cat: merged(cat, word), dan: merged(dan, word) } });
    expect(withAndWithout('lock-shields', (word) => needs(wall(word, { at: [11, 11] }, { at: [12, 11] }))[0])).toEqual([
      'ann>bob 8+',
      'ann>bob 7+',
    ]);
    expect(
      wall('lock-shields', { at: [11, 11] }, { at: [9, 11] })
        .roll(1)
        .cast('bolt').rolls,
    ).toEqual(['ann>bob 6+']);
    expect(needs(wall('lock-shields', { at: [11, 11] }, { at: [11, 12] }))[0]).toBe('ann>bob 7+');
    expect(needs(wall('lock-shields', { at: [11, 11] }, { at: [12.5, 11] }))[0]).toBe('ann>bob 7+');
  });
});

describe('what keeps damage off', () => {
  it('damage-reduction: ignores its number in each Activation', () => {
    expect(
      withAndWithout('damage-reduction/2', (word) =>
        brawl('ma3', `${DUMMY} ${word}`).roll(7, 7, 7).fight().condition('bob'),
      ),
    ).toEqual(['1', '3']);
    const game = brawl('', 'tracks3 damage-reduction/1').roll(7, 1).fight().end();
    expect(game.roll(1, 7).act('bob', 'fight', 'ann').condition('bob')).toBe('0');
  });

  it('damage-reduction-states: stops neither a state nor its damage', () => {
    const game = brawl('flame-attack poison', `${DUMMY} damage-reduction/3`).roll(7).fight();
    expect(game.condition('bob')).toBe('0 burning poisoned');
    expect(game.roll(1).endTurn().condition('bob')).toBe('3 burning poisoned');
  });

  it('displaced: undoes one attack and all its effects, once in an Activation', () => {
    const play = (word, ...faces) =>
      brawl('ma2 cleave curse', `${DUMMY} ${word}`)
        .roll(...faces)
        .fight()
        .condition('bob');
    expect(withAndWithout('displaced', (word) => play(word, 10, 1, 4))).toEqual(['0', '2 cursed']);
    expect([play('displaced', 7, 10, 4), play('displaced', 7, 1, 3)]).toEqual(['1 cursed', '1 cursed']);
    const twice = standOff('ma2 quick-strike', `${DUMMY} displaced`).charge().roll(7, 4, 7).fight();
    expect([twice.rolls.length, twice.condition('bob')]).toEqual([3, '1']);
  });

  it('displaced-lost: gives way to Damage Reduction', () => {
    expect(brawl('mighty', `${DUMMY} displaced damage-reduction/1`).roll(7).fight().condition('bob')).toBe('1');
  });

  it('resilient: rolls against each enemy’s first damaging melee attack, for one point', () => {
    const play = (word) =>
      brawl('ma2 mighty', `${DUMMY} ${word}`, { a: { amy: { at: [11, 11] } } })
        .roll(7, 7, 7, 7, 7)
        .fight()
        .condition('bob');
    expect(withAndWithout('resilient/3', play)).toEqual(['3', '5']);
    expect(range('', `${DUMMY} resilient/9`).roll(6).shoot().condition('bob')).toBe('1');
  });

  it('tough: one roll, whatever the excess, leaves it on its last track', () => {
    const play = (word, face) => brawl('ma2 mighty', `ma0 tracks2 ${word}`).roll(7, 7, face).fight().condition('bob');
    expect([play('tough/3', 7), play('', 7), play('tough/3', 6)]).toEqual(['1', 'dead', 'dead']);
  });

  it('regeneration: heals one as its Activation begins', () => {
    const play = (word, face) => brawl(`tracks3 damage2 ${word}`, '', { dice: [face] }).condition('ann');
    expect([play('regeneration/4', 6), play('', 6), play('regeneration/4', 5)]).toEqual(['1', '2', '2']);
    const picked = brawl('tracks3 damage2 regeneration/4', '', { a: { amy: { at: [5, 5], has: 'troop:other' } } });
    expect(picked.can('ann', 'fight', 'bob')).toBe(false);
    expect(picked.roll(6).act('ann', 'begin').condition('ann')).toBe('1');
  });

  it('immunity: from an ability, a state, a spell or a kind of attack', () => {
    const struck = (word) => brawl('mighty flame-attack', `${DUMMY} ${word}`).roll(7).fight().condition('bob');
    expect(withAndWithout('immunity/mighty', struck)).toEqual(['1 burning', '2 burning']);
    expect(['immunity/burning', 'immunity/flame-attack', 'immunity/melee'].map(struck)).toEqual(['2', '2', '0']);
    expect(range('cp7 sp1 tomes:ruin', 'immunity/bolt').can('ann', 'cast', 'bob', { spell: 'spell-bolt' })).toBe(false);
  });
});

describe('what follows a kill', () => {
  it('assassin: its victim neither strikes it nor rolls Tough', () => {
    const play = (word, bob = '') => brawl(word, `tough/9 ${bob}`).roll(7, 7, 7).fight().condition('ann', 'bob');
    expect(withAndWithout('assassin', play)).toEqual(['0, dead', 'dead, 0']);
    expect(play('assassin', 'tracks2')).toBe('dead, 1');
    expect(needs(brawl('assassin', '', { a: { amy: { at: [11, 11], has: 'ma0' } } }), 7)[1]).toBe('bob>amy 7+');
    expect(brawl('tough/9', 'assassin').roll(1, 7, 7).fight().condition('ann')).toBe('0');
  });

  it('life-seize: adds the victim’s tracks, and only one destroyer rolls', () => {
    const play = (word, bob = '') =>
      brawl(`tracks3 damage2 ${word}`, `ma0 tracks3 damage2 ${bob}`, { a: { amy: { at: [11, 11], has: word } } });
    expect(withAndWithout('life-seize', (word) => play(word).roll(7, 7, 7).fight().condition('ann'))).toEqual([
      '1',
      '2',
    ]);
    expect(play('life-seize').roll(7, 7, 6).fight().rolls.slice(2)).toEqual(['ann life-seize 7+']);
    for (const barren of ['undead', 'construct', 'is:summoned'])
      expect(play('life-seize', barren).roll(7, 7).fight().condition('ann')).toBe('2');
    expect(brawl('', 'life-seize').roll(7, 7, 9).fight().condition('ann', 'bob')).toBe('dead, 0');
  });

  it('vampire: feeds once, on the living that its own attack destroyed', () => {
    const play = (word, bob = '') => brawl(`tracks4 damage3 ${word}`, `ma0 ${bob}`).roll(7).fight().condition('ann');
    expect(withAndWithout('vampire', play)).toEqual(['2', '3']);
    expect(['undead', 'construct', 'is:summoned'].map((barren) => play('vampire', barren))).toEqual(['3', '3', '3']);
    expect(brawl('', 'tracks3 damage1 vampire').roll(1, 7).fight().condition('ann', 'bob')).toBe('dead, 1');
  });

  it('vampire-fearsome: heals 2', () => {
    expect(brawl('tracks4 damage3 vampire', 'ma0 fearsome').roll(7).fight().condition('ann')).toBe('1');
  });

  it('vampire-feed-on-friend: takes a touching human Soldier, for no Action and with no Tough roll', () => {
    const a = {
      amy: { at: [11, 10], has: 'tough/9' },
      ava: { at: [9, 10] },
      elf: { at: [10, 9], has: 'race:elf' },
      ace: { at: [11, 9], has: 'rank:elite' },
    };
    const game = standOff('tracks4 damage3 vampire', '', { a });
    expect(['elf', 'ace', 'spare-a'].map((id) => game.can('ann', 'vampire', id))).toEqual([false, false, false]);
    expect(game.act('ann', 'vampire', 'amy').condition('ann', 'amy')).toBe('2, dead');
    expect([game.can('ann', 'vampire', 'ava'), game.can('ann', 'focus')]).toEqual([false, true]);
  });
});
