// What a preview draws on the table: ghosts, and routes coloured by who can see them.

import type { Body } from '../../../../battlefield/geometry/body';
import type { Point } from '../../../../battlefield/geometry/grid';
import type { Ghost } from '../../../../display/pieces';
import type { Marks } from '../../../../display/previews';
import { enemiesOf, modelOf, shapeOf, uprightBody } from '../../queries/models';
import { hasMoved, positionsOf } from '../../queries/movement/positions';
import { conceal } from '../../queries/secrets';
import { clearLinesOf, FRONT_ARC } from '../../queries/sight/lines';
import { membersIn } from '../../queries/turns/intents';
import { isWatchful } from '../../queries/turns/notice';
import type { Model, View } from '../../state';
import { miniatureOf } from '../table';

export function ghostOf(view: View, model: Model, body: Body = uprightBody(model)): Ghost {
  const shown = modelOf(
    { ...view, state: view.state.phase === 'deployment' ? view.state : conceal(view, undefined) },
    model.id,
  );
  const pose = model.prone ? 'face-down' : undefined;
  return {
    id: model.id,
    side: model.side,
    miniature: miniatureOf(view, shown),
    body,
    pose,
    arc: model.marker ? undefined : FRONT_ARC,
  };
}

export function mineGhost({ state }: View, at: Point): Ghost {
  const body = { shape: shapeOf(0), at, facing: 0 };
  return { id: 'mine', side: state.turn.side, miniature: { kind: 'marker', sign: 'mine' }, body };
}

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
