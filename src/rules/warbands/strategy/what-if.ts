// The game as it would be after an Action, for weighing what could follow it.
import { applyPatch } from '../../../engine/facts';
import { idsOf } from '../queries/models';
import { actionsOf, noting } from '../queries/notes';
import type { Model, Note, View } from '../state';
import { keyed } from '../state/record';

/** The game as it would be once some models had spent an Action. */
export function havingSpent(view: View, models: readonly Model[], action: string): View {
  const actions = keyed(models, ({ id }) => [id, [...actionsOf(view, id), action]]);
  return { setup: view.setup, state: applyPatch(view.state, { activation: { actions } }) };
}

export function havingNoted(view: View, models: readonly Model[], note: Note): View {
  return { setup: view.setup, state: applyPatch(view.state, noting(view, idsOf(models), note)) };
}
