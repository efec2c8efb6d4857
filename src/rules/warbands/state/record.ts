import type { About, Fact, Patch } from '../../../engine/facts';
import { establish, type Procedure } from '../../../engine/procedure';
import type { FactName, RemarkName } from '../display/wording';
import type { Model, State } from '.';

type WarbandsFact = Fact<State> & { name: FactName };

export function record(fact: WarbandsFact): Procedure {
  return establish(fact);
}

/** A line for the log that changes nothing. */
export function remark(name: RemarkName, rule: string, about: About = {}): Procedure {
  return establish({ name, rule, ...about });
}

export function onModel(id: string, changes: Patch<Model>): Patch<State> {
  return { models: { [id]: changes } };
}

export function keyed<Item, Value>(
  items: readonly Item[],
  entry: (item: Item) => [string, Value],
): Record<string, Value> {
  return Object.fromEntries(items.map(entry));
}

/** Bookkeeping, of which the log says nothing. */
export function keep(rule: string, patch: Patch<State>): Procedure {
  return record({ name: 'noted', rule, patch });
}
