// Fighters that are moved against their will.

import { bearing, type Point, roundInches } from '../../../../battlefield/geometry/grid';
import { pushBody } from '../../../../battlefield/movement/pushes';
import { standRefusal } from '../../../../battlefield/placement/standing';
import type { Procedure } from '../../../../engine/procedure';
import type { Hit } from '../../queries/combat/hits';
import { bodyOf, distanceBetween, engagedWith, isOnTable, modelOf, statsOf, threatsTo } from '../../queries/models';
import { courseOf } from '../../queries/movement/routes';
import { isAcrossLowWall } from '../../queries/table';
import type { Model, View } from '../../state';
import { type GangsFact, onModel, record } from '../../state/record';
import { fall } from '../combat/hits';
import { BEARINGS, rollBearing, rollD6 } from '../dice';
import { confirm } from '../questions';

type Push = ReturnType<typeof pushBody>;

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

export function knocks(view: View, hit: Hit): boolean {
  const { s } = statsOf(view, modelOf(view, hit.target));
  return hit.weapon.traits.some(({ before }) => before === knockBack) && (hit.pushRoll ?? hit.natural) >= s;
}

function awayFrom(from: Point | undefined, { at }: Model): number | undefined {
  return from && Math.abs(from.x - at.x) + Math.abs(from.y - at.y) > 0.02 ? bearing(from, at) : undefined;
}

/** The ways that a push from there may go, each as likely as the next. */
export function bearingsFrom(from: Point | undefined, target: Model): number[] {
  const degrees = awayFrom(from, target);
  return degrees === undefined ? BEARINGS : [degrees];
}

/** Whether a push from there would be stopped short. One from dead centre goes any way, and is taken as clear. */
export function isBacked(view: View, target: Model, from: Point | undefined): boolean {
  const degrees = awayFrom(from, target);
  return degrees !== undefined && pushOf(view, target, degrees, 1).blocked;
}

/** The hit that knocks back gains a point of Damage. */
export function slammed(view: View, hits: readonly Hit[]): Hit[] {
  const first = hits.findIndex((hit) => knocks(view, hit));
  return hits.map((hit, index) => (index === first ? { ...hit, damage: hit.damage + 1 } : hit));
}

function* followUp(game: View, id: string, before: Model): Procedure {
  const [attacker, target] = [modelOf(game, id), modelOf(game, before.id)];
  if (!isOnTable(target) || target.posture !== before.posture || engagedWith(game, attacker).length > 0) return;
  const step = (axis: keyof Point): number => roundInches(attacker.at[axis] + target.at[axis] - before.at[axis]);
  const at = { x: step('x'), y: step('y'), z: step('z') };
  if (standRefusal(courseOf(game, attacker, { nears: [target.id] }), at)) return;
  const question = { side: attacker.side, topic: 'follow-up', model: id, target: target.id } as const;
  if (!(yield* confirm(question, { yes: 'Follow up', no: 'Stay' })))
    return yield* record({ name: 'stays-put', rule: 'knockback', model: id });
  const patch = onModel(id, { at });
  yield* record({ name: 'follows-up', rule: 'knockback', model: id, path: [attacker.at, at], patch });
}

export function* knockBack(game: View, landed: readonly [Hit, ...Hit[]]): Procedure<readonly Hit[]> {
  const [{ delivery, attacker, from, target: id }] = landed;
  const target = modelOf(game, id);
  const roller = { label: 'Knockback', rule: 'knockback', model: id, need: statsOf(game, target).s };
  const pushRoll = delivery === 'blast' ? yield* rollD6(game, roller) : undefined;
  const hits = landed.map((hit) => ({ ...hit, pushRoll }));
  if (!hits.some((hit) => knocks(game, hit))) {
    yield* record({ name: 'stands-ground', rule: 'knockback', model: id });
    return hits;
  }
  const striker = delivery === 'blow' ? modelOf(game, attacker) : undefined;
  const mayFollow = striker && !isAcrossLowWall(game, bodyOf(game, striker), bodyOf(game, target));
  const push = pushOf(game, target, awayFrom(from, target) ?? (yield* rollBearing()), 1);
  yield* shove(game, id, push, { name: push.blocked ? 'is-slammed' : 'is-knocked-back', rule: 'knockback' });
  if (mayFollow && push.moved > 0 && !push.fall) yield* followUp(game, striker.id, target);
  return push.blocked ? slammed(game, hits) : hits;
}
