// A route, coloured by who can see it.

import type { Marks } from '../../../../display/previews';
import { enemiesOf } from '../../../../kit/models';
import { membersIn } from '../../queries/intents';
import { isWatchful } from '../../queries/notice';
import { clearLinesOf } from '../../queries/sight';
import { hasMoved, stationsOf } from '../../queries/stations';
import type { Model, View } from '../../state';

function stretchesOf(view: View, member: Model): NonNullable<Marks['paths']> {
  const watchers = enemiesOf(view, member).filter(isWatchful);
  const seen = new Set(watchers.flatMap((enemy) => clearLinesOf(view, enemy, member).map(({ to }) => to)));
  const stretches: NonNullable<Marks['paths']> = [];
  for (const station of stationsOf(view, member)) {
    const [tone, last] = [seen.has(station) ? ('bad' as const) : ('good' as const), stretches.at(-1)];
    if (last?.tone === tone) last.points.push(station.at);
    else stretches.push({ tone, points: [...(last?.points.slice(-1) ?? []), station.at] });
  }
  return stretches.filter(({ points }) => points.length > 1);
}

/** The paths of the open Order: bad where an enemy sees them. */
export function exposedPaths(view: View): NonNullable<Marks['paths']> {
  return membersIn(view).flatMap((member) => (hasMoved(view, member) ? stretchesOf(view, member) : []));
}
