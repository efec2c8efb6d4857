// A Player Turn: counting Orders, spending them, and tidying up.
import { withoutOne } from '../../../engine/lists';
import { decide, type Procedure } from '../../../engine/procedure';
import { opponentOf, type SideId } from '../../../engine/sides';
import { cite } from '../../../kit/modifiers';
import { offerOf } from '../../../kit/questions';
import { costOf, isFit, isInBattle, isSecret, modelOf, modelsOf, onTable } from '../queries/models';
import { canLead, countOrders, hasLeader, isLieutenantSecret, sourceFor } from '../queries/pool';
import { hidesDeployment, SOME_MARKER } from '../queries/secrets';
import type { Model, View } from '../state';
import { onModel, record } from '../state/record';
import { stopSuppressing } from './damage';
import { endGame, LAST_ROUND, roundOf, scoreRound } from './missions';
import { playOrder } from './order';
import { choose } from './questions';

const RETREAT_SHARE = 0.25;

export function* startTurn(game: View): Procedure {
  const number = game.state.turn.number + 1;
  const side = number % 2 === 1 ? game.state.first : opponentOf(game.state.first);
  const troopers = modelsOf(game, side).filter(isInBattle);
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

/** With secrets hidden, nobody is left out for a secret reason. In an onlooker's view, nobody is let in for one. */
export function actorsOf(view: View): string[] {
  const { side, lieutenantOrder, pool, own } = view.state.turn;
  const anyoneMightLead = lieutenantOrder && isLieutenantSecret(view, side);
  const isMarkers = (id: string): boolean =>
    id === SOME_MARKER || (modelOf(view, id).marker !== null && modelOf(view, id).status === 'on-table');
  const anyMarkerMight = view.setup.secrets === 'hidden' && (anyoneMightLead || pool > 0 || own.some(isMarkers));
  const mayAct = (model: Model): unknown => {
    if (model.status === 'hidden') return model.unit !== null && sourceFor(view, model);
    if (model.status !== 'on-table') return false;
    return sourceFor(view, model) || (model.marker ? anyMarkerMight : anyoneMightLead && isFit(model));
  };
  return modelsOf(view, side)
    .filter(mayAct)
    .map(({ id }) => id);
}

export function* spendOrders(game: View): Procedure {
  const { side } = game.state.turn;
  const actors = actorsOf(game);
  // A turn that ended by itself would show that nobody lies hidden with an Order.
  const guarded = hidesDeployment(game) || (game.setup.secrets === 'hidden' && actors.length > 0);
  const answer = yield* decide({ side, topic: 'order', actors, groups: [], guarded });
  const model = answer.actor;
  if (model === undefined) return yield* record({ name: 'noted', rule: 'turn', patch: { phase: 'turn-end' } });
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
    patch: { sides: { [side]: { isLieutenantKnown: true } } },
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
    patch: { sides: { [side]: { lieutenant, isLieutenantKnown: false } } },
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
    const conditions = model.conditions.filter((condition) => !over.some((each) => each.condition === condition));
    const patch = onModel(model.id, { conditions, expiries: model.expiries.filter((each) => !over.includes(each)) });
    yield* record({ name: 'noted', rule: 'duration', patch });
    // A marker's states are part of its secret.
    for (const { condition } of isSecret(game, model) ? [] : over)
      yield* record({ name: 'expired', rule: condition, model: model.id });
  }
}

export function* endTurn(game: View): Procedure {
  const { side, number, isRetreating, isLeaderless } = game.state.turn;
  const { pool: count } = game.state.turn;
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
  yield* record({
    name: 'noted',
    rule: 'turn',
    patch: { phase: 'turn-start', turn: { pool: 0, own: [], lieutenantOrder: false } },
  });
}
