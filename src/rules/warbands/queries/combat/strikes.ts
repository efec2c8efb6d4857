// The defenders' side of a Fight: what each may strike at, and how often.
import type { Harm } from '../../abilities/hooks';
import { denials, pendingOn } from '../../procedures/combat/settle';
import { aimAt, stanceOf, stancesOpen } from '../../procedures/combat/slates';
import type { Aim, Model, Slate, View } from '../../state';
import { withImmunities } from '../immunity';
import { modelOf, survivors, trackOf, tracksLeft } from '../models';
import { bound, notesOn } from '../notes';
import { aimsOf, attackersOn, type Bout, countModifiers, type Swing, strikeAllowance } from './melee';

/** The strikes that a defender has not given up on guard, nor made early. */
export function strikesLeft(view: View, defender: Model, made: readonly Swing[]): number {
  if (bound(view, defender.id, 'no-strikes').length > 0) return 0;
  const givenUp = notesOn(view, defender.id)
    .filter(({ rule }) => stanceOf(rule)?.when.includes('guard'))
    .reduce((sum, { value = 0 }) => sum + value, 0);
  const left = strikeAllowance(view, defender) - givenUp - made.filter(({ by }) => by === defender.id).length;
  return Math.max(0, left);
}

/** Attackers come first, and of those the nearest to being destroyed. */
export function strikeAims(view: View, bout: Bout, defender: Model): Aim[] {
  const attackers = attackersOn(bout, defender.id);
  if (bout.kind !== 'fight') return survivors(view, attackers).map(aimAt);
  const rank = ({ targets }: Aim): number =>
    targets.length > 1
      ? 0
      : survivors(view, targets).reduce(
          (sum, each) => sum + tracksLeft(view, each) + (attackers.includes(each.id) ? 0 : 100),
          0,
        );
  const aims = aimsOf(view, defender, attackers);
  return aims.every(({ targets }) => targets.length === 1) ? aims.toSorted((a, b) => rank(a) - rank(b)) : aims;
}

/** F6: the attackers that a doomed defender cannot strike. */
export function beyondAnswer(view: View, defender: Model, harms: readonly Harm[]): { by: string; ability: string }[] {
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
interface Past {
  early: Swing[];
  harms: Harm[];
}

/** Its aims once Assassins, Provoke and the one strike at a passing attacker have narrowed them. */
function aimsLeft(view: View, bout: Bout, defender: Model, past: Past): Aim[] {
  const legal = without(
    view,
    strikeAims(view, bout, defender),
    beyondAnswer(view, defender, past.harms).map(({ by }) => by),
    defender,
  );
  const provokers = bound(view, defender.id, 'aims-strikes').map(({ about }) => about);
  const provoked = legal.filter(({ targets }) => targets.some((id) => provokers.includes(id)));
  const capped = attackersOn(bout, defender.id).filter((id) => bout.passing.includes(id));
  const struck = past.early.flatMap(({ by, aim }) => (by === defender.id ? aim.targets : []));
  return without(
    view,
    provoked.length > 0 ? provoked : legal,
    capped.filter((id) => struck.includes(id)),
    defender,
  ).map((aim) => (aim.targets.every((id) => capped.includes(id)) ? { ...aim, once: true } : aim));
}

/** F7: a defender's part of the panel, unless it has no strike to make. */
export function strikeSlate(view: View, bout: Bout, defender: Model, past: Past): Slate[] {
  const left = strikesLeft(view, defender, past.early);
  const count = bout.kind === 'rampage' ? Math.min(1, left) : left;
  const aims = aimsLeft(view, bout, defender, past);
  if (count === 0 || aims.length === 0) return [];
  const room =
    bout.kind === 'rampage'
      ? 1
      : aims.every(({ once, reach }) => once || reach)
        ? aims.length
        : Number.POSITIVE_INFINITY;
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
export function withinCaps(bout: Bout, swings: readonly Swing[]): Swing[] {
  return swings.map((swing, index) => {
    const capped = attackersOn(bout, swing.by).filter((id) => bout.passing.includes(id));
    const struck = swings.slice(0, index).flatMap(({ by, aim }) => (by === swing.by ? aim.targets : []));
    const targets = swing.aim.targets.filter((id) => !capped.includes(id) || !struck.includes(id));
    return { ...swing, aim: { ...swing.aim, targets } };
  });
}
