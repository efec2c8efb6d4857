import { scoreline } from '../../../display/wording';
import type { Procedure } from '../../../engine/procedure';
import { forBothSides, leaderBy, SIDES } from '../../../engine/sides';
import { allModels } from '../../../kit/models';
import { scoresOf, scoring } from '../../../kit/scores';
import { missionOf } from '../queries/missions';
import { costOf, isFit } from '../queries/models';
import type { View } from '../state';
import { record } from '../state/record';

function* score(game: View, when: 'eachRound' | 'atEnd'): Procedure {
  const mission = missionOf(game);
  for (const side of SIDES) {
    const count = mission?.[when]?.(game, side);
    if (mission && count !== undefined)
      yield* record({ name: 'scored', rule: mission.id, side, count, patch: scoring(game, side, count) });
  }
}

export function scoreRound(game: View): Procedure {
  return score(game, 'eachRound');
}

export function* endGame(game: View): Procedure {
  yield* score(game, 'atEnd');
  const scores = scoresOf(game);
  const left = forBothSides((side) => costOf(game, allModels(game, side).filter(isFit)));
  const winner = leaderBy(scores) ?? leaderBy(left);
  const reason = leaderBy(scores)
    ? `The score is ${scoreline(scores)}.`
    : `The score is level at ${scores.a}, with ${scoreline(left)} points left standing.`;
  yield* record({ name: 'ended', rule: 'game-end', side: winner ?? undefined, patch: { result: { winner, reason } } });
}
