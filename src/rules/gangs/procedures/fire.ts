// A burning fighter's activation.
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { modifier, sumOf, when } from '../../../kit/modifiers';
import { improvised } from '../queries/arms';
import { hitsOn } from '../queries/hits';
import { friendsWithin, isActive, modelOf } from '../queries/models';
import type { Model, View } from '../state';
import { mark } from '../state/record';
import { atLeast, rollPlain, sum } from './dice';
import { endActivationOf, pin } from './injuries';
import { pushOf, shove } from './knockback';
import { rollBearing } from './special-dice';
import { resolveHits } from './wounds';

export type Effort = 'beat-flames' | 'roll-out-flames';

export function helpAgainstFire(view: View, fighter: Model, effort: Effort): Modifier[] {
  const helpers = friendsWithin(view, fighter, 1).filter((friend) => isActive(view, friend));
  return [...modifier('on-fire', helpers.length), ...when(effort === 'roll-out-flames', 'stop-and-roll', 4)];
}

/** Not a check, so a natural 1 can do it. */
export function dousingNeed(view: View, fighter: Model, effort: Effort): number {
  return Math.max(1, 6 - sumOf(helpAgainstFire(view, fighter, effort)));
}

export function dousingChance(view: View, fighter: Model, effort: Effort): number {
  return atLeast(dousingNeed(view, fighter, effort));
}

export function* fightFire(game: View, id: string, effort: Effort): Procedure {
  const need = dousingNeed(game, modelOf(game, id), effort);
  yield* mark(id, 'fights-fire', 'on-fire', {});
  if (effort === 'roll-out-flames') yield* pin(game, id, 'stop-and-roll');
  if (sum(yield* rollPlain(game, { label: 'Put out the fire', rule: 'on-fire', model: id, need })) >= need)
    return yield* mark(id, 'stops-burning', 'on-fire', { burning: false });
  yield* endActivationOf(game, id);
  yield* mark(id, 'burns', 'on-fire', {});
  const source = { arm: improvised('Fire', { strength: 3, ap: -1, damage: 1 }), delivery: 'hazard' } as const;
  yield* resolveHits(game, [hitsOn(game, source, modelOf(game, id))(0)]);
  if (!isActive(game, modelOf(game, id))) return;
  const inches = sum(yield* rollPlain(game, { label: 'Run blindly', rule: 'on-fire', model: id }, 2));
  yield* shove(game, id, pushOf(game, modelOf(game, id), yield* rollBearing(), inches), {
    name: 'runs-burning',
    rule: 'on-fire',
  });
}
