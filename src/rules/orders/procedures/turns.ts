// A Player Turn: counting Orders, spending them, tidying up and scoring.

import { sum } from 'es-toolkit';
import { scoreline } from '../../../display/wording';
import { withoutOne } from '../../../engine/lists';
import { decide, type Procedure } from '../../../engine/procedure';
import type { Result } from '../../../engine/rule-set';
import { forBothSides, leaderBy, opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { offerOf } from '../../../kit/questions';
import { hasEscapees, hasReserves, reinforce } from '../../../kit/scenarios/reserves';
import {
  isLastRound,
  revealMissions,
  scoreObjectives,
  settleObjectives,
  suddenVictory,
  totalsOf,
} from '../../../kit/scenarios/scoring';
import { commandOf } from '../queries/abilities';
import { allModels, costOf, isFit, isInBattle, isSurvivor, modelOf, onTable } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import { hidesDeployment } from '../queries/secrets';
import { placeArrival } from '../queries/set-up/placing';
import { teamsOf } from '../queries/turns/fireteams';
import { actorsOf, canLead, countOrders, groupOf, hasLeader, poolFor, poolsOf, withPool } from '../queries/turns/pool';
import type { Model, View } from '../state';
import { bookkeep, onSide, record } from '../state/record';
import { reach } from './moments';
import { playOrder } from './order';
import { choose } from './questions';

const RETREAT_SHARE = 0.25;

export function* startTurn(game: View): Procedure {
  const number = game.state.turn.number + 1;
  const side = number % 2 === 1 ? game.state.first : opponentOf(game.state.first);
  yield* reach(game, 'turnBegins', side);
  const troopers = allModels(game, side).filter(isInBattle);
  const isRetreating = costOf(game, troopers.filter(isSurvivor)) <= costOf(game, troopers) * RETREAT_SHARE;
  const isLeaderless = isRetreating || !hasLeader(game, side);
  const turn = {
    number,
    side,
    isRetreating,
    isLeaderless,
    guided: 0,
    tried: [],
    ...countOrders(game, { side, isLeaderless }),
  };
  yield* record({
    name: 'began-turn',
    rule: 'turn',
    side,
    count: Math.ceil(number / 2),
    patch: { phase: 'orders', turn },
  });
  if (hasReserves(HOOKS, game, side)) {
    yield* reinforce(HOOKS, game, side, placeArrival);
    yield* bookkeep('order-pool', { turn: countOrders(game, { side, isLeaderless }) });
  }
  if (isRetreating) yield* record({ name: 'retreating', rule: 'retreat', side });
  else if (isLeaderless) yield* record({ name: 'leaderless', rule: 'loss-of-lieutenant', side });
  yield* reach(game, 'turnBegun', side);
}

export function* spendOrders(game: View): Procedure {
  const { side } = game.state.turn;
  const actors = actorsOf(game);
  // A turn that ended by itself would show that nobody lies hidden with an Order.
  const guarded = hidesDeployment(game) || (game.setup.secrets === 'hidden' && actors.length > 0);
  const groups = teamsOf(game, side).filter(([leader]) => poolFor(game, modelOf(game, leader)) > 0);
  const answer = yield* decide({
    side,
    topic: 'order',
    actors,
    groups,
    ...(groups.length > 0 && { isLed: true }),
    guarded,
  });
  const model = answer.actor;
  if (model === undefined) return yield* bookkeep('turn', { phase: 'turn-end' });
  if (answer.offer === 'convert') {
    const [{ turn }, giver] = [game.state, modelOf(game, model)];
    const patch = {
      turn: { own: withoutOne(turn.own, model), ...withPool(turn, groupOf(giver), poolFor(game, giver) + 1) },
      sides: { [side]: { commandTokens: game.state.sides[side].commandTokens - 1 } },
    };
    return yield* record({ name: 'converted', rule: 'command-token', side, patch });
  }
  const command = commandOf(answer.offer);
  if (command) return yield* command.carryOut(game, modelOf(game, model), answer);
  if (answer.offer !== 'lieutenant-order') {
    yield* playOrder(game, answer);
    yield* settleObjectives(HOOKS, game);
    return yield* endWith(game, suddenVictory(HOOKS, game, 'now'));
  }
  yield* record({
    name: 'took-command',
    rule: 'lieutenant',
    model,
    patch: onSide(side, { isLieutenantKnown: true }),
  });
}

export function* nameLieutenant(game: View, side: SideId, candidates: readonly Model[]): Procedure {
  const offers = candidates.map(offerOf);
  const lieutenant =
    offers.length > 0
      ? yield* choose({ side, topic: 'lieutenant', curtained: true, guarded: game.setup.secrets === 'hidden' }, offers)
      : null;
  yield* record({
    name: lieutenant ? 'named-lieutenant' : 'noted',
    rule: 'lieutenant',
    side,
    patch: onSide(side, { lieutenant, isLieutenantKnown: false }),
  });
}

export function* endTurn(game: View): Procedure {
  const { side, number, isRetreating, isLeaderless, otherPools } = game.state.turn;
  const count = sum(poolsOf(game.state.turn));
  if (count > 0) yield* record({ name: 'left-orders', rule: 'order-pool', side, count });
  yield* reach(game, 'turnEnds', undefined);
  if (number % 2 === 0 || isRetreating) {
    yield* scoreObjectives(HOOKS, game, 'round');
    yield* endWith(game, suddenVictory(HOOKS, game, 'round'));
    if (isRetreating || isLastRound(HOOKS, game) || SIDES.some((each) => hasLeft(game, each)))
      return yield* endGame(game);
  }
  const able = onTable(game, side).filter((model) => canLead(game, model));
  if (isLeaderless) yield* nameLieutenant(game, side, able);
  yield* bookkeep('turn', {
    phase: 'turn-start',
    turn: { pool: 0, ...(otherPools && { otherPools: [] }), own: [], lieutenantOrder: false },
  });
}

/** All of it that could leave the table has done so. */
function hasLeft(view: View, side: SideId): boolean {
  return hasEscapees(HOOKS, view, side) && !hasReserves(HOOKS, view, side) && !allModels(view, side).some(isFit);
}

function* endWith(game: View, result: Result | undefined): Procedure {
  if (!result) return;
  yield* revealMissions(game);
  yield* record({ name: 'ended', rule: 'game-end', side: result.winner ?? undefined, patch: { result } });
}

function* endGame(game: View): Procedure {
  yield* scoreObjectives(HOOKS, game, 'end');
  const scores = totalsOf(HOOKS, game);
  const left = forBothSides((side) => costOf(game, allModels(game, side).filter(isSurvivor)));
  const winner = leaderBy(scores) ?? leaderBy(left);
  const reason = leaderBy(scores)
    ? `The score is ${scoreline(scores)}.`
    : `The score is level at ${scores.a}, with ${scoreline(left)} points left standing.`;
  yield* endWith(game, suddenVictory(HOOKS, game, 'end') ?? { winner, reason });
}
