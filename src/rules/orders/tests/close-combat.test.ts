import { describe, expect, it } from 'vitest';
import { orders } from '..';
import { ANN, BESIDE, brawl, duel, north, scene } from '../testing';

const level = (number) => ({ 'martial-arts': `martial-arts-${number}` });
const MASTER = { skills: 'martial-arts-5', cc: 20, w: 3 };
const GANG = ['ann', 'amy', 'ada'];
const three = (entry = {}) =>
  Object.fromEntries(['bob', 'cat', 'dan'].map((id, at) => [id, { at: BESIDE[at], ...entry }]));
const all = (reaction) => ({ bob: reaction, cat: reaction, dan: reaction });
/** Bob stands where Ann usually does, with three of side a round him. */
const surrounded = (bob, entry = {}, places = BESIDE) =>
  scene({
    a: Object.fromEntries(GANG.map((id, at) => [id, { at: places[at], ...entry }])),
    b: { bob: { at: ANN, ...bob } },
  });

it('cc-attack: rolls CC in base contact, and nowhere else', () => {
  const game = brawl().strike([9, 8, 8], 'strike knife');
  expect([game.rolls, game.saves, game.condition('bob')]).toEqual([['ann 1@14 v bob 1@14'], ['ARM 9 x1'], '2']);
  expect(duel({}, { at: north(0.1) }).verdict('ann', 'strike', 'bob')).not.toBe('legal');
});

it('trait-cc: a CC weapon strikes at PH, a knife at PH-1 and bare hands at PH-2', () => {
  const needs = ['normal-blade', 'knife', 'rifle'].map((items) => brawl({ items }).strike([1, 20]).saves[0]);
  expect(needs).toEqual(['ARM 10 x1', 'ARM 9 x1', 'ARM 8 x1']);
});

describe('berserk-attack: +6, and two Normal Rolls', () => {
  it('lets both be hurt', () => {
    const game = brawl({ skills: 'berserk', w: 2 }).strike([19, 2, 1, 1], 'strike knife', { berserk: 'berserk' });
    expect([game.rolls, game.condition('ann'), game.condition('bob')]).toEqual([['ann 1@20', 'bob 1@14'], '1', '2']);
  });

  it('is not stopped by a Dodge, which still parts them', () => {
    const game = brawl({ skills: 'berserk' }).strike([2, 9, 1], 'dodge', { berserk: 'berserk' });
    expect([game.condition('bob'), game.log.at(-2)]).toEqual(['2', 'bob breaks away']);
  });
});

it('berserk-assault: runs in and strikes at -3, Face to Face', () => {
  const game = duel({ skills: 'berserk' }, { at: north(7) }).play(['ann', 'assault', 'bob'], [20, 20], {
    bob: 'strike knife',
  });
  expect(game.rolls).toEqual(['ann 1@11 v bob 1@14']);
});

it('berserk-one-mode: an Assault cannot also be a Berserk Attack', () => {
  const game = duel({ skills: 'berserk' }, { at: north(7) });
  expect(game.verdict('ann', 'assault', 'bob', { berserk: 'berserk' })).toMatch(/no "berserk" to choose/);
  expect(brawl({ skills: 'berserk' }).form('ann', 'strike', 'bob').berserk.sort()).toEqual(['berserk', 'none']);
});

it('berserk-grants-courage: no Guts die is rolled', () => {
  expect(duel({ items: 'normal' }, { skills: 'berserk', timid: true }).shoot([1, 20]).log.at(-1)).toBe(
    'bob stands its ground',
  );
});

it('assault: needs the skill, sight, and both MOV values to reach', () => {
  const verdict = (ann, inches) => duel(ann, { at: north(inches) }).verdict('ann', 'assault', 'bob') === 'legal';
  const skilled = { skills: 'assault', mov: [4, 2] };
  expect([
    verdict(skilled, 5.9),
    verdict(skilled, 6.2),
    verdict({ ...skilled, facing: 180 }, 3),
    verdict({}, 3),
  ]).toEqual([true, false, false, false]);
});

it('dual-wield: an AP and an EXP weapon force three halved ARM Rolls', () => {
  const game = brawl({ skills: 'dual-wield', items: 'ap-blade exp-blade', ph: 14 }, { arm: 5 }).strike(
    [9, 8, 11, 12, 11],
    'strike knife',
  );
  expect([game.saves, game.condition('bob')]).toEqual([['ARM 12 x3'], '1']);
});

it.each([
  ['martial-arts-1: opponent -3, Damage +1', 1, 'ann 1@20 v bob 1@11', 10],
  ['martial-arts-2: Damage +3', 2, 'ann 1@20 v bob 1@14', 12],
  ['martial-arts-3: +3, opponent -3', 3, 'ann 1@23 v bob 1@11', 9],
  ['martial-arts-5: opponent -6', 5, 'ann 1@20 v bob 1@8', 9],
])('%s', (_, number, rolls, need) => {
  const game = brawl(MASTER).strike([5, 20, 20], 'strike knife', level(number));
  expect([game.rolls, game.saves]).toEqual([[rolls], [`ARM ${need} x1`]]);
});

it('martial-arts-4: one more die', () => {
  expect(brawl(MASTER).strike([1, 1, 1], 'strike knife', level(4)).rolls).toEqual(['ann 2@20 v bob 1@14']);
});

it('martial-arts-level-choice: any one level up to its own', () => {
  const levels = brawl({ skills: 'martial-arts-3' }).form('ann', 'strike', 'bob')['martial-arts'];
  expect(levels.sort()).toEqual(['martial-arts-1', 'martial-arts-2', 'martial-arts-3', 'none']);
});

it('martial-arts-grants: Stealth, Surprise Attack and Courage', () => {
  const game = duel({ skills: 'martial-arts-1', timid: true }, { at: north(5), facing: 0 });
  expect(orders.card(game.match, 'ann').rules).toEqual(
    expect.arrayContaining(['stealth', 'surprise-attack', 'courage']),
  );
  expect(game.act('ann', 'move', [10.5, 12]).asks).toBe('a second-skill');
});

describe('martial-arts-5-active: one skill attacks all who touch it', () => {
  const rolls = (entry, reaction, faces) =>
    scene({ a: { ann: { at: ANN, ...MASTER } }, b: three(entry) }).play(
      ['ann', 'strike', 'bob', level(5)],
      faces,
      all(reaction),
    ).rolls;

  it('in three separate rolls, each at -6 to the enemy', () => {
    expect(rolls({}, 'strike knife', Array(6).fill(1))).toEqual(
      ['bob', 'cat', 'dan'].map((id) => `ann 1@20 v ${id} 1@8`),
    );
  });

  it('against three of L3, who are at +3-6 and put it at -3', () => {
    expect(rolls({ skills: 'martial-arts-3' }, 'strike knife martial-arts-3', Array(6).fill(1))).toEqual(
      ['bob', 'cat', 'dan'].map((id) => `ann 1@17 v ${id} 1@11`),
    );
  });
});

describe('martial-arts-5-reactive: it matches its attacker’s Burst', () => {
  const reaction = 'strike knife martial-arts-5';

  it('of one and two helpers', () => {
    expect(surrounded(MASTER).strike(Array(6).fill(1), reaction).rolls).toEqual(['ann 3@8 v bob 3@20']);
  });

  it('of an attacker with L3', () => {
    expect(surrounded(MASTER, { skills: 'martial-arts-3' }).strike(Array(6).fill(1), reaction, level(3)).rolls).toEqual(
      ['ann 3@11 v bob 3@17'],
    );
  });

  it('but not that of a Berserk Attack', () => {
    const game = surrounded(MASTER, { skills: 'berserk', cc: 5 }).strike([20, 20, 20, 1, 20], reaction, {
      berserk: 'berserk',
    });
    expect(game.rolls).toEqual(['ann 3@11', 'bob 1@20']);
  });
});

const charge = (bob) =>
  surrounded(bob, {}, [
    [10.5, 13],
    [13, 10.5],
    [8, 10.5],
  ]);

it('martial-arts-5-coordinated: it matches a Spearhead that arrives with two more', () => {
  const game = charge(MASTER)
    .roll(...Array(6).fill(1))
    .act(GANG, 'close', 'bob')
    .react({ bob: 'strike knife martial-arts-5 ann' });
  expect(game.act(GANG, 'strike', 'bob').end().rolls).toEqual(['ann 3@8 v bob 3@20']);
});

it('coordinated-cc: the Spearhead alone rolls, with a die and a point of Damage for each other member', () => {
  const game = charge({ w: 3 }).roll(1, 20, 20, 20).act(GANG, 'close', 'bob').react().act(GANG, 'strike', 'bob').end();
  expect([game.rolls, game.saves]).toEqual([['ann 3@14'], ['ARM 11 x1']]);
});

it('cc-ally-burst: a die for each Engaged ally, and in a reaction for each that declared nothing', () => {
  expect(surrounded({}).strike([20, 20, 20]).rolls).toEqual(['ann 3@14']);
  const game = scene({ a: { ann: { at: ANN } }, b: three() }).play(['ann', 'idle'], [20, 20, 20], {
    bob: 'strike knife',
    cat: 'reset',
  });
  expect(game.rolls).toEqual(['bob 2@14', 'cat 1@13']);
});

it('cc-skills-combine: Berserk and Martial Arts add up', () => {
  expect(
    brawl({ skills: 'berserk martial-arts-3' }).value('ann', 'strike', 'bob', { ...level(3), berserk: 'berserk' }),
  ).toBe(23);
});

const VENOMOUS = { skills: 'poison martial-arts-2', items: 'da-blade', ph: 13 };

it('poison: a DA hit forces two ARM Rolls and a BTS Roll, the last without Martial Arts', () => {
  const game = brawl(VENOMOUS, { bts: 3 }).strike([9, 8, 20, 20, 10], 'strike knife', level(2));
  expect([game.saves, game.condition('bob')]).toEqual([['ARM 16 x2', 'BTS 11 x1'], '2']);
});

it('poison-critical: the BTS Roll is still made', () => {
  const game = brawl({ skills: 'poison' }).strike([14, 20]);
  expect([game.saves, game.condition('bob')]).toEqual([['BTS 10 x1'], '2']);
});

it('poison-str-immune: a machine makes none', () => {
  expect(brawl({ skills: 'poison' }, { w: undefined, str: 2 }).strike([1, 20]).saves).toEqual(['ARM 9 x1']);
});

describe('looting', () => {
  const fallen = (items, more) => ({ w: 1, wounds: 0, prone: true, items, ...more });
  const looter = (bob, ann = {}) =>
    brawl({ skills: 'scavenger', items: 'knife', ...ann }, bob, {
      b: { cat: { at: BESIDE[1], ...fallen('rifle') }, dan: { at: north(6), type: 'remote' } },
    });

  it('scavenger: takes one item, and can use it', () => {
    const game = looter(fallen('deck rifle')).play(['ann', 'scavenge', 'bob', { item: 'deck' }]);
    expect([game.verdict('ann', 'hack', 'dan'), game.verdict('ann', 'shoot', 'dan')]).toEqual([
      'legal',
      '"shoot" is not on offer.',
    ]);
  });

  it('scavenger: a Disposable item keeps the uses that it had left', () => {
    const game = looter(fallen('rocket', { used: ['rocket'] }))
      .play(['ann', 'scavenge', 'bob'])
      .play(['ann', 'shoot', 'dan'], [20]);
    expect(game.verdict('ann', 'shoot', 'dan')).toBe('rocket: Used up.');
  });

  it('scavenger-entire-order: it is no second skill, and needs an Unconscious enemy in contact', () => {
    expect(looter(fallen('rifle')).act('ann', 'idle').react().verdict('ann', 'scavenge', 'bob')).toBe(
      'That takes an Entire Order.',
    );
    expect(looter(fallen('rifle', { at: north(1) })).verdict('ann', 'scavenge', 'bob')).toMatch(
      /must touch an Unconscious/,
    );
  });

  it('scavenger-discard: new loot replaces the old', () => {
    const game = looter(fallen('deck')).play(['ann', 'scavenge', 'bob']).play(['ann', 'scavenge', 'cat']);
    expect(orders.card(game.match, 'ann').weapons.map(({ name }) => name)).toEqual(['knife', 'rifle (looted)']);
  });

  it('scavenger-coup-de-grace: the victim dies', () => {
    expect(looter(fallen('deck')).play(['ann', 'scavenge', 'bob']).condition('bob')).toBe('dead');
  });

  it('trait-non-lootable: such an item cannot be taken', () => {
    const game = looter(fallen('seeker rifle'));
    expect(['seeker', 'rifle'].map((item) => game.verdict('ann', 'scavenge', 'bob', { item }))).toEqual([
      'It is Non-Lootable.',
      'legal',
    ]);
  });

  it('trait-nfb: a looted blur field works only in place of camouflage', () => {
    const values = ['camouflage', 'loot/blur'].map((nfb) => {
      const game = looter(fallen('blur'), { skills: 'scavenger camouflage', marker: null });
      return game.act('ann', 'scavenge', 'bob').react().reply(nfb).endTurn().value('dan', 'shoot', 'ann');
    });
    expect(values).toEqual([12, 9]);
  });

  it('coup-de-grace: kills a touched Unconscious enemy with no roll', () => {
    expect(looter(fallen('rifle')).play(['ann', 'coup-de-grace', 'bob']).condition('bob')).toBe('dead');
  });
});

describe('engaged: only fighting, Dodge and Reset', () => {
  it('cannot shoot or walk away, and reacts with nothing else', () => {
    const game = brawl();
    expect([game.verdict('ann', 'shoot', 'bob'), game.verdict('ann', 'move', [10.5, 8])]).toEqual([
      'It is Engaged.',
      'It is Engaged.',
    ]);
    expect(game.act('ann', 'idle').kinds('bob')).toBe('dodge pass reset strike');
  });

  it('sees nobody else', () => {
    expect(brawl({}, {}, { a: { amy: { at: [20, 2] } } }).act('amy', 'idle').panel).toEqual({});
  });

  it('gets free by a Dodge, or from an Immobilized enemy', () => {
    expect(brawl().play(['ann', 'dodge'], [5]).verdict('ann', 'move', [10.5, 8])).toBe('legal');
    expect(brawl({}, { conditions: ['immobilized-2'] }).verdict('ann', 'move', [10.5, 8])).toBe('legal');
  });
});
