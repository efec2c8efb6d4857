/** Anything that rolls a die. */
export interface DieRoller {
  roll(sides: number): number;
}

/** The random choices that a table is made with. */
export class Random {
  constructor(private readonly dice: DieRoller) {}

  /** A whole number, either end included. */
  between(least: number, most: number): number {
    // From a large die, since a generator's lowest bits are its least random.
    return least + Math.floor(((this.dice.roll(10_007) - 1) * (most - least + 1)) / 10_007);
  }

  chance(probability: number): boolean {
    return this.between(1, 100) <= probability * 100;
  }

  pick<T>(things: readonly [T, ...T[]]): T;
  pick<T>(things: readonly T[]): T | undefined;
  pick<T>(things: readonly T[]): T | undefined {
    return things[this.between(0, things.length - 1)];
  }

  shuffled<T>(things: readonly T[]): T[] {
    const left = [...things];
    return things.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
