// Nerve tests and rallying.

import type { Procedure } from '../../../../engine/procedure';
import type { SideId } from '../../../../engine/sides';
import { modifier } from '../../../../kit/modifiers';
import type { Check } from '../../queries/checks';
import { bodyOf, checkOf, friendsWithin, isInjured, isOnTable, modelOf, onTable } from '../../queries/models';
import { isWithin } from '../../queries/table';
import type { Casualty, Model, View } from '../../state';
import { bookkeep, record, recordChange } from '../../state/record';
import { endActivationOf, standUpEngaged } from '../combat/injuries';
import { passes } from '../dice';
import { runForCover } from '../movement/run-for-cover';

const NERVE_RANGE = 3;

function nerveCheck(view: View, fighter: Model, label: string, rule: string): Check {
  const steady = friendsWithin(view, fighter, NERVE_RANGE).filter((friend) => !friend.broken && !isInjured(friend));
  return checkOf(view, fighter, 'cl', { label, rule, modifiers: modifier('steady-friends', steady.length) });
}

function witnessesOf(view: View, { fighter: id, at }: Casualty): Model[] {
  const casualty = { ...modelOf(view, id), at };
  const sawIt = (friend: Model): boolean => isWithin(view, bodyOf(view, friend), bodyOf(view, casualty), NERVE_RANGE);
  return onTable(view, casualty.side).filter((friend) => friend.id !== id && !friend.broken && sawIt(friend));
}

/** Once an action is over. Those who break may be cut down as they run, which tests their own friends. */
export function* testNerve(game: View): Procedure {
  while (game.state.casualties.length > 0) {
    const witnesses = game.state.casualties.flatMap((casualty) => witnessesOf(game, casualty));
    yield* bookkeep('activation', { casualties: [] });
    const shaken = new Set<string>();
    for (const witness of witnesses)
      if (!shaken.has(witness.id) && !(yield* passes(game, nerveCheck(game, witness, 'Nerve', 'nerve'))))
        shaken.add(witness.id);
    for (const id of new Set(witnesses.map((witness) => witness.id)))
      if (!shaken.has(id)) yield* record({ name: 'keeps-nerve', rule: 'nerve', model: id });
    for (const id of shaken) {
      yield* recordChange(id, 'breaks', 'broken', { broken: true, ready: false });
      yield* endActivationOf(game, id);
    }
    for (const id of shaken) if (isOnTable(modelOf(game, id))) yield* runForCover(game, id);
    yield* standUpEngaged(game);
  }
}

export function* rally(game: View, side: SideId): Procedure {
  for (const fighter of onTable(game, side).filter(({ broken }) => broken))
    if (yield* passes(game, nerveCheck(game, fighter, 'Rally', 'rally')))
      yield* recordChange(fighter.id, 'rallies', 'rally', { broken: false });
    else yield* record({ name: 'stays-broken', rule: 'rally', model: fighter.id });
}
