import type { Answer, Choice, Target } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Button, Form } from '../../../kit/actions/action';
import type { ActionId, Model, View } from '../state';

/** A model about to act. In `perform` the view is live, and `model` is as the action found it. */
export interface Acting {
  view: View;
  model: Model;
  /** The choice that grants this action outside the model's own two. */
  free?: Choice;
}

/** One button on the action bar, with all its rules. */
export interface Action extends Button<Acting>, Form<Acting> {
  /** The action that it counts as, for limits. Ending an activation is none. */
  counts?: ActionId;
  /** `closing` actions end the activation. */
  length: 'short' | 'long' | 'free' | 'closing';
  /** Movement draws Overwatch after each step, and anything else as it is declared. */
  moves?: boolean;
  /** Whether this model has any use for the button. */
  suits?(acting: Acting): boolean;
  /** Why it cannot be taken now, whatever its target. */
  offerRefusal?(acting: Acting): string | undefined;
  targets?(acting: Acting): Target[];
  /** What a click may be meant for while the action is refused, so that the click gets that reason and no other. */
  refusedTargets?(acting: Acting): Target[];
  /** The refusal when no target is open. */
  noTarget?: string;
  /** The rule by which this answer makes a short action long. */
  lengthenedBy?(acting: Acting, answer: Answer): string | undefined;
  perform(acting: Acting, answer: Answer): Procedure;
}
