import type { Fact, Patch } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { recorderOf } from '../../../kit/recording';
import type { FactName } from '../display/wording';
import type { Model, State } from '.';

export type GangsFact = Fact<State> & { name: FactName };

export const { record, bookkeep, onModel, onModels, onSide } = recorderOf<State, Model, FactName>({
  models: 'fighters',
  bookkeeping: 'bookkeeping',
});

/** A fact that changes one fighter and is about nothing else. */
export function recordChange(id: string, name: FactName, rule: string, changes: Patch<Model>): Procedure {
  return record({ name, rule, model: id, patch: onModel(id, changes) });
}

/** Tells what one of a fighter's abilities has just done. */
export function recordAbility(id: string, rule: string, thing: string, changes?: Patch<Model>): Procedure {
  return record({ name: 'ability-applies', rule, model: id, thing, patch: changes && onModel(id, changes) });
}
