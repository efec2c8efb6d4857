import type { About } from '../../../engine/facts';
import { establish, type Procedure } from '../../../engine/procedure';
import { recorderOf } from '../../../kit/recording';
import type { FactName, RemarkName } from '../display/wording';
import type { Model, State } from '.';

export const { record, bookkeep, onModel, onSide } = recorderOf<State, Model, FactName>({
  models: 'models',
  bookkeeping: 'noted',
});

/** A line for the log that changes nothing. */
export function remark(name: RemarkName, rule: string, about: About = {}): Procedure {
  return establish({ name, rule, ...about });
}

export function keyed<Item, Value>(
  items: readonly Item[],
  entry: (item: Item) => [string, Value],
): Record<string, Value> {
  return Object.fromEntries(items.map(entry));
}
