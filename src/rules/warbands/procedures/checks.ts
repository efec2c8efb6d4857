// The 10+ Roll, and the Discipline Checks that are made with it.

import { mapped, merged, type Odds, oneDie } from '../../../dice/odds';
import type { Modifier } from '../../../engine/facts';
import { type Procedure, rollDice, withOdds } from '../../../engine/procedure';
import { exemption } from '../queries/abilities';
import { D10, disciplineOf, needOf, rollModifiers } from '../queries/checks';
import { is, modelOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { View } from '../state';
import { record } from '../state/record';
import { inflict, isSpared } from './conditions';

/** Faces with one `outcomeOf` come to the same, so the odds try only one of them. */
export function* rollDie(purpose: string, outcomeOf?: (face: number) => unknown): Procedure<number> {
  const faces = (): Odds<number[]> => mapped(merged(oneDie(D10), outcomeOf), (face) => [face]);
  const [face = 1] = yield* withOdds(rollDice(1, D10, purpose), faces);
  return face;
}

export function* tenPlus(game: View, id: string, rule: string, bonuses: readonly Modifier[]): Procedure<boolean> {
  const modifiers = [...bonuses, ...rollModifiers(game, modelOf(game, id))];
  const need = needOf(modifiers);
  const face = yield* rollDie(`${modelOf(game, id).name}: ${ruleName(rule)}`, (each) => each >= need);
  const roll = { label: rule, faces: [face], need };
  yield* record({ name: face >= need ? 'passes' : 'fails', rule, model: id, roll, modifiers });
  return face >= need;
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
