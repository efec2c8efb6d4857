// The 10+ Roll, and the Discipline Checks that are made with it.
import type { Modifier } from '../../engine/facts';
import { type Procedure, rollDice } from '../../engine/procedure';
import { exemption } from './abilities';
import { inflict, isSpared } from './conditions';
import { is, modelOf, trackOf } from './models';
import { record } from './record';
import type { Model, View } from './state';

export const D10 = 10;

export function total(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

export function* rollDie(): Procedure<number> {
  const [face = 1] = yield* rollDice(1, D10);
  return face;
}

/** What a curse or a blessing does to every roll. */
export function fortuneOf(model: Model): Modifier[] {
  if (is(model, 'cursed')) return [{ rule: 'state-cursed', value: -1 }];
  return is(model, 'blessed') ? [{ rule: 'state-blessed', value: 1 }] : [];
}

/** The lowest face that passes a 10+ Roll. */
export function needOf(modifiers: readonly Modifier[]): number {
  return Math.max(1, Math.min(D10, D10 - total(modifiers)));
}

export function chanceOfNeed(need: number): number {
  return Math.max(0, D10 + 1 - need) / D10;
}

export function* tenPlus(game: View, id: string, rule: string, bonuses: readonly Modifier[]): Procedure<boolean> {
  const modifiers = [...bonuses, ...fortuneOf(modelOf(game, id))];
  const need = needOf(modifiers);
  const face = yield* rollDie();
  const roll = { label: rule, faces: [face], need };
  yield* record({ name: face >= need ? 'passes' : 'fails', rule, model: id, roll, modifiers });
  return face >= need;
}

export function disciplineOf(view: View, model: Model): Modifier {
  return { rule: 'discipline-check', value: trackOf(view, model).dis };
}

export function disciplineChance(view: View, model: Model, bonuses: readonly Modifier[] = []): number {
  return chanceOfNeed(needOf([disciplineOf(view, model), ...bonuses, ...fortuneOf(model)]));
}

export function discipline(game: View, id: string, rule: string, bonuses: Modifier[] = []): Procedure<boolean> {
  return tenPlus(game, id, rule, [disciplineOf(game, modelOf(game, id)), ...bonuses]);
}

/** Whether a model is immune to a rule or passes a Discipline Check against it. */
export function* withstands(game: View, id: string, rule: string, bonuses: Modifier[] = []): Procedure<boolean> {
  return (yield* isSpared(game, id, rule)) || (yield* discipline(game, id, rule, bonuses));
}

/** A Discipline Check against becoming Shaken. No die is rolled where it could change nothing. */
export function* frighten(game: View, id: string, rule: string): Procedure {
  const model = modelOf(game, id);
  if (is(model, 'shaken')) return;
  const cause = exemption(game, model, 'state-shaken') ? 'state-shaken' : rule;
  if (!(yield* withstands(game, id, cause))) yield* inflict(game, id, 'shaken', rule);
}
