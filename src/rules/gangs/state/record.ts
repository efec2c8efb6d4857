import type { Fact, Patch } from '../../../engine/facts';
import { establish, type Procedure } from '../../../engine/procedure';
import type { FactName } from '../display/wording';
import type { Model, State } from '.';

export type GangsFact = Fact<State> & { name: FactName };

export function record(fact: GangsFact): Procedure {
  return establish(fact);
}

export function onModel(id: string, changes: Patch<Model>): Patch<State> {
  return { fighters: { [id]: changes } };
}

/** A fact that changes one fighter and is about nothing else. */
export function mark(id: string, name: FactName, rule: string, changes: Patch<Model>): Procedure {
  return record({ name, rule, model: id, patch: onModel(id, changes) });
}

/** A change that the log has no line for. */
export function note(rule: string, patch: Patch<State>): Procedure {
  return record({ name: 'bookkeeping', rule, patch });
}
