import { range } from 'es-toolkit';
import { added, certain, type Odds } from './odds';

/** Exploding dice have no highest score; chances below this are beyond a double's precision beside 1. */
const NEGLIGIBLE = 1e-18;

/** Successes from a pool in which each die at or above `need` scores, and each top face adds another die. */
export function explodingSuccesses(pool: { count: number; sides: number; need: number }): Odds<number> {
  const miss = (pool.need - 1) / pool.sides;
  const again = 1 / pool.sides;
  const die = [{ value: 0, chance: miss }];
  // k successes are k - 1 top faces, then either a plain success or one more top face and a miss.
  for (let chance = 1 - miss - again + again * miss; chance > NEGLIGIBLE; chance *= again)
    die.push({ value: die.length, chance });
  return range(pool.count).reduce((total) => added(total, die).filter(({ chance }) => chance > NEGLIGIBLE), certain(0));
}
