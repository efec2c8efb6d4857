// The ways that a fighter goes down.

import { bearing, type Point } from '../../../../battlefield/geometry/grid';
import type { Patch } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import {
  areInContact,
  enemiesOf,
  isInjured,
  isOnTable,
  isStanding,
  modelOf,
  onTable,
  toughnessOf,
} from '../../queries/models';
import type { State, View } from '../../state';
import { bookkeep, onModel, record, recordChange } from '../../state/record';
import type { Injury } from '../dice';
import { scoreLoss } from '../missions';

/** Friends test their nerve once for each fighter that an action brings down, and never for End phase losses. */
function asCasualty({ state }: View, id: string, at = state.fighters[id]?.at): Patch<State> {
  const isNew = state.phase === 'action' && !state.casualties.some(({ fighter }) => fighter === id);
  return isNew && at ? { casualties: [...state.casualties, { fighter: id, at }] } : {};
}

export function* endActivationOf(game: View, id: string): Procedure {
  if (game.state.activation?.fighter === id) yield* bookkeep('activation', { activation: { spent: 2 } });
}

/** `at` is where it was lost, if that was part of the way through a move. */
export function* takeOutOfAction(game: View, id: string, rule: string, at?: Point): Procedure {
  if (!isOnTable(modelOf(game, id))) return;
  const patch = { ...onModel(id, { status: 'out-of-action', ready: false, at }), ...asCasualty(game, id, at) };
  yield* record({ name: 'goes-out', rule, model: id, patch });
  yield* scoreLoss(game, modelOf(game, id));
}

function* injureSeriously(game: View, id: string): Procedure {
  const patch = { ...onModel(id, { posture: 'seriously-injured' }), ...asCasualty(game, id) };
  yield* record({ name: 'is-seriously-injured', rule: 'serious-injury', model: id, patch });
}

/** Applies every result of one Injury roll. */
export function* suffer(game: View, id: string, injuries: readonly Injury[]): Procedure {
  if (injuries.includes('out-of-action')) return yield* takeOutOfAction(game, id, 'out-of-action');
  const fighter = modelOf(game, id);
  const cuts = injuries.filter((injury) => injury === 'flesh-wound').length;
  const left = toughnessOf(game, fighter) - cuts;
  if (left <= 0) return yield* takeOutOfAction(game, id, 'flesh-wound');
  if (cuts > 0) {
    const patch = onModel(id, { fleshWounds: fighter.fleshWounds + cuts });
    const name = cuts > 1 ? 'takes-flesh-wounds' : 'takes-flesh-wound';
    yield* record({ name, rule: 'flesh-wound', model: id, count: left, patch });
  }
  if (injuries.includes('serious-injury') && !isInjured(fighter)) yield* injureSeriously(game, id);
}

export function* pin(game: View, id: string, rule: string): Procedure {
  const fighter = modelOf(game, id);
  if (isOnTable(fighter) && isStanding(fighter)) yield* recordChange(id, 'is-pinned', rule, { posture: 'pinned' });
}

/** A Pinned fighter that a standing enemy touches gets up to face it. That may bring the next one up too. */
export function* standUpEngaged(game: View): Procedure {
  for (const fighter of onTable(game).filter(({ posture }) => posture === 'pinned')) {
    const enemy = enemiesOf(game, fighter).find((each) => isStanding(each) && areInContact(game, fighter, each));
    if (!enemy) continue;
    yield* recordChange(fighter.id, 'is-forced-up', 'engaged', {
      posture: 'standing',
      facing: bearing(fighter.at, enemy.at),
    });
    return yield* standUpEngaged(game);
  }
}
