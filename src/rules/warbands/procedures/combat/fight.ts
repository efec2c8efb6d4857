// The Fight, step by step. F0 happens during each Charge (movement.ts), and F1 is the attacker's panel.

import { uniq } from 'es-toolkit';
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf, type SideId } from '../../../../engine/sides';
import type { PendingDamage } from '../../abilities/hooks';
import { having } from '../../queries/abilities';
import { type AttackOrder, type Role, stanceOf, stancesOpen } from '../../queries/combat/attack-forms';
import {
  attackCount,
  attackersOn,
  attacksOf,
  countModifiers,
  defendersIn,
  isPursuit,
  isReaching,
  type MeleeExchange,
  type Swing,
  swingsOf,
} from '../../queries/combat/melee';
import { beyondAnswer, strikeForm, strikesLeft, withinCaps } from '../../queries/combat/strikes';
import { isOnTable, modelOf, survivors, trackOf } from '../../queries/models';
import { forgetting, hasCharged } from '../../queries/notes';
import type { Model, Note, View } from '../../state';
import { bookkeep, record, remark } from '../../state/record';
import { rollAttacks } from './attacks';
import { earlySwings } from './early';
import { hits } from './hits';
import { fillIn, takeStances } from './panels';
import { settle } from './settle';

/** A Troop's Fight, from its declaration to its end. */
export function* fight(game: View, exchange: MeleeExchange): Procedure {
  yield* takeStances(game, exchange.orders); // F1
  for (const { model, aims } of exchange.orders) yield* tellCount(game, modelOf(game, model), aims.length, 'attacker');
  const victors = yield* resolveExchange(game, exchange, doomedIn(exchange.orders)); // F2 to F8
  yield* pursue(game, victors); // F9
  yield* withdraw(game, exchange); // F10
  yield* forget(game, 'fight');
}

/** F2 to F8. Returns the attackers that hit an enemy which was then destroyed. */
export function* resolveExchange(
  game: View,
  exchange: MeleeExchange,
  doomed?: ReadonlyMap<string, string>,
): Procedure<string[]> {
  const defending = opponentOf(modelOf(game, exchange.orders[0]?.model ?? '').side);
  yield* guard(game, exchange, defending); // F2
  yield* impact(game, exchange); // F3
  const early = yield* earlySwings(game, exchange); // F4
  const first = yield* rollSwings(game, exchange, early, 'action-fight');
  const cutDown = yield* settle(game, first);
  const rest = remaining(game, exchange, early);
  yield* tellLost(game, exchange, early, rest);
  const harms = yield* rollSwings(game, exchange, rest, 'action-fight'); // F5
  yield* silence(game, exchange, harms); // F6
  const answers = yield* strikeBack(game, exchange, defending, { early, harms }); // F7
  const fallen = [...cutDown, ...(yield* settle(game, [...harms, ...answers], doomed))]; // F8
  yield* forget(game, 'exchange');
  const slaying = [...first, ...harms].flatMap(({ on, blow }) =>
    blow?.hit && !blow.defensive && fallen.includes(on) && modelOf(game, on).owner === defending ? blow.by : [],
  );
  return uniq(slaying);
}

/** The models that have declared their own end, each with the ability. */
export function doomedIn(orders: readonly AttackOrder[]): Map<string, string> {
  return new Map(
    orders.flatMap(({ model, stances }) =>
      stances.filter(({ rule }) => stanceOf(rule)?.fatal).map(({ rule }) => [model, rule] as const),
    ),
  );
}

function* tellCount(game: View, model: Model, count: number, role: Role): Procedure {
  const modifiers = countModifiers(game, model, role);
  const name = role === 'defender' ? 'counts-strikes' : 'counts-attacks';
  const detail = { sum: `#MA ${trackOf(game, model).ma}` };
  if (modifiers[0]) yield* record({ name, rule: modifiers[0].rule, model: model.id, count, modifiers, detail });
}

export function* guard(game: View, exchange: MeleeExchange, side: SideId): Procedure {
  const forms = defendersIn(game, exchange).flatMap((defender) => {
    const stances = stancesOpen(game, defender, 'guard', strikesLeft(game, defender, []));
    return stances.length > 0
      ? { model: defender.id, label: defender.name, count: 0, aims: [], stances, optional: false }
      : [];
  });
  yield* takeStances(game, yield* fillIn(side, 'guard', forms, { bout: exchange }));
}

export function* impact(game: View, exchange: MeleeExchange): Procedure {
  if (isPursuit(exchange)) return;
  for (const defender of defendersIn(game, exchange))
    for (const charger of attackersOn(exchange, defender.id).filter((id) => hasCharged(game, id, defender.id)))
      for (const b of having(game, modelOf(game, charger), 'onImpact', 'melee')) yield* b.ability.onImpact(b, defender);
}

function* rollSwings(
  game: View,
  exchange: MeleeExchange,
  swings: readonly Swing[],
  rule: string,
): Procedure<PendingDamage[]> {
  return yield* hits(game, yield* rollAttacks(game, attacksOf(game, exchange, swings), rule));
}

/** The declared attacks still to make. One that was hurt early may have fewer now, and loses the last declared.
 * One by Reach is lost with the friend that it was to go over. */
export function remaining(view: View, exchange: MeleeExchange, early: readonly Swing[]): Swing[] {
  return exchange.orders.flatMap((order) => {
    const model = modelOf(view, order.model);
    if (!isOnTable(model)) return [];
    const isSingle = exchange.kind !== 'fight' || exchange.passing.includes(model.id);
    const most = order.stances.reduce(
      (count, { rule }) => stanceOf(rule)?.attacks?.(count, count) ?? count,
      attackCount(view, model),
    );
    const made = early.find(({ by }) => by === model.id);
    const spent = order.aims.findIndex(({ id }) => id === made?.aim.id);
    const aims = order.aims
      .filter((_, index) => index !== spent)
      .map((aim) => (aim.reach ? { ...aim, targets: aim.targets.filter((id) => isReaching(view, model, id)) } : aim));
    const left = Math.max(0, (isSingle ? 1 : most) - (made ? 1 : 0));
    return swingsOf([{ ...order, aims: aims.slice(0, left) }], 'attacker');
  });
}

function* tellLost(game: View, { orders }: MeleeExchange, early: readonly Swing[], rest: readonly Swing[]): Procedure {
  const kept = [...early, ...rest.filter(({ aim }) => survivors(game, aim.targets).length > 0)];
  for (const { model, aims } of orders) {
    const count = aims.length - kept.filter(({ by }) => by === model).length;
    if (count > 0 && isOnTable(modelOf(game, model))) yield* remark('loses-attacks', 'action-fight', { model, count });
  }
}

function* silence(game: View, exchange: MeleeExchange, harms: readonly PendingDamage[]): Procedure {
  for (const defender of defendersIn(game, exchange))
    for (const [by, rule] of new Map(beyondAnswer(game, defender, harms).map((each) => [each.by, each.ability])))
      yield* record({ name: 'is-silenced', rule, model: defender.id, target: by });
}

function* strikeBack(
  game: View,
  exchange: MeleeExchange,
  side: SideId,
  past: { early: Swing[]; harms: PendingDamage[] },
): Procedure<PendingDamage[]> {
  const forms = defendersIn(game, exchange).flatMap((defender) => strikeForm(game, exchange, defender, past));
  const orders = yield* fillIn(side, 'strike-back', forms, { bout: exchange, harms: past.harms });
  if (orders.length === 0) return [];
  yield* record({ name: 'strikes-back', rule: 'defensive-strike', side, count: orders.length });
  yield* takeStances(game, orders);
  for (const { model, aims } of orders) yield* tellCount(game, modelOf(game, model), aims.length, 'defender');
  return yield* rollSwings(game, exchange, withinCaps(exchange, swingsOf(orders, 'defender')), 'defensive-strike');
}

export function* pursue(game: View, victors: readonly string[]): Procedure {
  for (const id of victors)
    for (const victor of survivors(game, [id]))
      for (const b of having(game, victor, 'pursue', 'melee')) yield* b.ability.pursue(b);
}

function* withdraw(game: View, { orders }: MeleeExchange): Procedure {
  for (const { model, aims, stances } of orders) {
    const attacker = modelOf(game, model);
    const defender = aims
      .flatMap(({ targets }) => targets.map((id) => modelOf(game, id)))
      .find(({ owner }) => owner !== attacker.side);
    if (!isOnTable(attacker) || !defender) continue;
    for (const stance of stances.map(({ rule }) => stanceOf(rule)))
      if (stance?.afterwards) yield* stance.afterwards(game, attacker, defender);
  }
}

export function* forget(game: View, lasts: Note['lasts']): Procedure {
  const patch = forgetting(game, (note) => note.lasts === lasts);
  if (patch.activation) yield* bookkeep('action-fight', patch);
}
