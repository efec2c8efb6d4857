import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Point } from '../../battlefield/geometry/grid';
import { finished, type Part } from '../modelling';

/** A number from `low` up to `high`. */
export type RandomBetween = (low: number, high: number) => number;

/** Seeded, so that a battlefield looks the same every time. */
export function seededRandom(seed: number): RandomBetween {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (low, high) => low + (high - low) * uniformFloat32(generator);
}

/** Seeded by a piece's place, so that adding or losing another does not change its look. */
export function randomAt({ x, y, z }: Point): RandomBetween {
  return seededRandom(Math.round(x * 10) + Math.round(y * 10) * 2_003 + Math.round(z) * 4_000_037);
}

/** A little lighter or darker than its neighbours. */
export function varied(random: RandomBetween, ...parts: Part[]): Part {
  return finished({ tone: random(0.88, 1.06) }, parts);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** `count` evenly spaced numbers from `first` to `last`. */
export function spread(count: number, first: number, last: number): number[] {
  return times(count, (index) => first + ((last - first) * index) / (count - 1));
}
