// Whose Activation may come next, and how one begins.
import { batchesOf } from '../../../engine/lists';
import type { Procedure } from '../../../engine/procedure';
import type { SideId } from '../../../engine/sides';
import { having } from '../abilities';
import { activationOf, armyOf, modelOf, troopOf } from '../queries/models';
import type { Activation, Model, View } from '../state';
import { beginTerm } from './conditions';

/** The models of a side that are still to act in this phase, by Troop. */
export function troopsWaiting(view: View, side: SideId): Model[][] {
  const isScouting = view.state.phase === 'pre-battle';
  const waiting = armyOf(view, side).filter(
    (model) => !troopOf(view, model).acted && (!isScouting || having(view, model, 'scouts').length > 0),
  );
  return batchesOf(waiting, ({ troop }) => troop);
}

export function freshActivation(side: SideId): Activation {
  return { side, troop: null, models: [], actions: {}, notes: {}, resolved: [], thralls: [], slates: [], step: null };
}

/** What happens as some models' Activation begins. */
export function* openFor(game: View, ids: readonly string[]): Procedure {
  if (ids.length === 0 || game.state.phase === 'pre-battle') return;
  yield* beginTerm(game, ids, ['stunned', 'disabled']);
  for (const { id } of armyOf(game, activationOf(game).side))
    for (const b of having(game, modelOf(game, id), 'onActivation')) yield* b.ability.onActivation(b);
}
