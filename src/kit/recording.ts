// How rules record facts, and the patches that nearly every fact carries.
import type { Fact, Patch } from '../engine/facts';
import { establish, type Procedure } from '../engine/procedure';
import type { SideId } from '../engine/sides';

interface WithSides {
  sides: Record<SideId, unknown>;
}

/** `Name` narrows facts to those that a rule set has words for. */
interface Recorder<State extends WithSides, Model, Name extends string> {
  record(fact: Fact<State> & { name: Name }): Procedure;
  /** Records a change that the log has no line for. */
  bookkeep(rule: string, patch: Patch<State>): Procedure;
  onModel(id: string, changes: Patch<Model>): Patch<State>;
  onModels(models: readonly { id: string }[], changes: Patch<Model>): Patch<State>;
  onSide(side: SideId, changes: Patch<State['sides'][SideId]>): Patch<State>;
}

/** What a rule set's saved games call its models, and its facts that have no line in the log. */
interface StoredNames<State, Name> {
  models: keyof State;
  bookkeeping: Name;
}

export function recorderOf<State extends WithSides, Model, Name extends string>(
  names: StoredNames<State, Name>,
): Recorder<State, Model, Name> {
  function record(fact: Fact<State>): Procedure {
    return establish(fact);
  }
  function bookkeep(rule: string, patch: Patch<State>): Procedure {
    return record({ name: names.bookkeeping, rule, patch });
  }
  const within = (key: keyof State, changes: object): Patch<State> => ({ [key]: changes }) as Patch<State>;
  return {
    record,
    bookkeep,
    onModel: (id, changes) => within(names.models, { [id]: changes }),
    onModels: (models, changes) => within(names.models, Object.fromEntries(models.map(({ id }) => [id, changes]))),
    onSide: (side, changes) => within('sides', { [side]: changes }),
  };
}
