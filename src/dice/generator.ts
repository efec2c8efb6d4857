import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Where a game's chance comes from. */
export interface Dice {
  roll(sides: number): number;
  /** The numbers from 0 to count - 1, in random order. */
  shuffle(count: number): number[];
}

export class SeededDice implements Dice {
  private readonly generator: RandomGenerator;

  /** Starts from a 32-bit seed, or carries on from an earlier `state`. */
  constructor(from: number | readonly number[]) {
    if (typeof from === 'number') {
      const generator = xoroshiro128plus(from);
      // Neighbouring seeds begin with related numbers until the generator has jumped.
      generator.jump();
      this.generator = generator;
    } else {
      this.generator = xoroshiro128plusFromState(from);
    }
  }

  get state(): readonly number[] {
    return this.generator.getState();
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
