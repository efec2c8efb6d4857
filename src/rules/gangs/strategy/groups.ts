// Whom a Leader or a Champion brings along.
import { sumBy } from 'es-toolkit';
import { type Evaluation, gaining, type Tactic } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { followingOf } from '../actions/leading';
import { isInjured } from '../queries/models';
import type { Model } from '../state';
import { shotOnTurning } from './shots';

/** Those whose shots are worth taking before the enemy can reply, the best first. */
function shootersOf({ view }: Acting, fighters: readonly Model[]): { id: string; worth: number }[] {
  return fighters
    .filter((each) => !isInjured(each) && !each.broken && !each.burning)
    .map((each) => ({ id: each.id, worth: shotOnTurning(view, each) }))
    .filter(({ worth }) => worth > 0.5)
    .sort((a, b) => b.worth - a.worth);
}

export const leading: Tactic<Acting> = {
  candidates(acting, { bare }) {
    const { most, friends } = followingOf(acting);
    const named = shootersOf(acting, friends).slice(0, most);
    const rows = friends.map(({ id }) => [id, named.some((each) => each.id === id) ? 'yes' : 'no']);
    return named.length > 0 ? [{ ...bare, rows: Object.fromEntries(rows) }] : [];
  },
  evaluate(acting, { rows = {} }): Evaluation | undefined {
    const named = followingOf(acting).friends.filter(({ id }) => rows[id] === 'yes');
    const group = shootersOf(acting, [acting.fighter, ...named]);
    const worth = 1.2 * sumBy(group, (each) => each.worth);
    return group.length > 1 ? gaining(worth, 'lets several fire before the enemy can reply') : undefined;
  },
};
