import { sum } from 'es-toolkit';
import type { RosterEntry, SideStatus, Status } from '../../../display/cards';
import { forBothSides, type SideId } from '../../../engine/sides';
import { missionRuleOf } from '../../../kit/scenarios/missions';
import { killPointsOf, totalOf } from '../../../kit/scenarios/standings';
import { reserveNotes } from '../../../kit/scenarios/tokens';
import { rosterEntry } from '../../../kit/table/cards';
import { allModels, isNull } from '../queries/models';
import { HOOKS, roundOf } from '../queries/scenario';
import { homeOf } from '../queries/table';
import { countOrders, poolsOf } from '../queries/turns/pool';
import type { Model, View } from '../state';
import { figureOf, shownName } from './table';

const MOST_LISTED = 20;

function entryOf(view: View, model: Model): RosterEntry {
  return rosterEntry({ id: model.id, name: shownName(view, model) }, figureOf(view, model), {
    isGone: ['left-out', 'dead', 'escaped'].includes(model.status),
    isActive: !isNull(model) && Boolean(view.state.order?.members.includes(model.id)),
    isSpent: isNull(model) || model.status === 'reserve',
  });
}

type Counter = NonNullable<SideStatus['counters']>[number];

/** The screen puts the count before the label. */
function counter(count: number, icon: string, one: string, many = `${one}s`): Counter {
  return { label: count === 1 ? one : many, icon, count };
}

function countersOf(view: View, side: SideId): Counter[] {
  const { turn, sides, phase } = view.state;
  const tokens = counter(sides[side].commandTokens, 'coins', 'Command Token');
  if (phase !== 'orders' || turn.side !== side) {
    // What it will have next turn depends on its secrets.
    if (view.setup.secrets !== 'open') return [tokens];
    const next = countOrders(view, { side, isLeaderless: false });
    return [
      counter(sum(poolsOf(next)) + next.own.length, 'chevrons-right', 'Order next turn', 'Orders next turn'),
      tokens,
    ];
  }
  const airborne = allModels(view, side).filter(
    ({ id, status: where }) => where === 'airborne' && turn.own.includes(id),
  );
  const irregular = turn.own.length - airborne.length;
  return [
    ...poolsOf(turn).map((count, group, { length }) =>
      length > 1
        ? { count, icon: 'chevrons-right', label: `for Group ${group + 1}` }
        : counter(count, 'chevrons-right', 'Order'),
    ),
    ...airborne.map(({ id, name }) => ({ count: 1, icon: 'cloud', label: `to bring on ${name}`, model: id })),
    ...(irregular > 0 ? [counter(irregular, 'user', 'Irregular Order')] : []),
    counter(Number(turn.lieutenantOrder), 'star', 'Lieutenant Order'),
    tokens,
  ];
}

export function status(view: View): Status {
  const { turn, phase, result } = view.state;
  const sides = forBothSides((side): SideStatus => {
    // An escort is listed while it waits to be placed, or while it might be a trooper.
    const listed = allModels(view, side).filter(({ kind, unit, status: where }) =>
      where === 'hidden' ? unit !== null : kind === 'trooper' || where === 'undeployed',
    );
    const roster = listed.slice(0, MOST_LISTED).map((model) => entryOf(view, model));
    const soFar = view.setup.secrets === 'open' && !result ? killPointsOf(HOOKS, view, side) : 0;
    const trouble = turn.isRetreating ? 'Retreat' : turn.isLeaderless && 'Loss of Lieutenant';
    const notes = trouble && turn.side === side && phase === 'orders' ? [trouble] : [];
    return {
      score: totalOf(HOOKS, view, side) + soFar,
      goal: view.setup.scenario.scoreToWin,
      mission: missionRuleOf(view, side),
      roster,
      counters: countersOf(view, side),
      hand: [],
      notes: [...notes, ...reserveNotes(HOOKS, view, side)],
    };
  });
  return { round: roundOf(view), lastRound: view.setup.scenario.rounds, seat: homeOf(view, turn.side).edge, sides };
}
