// Spending Actions, and what that sets off.
import type { Procedure } from '../../../engine/procedure';
import { having } from '../queries/abilities';
import { type ActionsSpent, burnsForActions, COMBAT } from '../queries/actions';
import { is, modelOf, survivors } from '../queries/models';
import { actionsOf } from '../queries/notes';
import type { View } from '../state';
import { bookkeep, keyed, onModel, record } from '../state/record';
import { settle } from './combat/settle';
import { expire, markToExpire } from './conditions';

export function* burn(game: View, id: string): Procedure {
  for (const model of survivors(game, [id]).filter((each) => is(each, 'burning'))) {
    if (!model.scorched) yield* bookkeep('state-burning', onModel(id, { scorched: true }));
    yield* settle(game, [{ on: id, points: 1, rule: 'state-burning' }]);
  }
}

/** Spends Actions and carries them out. Then fire hurts those that were Burning as they began. */
export function* spendActions(game: View, spending: ActionsSpent, carryOut: () => Procedure): Procedure {
  const ids = Object.keys(spending);
  const burning = survivors(game, ids).filter(burnsForActions);
  yield* bookkeep('two-actions', {
    activation: { actions: keyed(ids, (id) => [id, [...actionsOf(game, id), ...(spending[id] ?? [])]]) },
  });
  yield* carryOut();
  for (const { id } of burning) for (const _ of spending[id] ?? []) yield* burn(game, id);
}

/** As `acting`, for a Combat Action: a curse or blessing that it begins under ends with it. */
export function* spendCombatAction(game: View, spending: ActionsSpent, carryOut: () => Procedure): Procedure {
  const ids = Object.keys(spending);
  for (const id of ids)
    for (const b of having(game, modelOf(game, id), 'pairsWithFight'))
      if (actionsOf(game, id).some((taken) => COMBAT.includes(taken)))
        yield* record({ name: 'declares', rule: b.ability.id, model: id, thing: b.ability.id });
  yield* markToExpire(game, ids, ['cursed', 'blessed']);
  yield* spendActions(game, spending, carryOut);
  yield* expire(game, ids, ['cursed', 'blessed']);
}
