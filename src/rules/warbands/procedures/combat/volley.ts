import { uniq } from 'es-toolkit';
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf } from '../../../../engine/sides';
import type { RolledAttack } from '../../abilities/hooks';
import { has, ruleWith } from '../../queries/abilities';
import { type AttackOrder, aimAt, type Role } from '../../queries/combat/attack-forms';
import {
  canShootBack,
  type ShotAttacks,
  shootersAt,
  shotAt,
  shotCount,
  shotModifiers,
} from '../../queries/combat/shots';
import { modelOf, survivors, trackOf } from '../../queries/models';
import type { AttackForm, Model, View } from '../../state';
import { record } from '../../state/record';
import { frighten } from '../checks';
import { isSpared } from '../conditions';
import { rollAttacks, tellIfSafe, tellTemplate } from './attacks';
import { hits } from './hits';
import { fillIn } from './panels';
import { settle } from './settle';

export function shotsOf(
  view: View,
  orders: readonly AttackOrder[],
  role: Role,
): (ShotAttacks & { by: string; at: string })[] {
  return orders.flatMap(({ model, aims }) =>
    aims.map(({ id }) => ({ by: model, at: id, ...shotAt(view, modelOf(view, model), modelOf(view, id), role) })),
  );
}

export function startledBy(shots: readonly ShotAttacks[]): string[] {
  return uniq(shots.flatMap(({ startles }) => startles));
}

export function* startle(game: View, ids: readonly string[]): Procedure {
  for (const { id } of survivors(game, ids)) yield* frighten(game, id, 'shooting-at-friends');
}

/** Returns the friends that the shots came too close to. */
function* fire(game: View, orders: readonly AttackOrder[], role: Role): Procedure<string[]> {
  for (const { model, aims } of orders) {
    const modifiers = shotModifiers(game, modelOf(game, model));
    const detail = { sum: `#RA ${trackOf(game, modelOf(game, model)).ra}` };
    if (modifiers[0])
      yield* record({ name: 'counts-shots', rule: modifiers[0].rule, model, count: aims.length, modifiers, detail });
  }
  const blows: RolledAttack[] = [];
  const shots = shotsOf(game, orders, role);
  for (const { by, at, template, attacks, spares } of shots) {
    const rule = ruleWith(game, modelOf(game, by), 'template');
    if (template && rule) yield* tellTemplate(rule, template, { model: by, target: at, count: attacks.length });
    for (const id of spares) if (rule) yield* isSpared(game, id, rule);
    const rolled = yield* rollAttacks(game, attacks, role === 'defender' ? 'defensive-shot' : 'action-shoot');
    if (rule) yield* tellIfSafe(rolled, rule);
    blows.push(...rolled);
  }
  yield* settle(game, yield* hits(game, blows));
  return startledBy(shots);
}

/** A target's part of the answering panel, if it can shoot back at any of those who aimed at it. */
function replyOf(view: View, target: Model, orders: readonly AttackOrder[]): AttackForm[] {
  const count = shotCount(view, target, 'defender');
  const aims = survivors(view, shootersAt(orders, target.id))
    .filter((shooter) => canShootBack(view, target, shooter))
    .map(aimAt);
  // Only a template can do harm that its owner would rather avoid.
  const optional = has(view, target, 'template') || has(view, target, 'carries');
  return aims.length > 0 ? [{ model: target.id, label: target.name, count, aims, stances: [], optional }] : [];
}

export function repliesTo(view: View, orders: readonly AttackOrder[]): AttackForm[] {
  const targets = new Set(orders.flatMap(({ aims }) => aims.map(({ id }) => id)));
  return survivors(view, [...targets]).flatMap((target) => replyOf(view, target, orders));
}

export function* volley(game: View, orders: readonly AttackOrder[]): Procedure {
  const side = opponentOf(modelOf(game, orders[0]?.model ?? '').side);
  const startled = yield* fire(game, orders, 'attacker');
  const replies = yield* fillIn(side, 'shoot-back', repliesTo(game, orders));
  if (replies.length > 0) {
    yield* record({ name: 'shoots-back', rule: 'defensive-shot', side, count: replies.length });
    startled.push(...(yield* fire(game, replies, 'defender')));
  }
  yield* startle(game, startled);
}
