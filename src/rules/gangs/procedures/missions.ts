// Scoring, and how a game ends.
import { scoreline } from '../../../display/wording';
import type { Procedure } from '../../../engine/procedure';
import type { Result } from '../../../engine/rule-set';
import { leaderBy, opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { hasEscapees, hasReserves } from '../../../kit/scenarios/reserves';
import {
  award,
  isLastRound,
  resultByScore,
  scoreLoss as scoreLossOf,
  scoreObjectives,
  settleObjectives,
  suddenVictory,
  totalsOf,
} from '../../../kit/scenarios/scoring';
import { lootObjectiveOf } from '../queries/missions';
import { isInjured, onTable } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { Casket, Model, View } from '../state';
import { record } from '../state/record';

export function scoreLoss(game: View, lost: Model): Procedure {
  return scoreLossOf(HOOKS, game, lost, { reason: lost.name });
}

export function* scoreOpening(game: View, { id, side }: Model, casket: Casket): Procedure {
  const objective = lootObjectiveOf(game, side, casket);
  if (objective?.opened)
    yield* award(HOOKS, game, side, [{ objective, points: objective.opened, reason: 'opening a casket', by: [id] }]);
}

function isSpent(view: View, side: SideId): boolean {
  return onTable(view, side).every(isInjured) && !hasReserves(HOOKS, view, side);
}

function resultOf(view: View): Result {
  const nameOf = (side: SideId): string => view.setup.players[side].name;
  const [spent, alsoSpent] = SIDES.filter((side) => isSpent(view, side));
  if (spent && !alsoSpent && !hasEscapees(HOOKS, view, spent))
    return { winner: opponentOf(spent), reason: `Nobody is left to fight for ${nameOf(spent)}.` };
  const scores = totalsOf(HOOKS, view);
  const when = alsoSpent
    ? 'Both gangs are down'
    : spent
      ? `The last of ${nameOf(spent)} are gone`
      : `Round ${view.state.round} is over`;
  const standing = leaderBy(scores) ? `the score at ${scoreline(scores)}` : `${scores.a} points each`;
  return resultByScore(HOOKS, view, `${when}, with ${standing}.`);
}

function* endWith(result: Result | undefined): Procedure {
  if (result) yield* record({ name: 'game-ends', rule: 'game-end', thing: result.reason, patch: { result } });
}

/** What follows from any action. */
export function* judgeAction(game: View): Procedure {
  yield* settleObjectives(HOOKS, game);
  yield* endWith(suddenVictory(HOOKS, game, 'now'));
}

/** The last step of an End phase. */
export function* judgeRound(game: View): Procedure {
  yield* scoreObjectives(HOOKS, game, 'round');
  yield* endWith(suddenVictory(HOOKS, game, 'round'));
  if (!isLastRound(HOOKS, game) && !SIDES.some((side) => isSpent(game, side))) return;
  yield* scoreObjectives(HOOKS, game, 'end');
  yield* endWith(suddenVictory(HOOKS, game, 'end') ?? resultOf(game));
}
