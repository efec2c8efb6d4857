import type { Answer } from '../../../engine/choices';
import type { Evaluation, MoveRange } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { ACTION_PREVIEWS } from '../display/previews';

/** How the computer weighs one kind of offer. */
export interface Tactic {
  moveRange?(acting: Acting): MoveRange;
  candidates?(acting: Acting, bare: Answer, defaults: () => Answer[]): Answer[];
  /** Without one, `evaluation` is cheap enough to serve for both. */
  estimate?(acting: Acting, answer: Answer): Evaluation | undefined;
  evaluate(acting: Acting, answer: Answer): Evaluation | undefined;
}

/** By the offer's id. */
export type Tactics = Record<string, Tactic>;

/** The first of the chances that a player is shown for it, which is that of success. */
export function chanceShown(acting: Acting, answer: Answer): number {
  return ACTION_PREVIEWS[answer.offer]?.preview?.(acting, answer)?.chances?.[0]?.chance ?? 0;
}
