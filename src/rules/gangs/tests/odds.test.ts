import { describe, expect, it } from 'vitest';
import { Match } from '../../../engine/match';
import { gangs } from '..';
import { across, answerOf, blade, brawl, DOWN, duel, flamer, gun, pistol, scene } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const FIGHT = ['ann', 'fight', 'bob'];
const exactly = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([label, chance]) => [label, expect.closeTo(chance, 12)]));
const HARMS = ['Loses a Wound', 'Flesh Wound', 'Seriously Injured', 'Out of Action'];
const unhurt = (chances) => 1 - HARMS.reduce((sum, label) => sum + (chances[label] ?? 0), 0);

/** Plays an order once for every way that the dice can fall, and adds up the chance of each outcome. */
function enumerate(game, order, outcomeOf, replies = () => undefined) {
  const totals = {};
  for (const waiting = [[]]; waiting.length > 0; ) {
    const faces = waiting.pop();
    const dice = {
      drawn: 0,
      roll() {
        if (this.drawn === faces.length) {
          waiting.push(...[2, 3, 4, 5, 6].map((face) => [...faces, face]));
          faces.push(1);
        }
        return faces[this.drawn++];
      },
    };
    const match = new Match(gangs, game.match.setup, dice, game.state);
    for (let answer = answerOf(...order); answer; answer = replies(match.decision.choice)) match.answer(answer);
    const outcome = outcomeOf(match.state);
    if (outcome) totals[outcome] = (totals[outcome] ?? 0) + 6 ** -faces.length;
  }
  return totals;
}

const harmTo =
  (before) =>
  ({ fighters: { bob } }) => {
    if (bob.status !== 'on-table') return 'Out of Action';
    if (bob.posture === 'seriously-injured') return 'Seriously Injured';
    return bob.fleshWounds > before.fleshWounds
      ? 'Flesh Wound'
      : bob.wounds < before.wounds
        ? 'Loses a Wound'
        : undefined;
  };

describe('the chances in a preview are exact', () => {
  it('one plain shot', () => {
    expect(duel().chances(...SHOT)).toEqual(
      exactly({
        Hit: 1 / 2,
        'Flesh Wound': 1 / 12,
        'Seriously Injured': 1 / 8,
        'Out of Action': 1 / 24,
        'Out of Ammo': 1 / 12,
      }),
    );
  });
  it('running out with two Firepower dice', () => {
    expect(duel({ weapons: [gun('rapid-fire:2')] }).chances(...SHOT)['Out of Ammo']).toBeCloseTo(23 / 144, 12);
  });
  it('a wound of Damage 2', () => {
    const wounds = 5 / 6;
    expect(duel({ weapons: [flamer('', { strength: 6, damage: 2 })] }).chances(...SHOT)).toMatchObject(
      exactly({
        'Out of Action: bob': (wounds * 11) / 36,
        'Seriously Injured: bob': (wounds * 7) / 12,
        'Flesh Wound: bob': wounds / 9,
      }),
    );
  });
  it('Rapid Fire against a save', () => {
    const chances = duel({ weapons: [gun('rapid-fire:1')] }, { armour: 'light' }).chances(...SHOT);
    expect([unhurt(chances), chances['Out of Action']]).toEqual([
      expect.closeTo(14911 / 20736, 12),
      expect.closeTo(27925 / 497664, 12),
    ]);
  });
  it('three attack dice', () => {
    const chances = brawl({ a: 3, s: 4 }, { armour: 'light' }).chances(...FIGHT);
    expect([unhurt(chances), chances['Out of Action']]).toEqual([
      expect.closeTo(2197 / 5832, 12),
      expect.closeTo(18665 / 139968, 12),
    ]);
  });
  it('a Retreat by the concussed, or from between two enemies', () => {
    expect(brawl({ concussed: true }, { i: 3 }).chances('ann', 'retreat')).toEqual(
      exactly({ 'Gets away': 1 / 6, 'Is attacked': 5 / 9 }),
    );
    expect(brawl({}, {}, { b: { dan: { at: [10.5, 8.99] } } }).chances('ann', 'retreat')['Gets away']).toBeCloseTo(
      5 / 12,
      12,
    );
  });
  it('blinding', () =>
    expect(duel({ weapons: [gun('flash')] }, { i: 3 }).chances(...SHOT).Blinded).toBeCloseTo(1 / 6, 12));
  it('Toxin', () => {
    const wounds = 1 / 4;
    expect(duel({ weapons: [gun('toxin')] }).chances(...SHOT)).toMatchObject(
      exactly({ 'Out of Action': wounds / 2, 'Seriously Injured': wounds / 8 }),
    );
  });
  it('a Retreat from an enemy with Initiative 3+', () => {
    expect(brawl({}, { i: 3 }).chances('ann', 'retreat')).toEqual(
      exactly({ 'Gets away': 1 / 2, 'Is attacked': 1 / 3 }),
    );
  });
});

describe('a preview agrees with playing out every roll', () => {
  const shooter = (traits, changes) => ({ weapons: [gun(traits, { ammo: undefined, ...changes })] });
  const cases = {
    power: () => duel(shooter('power'), { armour: 'mesh', w: 2 }),
    'shock and rending': () => duel(shooter('shock rending'), { w: 2, t: 4 }),
    pulverise: () => duel({ ...shooter('pulverise'), bs: 6 }, { fleshWounds: 2 }),
    melta: () => duel(shooter('melta')),
    gas: () => duel(shooter('gas'), { respirator: true }),
    web: () => duel(shooter('web'), { armour: 'heavy' }),
    'knockback into a wall': () => duel(shooter('knockback'), { at: [10.5, 17], s: 6, w: 2 }, { barriers: across(6) }),
  };
  it.each(Object.keys(cases))('%s', (name) => {
    const game = cases[name]();
    const { Hit: _hit, ...harm } = game.chances(...SHOT);
    expect(enumerate(game, SHOT, harmTo(game.model('bob')))).toEqual(exactly(harm));
  });
  it.each([
    ['a flame', () => duel({ weapons: [flamer('', { ammo: undefined })] }, { armour: 'mesh' }), SHOT, ': bob'],
    [
      'twin pistols',
      () => duel({ weapons: [0, 1].map(() => pistol('shock', { ammo: undefined })), bs: 5 }, { w: 3 }),
      [...SHOT, { weapon: '0-0', second: '1-0' }],
      '',
    ],
  ])('%s', (_name, make, order, suffix) => {
    const game = make();
    const { Hit: _hit, ...harm } = game.chances(...order);
    const played = Object.entries(enumerate(game, order, harmTo(game.model('bob'))));
    expect(Object.fromEntries(played.map(([label, chance]) => [label + suffix, chance]))).toEqual(exactly(harm));
  });
  it('a Charge that has to leap', () => {
    const floors = Array.from({ length: 12 }, (_, col) => ({ at: [col + 1, 5, 1], kind: 'pitfall' }));
    const game = duel({ at: [10.5, 11] }, { at: [10.5, 18.5] }, { floors });
    const played = enumerate(game, ['ann', 'charge', 'bob'], ({ fighters }) => fighters.ann.at.y > 17.4 && 'Reaches');
    expect([played, game.chances('ann', 'charge', 'bob')]).toEqual(Array(2).fill(exactly({ Reaches: 1 / 3 })));
  });
  it('a parried blow', () => {
    const game = brawl({ weapons: [blade('shock')] }, { weapons: [blade('parry')], w: 2 });
    const played = enumerate(game, FIGHT, harmTo(game.model('bob')), ({ topic, suggested }) =>
      topic === 'parry' ? suggested : undefined,
    );
    expect(played).toEqual(exactly(game.chances(...FIGHT)));
  });
});

it('two failed Ammo checks jam Rapid Fire (2) once in 144', () => {
  const game = duel({ weapons: [gun('rapid-fire:2', { range: [1, 2] }), gun()] });
  expect(enumerate(game, [...SHOT, { weapon: '0-0' }], ({ fighters }) => fighters.ann.magazines['0-0'])).toEqual(
    exactly({ empty: 22 / 144, gone: 1 / 144 }),
  );
});

it('an assisted Recovery ends Pinned 5 times in 9, and Out of Action once in 36', () => {
  const game = scene({
    a: { ann: { at: [10, 10], ...DOWN }, cat: { at: [11.5, 10] } },
    b: { bob: { at: [25, 25] } },
    state: { phase: 'end', round: 6 },
  });
  const dice = [1, 2, 3, 4, 5, 6];
  const stances = dice.flatMap((one) =>
    dice.map((other) => {
      const rolls = [one, other];
      const match = new Match(gangs, game.match.setup, { roll: () => rolls.shift() }, game.state);
      for (let answer = { offer: 'yes' }; answer; answer = match.decision?.choice.suggested) match.answer(answer);
      const { status, posture } = match.state.fighters.ann;
      return status === 'on-table' ? posture : status;
    }),
  );
  expect(['pinned', 'out-of-action'].map((stance) => stances.filter((each) => each === stance).length)).toEqual([
    20, 1,
  ]);
});
