// Scoring, and how a game ends.
import { scoreline } from '../../../display/wording';
import type { Procedure } from '../../../engine/procedure';
import type { Result } from '../../../engine/rule-set';
import { leaderBy, opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { resultByScore, scoresOf, scoring } from '../../../kit/scores';
import { casketsHome, holdersOfVault, LAST_ROUND, missionOf, pointsForLoss } from '../queries/missions';
import { isInjured, onTable } from '../queries/models';
import type { Model, View } from '../state';
import { record } from '../state/record';

function* score(game: View, side: SideId, count: number, thing: string): Procedure {
  if (count === 0) return;
  yield* record({ name: 'scores', rule: missionOf(game), side, count, thing, patch: scoring(game, side, count) });
}

export function* scoreLoss(game: View, lost: Model): Procedure {
  yield* score(game, opponentOf(lost.side), lost.status === 'out-of-action' ? pointsForLoss(game, lost) : 1, lost.name);
}

export function* scoreOpening(game: View, side: SideId): Procedure {
  if (missionOf(game) === 'salvage') yield* score(game, side, 1, 'opening a casket');
}

function isBeaten(view: View, side: SideId): boolean {
  return onTable(view, side).every(isInjured);
}

function resultOf(view: View): Result {
  const nameOf = (side: SideId): string => view.setup.players[side].name;
  const [beaten, alsoBeaten] = SIDES.filter((side) => isBeaten(view, side));
  if (beaten && !alsoBeaten)
    return { winner: opponentOf(beaten), reason: `Nobody is left to fight for ${nameOf(beaten)}.` };
  const scores = scoresOf(view);
  const when = beaten ? 'Both gangs are down' : `Round ${LAST_ROUND} is over`;
  const standing = leaderBy(scores) ? `the score at ${scoreline(scores)}` : `${scores.a} points each`;
  return resultByScore(view, `${when}, with ${standing}.`);
}

/** The last step of an End phase. */
export function* judgeRound(game: View): Procedure {
  for (const side of missionOf(game) === 'vault' ? SIDES : [])
    if (holdersOfVault(game, side) > holdersOfVault(game, opponentOf(side)))
      yield* score(game, side, 2, 'holding the vault');
  if (game.state.round < LAST_ROUND && !SIDES.some((side) => isBeaten(game, side))) return;
  for (const side of missionOf(game) === 'salvage' ? SIDES : [])
    yield* score(game, side, 3 * casketsHome(game, side), 'caskets brought home');
  const result = resultOf(game);
  yield* record({ name: 'game-ends', rule: 'game-end', thing: result.reason, patch: { result } });
}
