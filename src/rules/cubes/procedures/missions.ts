// Scoring, and how a game ends.

import type { Procedure } from '../../../engine/procedure';
import type { Result } from '../../../engine/rule-set';
import {
  resultByScore,
  revealMissions,
  scoreLoss,
  scoreObjectives,
  settleObjectives,
  suddenVictory,
} from '../../../kit/scenarios/scoring';
import { victimsOf } from '../../../kit/scenarios/standings';
import { reasonToEnd, wipeOut } from '../queries/missions';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { record } from '../state/record';

export function scoreKill(game: View, victim: Model): Procedure {
  return scoreLoss(HOOKS, game, victim);
}

/** Makes an attack, and scores the enemies that it kills for any objective that asks for those means. */
export function* scoringKillsBy(game: View, { side }: Model, means: string, attack: () => Procedure): Procedure {
  const before = victimsOf(HOOKS, game, side).map(({ id }) => id);
  yield* attack();
  if (!game.setup.scenario.objectives.some((objective) => objective.kind === 'kill' && objective.with === means))
    return;
  for (const victim of victimsOf(HOOKS, game, side).filter(({ id }) => !before.includes(id)))
    yield* scoreLoss(HOOKS, game, victim, { means });
}

export function* endWith(game: View, result: Result | undefined): Procedure {
  if (!result) return;
  yield* revealMissions(game);
  yield* record({ name: 'game-ends', rule: 'victory', thing: result.reason, patch: { result } });
}

/** What follows from any action. */
export function* judgeAction(game: View): Procedure {
  yield* settleObjectives(HOOKS, game);
  yield* endWith(game, suddenVictory(HOOKS, game, 'now') ?? wipeOut(game));
}

export function* judgeRound(game: View): Procedure {
  yield* scoreObjectives(HOOKS, game, 'round');
  yield* endWith(game, suddenVictory(HOOKS, game, 'round'));
  const reason = reasonToEnd(game);
  if (!reason) return;
  yield* scoreObjectives(HOOKS, game, 'end');
  yield* endWith(game, suddenVictory(HOOKS, game, 'end') ?? resultByScore(HOOKS, game, reason));
}
