import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chanceOf, explodingSuccesses } from './distribution';
import { SeededDice } from './generator';

const rolls = (dice, count) => Array.from({ length: count }, () => dice.roll(8));
const quick = { seed: 1, numRuns: 50 };

it('carries on from a saved state as if it had never stopped', () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(20), (seed, before) => {
      const dice = new SeededDice(seed);
      rolls(dice, before);
      const resumed = new SeededDice(seed, dice.drawn);
      expect(rolls(resumed, 20)).toEqual(rolls(dice, 20));
    }),
    quick,
  );
});

it('gives every face its share of the first rolls of neighbouring seeds', () => {
  const firsts = Array.from({ length: 4000 }, (_, seed) => new SeededDice(seed).roll(8));
  // 500 expected, with a standard deviation of 21.
  for (let face = 1; face <= 8; face++)
    expect(Math.abs(firsts.filter((f) => f === face).length - 500)).toBeLessThan(85);
});

it('shuffles without losing or repeating anything', () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(40), (seed, count) => {
      expect(new SeededDice(seed).shuffle(count).sort((a, b) => a - b)).toEqual([...Array(count).keys()]);
    }),
    quick,
  );
});

it('gives exploding pools a whole distribution with the right mean', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 2, max: 8 }), (count, need) => {
      const scores = explodingSuccesses({ count, sides: 8, need });
      expect(chanceOf(scores, () => true)).toBeCloseTo(1, 12);
      // A die is rolled 8/7 times on average, and scores (9 - need)/8 each time.
      expect(scores.reduce((mean, p, score) => mean + p * score, 0)).toBeCloseTo((count * (9 - need)) / 7, 10);
    }),
    quick,
  );
});
