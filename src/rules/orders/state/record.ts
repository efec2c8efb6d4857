import type { Patch } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { recorderOf } from '../../../kit/recording';
import type { FactName } from '../display/wording';
import type { Model, State } from '.';

export const { record, bookkeep, onModel, onSide } = recorderOf<State, Model, FactName>({
  models: 'models',
  bookkeeping: 'noted',
});

/** Records a fact that is about a model and changes it. */
export function recordChange(
  id: string,
  changes: Patch<Model>,
  { name, rule, ...more }: Parameters<typeof record>[0],
): Procedure {
  return record({ name, rule, model: id, ...more, patch: onModel(id, changes) });
}
