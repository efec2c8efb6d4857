// Veteran dice, which a model earns in a campaign.
import { type Answer, isTicked, type Row, toggleRow } from '../../../engine/choices';
import type { Modifier } from '../../../engine/facts';
import { when } from '../../../kit/modifiers';
import type { Model, View } from '../state';
import { unitOf } from './models';

export const VETERAN_DIE = 'veteran-die';

export function veteranDiceLeft(view: View, model: Model): number {
  return (unitOf(view, model).veteranDice ?? 0) - (model.veteranDiceSpent ?? 0);
}

export function veteranRow(view: View, model: Model, answer: Answer, usual: 'yes' | 'no'): Row[] {
  const left = veteranDiceLeft(view, model);
  if (left <= 0) return [];
  const row = toggleRow(answer, { id: VETERAN_DIE, label: `Spend a veteran die (${left} left)` });
  return [{ ...row, value: answer.rows?.[VETERAN_DIE] ?? usual }];
}

/** `model` is as it was when the attack was declared. */
export function veteranDie(view: View, model: Model, answer: Answer): Modifier[] {
  return when(isTicked(answer, VETERAN_DIE) && veteranDiceLeft(view, model) > 0, VETERAN_DIE, 1);
}
