// Scoring, and how a game ends. The match stops at the first result.
import { scoreline } from '../../../display/wording';
import type { Procedure } from '../../../engine/procedure';
import type { Result } from '../../../engine/rule-set';
import { forBothSides, leaderBy, opponentOf, SIDES } from '../../../engine/sides';
import { firstRoundOf, timingOf } from '../../../kit/scenarios/missions';
import { hasEscapees, hasReserves } from '../../../kit/scenarios/reserves';
import {
  isLastRound,
  scoreObjectives,
  settleObjectives,
  suddenVictory,
  totalsOf,
} from '../../../kit/scenarios/scoring';
import { isScoredByKills, killPointsOf } from '../queries/missions';
import { onTable } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { View } from '../state';
import { record, remark } from '../state/record';

function* conclude(result: Result | undefined, rule: string): Procedure {
  if (result)
    yield* record({ name: result.winner ? 'wins' : 'ties', rule, side: result.winner ?? undefined, patch: { result } });
}

function resultByPoints(view: View): Result {
  const scores = totalsOf(HOOKS, view, true);
  if (leaderBy(scores) && !isScoredByKills(view))
    return { winner: leaderBy(scores), reason: `The score is ${scoreline(scores)}.` };
  const killPoints = forBothSides((side) => killPointsOf(view, side, 'finally'));
  return { winner: leaderBy(killPoints), reason: `Points of enemies destroyed: ${scoreline(killPoints)}.` };
}

function* judgeBattle(game: View): Procedure {
  yield* scoreObjectives(HOOKS, game, 'end');
  yield* conclude(suddenVictory(HOOKS, game, 'end') ?? resultByPoints(game), game.setup.scenario.id);
}

/** What follows from any Action. */
export function* judgeAction(game: View): Procedure {
  yield* settleObjectives(HOOKS, game);
  yield* conclude(suddenVictory(HOOKS, game, 'now'), game.setup.scenario.id);
}

export function* judgeWipeOut(game: View): Procedure {
  const gone = SIDES.filter((side) => onTable(game, side).length === 0 && !hasReserves(HOOKS, game, side));
  const [loser, also] = gone;
  if (gone.some((side) => hasEscapees(HOOKS, game, side))) yield* judgeBattle(game);
  else if (also) yield* conclude({ winner: null, reason: 'Neither side has a model left on the table.' }, 'wipe-out');
  else if (loser)
    yield* conclude(
      { winner: opponentOf(loser), reason: `${game.setup.players[loser].name} has no model left on the table.` },
      'wipe-out',
    );
}

/** The End Phase's scoring. */
export function* judgeTurn(game: View): Procedure {
  const { id: rule, objectives } = game.setup.scenario;
  const { sides, turn } = game.state;
  yield* scoreObjectives(HOOKS, game, 'round');
  const wasDue = objectives.some(
    (each) => each.kind === 'hold' && timingOf(each) === 'round' && turn >= firstRoundOf(each),
  );
  if (wasDue && game.state.sides === sides) yield* remark('nobody-scores', rule);
  yield* judgeWipeOut(game);
  yield* conclude(suddenVictory(HOOKS, game, 'round'), rule);
  if (!isLastRound(HOOKS, game)) return;
  yield* record({ name: 'time-is-up', rule: 'turn-limit' });
  yield* judgeBattle(game);
}
