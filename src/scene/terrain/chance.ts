import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { finished, type Part } from '../kit';

/** A number from `low` up to `high`. */
export type Chance = (low: number, high: number) => number;

/** Seeded, so that a battlefield looks the same every time. */
export function seededChance(seed: number): Chance {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (low, high) => low + (high - low) * uniformFloat32(generator);
}

/** A little lighter or darker than its neighbours. */
export function varied(chance: Chance, ...parts: Part[]): Part {
  return finished({ tone: chance(0.88, 1.06) }, parts);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** `count` evenly spaced numbers from `first` to `last`. */
export function spread(count: number, first: number, last: number): number[] {
  return times(count, (index) => first + ((last - first) * index) / (count - 1));
}
