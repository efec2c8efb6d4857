/** The chance of each whole number, from 0 up. */
export type Distribution = readonly number[];

/** Exploding dice have no highest score; chances below this are beyond a double's precision beside 1. */
const NEGLIGIBLE = 1e-18;

function sum(a: Distribution, b: Distribution): Distribution {
  const total = new Array<number>(a.length + b.length - 1).fill(0);
  for (const [i, p] of a.entries()) for (const [j, q] of b.entries()) total[i + j] = (total[i + j] ?? 0) + p * q;
  while (total.length > 1 && (total.at(-1) ?? 0) < NEGLIGIBLE) total.pop();
  return total;
}

/** Successes from a pool in which each die at or above `need` scores, and each top face adds another die. */
export function explodingSuccesses(pool: { count: number; sides: number; need: number }): Distribution {
  const miss = (pool.need - 1) / pool.sides;
  const again = 1 / pool.sides;
  const die = [miss];
  // k successes are k - 1 top faces, then either a plain success or one more top face and a miss.
  for (let chance = 1 - miss - again + again * miss; chance > NEGLIGIBLE; chance *= again) die.push(chance);
  return Array.from({ length: pool.count }).reduce<Distribution>((total) => sum(total, die), [1]);
}

export function chanceOf(scores: Distribution, event: (score: number) => boolean): number {
  return scores.reduce((total, chance, score) => (event(score) ? total + chance : total), 0);
}

/** The chance of an event that depends on two independent scores. */
export function jointChance(a: Distribution, b: Distribution, event: (a: number, b: number) => boolean): number {
  return a.reduce((total, chance, first) => total + chance * chanceOf(b, (second) => event(first, second)), 0);
}
