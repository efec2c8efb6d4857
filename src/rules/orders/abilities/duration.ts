import type { Procedure } from '../../../engine/procedure';
import { isSecret, onTable, withoutConditions } from '../queries/models';
import type { Condition, View } from '../state';
import { bookkeep, onModel, record } from '../state/record';
import type { Trait } from './hooks';
import { USED } from './suits';

function* expire(game: View): Procedure {
  for (const model of onTable(game)) {
    const over = model.expiries.filter(({ turn }) => turn <= game.state.turn.number);
    if (over.length === 0) continue;
    const isOver = (condition: Condition): boolean => over.some((each) => each.condition === condition);
    yield* bookkeep('duration', onModel(model.id, withoutConditions(model, isOver)));
    // A marker's states are part of its secret.
    for (const { condition } of isSecret(game, model) ? [] : over)
      yield* record({ name: 'expired', rule: condition, model: model.id });
  }
}

export const DURATION: Trait = {
  id: 'duration',
  name: 'Duration',
  text: 'The effect ends with this Player Turn, or with the next if it lasts 2 Turns.',
  suits: USED,
  needsEffect: true,
  isCited: true,
  harm: ({ duration = 1 }) => ({ duration }),
  on: { turnEnds: expire },
};
