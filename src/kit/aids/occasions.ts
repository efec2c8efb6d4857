import type { Occasion } from '../../display/reminders';
import type { Fact } from '../../engine/facts';

/** A rule set's `occasionsOf`, from the names of the facts in which a model shoots, and in which it is hit. */
export function occasionsByName(shots: readonly string[], hits: readonly string[]): (fact: Fact) => Occasion[] {
  return ({ name, model }) => {
    if (model === undefined) return [];
    if (shots.includes(name)) return [{ model, moment: 'shoots' }];
    return hits.includes(name) ? [{ model, moment: 'is-hit' }] : [];
  };
}
