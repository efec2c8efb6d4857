// A burning fighter's activation.
import type { Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import { modifier, sumOf, when } from '../../../../kit/modifiers';
import { atLeast } from '../../queries/checks';
import { hazardOn } from '../../queries/combat/hits';
import { friendsWithin, isActive, modelOf } from '../../queries/models';
import { improvised, type Weapon } from '../../queries/weapons';
import type { Model, View } from '../../state';
import { recordChange } from '../../state/record';
import { roll2D6, rollBearing, rollsAtLeast } from '../dice';
import { pushOf, shove } from '../movement/pushes';
import { resolveHits } from './hits';
import { endActivationOf, pin } from './injuries';

export type DousingAction = 'beat-flames' | 'roll-out-flames';

export const fireProfile = (): Weapon => improvised('Fire', { strength: 3, ap: -1, damage: 1 });

export function helpAgainstFire(view: View, fighter: Model, action: DousingAction): Modifier[] {
  const helpers = friendsWithin(view, fighter, 1).filter((friend) => isActive(view, friend));
  return [...modifier('on-fire', helpers.length), ...when(action === 'roll-out-flames', 'stop-and-roll', 4)];
}

/** Not a check, so a natural 1 can do it. */
export function dousingNeed(view: View, fighter: Model, action: DousingAction): number {
  return Math.max(1, 6 - sumOf(helpAgainstFire(view, fighter, action)));
}

export function dousingChance(view: View, fighter: Model, action: DousingAction): number {
  return atLeast(dousingNeed(view, fighter, action));
}

export function* fightFire(game: View, id: string, action: DousingAction): Procedure {
  const need = dousingNeed(game, modelOf(game, id), action);
  yield* recordChange(id, 'fights-fire', 'on-fire', {});
  if (action === 'roll-out-flames') yield* pin(game, id, 'stop-and-roll');
  if (yield* rollsAtLeast(game, { label: 'Put out the fire', rule: 'on-fire', model: id }, need))
    return yield* recordChange(id, 'stops-burning', 'on-fire', { burning: false });
  yield* endActivationOf(game, id);
  yield* recordChange(id, 'burns', 'on-fire', {});
  yield* resolveHits(game, [hazardOn(game, fireProfile(), modelOf(game, id))]);
  if (!isActive(game, modelOf(game, id))) return;
  const inches = yield* roll2D6(game, { label: 'Run blindly', rule: 'on-fire', model: id });
  const run = pushOf(game, modelOf(game, id), yield* rollBearing(), inches);
  yield* shove(game, id, run, { name: 'runs-burning', rule: 'on-fire' });
}
