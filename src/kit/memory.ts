// A state never changes, so an answer about it holds. Only those about the latest states are worth their memory.
import { latelyDerivedFrom } from '../battlefield/memo';
import type { View } from '../engine/rule-set';

/** Hovering asks about more points than are worth keeping. */
const MOST_KEPT = 200;

/** A running game's `state` moves on, so the work gets this moment of it. */
function momentOf<V extends View>({ setup, state }: V): V {
  return { setup, state } as V;
}

export function perState<V extends View, T>(work: (view: V) => T): (view: V) => T {
  const slotFor = latelyDerivedFrom((_: V['state']): { known?: { answer: T } } => ({}));
  return (view) => {
    const slot = slotFor(view.state);
    slot.known ??= { answer: work(momentOf(view)) };
    return slot.known.answer;
  };
}

/** The model may be anything whose id tells one question from another. */
export function perModel<V extends View, Model extends { id: string }, T>(
  work: (view: V, model: Model) => T,
): (view: V, model: Model) => T {
  const answersIn = perState((_: V) => new Map<string, T>());
  return (view, model) => {
    const answers = answersIn(view);
    const known = answers.get(model.id);
    if (known !== undefined) return known;
    const answer = work(momentOf(view), model);
    answers.set(model.id, answer);
    return answer;
  };
}

/** Makes a store of the latest answers, for questions that have no end. */
export function perQuestion<T>(): (view: View, key: string, work: () => T) => T {
  const answersIn = perState((_: View) => new Map<string, T>());
  return (view, key, work) => {
    const answers = answersIn(view);
    if (answers.has(key)) return answers.get(key) as T;
    if (answers.size >= MOST_KEPT) answers.clear();
    const answer = work();
    answers.set(key, answer);
    return answer;
  };
}
