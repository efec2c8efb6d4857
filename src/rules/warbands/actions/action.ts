import type { Answer, Target } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Button, Form } from '../../../kit/actions/action';
import type { ActionsSpent } from '../queries/actions';
import type { ModelMove } from '../queries/movement/moves';
import type { Model, View } from '../state';

/** Who is about to act. In `perform` the view is live. */
export interface SelectedModels {
  view: View;
  actor: Model;
  /** The actor's group, or just the actor. */
  models: Model[];
}

export interface Acting extends SelectedModels {
  answer: Answer;
}

export interface Action extends Button<SelectedModels>, Form<Acting> {
  /** An enemy that dominates the model can have it do this. */
  suitsDominated?: boolean;
  /** Where a movement takes each model. */
  steps?(intent: Acting): ModelMove[];
  /** The Actions that it would cost each model, for the warning about fire. */
  spending(intent: Acting): ActionsSpent;
  perform(intent: Acting): Procedure;
}

export interface Able {
  able: Model[];
  refusal?: string;
}

/** Those of the selected that nothing forbids, and if there are none, what forbids the first. */
export function ableAmong(models: readonly Model[], refusalOf: (model: Model) => string | undefined): Able {
  const refusals = models.map(refusalOf);
  const able = models.filter((_, index) => refusals[index] === undefined);
  return able.length > 0 ? { able } : { able, refusal: refusals[0] };
}

/** The reason that every target gives, if it is one and the same. */
export function sharedRefusal(targets: readonly Target[]): string | undefined {
  return new Set(targets.map(({ refusal }) => refusal)).size === 1 ? targets[0]?.refusal : undefined;
}

export function unlessAny(targets: readonly Target[], refusal: string): string | undefined {
  return targets.some((target) => target.refusal === undefined) ? undefined : refusal;
}
