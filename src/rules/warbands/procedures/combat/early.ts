// F4: who may strike before the rest.

import { uniq } from 'es-toolkit';
import type { Procedure } from '../../../../engine/procedure';
import { exemption, having } from '../../queries/abilities';
import { type AttackOrder, type Role, stanceOf, stancesOpen } from '../../queries/combat/attack-forms';
import { defendersIn, isPursuit, type MeleeExchange, type Swing, swingsOf } from '../../queries/combat/melee';
import { strikeAims, strikesLeft } from '../../queries/combat/strikes';
import { modelIdsIn, modelOf, survivors } from '../../queries/models';
import { hasCharged, notesOn } from '../../queries/notes';
import type { Aim, AttackForm, Model, Underway, View } from '../../state';
import { remember } from '../conditions';
import { fillIn } from './panels';

/** The ability that lets this swing go early. One that allows no Tough roll is preferred. */
function earlyRule(view: View, { by, aim, defensive }: Swing): string | undefined {
  const excluded = notesOn(view, by).flatMap(({ rule }) => stanceOf(rule)?.excludes ?? []);
  return having(view, modelOf(view, by), 'strikesEarly', 'melee')
    .filter(
      ({ ability }) => ability.strikesEarly({ defensive, reach: aim.reach === true }) && !excluded.includes(ability.id),
    )
    .filter(({ ability }) => survivors(view, aim.targets).every((target) => !exemption(view, target, ability.id)))
    .toSorted((a, b) => Number(!a.ability.denies) - Number(!b.ability.denies))[0]?.ability.id;
}

function earlyForm(view: View, model: Model, aims: readonly Aim[], role: Role): AttackForm[] {
  const early = uniq(aims).filter((aim) => earlyRule(view, { by: model.id, aim, defensive: role === 'defender' }));
  return early.length > 0
    ? [{ model: model.id, label: model.name, count: 1, aims: early, stances: [], optional: true }]
    : [];
}

function attackerForms(view: View, exchange: MeleeExchange): AttackForm[] {
  return exchange.orders.flatMap(({ model, aims }) => {
    const charged = aims.filter(({ targets }) => targets.some((id) => hasCharged(view, model, id)));
    return earlyForm(view, modelOf(view, model), charged, 'attacker');
  });
}

export function defenderForms(view: View, exchange: MeleeExchange): AttackForm[] {
  const attackers = modelIdsIn(exchange.orders);
  return defendersIn(view, exchange).flatMap((defender) => {
    const isCharger = (id: string): boolean => attackers.includes(id) && hasCharged(view, id, defender.id);
    if (!attackers.some(isCharger) || strikesLeft(view, defender, []) === 0) return [];
    const aims = strikeAims(view, exchange, defender).filter(({ targets }) => targets.some(isCharger));
    return earlyForm(view, defender, aims, 'defender');
  });
}

function* askEarly(game: View, forms: AttackForm[], underway: Underway): Procedure<AttackOrder[]> {
  const models = forms.map(({ model }) => modelOf(game, model));
  const [first] = models;
  if (!first) return [];
  // Striking early is nearly always right, so it has a standing answer unless it costs a stance or needs a target.
  const isWeighty =
    forms.some(({ aims }) => aims.length > 1) ||
    (underway.early !== undefined && models.some((model) => stancesOpen(game, model, 'strike', 1).length > 0));
  return yield* fillIn(first.side, isWeighty ? 'aim-early' : 'strike-early', forms, underway);
}

export function earlyIn(view: View, orders: readonly AttackOrder[], role: Role): Swing[] {
  return swingsOf(orders, role).map((swing) => ({ ...swing, early: earlyRule(view, swing) }));
}

/** The rest of the declarations, from one side's orders on. Returns both sides' swings. */
export function* declareEarly(
  game: View,
  { bout: exchange, early: made }: Underway,
  orders: readonly AttackOrder[],
): Procedure<Swing[]> {
  const swings = earlyIn(game, orders, made ? 'defender' : 'attacker');
  for (const { by, early } of swings) if (early) yield* remember(game, by, { rule: early, lasts: 'exchange' });
  if (made) return [...made, ...swings];
  const underway = { bout: exchange, early: swings };
  return yield* declareEarly(game, underway, yield* askEarly(game, defenderForms(game, exchange), underway));
}

/** Both sides declare before either rolls. A Rampage is no Charge, so it has none. */
export function* earlySwings(game: View, exchange: MeleeExchange): Procedure<Swing[]> {
  if (isPursuit(exchange)) return [];
  return yield* declareEarly(
    game,
    { bout: exchange },
    yield* askEarly(game, attackerForms(game, exchange), { bout: exchange }),
  );
}
