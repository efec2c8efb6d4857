// The defenders' side of a Fight: what each may strike at, and how often.

import { intersection, sumBy } from 'es-toolkit';
import type { PendingDamage } from '../../abilities/hooks';
import type { Aim, AttackForm, Model, View } from '../../state';
import { modelOf, survivors, trackOf, tracksLeft } from '../models';
import { notesOn, notesWith } from '../notes';
import { aimAt, stanceOf, stancesOpen, withImmunities } from './attack-forms';
import { denials, pendingOn } from './damage';
import {
  aimsOf,
  attackersOn,
  countModifiers,
  isPursuit,
  type MeleeExchange,
  type Swing,
  strikeAllowance,
} from './melee';

/** The strikes that a defender has not given up on guard, nor made early. */
export function strikesLeft(view: View, defender: Model, made: readonly Swing[]): number {
  if (notesWith(view, defender.id, 'no-strikes').length > 0) return 0;
  const givenUp = sumBy(notesOn(view, defender.id), ({ rule, value = 0 }) =>
    stanceOf(rule)?.when.includes('guard') ? value : 0,
  );
  const left = strikeAllowance(view, defender) - givenUp - made.filter(({ by }) => by === defender.id).length;
  return Math.max(0, left);
}

/** Attackers come first, and of those the nearest to being destroyed. */
export function strikeAims(view: View, exchange: MeleeExchange, defender: Model): Aim[] {
  const attackers = attackersOn(exchange, defender.id);
  if (exchange.kind !== 'fight') return survivors(view, attackers).map(aimAt);
  const rank = ({ targets }: Aim): number =>
    targets.length > 1
      ? 0
      : sumBy(survivors(view, targets), (each) => tracksLeft(view, each) + (attackers.includes(each.id) ? 0 : 100));
  const aims = aimsOf(view, defender, attackers);
  return aims.every(({ targets }) => targets.length === 1) ? aims.toSorted((a, b) => rank(a) - rank(b)) : aims;
}

/** F6: the attackers that a doomed defender cannot strike. */
export function beyondAnswer(
  view: View,
  defender: Model,
  harms: readonly PendingDamage[],
): { by: string; ability: string }[] {
  return pendingOn(harms, defender.id) >= tracksLeft(view, defender)
    ? denials(view, harms, defender.id, 'defensive-strike')
    : [];
}

function without(view: View, aims: readonly Aim[], barred: readonly string[], defender: Model): Aim[] {
  return aims
    .map((aim) => ({ ...aim, targets: aim.targets.filter((id) => !barred.includes(id)) }))
    .filter(({ targets }) => targets.some((id) => modelOf(view, id).side !== defender.side));
}

/** What has been struck so far in an exchange. */
interface EarlierBlows {
  early: Swing[];
  harms: PendingDamage[];
}

/** Its aims once Assassins, Provoke and the one strike at a passing attacker have narrowed them. */
function aimsLeft(view: View, exchange: MeleeExchange, defender: Model, past: EarlierBlows): Aim[] {
  const safe = beyondAnswer(view, defender, past.harms).map(({ by }) => by);
  const legal = without(view, strikeAims(view, exchange, defender), safe, defender);
  const provokers = notesWith(view, defender.id, 'aims-strikes').map(({ about }) => about);
  const provoked = legal.filter(({ targets }) => targets.some((id) => provokers.includes(id)));
  const capped = intersection(attackersOn(exchange, defender.id), exchange.passing);
  const struck = past.early.flatMap(({ by, aim }) => (by === defender.id ? aim.targets : []));
  return without(view, provoked.length > 0 ? provoked : legal, intersection(capped, struck), defender).map((aim) =>
    aim.targets.every((id) => capped.includes(id)) ? { ...aim, once: true } : aim,
  );
}

/** F7: a defender's part of the panel, unless it has no strike to make. */
export function strikeForm(view: View, exchange: MeleeExchange, defender: Model, past: EarlierBlows): AttackForm[] {
  const left = strikesLeft(view, defender, past.early);
  const count = isPursuit(exchange) ? Math.min(1, left) : left;
  const aims = aimsLeft(view, exchange, defender, past);
  if (count === 0 || aims.length === 0) return [];
  const aimable = aims.every(({ once, reach }) => once || reach) ? aims.length : Number.POSITIVE_INFINITY;
  const room = isPursuit(exchange) ? 1 : aimable;
  const stances = stancesOpen(view, defender, 'strike', count)
    .map((stance) => ({ ...stance, most: Math.min(stance.most, room - count) }))
    .filter(({ most }) => most > 0);
  const isDoomed = pendingOn(past.harms, defender.id) >= tracksLeft(view, defender);
  const risksFriends = aims.some(({ targets }) => targets.some((id) => modelOf(view, id).side === defender.side));
  const label = `${defender.name}${isDoomed ? ' (falls)' : ''}`;
  // The one strike that any fighter has is owed to no ability.
  const owed = left - Math.min(1, trackOf(view, defender).ma, left);
  const extras = countModifiers(view, defender, 'defender').map(({ rule, value }) => ({
    rule,
    value: Math.min(value, owed) - (left - count),
  }));
  return [withImmunities(view, { model: defender.id, label, count, aims, stances, optional: risksFriends }, extras)];
}

/** Later sweeps pass over an attacker that may be struck only once. */
export function withinCaps(exchange: MeleeExchange, swings: readonly Swing[]): Swing[] {
  return swings.map((swing, index) => {
    const capped = intersection(attackersOn(exchange, swing.by), exchange.passing);
    const struck = swings.slice(0, index).flatMap(({ by, aim }) => (by === swing.by ? aim.targets : []));
    const targets = swing.aim.targets.filter((id) => !capped.includes(id) || !struck.includes(id));
    return { ...swing, aim: { ...swing.aim, targets } };
  });
}
