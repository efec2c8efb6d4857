import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { Match } from '../../../engine/match';
import { gangs } from '..';
import { across, answerOf, blade, brawl, duel, flamer, gun, scene } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const near = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([label, chance]) => [label, expect.closeTo(chance, 12)]));
const roof = (level) => [{ at: [4, 6, level], kind: 'full' }];
const ledge = (ann, bob, level = 2) =>
  duel({ at: [10.5, 3], ...ann }, { at: [10.5, 15.7, 3 * level - 3], ...bob }, { floors: roof(level) });
const crowd = (weapon) =>
  duel({ weapons: [weapon] }, {}, { a: { cat: { at: [11.8, 12] } }, b: { dan: { at: [9.2, 15.9] } } });
const DOOR = { barriers: across(4, 'door') };

describe('the chances of what follows a hit or a miss', () => {
  it('stray-shot: half of the misses take the first bystander, and a quarter the second', () => {
    const game = duel({}, {}, { a: { cat: { at: [11.8, 12] }, eve: { at: [9.2, 14] } } });
    expect(game.chances(...SHOT)).toMatchObject(near({ 'Stray hits cat': 1 / 4, 'Stray hits eve': 1 / 8 }));
  });
  it('blaze: half of those who are not put Out of Action', () => {
    expect(duel({ weapons: [flamer('blaze')] }).chances(...SHOT)['Set on fire: bob']).toBeCloseTo(11 / 24, 12);
    expect(
      duel({ weapons: [flamer('blaze')] }, { burning: true }).chances(...SHOT)['Set on fire: bob'],
    ).toBeUndefined();
  });
  it('edge-check: half of those who are Pinned there', () => {
    const chances = ledge().chances(...SHOT);
    expect(chances.Falls).toBeCloseTo((chances.Hit * 11) / 24, 12);
  });
  it('jump-down: the fall and its harm', () => {
    const game = scene({ floors: roof(2), a: { ann: { at: [10.5, 15.7, 3] } }, b: { bob: { at: [25, 25] } } });
    // A 4+ at -1 fails two times in three, and Strength 3 then wounds half the time.
    expect(game.chances('ann', 'move', [10.5, 14.2])).toEqual(
      near({ Falls: 2 / 3, 'Flesh Wound': 1 / 9, 'Seriously Injured': 1 / 6, 'Out of Action': 1 / 18 }),
    );
  });
  it('scatter: a blast wider than any scatter misses only as a dud', () => {
    const chances = duel({ weapons: [gun('blast:12')] }).chances(...SHOT);
    expect(chances['Scatters onto bob']).toBeCloseTo(17 / 36, 12);
  });
  it('on-fire: the hit of a fire that is not put out', () => {
    const harm = (burns) => ({ 'Flesh Wound': burns / 6, 'Seriously Injured': burns / 4, 'Out of Action': burns / 12 });
    const game = duel({ burning: true });
    expect(game.chances('ann', 'beat-flames')).toEqual(near({ 'The fire goes out': 1 / 6, ...harm(5 / 6) }));
    expect(game.chances('ann', 'roll-out-flames')).toEqual(near({ 'The fire goes out': 5 / 6, ...harm(1 / 6) }));
  });
  it('casket-trap: everyone in the Blast, each by its own Toughness', () => {
    const options = { caskets: [['casket', 12, 10]], a: { cat: { at: [12, 12], t: 4 } } };
    // An Intelligence check of 7+ and then a 1. Two Injury results in three bring a fighter down.
    const downs = (7 / 12 / 6) * (2 / 3);
    expect(duel({}, {}, options).chances('ann', 'bypass-casket', 'casket-1')).toEqual(
      near({
        Opens: 7 / 12,
        'Ammo cache': 7 / 24,
        Trap: 7 / 72,
        'Down or out: ann': downs / 2,
        'Down or out: cat': downs / 3,
      }),
    );
  });
  it('what is remembered of one hit is not taken for another', () => {
    const weapons = ['', 'rending', 'pulverise', 'melta', 'scattershot', 'gas', 'web', 'toxin'].map((trait) =>
      gun(trait),
    );
    const b = { dan: { at: [7, 16], t: 4, fleshWounds: 1 }, eve: { at: [14, 16], w: 2, armour: 'mesh' } };
    const orders = ['bob', 'dan', 'eve'].flatMap((target) =>
      weapons.map((_, slot) => ['ann', 'shoot', target, { weapon: `${slot}-0` }]),
    );
    const game = duel({ weapons }, {}, { b });
    // A fighter with one weapon ranks none, so nothing else has been worked out first.
    const alone = ([, , target, { weapon }]) =>
      duel({ weapons: [weapons[weapon[0]]] }, {}, { b }).chances('ann', 'shoot', target);
    expect(orders.map((order) => game.chances(...order))).toEqual(orders.map((order) => near(alone(order))));
  });
  it('attack-door: two blows of Damage 2 that must both wound', () => {
    const game = duel({ at: [10.5, 11.36], a: 2, weapons: [blade('', { strength: 5, damage: 2 })] }, {}, DOOR);
    const [door] = Object.keys(game.state.doors);
    expect(game.chances('ann', 'strike-door', door)).toEqual(near({ 'The door breaks': 1 / 4 }));
  });
});

const PLAYS = 400;
const has = (facts, name, model) => facts.some((fact) => fact.name === name && fact.model === model);
const bob = ({ state }) => state.fighters.bob;
const isThere = (match) => bob(match).status === 'on-table';
const blasts = (name) => (match) =>
  match.facts.some((fact) => fact.name === 'scatters') &&
  match.facts.some((fact) => fact.name === 'explodes' && fact.thing.includes(name));
const HAPPENINGS = {
  'Out of Action': (match) => !isThere(match),
  'Seriously Injured': (match) => isThere(match) && bob(match).posture === 'seriously-injured',
  Falls: ({ facts }) => has(facts, 'falls', 'bob') || has(facts, 'falls-in', 'bob'),
  'Set on fire': (match) => isThere(match) && bob(match).burning,
  'Stray hits cat': ({ facts }) => has(facts, 'takes-stray', 'cat'),
  'Stray hits dan': ({ facts }) => has(facts, 'takes-stray', 'dan'),
  'Scatters onto bob': blasts('bob'),
  'Scatters onto cat (yours)': blasts('cat'),
  'The door breaks': ({ facts }) => facts.some(({ name }) => name === 'door-breaks'),
};
const landed = ({ facts }) => !facts.some(({ name }) => name === 'rolls-scatter');

describe('previewed chances hold over seeded attacks', () => {
  const PIT = { floors: [{ at: [4, 5, 1], kind: 'pitfall' }] };
  const DOWNED = ['Out of Action', 'Seriously Injured', 'Falls'];
  it.each([
    ['a burst past two bystanders', () => crowd(gun('rapid-fire:2')), SHOT, ['Stray hits cat', 'Stray hits dan']],
    [
      'a burning, concussing shot at a high ledge',
      () => ledge({ bs: 2, weapons: [gun('blaze concussion')] }, { i: 3 }, 3),
      SHOT,
      [...DOWNED, 'Set on fire'],
    ],
    [
      'a blow that knocks into a pitfall',
      () => brawl({ at: [10.5, 10.29], weapons: [blade('knockback')] }, { at: [10.5, 11.3], s: 5 }, PIT),
      ['ann', 'fight', 'bob'],
      DOWNED,
    ],
    [
      'a blast that pushes any way on a roof',
      () => ledge({ bs: 2, weapons: [gun('blast:3 knockback')] }),
      SHOT,
      DOWNED,
    ],
    [
      'a blast beside a wall',
      () => duel({ bs: 6, weapons: [gun('blast:5')] }, {}, { barriers: across(6), a: { cat: { at: [14, 14] } } }),
      SHOT,
      ['Scatters onto bob', 'Scatters onto cat (yours)'],
    ],
    [
      'a spread of shot at a door',
      () => duel({ weapons: [gun('scattershot rending rapid-fire:1')] }, {}, DOOR),
      ['ann', 'shoot-door'],
      ['The door breaks'],
    ],
  ])('%s', (_name, make, given, labels) => {
    const game = make();
    const order = given[1] === 'shoot-door' ? [...given, ...Object.keys(game.state.doors)] : given;
    const [chances, dice] = [game.chances(...order), new SeededDice(1)];
    const played = Array.from({ length: PLAYS }, () => {
      const match = new Match(gangs, game.match.setup, dice, game.state);
      match.answer(answerOf(...order));
      while (['spread', 'follow-up'].includes(match.decision?.choice.topic))
        match.answer(match.decision.choice.suggested);
      return match;
    });
    for (const label of labels) {
      const chance = chances[label] ?? chances[`${label}: bob, if it lands`];
      const counted = label in chances ? played : played.filter(landed);
      const share = counted.filter(HAPPENINGS[label]).length / counted.length;
      expect(Math.abs(share - chance), label).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / counted.length));
    }
  });
});
