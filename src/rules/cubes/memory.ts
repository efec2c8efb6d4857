import type { Model, State, View } from './state';

/** Remembers an answer about a model. A state never changes, so the answer holds for as long as the state is kept. */
export function perModel<T>(work: (view: View, model: Model) => T): (view: View, model: Model) => T {
  const remembered = new WeakMap<State, Map<string, T>>();
  return ({ setup, state }, model) => {
    const answers = remembered.get(state) ?? new Map<string, T>();
    const answer = answers.get(model.id) ?? work({ setup, state }, model);
    remembered.set(state, answers.set(model.id, answer));
    return answer;
  };
}
