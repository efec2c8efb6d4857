// What is still to come in an exchange of blows, as seen from a panel or button in the middle of it.
import { uncountedNote } from '../../../../display/previews';
import { percent } from '../../../../display/text';
import type { Procedure } from '../../../../engine/procedure';
import { having } from '../../abilities';
import type { Attack } from '../../abilities/hooks';
import { has } from '../../odds/blows';
import { unanswered } from '../../odds/fates';
import { fightEndings, strikeEndings } from '../../odds/fight';
import { hitChance } from '../../procedures/combat/attacks';
import { declareEarly, earlyIn, earlySwings } from '../../procedures/combat/early';
import { impact, remaining } from '../../procedures/combat/fight';
import { type Order, stanceOf, stancesOpen } from '../../procedures/combat/slates';
import { attacksOf, type Bout, defendersIn, type Swing, swingsOf } from '../../queries/combat/melee';
import { strikesLeft, withinCaps } from '../../queries/combat/strikes';
import { is, modelOf } from '../../queries/models';
import { notesOn } from '../../queries/notes';
import type { Underway, View } from '../../state';
import type { Topic } from '../wording';
import { forecast, type Whole } from './forecast';

interface Rest {
  attacks: Attack[];
  whole: Whole;
}

function rampageAhead(view: View, { kind, orders }: Bout): Topic[] {
  return kind !== 'rampage' && orders.some(({ model }) => has(view, model, 'pursue')) ? ['rampage'] : [];
}

/** The checks that a kill would bring when the Activation ends. */
export function frightsAhead(view: View, bout: Bout): string[] {
  const fighters = [...bout.orders.map(({ model }) => modelOf(view, model)), ...defendersIn(view, bout)];
  return fighters.flatMap((model) =>
    having(view, model, 'onKill', 'melee').map(({ ability }) => `${ability.name} after a kill`),
  );
}

/** The choices before and after a bout's blows, which its odds take to be declined. */
export function choicesAhead(view: View, bout: Bout): Topic[] {
  const canGuard = defendersIn(view, bout).some(
    (defender) => stancesOpen(view, defender, 'guard', strikesLeft(view, defender, [])).length > 0,
  );
  return [...(canGuard ? (['guard'] as const) : []), ...rampageAhead(view, bout)];
}

/** A trampler's stances are in its notes, and not in the bout with each victim. */
function withFatalStances(view: View, bout: Bout): Bout {
  const orders = bout.orders.map((order) => ({
    ...order,
    stances: notesOn(view, order.model).flatMap(({ rule }) => (stanceOf(rule)?.fatal ? { rule, value: 1 } : [])),
  }));
  return bout.kind === 'trample' ? { ...bout, orders } : bout;
}

function afterGuard(view: View, bout: Bout): Rest {
  function* opening(game: View): Procedure<Swing[]> {
    yield* impact(game, bout);
    return yield* earlySwings(game, bout);
  }
  const ways: Whole['ways'] = [
    { endings: (reckoning) => fightEndings(reckoning, view, bout, opening) },
    { endings: (reckoning) => fightEndings(reckoning, view, bout, 'left-out'), leavesOut: 'Shock and early strikes' },
  ];
  return { attacks: attacksOf(view, bout, swingsOf(bout.orders, 'attacker')), whole: { ways } };
}

function afterEarly(view: View, underway: Underway, orders: readonly Order[]): Rest {
  const { bout, early: made } = underway;
  const own = earlyIn(view, orders, made ? 'defender' : 'attacker');
  const first = attacksOf(view, bout, own);
  const ways: Whole['ways'] = [
    { endings: (reckoning) => fightEndings(reckoning, view, bout, (game) => declareEarly(game, underway, orders)) },
    { endings: (reckoning) => unanswered(reckoning, view, first), leavesOut: 'all but these early strikes' },
  ];
  return { attacks: made ? first : [...first, ...attacksOf(view, bout, remaining(view, bout, own))], whole: { ways } };
}

function afterStrikes(view: View, underway: Underway, orders: readonly Order[]): Rest {
  const { bout } = underway;
  const attacks = attacksOf(view, bout, withinCaps(bout, swingsOf(orders, 'defender')));
  const ways: Whole['ways'] = [
    { endings: (reckoning) => strikeEndings(reckoning, view, underway, attacks) },
    { endings: (reckoning) => unanswered(reckoning, view, attacks), leavesOut: 'the attacks already rolled' },
  ];
  return { attacks, whole: { ways } };
}

/** What a panel's orders lead to, up to the end of the exchange. Their stances have been declared in `view`. */
export function restOfExchange(view: View, paused: Underway, topic: string, orders: readonly Order[]): Rest {
  const bout = withFatalStances(view, paused.bout);
  const { attacks, whole } =
    topic === 'guard'
      ? afterGuard(view, bout)
      : (topic === 'strike-back' ? afterStrikes : afterEarly)(view, { ...paused, bout }, orders);
  const isAlight = bout.orders.some(({ model }) => is(modelOf(view, model), 'burning'));
  const uncounted = [
    ...(bout.kind === 'trample' ? ['the Trample’s later victims'] : []),
    ...(isAlight ? ['the attackers’ damage from Burning'] : []),
    ...frightsAhead(view, bout),
  ];
  return { attacks, whole: { ...whole, uncounted, assumes: rampageAhead(view, bout) } };
}

/** A whole exchange in one line, for a button. */
export function exchangeNote(view: View, bout: Bout, more: readonly string[] = []): string {
  const attacks = attacksOf(view, bout, swingsOf(bout.orders, 'attacker'));
  const {
    chances = [],
    detail,
    uncounted,
  } = forecast(view, attacks, {
    uncounted: [...more],
    assumes: choicesAhead(view, bout),
    ways: [{ endings: (reckoning) => fightEndings(reckoning, view, bout, 'counted') }],
  });
  return [
    ...attacks.slice(0, 1).map((attack) => `${percent(hitChance(view, attack))} to hit`),
    ...chances.flatMap(({ label, chance }) => (label.endsWith(' unhurt') ? [] : `${label} ${percent(chance)}`)),
    detail,
    uncountedNote({ chances, uncounted }),
  ]
    .filter(Boolean)
    .join(' · ');
}
