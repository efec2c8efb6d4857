import type { State, View } from './state';

/** Hovering asks about more points than are worth keeping. */
const MOST_KEPT = 200;

/** Makes a store of answers, each kept under a key for as long as its state is. */
export function perState<T>(): (view: View, key: string, work: () => T) => T {
  const remembered = new WeakMap<State, Map<string, T>>();
  return ({ state }, key, work) => {
    const answers = remembered.get(state) ?? new Map<string, T>();
    if (answers.has(key)) return answers.get(key) as T;
    if (answers.size >= MOST_KEPT) answers.clear();
    const answer = work();
    remembered.set(state, answers.set(key, answer));
    return answer;
  };
}
