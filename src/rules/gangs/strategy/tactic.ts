import type { Answer } from '../../../engine/choices';
import type { Outlook, Stride } from '../../../kit/strategy';
import { actionNamed } from '../actions';
import type { Acting } from '../actions/action';

/** How the computer weighs one kind of offer. */
export interface Tactic {
  stride?(acting: Acting): Stride;
  ideas?(acting: Acting, bare: Answer, usual: () => Answer[]): Answer[];
  /** Without one, `outlook` is cheap enough to serve for both. */
  glance?(acting: Acting, answer: Answer): Outlook | undefined;
  outlook(acting: Acting, answer: Answer): Outlook | undefined;
}

/** By the offer's id. */
export type Tactics = Record<string, Tactic>;

/** The first of the chances that a player is shown for it, which is that of success. */
export function chanceShown(acting: Acting, answer: Answer): number {
  return actionNamed(answer.offer).preview?.(acting, answer)?.chances?.[0]?.chance ?? 0;
}
