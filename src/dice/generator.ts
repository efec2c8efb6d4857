import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { numbersOfKey } from './key';
import { withRolled } from './rolled';

/** A key, for a game between players, or a 32-bit number, for dice that are meant to be repeated. */
export type Seed = string | number;

/** Where a game's chance comes from. */
export interface Dice {
  /** How much of it has been used. */
  readonly drawn: number;
  roll(sides: number): number;
  /** The numbers from 0 to count - 1, in random order. */
  shuffle(count: number): number[];
}

function numbersOfSeed(seed: number): () => number {
  const source = xoroshiro128plus(seed);
  // Neighbouring seeds begin with related numbers until the generator has jumped.
  source.jump();
  return () => source.next();
}

/** The 32-bit numbers that a seed's dice are made from. */
export function numbersOf(seed: Seed): () => number {
  if (typeof seed === 'number') return numbersOfSeed(seed);
  const [key = '', first, rolled] = seed.split('.');
  return rolled ? withRolled(numbersOfKey(key), Number(first), rolled) : numbersOfKey(key);
}

export class SeededDice implements Dice {
  drawn = 0;
  private readonly generator: RandomGenerator;

  /** The seed and the count of numbers already drawn are the whole state, and compress well in a link. */
  constructor(seed: Seed, drawn = 0) {
    const source = numbersOf(seed);
    const next = (): number => {
      this.drawn++;
      return source();
    };
    // uniformInt only ever calls next.
    this.generator = { next } as RandomGenerator;
    while (this.drawn < drawn) next();
  }

  roll(sides: number): number {
    return uniformInt(this.generator, 1, sides);
  }

  shuffle(count: number): number[] {
    const left = Array.from({ length: count }, (_, index) => index);
    return Array.from({ length: count }).flatMap(() => left.splice(this.roll(left.length) - 1, 1));
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items.length > 0 ? items[this.roll(items.length) - 1] : undefined;
  }
}
