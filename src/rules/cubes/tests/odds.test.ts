import { expect, it } from 'vitest';
import { explodingSuccesses } from '../../../dice/exploding';
import { chanceThat, meanOf } from '../../../dice/odds';
import { brawl, duel, gun, mortar, rubble, tank, wall } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const pool = (count, need) => explodingSuccesses({ count, sides: 8, need });
const jointChance = (first, second, event) => meanOf(first, (a) => chanceThat(second, (b) => event(a, b)));
const about = (chance) => expect.closeTo(chance, 6);

it('three dice at 4+ make four or more successes 13105 times in 131072', () => {
  expect(chanceThat(pool(3, 4), (score) => score >= 4)).toBeCloseTo(13105 / 131072, 12);
});

it('an Overwatch test reacts 35 times in 64', () => {
  expect(chanceThat(pool(3, 5), (score) => score >= 2)).toBeCloseTo(35 / 64, 12);
});

it('an unseen Indirect shot at 5+ is on target 3 times in 4', () => {
  const game = duel({ shoot: 5, weapons: [mortar()] }, {}, { terrain: [wall([2, 1], 'N')] });
  expect(game.chances('ann', 'indirect', [2, 6])['On target']).toBeCloseTo(3 / 4, 12);
});

it('an even Fight is won, lost or drawn', () => {
  const chances = brawl().chances('ann', 'fight', 'bob');
  expect([chances.Killed + chances.Injured, chances['Attacker hurt']]).toEqual([about(0.370529), about(0.370529)]);
  expect(jointChance(pool(3, 4), pool(3, 4), (a, b) => a === b)).toEqual(about(0.258942));
});

it('a Shoot at Survive 5+ and Armour 1, in the open and in cover', () => {
  const bob = { survive: 5, armour: 1 };
  expect(duel({}, bob).chances(...SHOT)).toEqual({
    Injured: about(0.223024),
    Killed: about(0.356711),
    Unhurt: about(1 - 0.223024 - 0.356711),
  });
  expect(duel({}, bob, { terrain: [rubble([2, 4])] }).chances(...SHOT).Killed).toEqual(about(0.052043));
});

it('a Blaze Away of four dice at 5+ wins, doubles and triples', () => {
  const game = duel({ shoot: 5, weapons: [gun('weight-of-fire')] }, { survive: 5 });
  expect(Object.values(game.chances('ann', 'blaze-away', [2, 4])).slice(0, 3)).toEqual(
    [0.513976, 0.380664, 0.187143].map(about),
  );
});

it('a Frag on target kills an unarmoured model', () => {
  const chances = duel({ weapons: [gun('frag')] }, { survive: 5 }).chances(...SHOT);
  expect(chances['Kills bob'] / chances.Explodes).toEqual(about(0.415169));
});

it('fire doubles Survive 5+', () => {
  expect(jointChance(pool(3, 4), pool(3, 5), (fire, survive) => fire >= 2 * Math.max(1, survive))).toEqual(
    about(0.35821),
  );
});

it('a Shoot at a fresh Vehicle (4) with Armour 1 destroys it, or sends it to the table', () => {
  const chances = duel({}, tank([2, 4], { survive: 5, armour: 1 })).chances(...SHOT);
  // One result in eight blows it up, and each of the others lasts.
  expect(chances.Destroyed).toEqual(about(0.068134 + 0.113418 / 8));
  expect(chances['Blows up']).toEqual(about(0.113418 / 8));
  expect(chances['Lasting damage']).toEqual(about((0.113418 * 7) / 8));
});
