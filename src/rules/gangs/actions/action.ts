import type { Answer, Choice, Offer, Target } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Button, Form } from '../../../kit/actions/action';
import type { Condition } from '../queries/models';
import type { Model, View } from '../state';

export interface Acting {
  view: View;
  fighter: Model;
  choice: Choice;
}

/** An answer that a rule asks for, such as a free move, and that its procedure carries out. */
export interface ReplyOption extends Button<Acting>, Form<Acting> {}

/** What a fighter can do in its activation. */
export interface Action extends ReplyOption {
  length: 'simple' | 'basic' | 'double' | 'free';
  conditions: readonly Condition[];
  /** The name under which it is limited to once an activation, if others share that limit. */
  counts?: string;
  /** It leaves the fighter its free turn. */
  keepsTurn?: boolean;
  /** Whether this answer takes both actions, although the action need not. */
  takesBoth?(acting: Acting, answer: Answer): boolean;
  /** Gets the fighter and the table as they were when the answer was judged, and the running game. */
  perform(game: View, acting: Acting, answer: Answer): Procedure;
}

/** An offer of targets, which has no button unless one of them is open. */
export function ifAnyOpen(targets: Target[], refusal: string): Partial<Offer> {
  return targets.some((target) => target.refusal === undefined) ? { targets } : { targets, refusal, unlisted: true };
}
