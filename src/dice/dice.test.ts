import { createCipheriv } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { explodingSuccesses } from './exploding';
import { SeededDice } from './generator';
import { newDiceKey, numbersOfKey } from './key';
import { chanceThat, meanOf } from './odds';

const rolls = (dice, count) => Array.from({ length: count }, () => dice.roll(8));
const quick = { seed: 1, numRuns: 50 };
const keys = fc.stringMatching(/^[0-9a-f]{64}$/);

it('carries on from a saved state as if it had never stopped', () => {
  fc.assert(
    fc.property(fc.oneof(fc.integer(), keys), fc.nat(40), (seed, before) => {
      const dice = new SeededDice(seed);
      rolls(dice, before);
      const resumed = new SeededDice(seed, dice.drawn);
      expect(rolls(resumed, 20)).toEqual(rolls(dice, 20));
    }),
    quick,
  );
});

it('draws a key’s numbers from ChaCha20, block after block, as Node’s own cipher does', () => {
  fc.assert(
    fc.property(keys, (key) => {
      const stream = createCipheriv('chacha20', Buffer.from(key, 'hex'), Buffer.alloc(16)).update(Buffer.alloc(200));
      const expected = Array.from({ length: 50 }, (_, index) => stream.readInt32LE(index * 4));
      expect(Array.from({ length: 50 }, numbersOfKey(key))).toEqual(expected);
    }),
    quick,
  );
});

it('makes keys of 256 bits, each of which varies', () => {
  const made = Array.from({ length: 100 }, () => BigInt(`0x${newDiceKey()}`));
  expect([made.reduce((a, b) => a | b), made.reduce((a, b) => a & b)]).toEqual([2n ** 256n - 1n, 0n]);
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
      expect(chanceThat(scores, () => true)).toBeCloseTo(1, 12);
      // A die is rolled 8/7 times on average, and scores (9 - need)/8 each time.
      expect(meanOf(scores, (score) => score)).toBeCloseTo((count * (9 - need)) / 7, 10);
    }),
    quick,
  );
});
