// Veteran dice, which a model earns in a campaign.
import { type Answer, type Row, toggleRow } from '../../../engine/choices';
import type { Modifier } from '../../../engine/facts';
import { when } from '../../../kit/modifiers';
import type { Model, View } from '../state';
import { unitOf } from './models';

export const VETERAN_DIE = 'veteran-die';

export function veteranDiceLeft(view: View, model: Model): number {
  return (unitOf(view, model).veteranDice ?? 0) - (model.veteranDiceSpent ?? 0);
}

/** It is spent unless the player says not, except on an attack that may only pin or make smoke. */
function tickOf({ offer, rows }: Answer): string {
  return rows?.[VETERAN_DIE] ?? (offer === 'blaze-away' || offer === 'throw-grenade' ? 'no' : 'yes');
}

export function veteranRow(view: View, model: Model, answer: Answer): Row[] {
  const left = veteranDiceLeft(view, model);
  if (left <= 0) return [];
  const row = toggleRow(answer, { id: VETERAN_DIE, label: `Spend a veteran die (${left} left)` });
  return [{ ...row, value: tickOf(answer) }];
}

/** `model` is as it was when the attack was declared. */
export function veteranDie(view: View, model: Model, answer: Answer): Modifier[] {
  return when(tickOf(answer) === 'yes' && veteranDiceLeft(view, model) > 0, VETERAN_DIE, 1);
}
