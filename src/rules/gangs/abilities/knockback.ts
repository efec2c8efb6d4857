import { bearing, type Point, roundInches } from '../../../battlefield/geometry/grid';
import type { Push } from '../../../battlefield/movement/pushes';
import { standRefusal } from '../../../battlefield/placement/standing';
import { evenly, merged, type Odds } from '../../../dice/odds';
import { type Procedure, withOdds } from '../../../engine/procedure';
import { BEARINGS, rollBearing, rollsAtLeast } from '../procedures/dice';
import { pushOf, shove } from '../procedures/movement/pushes';
import { confirm } from '../procedures/questions';
import { type Hit, type Hits, isCentredOn } from '../queries/combat/hits';
import { bodyOf, engagedWith, isOnTable, modelOf } from '../queries/models';
import { dropBeside } from '../queries/movement/falls';
import { courseOf } from '../queries/movement/routes';
import { isAcrossLowWall } from '../queries/table';
import type { Model, View } from '../state';
import { onModel, record } from '../state/record';
import type { Trait } from './hooks';

/** Pushes that end alike are one to the odds. */
function pushKey(view: View, target: Model, { at, blocked, fall }: Push): string {
  const drop = fall ? undefined : dropBeside(view, { ...target, at });
  return String([blocked, fall?.height, fall?.pitfall, drop?.height, drop?.pitfall, drop?.railed]);
}

function* pushAnyWay(game: View, target: Model): Procedure<Push> {
  return pushOf(game, target, yield* rollBearing(), 1);
}

function* pushFrom(game: View, from: Point | undefined, target: Model): Procedure<Push> {
  if (from && !isCentredOn(from, target)) return pushOf(game, target, bearing(from, target.at), 1);
  const pushes = (): Odds<Push> => evenly(BEARINGS.map((degrees) => pushOf(game, target, degrees, 1)));
  return yield* withOdds(pushAnyWay(game, target), () => merged(pushes(), (push) => pushKey(game, target, push)));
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

function* knockBack(game: View, hits: Hits): Procedure<readonly Hit[]> {
  const [{ delivery, attacker, from, target: model, targetStrength }] = hits;
  const target = modelOf(game, model);
  const roller = { label: 'Knockback', rule: 'knockback', model };
  const isBlown = delivery === 'blast' && (yield* rollsAtLeast(game, roller, targetStrength));
  const pusher = hits.find(({ amendedBy }) => isBlown || amendedBy.includes('knockback'));
  if (!pusher) {
    yield* record({ name: 'stands-ground', rule: 'knockback', model });
    return hits;
  }
  const striker = delivery === 'blow' ? modelOf(game, attacker) : undefined;
  const mayFollow = striker && !isAcrossLowWall(game, bodyOf(game, striker), bodyOf(game, target));
  const push = yield* pushFrom(game, from, target);
  yield* shove(game, model, push, { name: push.blocked ? 'is-slammed' : 'is-knocked-back', rule: 'knockback' });
  if (mayFollow && push.moved > 0 && !push.fall) yield* followUp(game, striker.id, target);
  return push.blocked ? hits.with(hits.indexOf(pusher), { ...pusher, damage: pusher.damage + 1 }) : hits;
}

export const KNOCKBACK: Trait = {
  id: 'knockback',
  name: 'Knockback',
  text: 'A natural hit roll that reaches the target’s Strength pushes it 1" straight back, or adds 1 Damage if something is in the way. A Blast rolls a D6 for each victim. In close combat the attacker may follow.',
  // It only marks the hits that push.
  amend: ({ delivery, natural, targetStrength }) =>
    delivery !== 'blast' && natural >= targetStrength ? {} : undefined,
  before: knockBack,
};
