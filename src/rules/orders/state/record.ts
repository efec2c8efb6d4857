import { recorderOf } from '../../../kit/recording';
import type { FactName } from '../display/wording';
import type { Model, State } from '.';

export const { record, bookkeep, onModel, onSide } = recorderOf<State, Model, FactName>({
  models: 'models',
  bookkeeping: 'noted',
});
