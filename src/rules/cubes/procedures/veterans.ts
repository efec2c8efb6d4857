import type { Answer } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { mateOf } from '../queries/models';
import { VETERAN_DIE, veteranDie } from '../queries/veterans';
import type { Model, View } from '../state';
import { onModels, record } from '../state/record';

/** A crew shares its dice, even when it is separated. */
export function* spendVeteranDie(game: View, model: Model, answer: Answer): Procedure {
  if (veteranDie(game, model, answer).length === 0) return;
  const mate = mateOf(game, model);
  const patch = onModels(mate ? [model, mate] : [model], { veteranDiceSpent: (model.veteranDiceSpent ?? 0) + 1 });
  yield* record({ name: 'spends-item', rule: VETERAN_DIE, model: model.id, thing: 'veteran die', patch });
}
