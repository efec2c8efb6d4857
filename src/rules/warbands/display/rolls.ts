import type { Fact } from '../../../engine/facts';
import { diceDisplay, fieldOf, type RollDisplay } from '../../../kit/narration/facts';
import { D10 } from '../queries/checks';
import { modelOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { View } from '../state';

export function rollsOf(view: View, { model, side, roll, modifiers, detail, paths }: Fact): RollDisplay {
  const base = `${paths ? 'Allowance: ' : ''}${fieldOf(detail, 'sum') ?? 'd10 against 10'}`;
  return {
    sum: modifiers && (roll || modifiers.length > 0) ? { base, modifiers } : undefined,
    dice: roll && {
      ...diceDisplay(roll, D10, (face) => ({ ringed: face === D10 })),
      title: ruleName(roll.label),
      ...(roll.need !== undefined && { need: roll.need > D10 ? 'cannot hit' : `${roll.need}+` }),
      side: model === undefined ? side : modelOf(view, model).side,
    },
  };
}
