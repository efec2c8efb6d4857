import type { Result } from '../engine/rule-set';
import { forBothSides, leaderBy, type SideId } from '../engine/sides';

interface WithScores {
  readonly state: { sides: Record<SideId, { score: number }> };
}

export function scoresOf({ state }: WithScores): Record<SideId, number> {
  return forBothSides((side) => state.sides[side].score);
}

/** The patch that adds to a side's score. */
export function scoring(
  { state }: WithScores,
  side: SideId,
  points: number,
): { sides: { [S in SideId]?: { score: number } } } {
  return { sides: { [side]: { score: state.sides[side].score + points } } };
}

/** A win for the higher score, or a draw. */
export function resultByScore(view: WithScores, reason: string): Result {
  return { winner: leaderBy(scoresOf(view)), reason };
}
