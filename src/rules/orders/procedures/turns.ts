// A Player Turn: counting Orders, spending them, and tidying up.

import { withoutOne } from '../../../engine/lists';
import { decide, type Procedure } from '../../../engine/procedure';
import { opponentOf, type SideId } from '../../../engine/sides';
import { allModels, onTable } from '../../../kit/models';
import { cite } from '../../../kit/modifiers';
import { offerOf } from '../../../kit/questions';
import { LAST_ROUND, roundOf } from '../queries/missions';
import { costOf, isFit, isInBattle, isSecret, withoutConditions } from '../queries/models';
import { hidesDeployment } from '../queries/secrets';
import { actorsOf, canLead, countOrders, hasLeader } from '../queries/turns/pool';
import type { Model, View } from '../state';
import { bookkeep, onModel, onSide, record } from '../state/record';
import { stopSuppressing } from './damage';
import { endGame, scoreRound } from './missions';
import { playOrder } from './order';
import { choose } from './questions';

const RETREAT_SHARE = 0.25;

export function* startTurn(game: View): Procedure {
  const number = game.state.turn.number + 1;
  const side = number % 2 === 1 ? game.state.first : opponentOf(game.state.first);
  const troopers = allModels(game, side).filter(isInBattle);
  const isRetreating = costOf(game, troopers.filter(isFit)) <= costOf(game, troopers) * RETREAT_SHARE;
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
  if (isRetreating) yield* record({ name: 'retreating', rule: 'retreat', side });
  else if (isLeaderless) yield* record({ name: 'leaderless', rule: 'loss-of-lieutenant', side });
  if (isLeaderless) for (const { id } of onTable(game, side)) yield* stopSuppressing(game, id);
}

export function* spendOrders(game: View): Procedure {
  const { side } = game.state.turn;
  const actors = actorsOf(game);
  // A turn that ended by itself would show that nobody lies hidden with an Order.
  const guarded = hidesDeployment(game) || (game.setup.secrets === 'hidden' && actors.length > 0);
  const answer = yield* decide({ side, topic: 'order', actors, groups: [], guarded });
  const model = answer.actor;
  if (model === undefined) return yield* bookkeep('turn', { phase: 'turn-end' });
  if (answer.offer === 'convert') {
    const { own, pool } = game.state.turn;
    const patch = {
      turn: { own: withoutOne(own, model), pool: pool + 1 },
      sides: { [side]: { commandTokens: game.state.sides[side].commandTokens - 1 } },
    };
    return yield* record({ name: 'converted', rule: 'command-token', side, patch });
  }
  if (answer.offer !== 'lieutenant-order') return yield* playOrder(game, answer);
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

function* expire(game: View): Procedure {
  const { smoke, turn } = game.state;
  if (smoke.some(({ lastTurn }) => lastTurn <= turn.number))
    yield* record({
      name: 'cleared',
      rule: 'smoke',
      modifiers: cite(['duration']),
      patch: { smoke: smoke.filter(({ lastTurn }) => lastTurn > turn.number) },
    });
  for (const model of onTable(game)) {
    const over = model.expiries.filter((each) => each.turn <= turn.number);
    if (over.length === 0) continue;
    const patch = onModel(
      model.id,
      withoutConditions(model, (condition) => over.some((each) => each.condition === condition)),
    );
    yield* bookkeep('duration', patch);
    // A marker's states are part of its secret.
    for (const { condition } of isSecret(game, model) ? [] : over)
      yield* record({ name: 'expired', rule: condition, model: model.id });
  }
}

export function* endTurn(game: View): Procedure {
  const { side, number, isRetreating, isLeaderless, pool: count } = game.state.turn;
  if (count > 0) yield* record({ name: 'left-orders', rule: 'order-pool', side, count });
  yield* expire(game);
  if (number % 2 === 0 || isRetreating) yield* scoreRound(game);
  if (isRetreating || (number % 2 === 0 && roundOf(game) >= LAST_ROUND)) return yield* endGame(game);
  if (isLeaderless)
    yield* nameLieutenant(
      game,
      side,
      onTable(game, side).filter((model) => canLead(game, model)),
    );
  yield* bookkeep('turn', { phase: 'turn-start', turn: { pool: 0, own: [], lieutenantOrder: false } });
}
