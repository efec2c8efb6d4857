// Small positions, for the lesson and the odds calculator.
import type { Point } from '../../../battlefield/geometry/grid';
import { applyPatch } from '../../../engine/facts';
import type { Duellists } from '../../../kit/aids';
import { freshActivation } from '../procedures/activation';
import { modelOf } from '../queries/models';
import type { State, View } from '../state';
import { keyed } from '../state/record';

/** The first turn, with only these models in the game, and side a's card just drawn. Side a faces north. */
export function stage(view: View, places: Record<string, Point>): State {
  const cast = Object.entries(places).map(([id, at]) => {
    const model = modelOf(view, id);
    return {
      ...model,
      status: 'on-table' as const,
      layer: 'ground' as const,
      at,
      facing: model.side === 'a' ? 0 : 180,
    };
  });
  const troops = Object.values(view.state.troops)
    .filter(({ id }) => cast.some(({ troop }) => troop === id))
    .map((troop) => ({ ...troop, acted: false, leader: troop.leader && troop.leader in places ? troop.leader : null }));
  const sides = troops.map(({ side }) => side);
  return {
    ...view.state,
    ...{ phase: 'activation', turn: 1, active: 'a', activation: freshActivation('a') },
    deck: { cards: sides.toSpliced(sides.indexOf('a'), 1), drawn: ['a'], delayed: [], due: true, faltering: [] },
    troops: keyed(troops, (troop) => [troop.id, troop]),
    models: keyed(cast, (model) => [model.id, model]),
  };
}

export function duel(view: View, [attacker, target]: Duellists): State {
  const { troop } = modelOf(view, attacker.id);
  const start = stage(view, { [attacker.id]: attacker.at, [target.id]: target.at });
  return applyPatch(start, { troops: { [troop]: { acted: true } }, activation: { troop, models: [attacker.id] } });
}
