import type { SideId } from '../engine/sides';

interface WithScores {
  readonly state: { sides: Record<SideId, { score: number }> };
}

/** The patch that adds to a side's score. */
export function scoring(
  { state }: WithScores,
  side: SideId,
  points: number,
): { sides: { [S in SideId]?: { score: number } } } {
  return { sides: { [side]: { score: state.sides[side].score + points } } };
}
