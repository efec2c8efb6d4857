import type { Fact } from '../../../engine/facts';
import { diceDisplay, type RollDisplay } from '../../../kit/narration/facts';
import { D8 } from '../procedures/dice';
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
