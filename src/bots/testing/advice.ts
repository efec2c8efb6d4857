import { SeededDice } from '../../dice/generator';
import { advise } from '../computer';
import { DIFFICULTIES } from '../difficulty';

/** Makes a function that asks the computer about a match's present decision. */
export function adviceFrom(rules, strategy) {
  return ({ decision }, level = 'normal', seed = 1) =>
    advise({ rules, strategy, difficulty: DIFFICULTIES[level] }, decision, new SeededDice(seed));
}
