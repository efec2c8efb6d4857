// Small positions, for the lesson and the odds calculator.
import { applyPatch } from '../../../engine/facts';
import { type Duellists, duelPlaces, type Places, stagedModels } from '../../../kit/aids/staging';
import { freshActivation } from '../procedures/turns';
import { modelOf } from '../queries/models';
import type { State, View } from '../state';
import { keyed } from '../state/record';

/** The first turn, with only these models in the game, and side a's card just drawn. */
export function stage(view: View, places: Places): State {
  const models = stagedModels(view.state.models, places, { layer: 'ground' });
  const troops = Object.values(view.state.troops)
    .filter(({ id }) => Object.values(models).some(({ troop }) => troop === id))
    .map((troop) => ({ ...troop, acted: false, leader: troop.leader && troop.leader in places ? troop.leader : null }));
  const sides = troops.map(({ side }) => side);
  return {
    ...view.state,
    ...{ phase: 'activation', turn: 1, active: 'a', activation: freshActivation('a') },
    deck: { cards: sides.toSpliced(sides.indexOf('a'), 1), drawn: ['a'], delayed: [], due: true, faltering: [] },
    troops: keyed(troops, (troop) => [troop.id, troop]),
    models,
  };
}

export function duel(view: View, duellists: Duellists): State {
  const { id, troop } = modelOf(view, duellists[0].id);
  const start = stage(view, duelPlaces(duellists));
  return applyPatch(start, { troops: { [troop]: { acted: true } }, activation: { troop, models: [id] } });
}
