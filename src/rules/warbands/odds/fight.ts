// A Fight of any size. Once the early strikes have been played out, the blows on one defender are independent of
// those on the next, and each defender's strikes back hang only on what has hit it.

import { uniq } from 'es-toolkit';
import { entryOf } from '../../../battlefield/memo';
import { certain, followed, mapped, merged, type Odds } from '../../../dice/odds';
import type { Procedure } from '../../../engine/procedure';
import type { Calculation, Ending } from '../../../kit/odds/calculation';
import type { Attack, PendingDamage } from '../abilities/hooks';
import { rollAttacks } from '../procedures/combat/attacks';
import { earlySwings } from '../procedures/combat/early';
import { doomedIn, guard, impact, remaining } from '../procedures/combat/fight';
import { hits } from '../procedures/combat/hits';
import { settle } from '../procedures/combat/settle';
import { formRows, ordersIn, targetsIn } from '../queries/combat/attack-forms';
import { attacksOf, defendersIn, type MeleeExchange, type Swing, swingsOf } from '../queries/combat/melee';
import { beyondAnswer, strikeAims, strikeForm, withinCaps } from '../queries/combat/strikes';
import { idsOf, modelOf } from '../queries/models';
import type { Underway, View } from '../state';
import {
  advance,
  blowsOn,
  combatKey,
  combined,
  hasAny,
  type LinkedModels,
  landed,
  linkedGroups,
  linkedTo,
  linksIn,
  settled,
} from './blows';
import type { Endings } from './results';

const SUGGESTED = { offer: 'confirm' };
/** The work of finding who touches whom, for one defender. */
const WORK_OF_AIMING = 4;

/** What comes before F5: all of it, none, or what is left after a panel, up to the declaring of the early swings. */
export type EarlySteps = 'counted' | 'left-out' | ((game: View) => Procedure<Swing[]>);

/** Everyone who strikes or could be struck. */
function concernedIn(view: View, exchange: MeleeExchange): LinkedModels {
  return uniq([
    ...exchange.orders.flatMap(({ aims }) => targetsIn(aims)),
    ...exchange.orders.map(({ model }) => model),
    ...defendersIn(view, exchange).flatMap((each) =>
      strikeAims(view, exchange, each).flatMap(({ targets }) => targets),
    ),
  ]);
}

/** F2 to F4, as far as the swings that are declared early. */
function declarations(
  calculation: Calculation<View>,
  view: View,
  exchange: MeleeExchange,
  concerned: LinkedModels,
): Odds<Ending<View, Swing[]>> {
  const shocked = advance(calculation, certain(view), concerned, function* (game) {
    for (const { side } of defendersIn(game, exchange).slice(0, 1)) yield* guard(game, exchange, side);
    yield* impact(game, exchange);
  });
  return followed(shocked, (each) => calculation.play(each, (game) => earlySwings(game, exchange)));
}

/** F2 to F4, with the swings that were made early. */
function afterEarlyStrikes(
  calculation: Calculation<View>,
  view: View,
  exchange: MeleeExchange,
  earlySteps: EarlySteps,
): Odds<Ending<View, Swing[]>> {
  if (earlySteps === 'left-out') return certain({ view, result: [] });
  const concerned = concernedIn(view, exchange);
  const declared =
    earlySteps === 'counted'
      ? declarations(calculation, view, exchange, concerned)
      : calculation.play(view, earlySteps);
  return followed(declared, ({ view: ready, result: early }) => {
    const attacks = attacksOf(ready, exchange, early);
    const games = advance(calculation, certain(ready), concerned, function* (game) {
      yield* settle(game, yield* hits(game, yield* rollAttacks(game, attacks, 'action-fight')));
    });
    return mapped(games, (game) => ({ view: game, result: early }));
  });
}

function perGroup<T>(work: (linked: LinkedModels) => T): (linked: LinkedModels) => T {
  const known = new Map<string, T>();
  return (linked) => entryOf(known, `${linked}`, () => work(linked));
}

/** A model that feeds on its victims shares a linked group with them. So do those that share a roll made again. */
function linksAmong(
  calculation: Calculation<View>,
  view: View,
  attacks: readonly Attack[],
  answers: readonly { id: string; ways: Odds<unknown>; targets: LinkedModels }[],
): LinkedModels[] {
  const rerolled = linksIn(calculation, view, attacks);
  return [
    ...rerolled,
    ...attacks.flatMap(({ by, on }) => (hasAny(view, by, 'drain', 'feed') ? [[by, on]] : [])),
    ...answers.flatMap(({ id, targets }) => (hasAny(view, id, 'drain') ? [[id, ...targets]] : [])),
    ...answers.flatMap(({ id, ways, targets }) =>
      ways.length > 1 && linkedTo([id], rerolled).length > 1 ? [[id, ...targets]] : [],
    ),
  ];
}

/** F5 to F8. */
function melee(
  calculation: Calculation<View>,
  exchange: MeleeExchange,
  { view, result: early }: Ending<View, Swing[]>,
): (id: string) => Odds<View> {
  const attacks = attacksOf(view, exchange, remaining(view, exchange, early));
  const defenders = idsOf(defendersIn(view, exchange));

  const attacked = perGroup((linked) =>
    followed(blowsOn(calculation, view, attacks, linked), (blowSet) => landed(calculation, view, blowSet, linked)),
  );
  const strikesOf = (id: string, { view: now, result: harms }: Ending<View, PendingDamage[]>): Attack[] => {
    const forms = strikeForm(now, exchange, modelOf(now, id), { early, harms });
    calculation.spend(WORK_OF_AIMING);
    if (formRows(forms, SUGGESTED).some(({ options }) => options.length > 1)) calculation.topics.add('strike-back');
    return attacksOf(now, exchange, withinCaps(exchange, swingsOf(ordersIn(forms, SUGGESTED), 'defender')));
  };
  const answers = defenders.map((id) => {
    const bearing = ({ view: now, result: harms }: Ending<View, PendingDamage[]>): string =>
      combatKey(now, [id]) + beyondAnswer(now, modelOf(now, id), harms).map(({ by }) => by);
    const ways = mapped(merged(attacked([id]), bearing), (way) => ({ ...way, strikes: strikesOf(id, way) }));
    return { id, ways, targets: uniq(ways.flatMap(({ value }) => value.strikes.map(({ on }) => on))) };
  });
  const links = linksAmong(calculation, view, attacks, answers);
  const ended = perGroup((linked) => {
    const strikers = answers.filter(({ targets }) => targets.some((id) => linked.includes(id)));
    const apart = strikers.map(({ id, ways }) =>
      linked.includes(id) ? undefined : followed(ways, (way) => blowsOn(calculation, way.view, way.strikes, linked)),
    );
    const games = followed(attacked(linked), (first) => {
      const parts = strikers.map(
        ({ id }, index) => apart[index] ?? blowsOn(calculation, first.view, strikesOf(id, first), linked),
      );
      const landings = followed(combined(calculation, first.view, parts), (blowSet) =>
        landed(calculation, first.view, blowSet, linked),
      );
      return followed(landings, ({ view: now, result }) =>
        settled(calculation, { view: now, result: [...first.result, ...result] }, linked, doomedIn(exchange.orders)),
      );
    });
    return merged(games, (game) => combatKey(game, linked));
  });
  return (id) => ended(linkedTo([id], links));
}

/** The stances have been declared in `view`. */
export function fightEndings(
  calculation: Calculation<View>,
  view: View,
  exchange: MeleeExchange,
  earlySteps: EarlySteps,
): Endings {
  const concerned = concernedIn(view, exchange);
  const starts = mapped(afterEarlyStrikes(calculation, view, exchange, earlySteps), (start) =>
    melee(calculation, exchange, start),
  );
  return new Map(concerned.map((id) => [id, followed(starts, (endingsOf) => endingsOf(id))]));
}

/** F7 and F8, once the attacks have been rolled and their harms are waiting. */
export function strikeEndings(
  calculation: Calculation<View>,
  view: View,
  { bout: exchange, harms = [] }: Underway,
  strikes: readonly Attack[],
): Endings {
  const doomed = doomedIn(exchange.orders);
  const links = [...harms.flatMap(({ blow }) => blow ?? []), ...strikes].flatMap(({ by, on, defensive }) =>
    hasAny(view, by, 'drain') || (!defensive && hasAny(view, by, 'feed')) ? [[by, on]] : [],
  );
  const ended = (linked: LinkedModels): Odds<View> => {
    const waiting = harms.filter(({ on }) => linked.includes(on));
    const landings = followed(blowsOn(calculation, view, strikes, linked), (blowSet) =>
      landed(calculation, view, blowSet, linked),
    );
    return followed(landings, ({ view: now, result }) =>
      settled(calculation, { view: now, result: [...waiting, ...result] }, linked, doomed),
    );
  };
  const ids = [...linksIn(calculation, view, strikes).flat(), ...doomed.keys(), ...harms.map(({ on }) => on)];
  return new Map(
    linkedGroups(ids, links).flatMap((linked) => {
      const games = ended(linked);
      return linked.map((id) => [id, games] as const);
    }),
  );
}
