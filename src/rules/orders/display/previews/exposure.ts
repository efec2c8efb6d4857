// A route, coloured by who can see it.

import type { Marks } from '../../../../display/previews';
import { enemiesOf } from '../../../../kit/models';
import { hasMoved, positionsOf } from '../../queries/movement/positions';
import { clearLinesOf } from '../../queries/sight/lines';
import { membersIn } from '../../queries/turns/intents';
import { isWatchful } from '../../queries/turns/notice';
import type { Model, View } from '../../state';

function stretchesOf(view: View, member: Model): NonNullable<Marks['paths']> {
  const watchers = enemiesOf(view, member).filter(isWatchful);
  const seen = new Set(watchers.flatMap((enemy) => clearLinesOf(view, enemy, member).map(({ to }) => to)));
  const stretches: NonNullable<Marks['paths']> = [];
  for (const position of positionsOf(view, member)) {
    const [tone, last] = [seen.has(position) ? ('bad' as const) : ('good' as const), stretches.at(-1)];
    if (last?.tone === tone) last.points.push(position.at);
    else stretches.push({ tone, points: [...(last?.points.slice(-1) ?? []), position.at] });
  }
  return stretches.filter(({ points }) => points.length > 1);
}

/** The paths of the open Order: bad where an enemy sees them. */
export function exposedPaths(view: View): NonNullable<Marks['paths']> {
  return membersIn(view).flatMap((member) => (hasMoved(view, member) ? stretchesOf(view, member) : []));
}
