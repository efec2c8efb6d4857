import type { Fact, Patch } from '../../../engine/facts';
import { establish, type Procedure } from '../../../engine/procedure';
import type { FactName } from '../display/wording';
import type { Model, State } from '.';

export function record(fact: Fact<State> & { name: FactName }): Procedure {
  return establish(fact);
}

export function onModel(id: string, changes: Patch<Model>): Patch<State> {
  return { models: { [id]: changes } };
}
