// What a 10+ Roll or a Discipline Check needs.
import type { Modifier } from '../../../engine/facts';
import { UMPIRE } from '../../../engine/umpire';
import { sumOf } from '../../../kit/modifiers';
import type { Model, View } from '../state';
import { is, trackOf } from './models';

export const D10 = 10;

/** What a curse, a blessing or the umpire does to every roll. */
export function rollModifiers(view: View, model: Model): Modifier[] {
  return [
    { rule: 'state-cursed', value: is(model, 'cursed') ? -1 : 0 },
    { rule: 'state-blessed', value: is(model, 'blessed') ? 1 : 0 },
    { rule: UMPIRE, value: view.state.sides[model.side].umpireBonus ?? 0 },
  ].filter(({ value }) => value !== 0);
}

/** The lowest face that passes a 10+ Roll. */
export function needOf(modifiers: readonly Modifier[]): number {
  return Math.max(1, Math.min(D10, D10 - sumOf(modifiers)));
}

export function chanceOfNeed(need: number): number {
  return Math.max(0, D10 + 1 - need) / D10;
}

export function disciplineOf(view: View, model: Model): Modifier {
  return { rule: 'discipline-check', value: trackOf(view, model).dis };
}

export function disciplineChance(view: View, model: Model, bonuses: readonly Modifier[] = []): number {
  return chanceOfNeed(needOf([disciplineOf(view, model), ...bonuses, ...rollModifiers(view, model)]));
}
