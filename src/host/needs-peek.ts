import type { Piece } from '../display/pieces';
import type { Answer } from '../engine/choices';
import type { Decision } from '../engine/decision';

export const PEEK_FIRST = 'What a marker can do is secret. Peek with C, and confirm it while you look.';

/**
 * Whether an answer from the covered screen might be legal for one marker and not for another, which would tell them
 * apart. It goes by the covered table alone, so that all get the same reply. Any marker can stop, or do as suggested.
 */
export function needsPeek(covered: Decision, pieces: readonly Piece[], answer: Answer): boolean {
  const actors = answer.group ?? [answer.actor];
  const isMarker = pieces.some(({ id, miniature }) => actors.includes(id) && miniature.kind === 'marker');
  const { suggested } = covered.choice;
  const isSuggested = JSON.stringify(answer) === JSON.stringify(suggested);
  return isMarker && !isSuggested && !covered.offerOf(answer)?.declines;
}
