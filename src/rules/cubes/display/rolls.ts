import type { TestDisplay } from '../../../display/previews';
import { plural } from '../../../display/wording';
import type { Fact } from '../../../engine/facts';
import { diceDisplay, type RollDisplay } from '../../../kit/narration/facts';
import { D8, poolOf, type Test } from '../queries/dice';
import type { View } from '../state';

export function rollsOf(_view: View, { rule, roll, count = 0, modifiers }: Fact): RollDisplay {
  return {
    sum: modifiers && { base: `${count} ${roll ? 'dice' : 'potential'}`, modifiers },
    dice: roll && {
      ...diceDisplay(roll, D8, (face) => ({ ringed: face === D8 && roll.score !== undefined })),
      score: roll.score,
      // The die that picks a weapon has a face for each, so it would skew a side's tally of d8s.
      ...(rule === 'weapon-destroyed' && { side: undefined }),
    },
  };
}

export function displayOf(test: Test): TestDisplay {
  const pool = poolOf(test);
  const { label: title, side, base, modifiers } = test;
  return { title, side, base, modifiers, total: `${plural(pool, 'die', 'dice')} at ${test.need}+` };
}
