// The Fight, step by step. F0 happens during each Charge (movement/travel.ts), and F1 is the attacker's panel.
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf, type SideId } from '../../../../engine/sides';
import { having } from '../../abilities';
import type { Harm } from '../../abilities/hooks';
import {
  attackCount,
  attackersOn,
  attacksOf,
  type Bout,
  countModifiers,
  defendersIn,
  isReaching,
  type Swing,
  swingsOf,
} from '../../queries/combat/melee';
import { beyondAnswer, strikeSlate, strikesLeft, withinCaps } from '../../queries/combat/strikes';
import { isOnTable, modelOf, survivors, trackOf } from '../../queries/models';
import { forgetting, hasCharged } from '../../queries/notes';
import type { Model, Note, View } from '../../state';
import { keep, record, remark } from '../../state/record';
import { rollAttacks } from './attacks';
import { earlySwings } from './early';
import { hits } from './hits';
import { settle } from './settle';
import { fillIn, type Order, type Role, stanceOf, stancesOpen, takeStances } from './slates';

/** A Troop's Fight, from its declaration to its end. */
export function* fight(game: View, bout: Bout): Procedure {
  yield* takeStances(game, bout.orders); // F1
  for (const { model, aims } of bout.orders) yield* tellCount(game, modelOf(game, model), aims.length, 'attacker');
  const victors = yield* exchange(game, bout, doomedIn(bout.orders)); // F2 to F8
  yield* pursue(game, victors); // F9
  yield* withdraw(game, bout); // F10
  yield* forget(game, 'fight');
}

/** F2 to F8. Returns the attackers that hit an enemy which was then destroyed. */
export function* exchange(game: View, bout: Bout, doomed?: ReadonlyMap<string, string>): Procedure<string[]> {
  const defending = opponentOf(modelOf(game, bout.orders[0]?.model ?? '').side);
  yield* guard(game, bout, defending); // F2
  yield* impact(game, bout); // F3
  const early = yield* earlySwings(game, bout); // F4
  const first = yield* swing(game, bout, early, 'action-fight');
  const cutDown = yield* settle(game, first);
  const rest = remaining(game, bout, early);
  yield* tellLost(game, bout, early, rest);
  const harms = yield* swing(game, bout, rest, 'action-fight'); // F5
  yield* silence(game, bout, harms); // F6
  const answers = yield* strikeBack(game, bout, defending, { early, harms }); // F7
  const fallen = [...cutDown, ...(yield* settle(game, [...harms, ...answers], doomed))]; // F8
  yield* forget(game, 'exchange');
  const slaying = [...first, ...harms].flatMap(({ on, blow }) =>
    blow?.hit && !blow.defensive && fallen.includes(on) && modelOf(game, on).owner === defending ? blow.by : [],
  );
  return [...new Set(slaying)];
}

/** The models that have declared their own end, each with the ability. */
export function doomedIn(orders: readonly Order[]): Map<string, string> {
  return new Map(
    orders.flatMap(({ model, stances }) =>
      stances.filter(({ rule }) => stanceOf(rule)?.fatal).map(({ rule }) => [model, rule] as const),
    ),
  );
}

function* tellCount(game: View, model: Model, count: number, role: Role): Procedure {
  const modifiers = countModifiers(game, model, role);
  const [first] = modifiers;
  const detail = { sum: `#MA ${trackOf(game, model).ma}` };
  if (first)
    yield* record({
      name: role === 'defender' ? 'counts-strikes' : 'counts-attacks',
      rule: first.rule,
      model: model.id,
      count,
      modifiers,
      detail,
    });
}

export function* guard(game: View, bout: Bout, side: SideId): Procedure {
  const slates = defendersIn(game, bout).flatMap((defender) => {
    const stances = stancesOpen(game, defender, 'guard', strikesLeft(game, defender, []));
    return stances.length > 0
      ? { model: defender.id, label: defender.name, count: 0, aims: [], stances, optional: false }
      : [];
  });
  yield* takeStances(game, yield* fillIn(side, 'guard', slates, { bout }));
}

export function* impact(game: View, bout: Bout): Procedure {
  if (bout.kind === 'rampage') return;
  for (const defender of defendersIn(game, bout))
    for (const charger of attackersOn(bout, defender.id).filter((id) => hasCharged(game, id, defender.id)))
      for (const b of having(game, modelOf(game, charger), 'onImpact', 'melee')) yield* b.ability.onImpact(b, defender);
}

function* swing(game: View, bout: Bout, swings: readonly Swing[], rule: string): Procedure<Harm[]> {
  return yield* hits(game, yield* rollAttacks(game, attacksOf(game, bout, swings), rule));
}

/** The declared attacks still to make. One that was hurt early may have fewer now, and loses the last declared.
 * One by Reach is lost with the friend that it was to go over. */
export function remaining(view: View, bout: Bout, early: readonly Swing[]): Swing[] {
  return bout.orders.flatMap((order) => {
    const model = modelOf(view, order.model);
    if (!isOnTable(model)) return [];
    const isSingle = bout.kind !== 'fight' || bout.passing.includes(model.id);
    const most = order.stances.reduce(
      (count, { rule }) => stanceOf(rule)?.attacks?.(count, count) ?? count,
      attackCount(view, model),
    );
    const made = early.find(({ by }) => by === model.id);
    const aims = (
      made
        ? order.aims.toSpliced(
            order.aims.findIndex(({ id }) => id === made.aim.id),
            1,
          )
        : order.aims
    ).map((aim) => (aim.reach ? { ...aim, targets: aim.targets.filter((id) => isReaching(view, model, id)) } : aim));
    return swingsOf(
      [{ ...order, aims: aims.slice(0, Math.max(0, (isSingle ? 1 : most) - (made ? 1 : 0))) }],
      'attacker',
    );
  });
}

function* tellLost(game: View, { orders }: Bout, early: readonly Swing[], rest: readonly Swing[]): Procedure {
  const kept = [...early, ...rest.filter(({ aim }) => survivors(game, aim.targets).length > 0)];
  for (const { model, aims } of orders) {
    const count = aims.length - kept.filter(({ by }) => by === model).length;
    if (count > 0 && isOnTable(modelOf(game, model))) yield* remark('loses-attacks', 'action-fight', { model, count });
  }
}

function* silence(game: View, bout: Bout, harms: readonly Harm[]): Procedure {
  for (const defender of defendersIn(game, bout))
    for (const [by, rule] of new Map(beyondAnswer(game, defender, harms).map((each) => [each.by, each.ability])))
      yield* record({ name: 'is-silenced', rule, model: defender.id, target: by });
}

function* strikeBack(game: View, bout: Bout, side: SideId, past: { early: Swing[]; harms: Harm[] }): Procedure<Harm[]> {
  const slates = defendersIn(game, bout).flatMap((defender) => strikeSlate(game, bout, defender, past));
  const orders = yield* fillIn(side, 'strike-back', slates, { bout, harms: past.harms });
  if (orders.length === 0) return [];
  yield* record({ name: 'strikes-back', rule: 'defensive-strike', side, count: orders.length });
  yield* takeStances(game, orders);
  for (const { model, aims } of orders) yield* tellCount(game, modelOf(game, model), aims.length, 'defender');
  return yield* swing(game, bout, withinCaps(bout, swingsOf(orders, 'defender')), 'defensive-strike');
}

export function* pursue(game: View, victors: readonly string[]): Procedure {
  for (const id of victors)
    for (const victor of survivors(game, [id]))
      for (const b of having(game, victor, 'pursue', 'melee')) yield* b.ability.pursue(b);
}

function* withdraw(game: View, { orders }: Bout): Procedure {
  for (const { model, aims } of orders)
    for (const attacker of survivors(game, [model])) {
      const defender = aims
        .flatMap(({ targets }) => targets.map((id) => modelOf(game, id)))
        .find(({ owner }) => owner !== attacker.side);
      for (const b of having(game, attacker, 'withdraw', 'melee')) if (defender) yield* b.ability.withdraw(b, defender);
    }
}

export function* forget(game: View, lasts: Note['lasts']): Procedure {
  const patch = forgetting(game, (note) => note.lasts === lasts);
  if (patch.activation) yield* keep('action-fight', patch);
}
