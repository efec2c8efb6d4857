import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Where a game's chance comes from. */
export interface Dice {
  /** How much of it has been used. */
  readonly drawn: number;
  roll(sides: number): number;
  /** The numbers from 0 to count - 1, in random order. */
  shuffle(count: number): number[];
}

export class SeededDice implements Dice {
  drawn = 0;
  private readonly generator: RandomGenerator;

  /** A 32-bit seed and the count of numbers already drawn are the whole state, and compress well in a link. */
  constructor(seed: number, drawn = 0) {
    const source = xoroshiro128plus(seed);
    // Neighbouring seeds begin with related numbers until the generator has jumped.
    source.jump();
    const next = (): number => {
      this.drawn++;
      return source.next();
    };
    this.generator = { next, clone: () => source.clone(), getState: () => source.getState() };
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
