// A D6 plus Strength against a fixed number. It is not a check, so a natural 1 can be enough.
import type { TestDisplay } from '../../../display/previews';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { total } from '../../../kit/modifiers';
import type { Model, View } from '../state';
import { record } from '../state/record';
import { sum, throwDice } from './dice';

export interface Feat {
  label: string;
  rule: string;
  fighter: Model;
  strength: number;
  goal: number;
  modifiers: Modifier[];
}

export function needFor({ strength, goal, modifiers }: Feat): number {
  return Math.max(1, goal - total(strength, modifiers));
}

export function featDisplay(feat: Feat): TestDisplay {
  const { label, fighter, strength, goal, modifiers } = feat;
  return {
    title: `${label}: make ${goal}`,
    side: fighter.side,
    base: strength,
    baseName: 'Strength',
    modifiers,
    total: `${needFor(feat)}+`,
  };
}

export function* rollFeat(game: View, feat: Feat): Procedure<boolean> {
  const { label, rule, fighter, strength, modifiers } = feat;
  const faces = yield* throwDice(game, { label, model: fighter.id }, 1);
  const roll = { label, faces, need: needFor(feat), base: strength };
  yield* record({ name: 'strains', rule, model: fighter.id, modifiers, roll });
  return sum(faces) >= roll.need;
}
