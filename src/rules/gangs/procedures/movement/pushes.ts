// Fighters that are moved against their will.
import { type Push, pushBody } from '../../../../battlefield/movement/pushes';
import type { Procedure } from '../../../../engine/procedure';
import { distanceBetween, modelOf, threatsTo } from '../../queries/models';
import { courseOf } from '../../queries/movement/routes';
import type { Model, View } from '../../state';
import { type GangsFact, onModel, record } from '../../state/record';
import { fall } from '../combat/hits';

/** It stops 1" short of an enemy, which is not the same as being slammed into something. */
export function pushOf(view: View, fighter: Model, degrees: number, inches: number): Push {
  const threats = threatsTo(view, fighter);
  const nears = threats.filter((enemy) => distanceBetween(view, fighter, enemy) < 0.99).map(({ id }) => id);
  const push = pushBody(courseOf(view, fighter, { nears, isPushed: true }), degrees, inches);
  const shies = threats.some(({ id }) => id === push.by && !nears.includes(id));
  return { ...push, blocked: push.blocked && !shies };
}

export function* shove(game: View, id: string, push: Push, told: Pick<GangsFact, 'name' | 'rule'>): Procedure {
  const { at: start } = modelOf(game, id);
  const detail = { inches: push.moved };
  if (!push.fall)
    return yield* record({ ...told, model: id, detail, path: [start, push.at], patch: onModel(id, { at: push.at }) });
  yield* record({ ...told, model: id, detail });
  yield* fall(game, id, { ...push.fall, from: start });
}
