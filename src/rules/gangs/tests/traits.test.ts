import { describe, expect, it } from 'vitest';
import { across, blade, brawl, duel, gun, PRONE, pistol } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const FIGHT = ['ann', 'fight', 'bob'];
const armed = (traits, changes, bob, options) => duel({ weapons: [gun(traits, changes)] }, bob, options);
const wielding = (traits, bob, ann, options) => brawl({ weapons: [blade(traits)], ...ann }, bob, options);
const EMPTY = { magazines: { '0-0': 'empty' } };
const PARRYING = { weapons: [blade('parry')] };

it('trait-backstab: +1 Strength from outside the arc', () => {
  expect(
    [180, 0].map(
      (facing) =>
        wielding('backstab', { facing })
          .act(...FIGHT, '4 1')
          .needed('Wound')[0],
    ),
  ).toEqual([4, 3]);
});

it('trait-blaze: a survivor catches fire on 4+', () => {
  expect(
    ['3', '4'].map(
      (face) =>
        armed('blaze')
          .act(...SHOT, `4 2 1 ${face}`)
          .model('bob').burning,
    ),
  ).toEqual([false, true]);
});

describe('on-fire: a burning fighter’s activation', () => {
  const burning = (ann, options) => duel({ burning: true, ...ann }, {}, options);
  it('has both actions once the fire is out, which Active friends help with', () => {
    const game = burning({}, { a: { cat: { at: [12, 10] } } });
    expect(game.open('ann')).toEqual(['beat-flames', 'roll-out-flames']);
    expect(game.act('ann', 'beat-flames', '5').open('ann')).toContain('charge');
  });
  it('is hit without pinning and runs at random, stopping 1" from an enemy', () => {
    const game = burning().act('ann', 'beat-flames', '5 1 12 90°');
    expect([game.at('ann'), game.condition('ann'), game.asks]).toEqual([[13.5, 10], 'active', 'b activate']);
    expect(burning().act('ann', 'beat-flames', '5 1 66 0°').at('ann')).toEqual([10.5, 14]);
  });
  it('may drop for +4', () => {
    const game = burning().act('ann', 'roll-out-flames', '2');
    expect([game.model('ann').burning, game.condition('ann'), game.asks]).toEqual([false, 'pinned', 'b activate']);
    expect(burning().act('ann', 'roll-out-flames', '1 1').at('ann')).toEqual([10.5, 10]);
  });
  it('makes no Reaction attacks', () => expect(brawl({}, { burning: true }).act(...FIGHT, '1').asks).toBe('a action'));
});

it('trait-combi: the lower of two dice, and only that profile runs out', () => {
  const game = duel({ weapons: [[gun('combi'), gun('combi', { name: 'Other' })]] }).act(
    ...SHOT,
    { weapon: '0-1' },
    '1 1 63',
  );
  expect(game.model('ann').magazines).toEqual({ '0-1': 'empty' });
});

it('trait-concussion: Initiative is 2 worse, to 6+ at most, for the round', () => {
  expect([3, 5].map((i) => brawl({ i, concussed: true }).act('ann', 'retreat', '1 1').needed('Retreat')[0])).toEqual([
    5, 6,
  ]);
  const game = armed('concussion').act(...SHOT, '4 2 1');
  expect([game.model('bob').concussed, game.finishRound('61').model('bob').concussed]).toEqual([true, false]);
});

it('trait-demolitions: one automatic hit on a door that it touches', () => {
  const weapons = [gun('grenade demolitions', { strength: 6, damage: 4 })];
  const game = duel({ at: [10.5, 11.36], weapons }, {}, { barriers: across(4, 'door') }).act(
    'ann',
    'demolish-door',
    'door:4,4,1N',
    '4 3',
  );
  expect(game.state.doors['door:4,4,1N'].state).toBe('destroyed');
});

it('trait-disarm: on a 6 the reaction is unarmed, in that combat only', () => {
  const after = (face) => wielding('disarm', { weapons: [blade()] }).act(...FIGHT, `${face} 1`);
  expect([after(5), after(6)].map((game) => game.options('weapons', 'bob', 'react').sort())).toEqual([
    ['Blade ×1', 'Unarmed ×1'],
    ['Unarmed ×1'],
  ]);
  expect(after(6).reply('hold-back').state.combat.disarmed).toEqual([]);
});

it('trait-entangle: is not parried, and on a 6 the reaction is at -2', () => {
  expect(
    ['5', '6'].map((face) =>
      wielding('entangle', PARRYING)
        .act(...FIGHT, `${face} 1`)
        .need('bob', 'react'),
    ),
  ).toEqual(['4+', '6+']);
});

describe('trait-flash: no wound, but an Initiative check', () => {
  it('costs Ready, or next round’s', () => {
    expect(
      armed('flash')
        .act(...SHOT, '4 2 4')
        .model('bob'),
    ).toMatchObject({ ready: true, blinded: false });
    expect(
      armed('flash')
        .act(...SHOT, '4 2 3')
        .model('bob'),
    ).toMatchObject({ ready: false, blinded: true, missesRound: false });
    expect(
      armed('flash', {}, { ready: false })
        .act(...SHOT, '4 2 3')
        .finishRound('61')
        .model('bob').ready,
    ).toBe(false);
  });
  it('leaves Reaction attacks needing a 6, until it is activated', () => {
    expect(
      brawl({}, { blinded: true, ws: 2 })
        .act(...FIGHT, '1')
        .need('bob', 'react'),
    ).toBe('6+');
    expect(
      duel({ blinded: true })
        .act(...SHOT, '1 2')
        .model('ann').blinded,
    ).toBe(false);
  });
});

it('trait-gas: no pin, wound roll or save, and a respirator adds 2', () => {
  const gassed = (bob, faces) => armed('gas', {}, { w: 3, armour: 'heavy', ...bob }).act(...SHOT, `4 2 ${faces}`);
  expect([gassed({}, '2').condition('bob'), gassed({}, '3 6').condition('bob')]).toEqual(['active', 'out-of-action']);
  expect(
    [gassed({ respirator: true }, '4'), gassed({ respirator: true, t: 5 }, '4')].map((game) => game.needed('Gas')[0]),
  ).toEqual([5, 6]);
});

it('trait-grenade: Long range from Strength, an Ammo check each throw, and no reload', () => {
  const thrower = () => armed('grenade', { range: [8, 'Sx3'], accuracy: [2, 0] });
  const game = thrower().act(...SHOT, '3 3');
  expect([game.needed('Hit'), game.model('ann').magazines['0-0']]).toEqual([[4], 'gone']);
  expect(armed('grenade', { range: [0, 'Sx3'] }, { at: [10.5, 20.1] }).verdict(...SHOT)).toMatch(/reaches 9"/);
});

describe('trait-knockback: a hit roll that reaches the target’s Strength', () => {
  it('pushes it 1" away', () => {
    expect(
      ['4', '5'].map((face) =>
        armed('knockback', {}, { s: 5 })
          .act(...SHOT, `${face} 2 1`)
          .at('bob'),
      ),
    ).toEqual([
      [10.5, 16],
      [10.5, 17],
    ]);
  });
  it('adds 1 Damage when it is blocked, once for the attack', () => {
    const game = armed('knockback rapid-fire:1', {}, { at: [10.5, 17], w: 5 }, { barriers: across(6) }).act(
      ...SHOT,
      '4 4 44',
    );
    expect(game.model('bob').wounds).toBe(2);
  });
  it('lets a close combat attacker follow, or not', () => {
    const struck = () => wielding('knockback').act(...FIGHT, '4');
    expect([struck().reply('yes', '1').asks, struck().reply('no', '1').asks]).toEqual(['b reaction', 'a consolidate']);
  });
  it('rolls for each victim of a Blast, and goes any way from dead centre', () => {
    expect(
      armed('knockback blast:3')
        .act(...SHOT, '4 2 3 90° 1')
        .at('bob'),
    ).toEqual([11.5, 16]);
  });
});

it('trait-limited: that profile is gone for the game', () => {
  const game = duel({ weapons: [[gun(), gun('limited', { name: 'Rare' })]] })
    .act(...SHOT, { weapon: '0-1' }, '1 1 1')
    .act('ann', 'reload', '6');
  expect(game.model('ann').magazines).toEqual({ '0-0': 'loaded', '0-1': 'gone' });
});

it('trait-melee: fights and does not shoot, and a gun is the reverse', () => {
  expect(
    brawl({ weapons: [gun(), blade()] })
      .options('weapons', ...FIGHT)
      .sort(),
  ).toEqual(['Blade ×1', 'Unarmed ×1']);
  expect(duel({ weapons: [blade()] }).open('ann')).not.toContain('shoot');
});

it('trait-melta: any injury at Short range is Out of Action', () => {
  expect(
    armed('melta')
      .act(...SHOT, '4 2 4')
      .condition('bob'),
  ).toBe('out-of-action');
  expect(
    armed('melta', {}, { w: 2 })
      .act(...SHOT, '4 2 4')
      .condition('bob'),
  ).toBe('pinned');
  expect(
    armed('melta', { range: [4, 12] })
      .act(...SHOT, '4 2 4 1')
      .condition('bob'),
  ).toBe('pinned');
});

it('trait-parry: one hit is rolled again for each such weapon, and none twice', () => {
  expect(
    wielding('', PARRYING)
      .act(...FIGHT, '4')
      .reply('hit-0', '3').log,
  ).toContain('The attack misses bob');
  const twice = (a, faces) => wielding('', { weapons: [blade('parry'), blade('parry')] }, { a }).act(...FIGHT, faces);
  expect(twice(2, '44').reply('hit-0', '4').asks).toBe('b parry');
  expect(twice(1, '4').reply('hit-0', '4 1').asks).toBe('b reaction');
});

it('trait-pistol: both shoots and fights', () => {
  expect(duel({ weapons: [pistol()] }).verdict(...SHOT)).toBe('legal');
  expect(brawl({ weapons: [pistol()] }).options('weapons', ...FIGHT)).toContain('Pistol ×1');
});

it('trait-plentiful: reloads with no check', () => {
  expect(
    duel({ ...EMPTY, weapons: [gun('plentiful')] })
      .act('ann', 'reload')
      .model('ann').magazines['0-0'],
  ).toBe('loaded');
});

it('trait-power: parried only by Power, and a 6 allows no save and adds Damage', () => {
  expect(
    wielding('power', { ...PARRYING, w: 3, armour: 'heavy' })
      .act(...FIGHT, '6 4')
      .model('bob').wounds,
  ).toBe(1);
  expect(wielding('power', { weapons: [blade('parry power')] }).act(...FIGHT, '6').asks).toBe('b parry');
});

it('trait-pulverise: a roll of Toughness makes a Flesh Wound Serious', () => {
  const after = (face) =>
    armed('pulverise')
      .act(...SHOT, `4 2 4 1 ${face}`)
      .model('bob');
  expect([after(2), after(3)]).toMatchObject([
    { posture: 'pinned', fleshWounds: 1 },
    { posture: 'seriously-injured', fleshWounds: 0 },
  ]);
});

it('trait-rapid-fire: a hit scores the total of the dice chosen', () => {
  const burst = (dice, faces) =>
    armed('rapid-fire:2', {}, { w: 9 })
      .act(...SHOT, { dice }, faces)
      .model('bob').wounds;
  expect([burst('2', '4 46 44444'), burst('1', '4 4 44')]).toEqual([4, 7]);
});

it('trait-rending: a 6 to wound adds Damage', () => {
  expect(
    ['5', '6'].map(
      (face) =>
        armed('rending', {}, { w: 3 })
          .act(...SHOT, `4 2 ${face}`)
          .model('bob').wounds,
    ),
  ).toEqual([2, 1]);
});

it('trait-scarce: cannot be reloaded', () =>
  expect(duel({ ...EMPTY, weapons: [gun('scarce')] }).verdict('ann', 'reload')).toMatch(/Scarce/));

it('trait-scattershot: D6 wound rolls', () =>
  expect(
    armed('scattershot', {}, { w: 5 })
      .act(...SHOT, '4 2 3 416')
      .model('bob').wounds,
  ).toBe(3));

it('trait-shock: a 6 to hit wounds with no roll', () =>
  expect(
    armed('shock', {}, { w: 2, t: 9 })
      .act(...SHOT, '6 2')
      .model('bob').wounds,
  ).toBe(1));

it('trait-toxin: 2D6 against D6 and Toughness, whatever the Wounds', () => {
  const after = (faces) => armed('toxin', { strength: null }, { w: 3 }).act(...SHOT, `4 2 4 ${faces}`);
  expect(['34 3', '33 3', '23 3'].map((faces) => after(faces).condition('bob'))).toEqual([
    'out-of-action',
    'seriously-injured',
    'pinned',
  ]);
  expect(after('33 3').model('bob').wounds).toBe(3);
});

it('trait-unstable: on the Ammo symbol, 1 to 3 takes the firer out after the attack', () => {
  const game = armed('unstable').act(...SHOT, '4 1 6 3 4 6');
  expect([game.condition('ann'), game.condition('bob')]).toEqual(['out-of-action', 'out-of-action']);
  expect(
    armed('unstable')
      .act(...SHOT, '1 1 6 4')
      .condition('ann'),
  ).toBe('active');
});

it('trait-unwieldy: takes both actions to shoot, and is used alone in close combat', () => {
  expect(armed('unwieldy').act(...SHOT, '1 2').asks).toBe('b activate');
  expect(
    armed('unwieldy')
      .act('ann', 'move', [10.5, 9])
      .verdict(...SHOT),
  ).toMatch(/both actions/);
  expect(duel({ ...PRONE, weapons: [gun('unwieldy')] }).open('ann')).not.toContain('blind-fire');
  expect(
    brawl({ weapons: [blade('unwieldy'), pistol()] })
      .options('weapons', ...FIGHT)
      .sort(),
  ).toEqual(['Blade ×1', 'Pistol ×1', 'Unarmed ×1']);
});

it('trait-versatile: fights when Engaged, and otherwise shoots', () => {
  const weapons = [blade('versatile', { range: [0, 3] })];
  expect(
    duel({ weapons }, { at: [10.5, 13.5] })
      .act(...SHOT, '4 1')
      .condition('bob'),
  ).toBe('pinned');
  expect(brawl({ weapons }).options('weapons', ...FIGHT)).toContain('Blade ×1');
});

it('trait-web: a wound is a Serious Injury with no save, and takes no Wounds', () => {
  expect(
    armed('web', {}, { w: 3, armour: 'heavy' })
      .act(...SHOT, '4 2 4')
      .model('bob'),
  ).toMatchObject({ posture: 'seriously-injured', wounds: 3 });
});
