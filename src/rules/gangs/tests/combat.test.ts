import { describe, expect, it } from 'vitest';
import { across, blade, brawl, DOWN, duel, north, PRONE, pistol } from '../testing';

const FIGHT = ['ann', 'fight', 'bob'];
const CHARGE = ['ann', 'charge', 'bob'];
const loadouts = (ann) =>
  brawl(ann)
    .options('weapons', ...FIGHT)
    .sort();
/** 6.5" between the bases. */
const FAR = { at: [10.5, 17.5] };

it('charge: example C, from the roll to the nerve test', () => {
  const game = duel({ weapons: [blade(), pistol()] }, FAR, { b: { dan: { at: [13.5, 17.5] } } }).act(...CHARGE, '3');
  expect([game.condition('ann'), game.asks]).toEqual(['engaged', 'a free-fight']);
  game.reply('free-fight', '42 1 3 5 4').reply('bob');
  expect([game.condition('bob'), game.asks]).toEqual(['out-of-action', 'a consolidate']);
  game.reply('step', [9, 16.5], '33 11');
  expect([game.at('ann'), game.model('dan').broken]).toEqual([[9, 16.5], true]);
});

it('charge: shows how far each roll reaches, and the chance', () => {
  const { labels, chances, detail } = duel({}, FAR).preview(...CHARGE);
  expect(labels.map(({ text }) => text)).toEqual(['6.5": roll 2 or 3']);
  expect(detail).toBe('6.5" away. Charge range with the D3: 6", 7", 8"');
  expect(
    duel({}, {}, { barriers: [3, 4, 5].map((col) => north('wall', col, 4)) }).preview(...CHARGE).labels[0].text,
  ).toBe('Roll 3 stops here');
  expect(chances).toEqual([{ label: 'Reaches', chance: 2 / 3 }]);
});

it('charge: needs no sight, but does need a way there', () => {
  expect(
    duel({ m: 7 }, {}, { barriers: [north('wall', 4, 4)] })
      .act(...CHARGE, '6')
      .condition('ann'),
  ).toBe('engaged');
  expect(duel({}, {}, { barriers: across(4) }).verdict(...CHARGE)).toMatch(/no way into contact/);
});

it('charge: to a point goes as far as the roll allows', () => {
  expect(duel().act('ann', 'charge', [18.5, 10], '3').at('ann')).toEqual([17.5, 10]);
});

it('charge-falls-short: it stops 1" from the target', () => {
  const game = duel({}, FAR).act(...CHARGE, '2');
  expect([game.at('ann'), game.condition('ann'), game.asks]).toEqual([[10.5, 15.5], 'active', 'b activate']);
});

it('charge-contact: it ends touching the target, and 1" from an enemy that it does not touch', () => {
  const game = duel({}, {}, { b: { dan: { at: [12, 15.5] } } }).act(...CHARGE, '6');
  const { x, y } = game.model('ann').at;
  expect([game.condition('bob'), game.condition('dan')]).toEqual(['engaged', 'active']);
  expect(Math.hypot(x - 12, y - 15.5)).toBeGreaterThanOrEqual(1.99);
});

it('charge-several: it may end touching two', () => {
  const game = duel({}, {}, { b: { dan: { at: [12, 16] } } }).act(...CHARGE, { also: 'dan' }, '6');
  expect([game.condition('bob'), game.condition('dan')]).toEqual(['engaged', 'engaged']);
});

it('charge-free-fight: may be declined, and then nobody strikes', () => {
  expect(
    duel()
      .act(...CHARGE, '1')
      .reply('hold-back').asks,
  ).toBe('b activate');
});

it('charge-coup-de-grace: in place of the Fight', () => {
  expect(
    duel({}, DOWN)
      .act(...CHARGE, '1')
      .reply('bob')
      .condition('bob'),
  ).toBe('out-of-action');
});

it('bonus-charging: one more die', () => {
  expect(
    duel()
      .act(...CHARGE, '1')
      .need('ann', 'free-fight'),
  ).toBe('2 dice, 4+');
});

it('pinned-stands-when-engaged: and faces the charger', () => {
  const game = duel({}, { ...PRONE, facing: 90 }).act(...CHARGE, '1');
  expect([game.condition('bob'), game.model('bob').facing]).toEqual(['engaged', 180]);
});

it('coup-de-grace: within 1" and in arc', () => {
  const near = { ...DOWN, at: [10.5, 11.9] };
  expect(duel({}, near).act('ann', 'coup-de-grace', 'bob').condition('bob')).toBe('out-of-action');
  expect(duel({}, { ...DOWN, at: [10.5, 12.2] }).open('ann')).not.toContain('coup-de-grace');
  expect(duel({}, near).act('ann', 'turn', { facing: 180 }).verdict('ann', 'coup-de-grace', 'bob')).toBe(
    'Outside the vision arc.',
  );
});

it('fight: the Engaged have only Fight and Retreat, and hits do not pin', () => {
  const game = brawl();
  expect(game.open('ann')).toEqual(['fight', 'retreat', 'end']);
  expect(game.act(...FIGHT, '4 4 1').condition('bob')).toBe('engaged');
});

it('turn-to-face: costs 1', () => {
  const game = brawl({ facing: 180 }).act(...FIGHT, '4');
  expect([game.needed('Hit'), game.model('ann').facing]).toEqual([[5], 0]);
});

it('attack-dice: as many as its Attacks', () => expect(brawl({ a: 3 }).need(...FIGHT)).toBe('3 dice, 4+'));

it('pick-weapons: dice are split evenly, and the owner places the odd one', () => {
  expect(loadouts({ a: 2, weapons: [blade(), blade('', { name: 'Club' })] })).toEqual([
    'Blade ×2',
    'Blade ×2 + Club ×1',
    'Club ×2',
    'Club ×2 + Blade ×1',
    'Unarmed ×2',
  ]);
});

it('bonus-dual-weapons: one more die', () => {
  expect(
    brawl({ weapons: [blade(), blade()] })
      .act(...FIGHT, '1 1')
      .needed('Hit'),
  ).toEqual([4, 4]);
});

it('unarmed-attack: its own Strength', () =>
  expect(
    brawl({ s: 4, weapons: [] })
      .act(...FIGHT, '4 1')
      .needed('Wound'),
  ).toEqual([3]));

it('pistol-in-melee: one die with no accuracy, and it rolls Firepower', () => {
  const ann = { a: 3, weapons: [pistol('', { accuracy: [2, 2], strength: 5 })] };
  expect(loadouts(ann)).toEqual(['Unarmed ×2 + Pistol ×1', 'Unarmed ×3']);
  const game = brawl(ann).act(...FIGHT, '11 3 1 2');
  expect([game.needed('Hit'), game.model('ann').magazines]).toEqual([[4, 4], { '0-0': 'empty' }]);
  expect(loadouts({ ...ann, magazines: { '0-0': 'empty' } })).toEqual(['Unarmed ×3']);
});

it('melee-hit-roll: a WS check with Long accuracy, where a 6 always hits', () => {
  expect(brawl({ weapons: [blade('', { accuracy: [0, 1] })] }).need(...FIGHT)).toBe('3+');
  expect(
    brawl({ ws: 6, facing: 180 })
      .act(...FIGHT, '6 4 1')
      .model('bob').fleshWounds,
  ).toBe(1);
});

it('split-targets: dice go to enemies that fit in one arc', () => {
  const pair = (at) => brawl({ a: 2 }, {}, { b: { dan: { at } } });
  const game = pair([11.4, 10.45]).act(...FIGHT, { 'die-2': 'dan' }, '6 6 4 1 4 2');
  expect([game.model('bob').fleshWounds, game.model('dan').fleshWounds]).toEqual([1, 1]);
  expect(pair([10.5, 8.99]).verdict(...FIGHT, { 'die-2': 'dan' })).toMatch(/do not fit/);
});

it('assist: +1 for a friend on the target and nobody else', () => {
  const cat = { at: [10.5, 12.02] };
  expect(brawl({}, {}, { a: { cat } }).need(...FIGHT)).toBe('3+');
  expect(brawl({}, {}, { a: { cat }, b: { dan: { at: [10.5, 13.03] } } }).need(...FIGHT)).toBe('4+');
});

it('interference: -1 for another enemy on the attacker and nobody else', () => {
  const dan = { at: [10.5, 8.99] };
  expect(brawl({}, {}, { b: { dan } }).need(...FIGHT)).toBe('5+');
  expect(brawl({}, {}, { b: { dan }, a: { cat: { at: [10.5, 7.98] } } }).need(...FIGHT)).toBe('4+');
});

it('fight-over-low-wall: a Charge ends across it, Engaged at -1', () => {
  const game = duel({}, { at: [10.5, 15.64] }, { barriers: across(5, 'low-wall', {}, 'low-wall') }).act(...CHARGE, '1');
  expect([game.at('ann')[1], game.need('ann', 'free-fight')]).toEqual([14.4, '2 dice, 5+']);
});

describe('reaction-attacks: those still Engaged strike back', () => {
  it('for free, with no reaction in turn', () => {
    const game = brawl()
      .act(...FIGHT, '1')
      .reply('react', '4 4 1');
    expect([game.model('ann').fleshWounds, game.model('bob').ready, game.asks]).toEqual([1, true, 'a action']);
  });
  it('in their owner’s order, until the attacker is down', () => {
    const game = brawl({}, {}, { b: { dan: { at: [10.5, 8.99], facing: 0 } } }).act(...FIGHT, '1');
    expect(game.actors).toEqual(['bob', 'dan']);
    expect(game.act('dan', 'react', '3 4 6').asks).toBe('b activate');
  });
});

it('broken-reaction: -2', () =>
  expect(
    brawl({}, { broken: true })
      .act(...FIGHT, '1')
      .need('bob', 'react'),
  ).toBe('6+'));

it('injury-serious-free-coup: for an attacker or a reactor with nobody else on it', () => {
  expect(
    brawl()
      .act(...FIGHT, '4 4 3')
      .reply('bob')
      .condition('bob'),
  ).toBe('out-of-action');
  expect(
    brawl()
      .act(...FIGHT, '1')
      .reply('react', '4 4 3')
      .reply('ann')
      .condition('ann'),
  ).toBe('out-of-action');
  expect(brawl({}, {}, { b: { dan: { at: [10.5, 8.99] } } }).act(...FIGHT, '5 4 3').asks).toBe('b reaction');
});

it('consolidate: up to 2" once it is free', () => {
  const game = brawl().act(...FIGHT, '4 4 6');
  expect(game.verdict('ann', 'step', [10.5, 12.3])).toMatch(/can move 2"/);
  expect([game.reply('step', [10.5, 12]).at('ann'), game.asks]).toEqual([[10.5, 12], 'a action']);
});

describe('retreat: an Initiative check, then D6"', () => {
  it('must end 1" away, which a roll of 1 just allows', () => {
    const game = brawl().act('ann', 'retreat', '4 1');
    expect(game.match.decision.choice.suggested.at).toEqual({ x: 10.5, y: 9, z: 0 });
    expect(game.reply('step', [10.5, 9]).condition('ann')).toBe('active');
    expect(brawl().act('ann', 'retreat', '4 3').verdict('ann', 'step', [10.5, 6.5])).toMatch(/can move 3"/);
  });
  it('stays Engaged with no reaction when there is no room', () => {
    const game = brawl({}, {}, { b: { dan: { at: [10.5, 8.99] } } }).act('ann', 'retreat', '4 1');
    expect([game.condition('ann'), game.asks]).toEqual(['engaged', 'a action']);
  });
});

it('retreat-failed-reaction: example D', () => {
  const game = brawl().act('ann', 'retreat', '3 4').reply('react', '1');
  expect(game.open('ann')).toEqual(['fight', 'end']);
  expect(brawl().act('ann', 'retreat', '3 3').asks).toBe('a action');
});

it('injury-serious-free-coup: reaches one who was knocked back from contact', () => {
  expect(
    brawl({ weapons: [blade('knockback')] })
      .act(...FIGHT, '4')
      .reply('no', '4 3').asks,
  ).toBe('a free-coup');
});

it('pistol-in-melee: one that may blow up is not preselected, and warns when it is picked', () => {
  const game = brawl({ weapons: [blade(), pistol('unstable')] });
  expect(game.options('weapons', ...FIGHT)[0]).toBe('Blade ×1');
  expect(game.preview(...FIGHT, { weapons: '0-0 1-0' }).warnings).toEqual([
    'Unstable: 8% chance that the firer goes Out of Action.',
  ]);
});
