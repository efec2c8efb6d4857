import type { View } from './rule-set';

/** Remembers an answer about a model. A state never changes, so the answer holds for as long as the state is kept. */
export function perModel<V extends View, Model extends { id: string }, T>(
  work: (view: V, model: Model) => T,
): (view: V, model: Model) => T {
  const remembered = new WeakMap<V['state'], Map<string, T>>();
  return (view, model) => {
    const { setup, state } = view;
    const answers = remembered.get(state) ?? new Map<string, T>();
    // A running game's `state` moves on, so the work gets this moment of it.
    const answer = answers.get(model.id) ?? work({ setup, state } as V, model);
    remembered.set(state, answers.set(model.id, answer));
    return answer;
  };
}
