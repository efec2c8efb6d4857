// What is still to come in an exchange of blows, as seen from a panel or button in the middle of it.

import { uncountedNote } from '../../../display/previews';
import { percent } from '../../../display/text';
import type { Procedure } from '../../../engine/procedure';
import type { Attack } from '../abilities/hooks';
import type { Topic } from '../display/wording';
import { declareEarly, earlyIn, earlySwings } from '../procedures/combat/early';
import { impact, remaining } from '../procedures/combat/fight';
import { having } from '../queries/abilities';
import { type AttackOrder, stanceOf, stancesOpen } from '../queries/combat/attack-forms';
import { hitChance } from '../queries/combat/attacks';
import { attacksOf, defendersIn, isPursuit, type MeleeExchange, type Swing, swingsOf } from '../queries/combat/melee';
import { strikesLeft, withinCaps } from '../queries/combat/strikes';
import { is, modelOf } from '../queries/models';
import { notesOn } from '../queries/notes';
import type { Underway, View } from '../state';
import { hasAny } from './blows';
import { type EarlySteps, fightEndings, strikeEndings } from './fight';
import { type ActionOdds, forecast } from './forecast';
import { unanswered } from './results';

interface RestOfExchange {
  attacks: Attack[];
  action: ActionOdds;
}

function rampageAhead(view: View, exchange: MeleeExchange): Topic[] {
  return !isPursuit(exchange) && exchange.orders.some(({ model }) => hasAny(view, model, 'pursue')) ? ['rampage'] : [];
}

/** The checks that a kill would bring when the Activation ends. */
export function frightsAhead(view: View, exchange: MeleeExchange): string[] {
  const fighters = [...exchange.orders.map(({ model }) => modelOf(view, model)), ...defendersIn(view, exchange)];
  return fighters.flatMap((model) =>
    having(view, model, 'onKill', 'melee').map(({ ability }) => `${ability.name} after a kill`),
  );
}

/** The choices before and after an exchange's blows, which its odds take to be declined. */
export function choicesAhead(view: View, exchange: MeleeExchange): Topic[] {
  const canGuard = defendersIn(view, exchange).some(
    (defender) => stancesOpen(view, defender, 'guard', strikesLeft(view, defender, [])).length > 0,
  );
  return [...(canGuard ? (['guard'] as const) : []), ...rampageAhead(view, exchange)];
}

/** A trampler's stances are in its notes, and not in the exchange with each victim. */
function withFatalStances(view: View, exchange: MeleeExchange): MeleeExchange {
  const orders = exchange.orders.map((order) => ({
    ...order,
    stances: notesOn(view, order.model).flatMap(({ rule }) => (stanceOf(rule)?.fatal ? { rule, value: 1 } : [])),
  }));
  return exchange.kind === 'trample' ? { ...exchange, orders } : exchange;
}

/** An exchange in full, or else without what comes before F5. */
export function fightMethods(view: View, exchange: MeleeExchange, earlySteps: EarlySteps): ActionOdds['methods'] {
  return [
    { endings: (calculation) => fightEndings(calculation, view, exchange, earlySteps) },
    {
      endings: (calculation) => fightEndings(calculation, view, exchange, 'left-out'),
      leavesOut: 'Shock and early strikes',
    },
  ];
}

function afterGuard(view: View, exchange: MeleeExchange): RestOfExchange {
  function* earlySteps(game: View): Procedure<Swing[]> {
    yield* impact(game, exchange);
    return yield* earlySwings(game, exchange);
  }
  const methods = fightMethods(view, exchange, earlySteps);
  return { attacks: attacksOf(view, exchange, swingsOf(exchange.orders, 'attacker')), action: { methods } };
}

function afterEarly(view: View, underway: Underway, orders: readonly AttackOrder[]): RestOfExchange {
  const { bout: exchange, early: made } = underway;
  const own = earlyIn(view, orders, made ? 'defender' : 'attacker');
  const first = attacksOf(view, exchange, own);
  const methods: ActionOdds['methods'] = [
    {
      endings: (calculation) =>
        fightEndings(calculation, view, exchange, (game) => declareEarly(game, underway, orders)),
    },
    { endings: (calculation) => unanswered(calculation, view, first), leavesOut: 'all but these early strikes' },
  ];
  return {
    attacks: made ? first : [...first, ...attacksOf(view, exchange, remaining(view, exchange, own))],
    action: { methods },
  };
}

function afterStrikes(view: View, underway: Underway, orders: readonly AttackOrder[]): RestOfExchange {
  const { bout: exchange } = underway;
  const attacks = attacksOf(view, exchange, withinCaps(exchange, swingsOf(orders, 'defender')));
  const methods: ActionOdds['methods'] = [
    { endings: (calculation) => strikeEndings(calculation, view, underway, attacks) },
    { endings: (calculation) => unanswered(calculation, view, attacks), leavesOut: 'the attacks already rolled' },
  ];
  return { attacks, action: { methods } };
}

/** What a panel's orders lead to, up to the end of the exchange. Their stances have been declared in `view`. */
export function restOfExchange(
  view: View,
  paused: Underway,
  topic: string,
  orders: readonly AttackOrder[],
): RestOfExchange {
  const exchange = withFatalStances(view, paused.bout);
  const { attacks, action } =
    topic === 'guard'
      ? afterGuard(view, exchange)
      : (topic === 'strike-back' ? afterStrikes : afterEarly)(view, { ...paused, bout: exchange }, orders);
  const isAlight = exchange.orders.some(({ model }) => is(modelOf(view, model), 'burning'));
  const uncounted = [
    ...(exchange.kind === 'trample' ? ['the Trample’s later victims'] : []),
    ...(isAlight ? ['the attackers’ damage from Burning'] : []),
    ...frightsAhead(view, exchange),
  ];
  return { attacks, action: { ...action, uncounted, assumes: rampageAhead(view, exchange) } };
}

/** A whole exchange in one line, for a button. */
export function exchangeNote(view: View, exchange: MeleeExchange, more: readonly string[] = []): string {
  const attacks = attacksOf(view, exchange, swingsOf(exchange.orders, 'attacker'));
  const action = {
    uncounted: [...more],
    assumes: choicesAhead(view, exchange),
    methods: fightMethods(view, exchange, 'counted'),
  };
  const { chances = [], detail, uncounted } = forecast(view, attacks, action);
  return [
    ...attacks.slice(0, 1).map((attack) => `${percent(hitChance(view, attack))} to hit`),
    ...chances.flatMap(({ label, chance }) => (label.endsWith(' unhurt') ? [] : `${label} ${percent(chance)}`)),
    detail,
    uncountedNote({ chances, uncounted }),
  ]
    .filter(Boolean)
    .join(' · ');
}
