// Gaining and losing states.
import { uniq } from 'es-toolkit';
import type { Procedure } from '../../../engine/procedure';
import { exemption } from '../queries/abilities';
import { is, isOnTable, modelOf, survivors } from '../queries/models';
import { forgetting, noted, noting } from '../queries/notes';
import type { Condition, Note, View } from '../state';
import { bookkeep, onModel, record } from '../state/record';

export const OPPOSITES: Partial<Record<Condition, Condition>> = { cursed: 'blessed', blessed: 'cursed' };

export function remember(game: View, id: string, note: Note): Procedure {
  return bookkeep(note.rule, noting(game, id, note));
}

/** Whether a model is exempt from a rule. If so, the log says by which ability. */
export function* isSpared(game: View, id: string, rule: string): Procedure<boolean> {
  const by = exemption(game, modelOf(game, id), rule);
  if (by) yield* record({ name: 'is-spared', rule: by, model: id, thing: rule });
  return by !== undefined;
}

export function* inflict(game: View, id: string, state: Condition, rule: string): Procedure {
  const model = modelOf(game, id);
  const stateRule = `state-${state}`;
  if (!isOnTable(model) || (yield* isSpared(game, id, stateRule))) return;
  const opposite = OPPOSITES[state];
  if (opposite && is(model, opposite)) {
    yield* relieve(game, id, opposite, stateRule);
    return;
  }
  // A state that is gained again starts its term afresh.
  const renewed = forgetting(game, (note, holder) => holder === id && note.rule === stateRule);
  const patch = { ...renewed, ...onModel(id, { states: uniq([...model.states, state]) }) };
  yield* record({ name: 'gains-state', rule, model: id, thing: stateRule, patch });
}

export function* relieve(game: View, id: string, state: Condition, rule: string): Procedure {
  const model = modelOf(game, id);
  if (!is(model, state)) return;
  const changes = {
    states: model.states.filter((each) => each !== state),
    ...(state === 'burning' && { scorched: false }),
  };
  yield* record({ name: 'loses-state', rule, model: id, thing: `state-${state}`, patch: onModel(id, changes) });
}

/** Marks the states that will end with the Action or Activation that is beginning. */
export function* markToExpire(game: View, ids: readonly string[], states: readonly Condition[]): Procedure {
  for (const model of survivors(game, ids))
    for (const state of states) if (is(model, state)) yield* remember(game, model.id, { rule: `state-${state}` });
}

export function* expire(game: View, ids: readonly string[], states: readonly Condition[]): Procedure {
  for (const { id } of survivors(game, ids))
    for (const state of states)
      if (noted(game, id, `state-${state}`)) yield* relieve(game, id, state, `state-${state}`);
}

export function* heal(game: View, id: string, points: number, rule: string): Procedure {
  const { damage } = modelOf(game, id);
  const count = Math.min(damage, points);
  if (count > 0)
    yield* record({ name: 'heals', rule, model: id, count, patch: onModel(id, { damage: damage - count }) });
}
