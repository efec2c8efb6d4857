import type { Point } from '../../../battlefield/geometry/grid';
import type { Area, Preview } from '../../../display/previews';
import type { Answer, Offer, Row, Target } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Step } from '../queries/movement/moves';
import type { Model, View } from '../state';
import type { Spending } from './economy';

/** Who is selected. In `perform` the view is live. */
export interface Selected {
  view: View;
  actor: Model;
  /** The actor's group, or just the actor. */
  models: Model[];
}

export interface Intent extends Selected {
  answer: Answer;
}

export interface Action {
  id: string;
  /** Nothing, if it is not for such models at all. */
  offer(selected: Selected): Omit<Offer, 'id'> | undefined;
  rows?(intent: Intent): Row[];
  refusal?(intent: Intent): string | undefined;
  points?(intent: Intent): Point[];
  areas?(intent: Intent): Area[];
  preview?(intent: Intent): Preview | undefined;
  /** Where a movement takes each model. */
  steps?(intent: Intent): Step[];
  /** The Actions that it would cost each model, for the warning about fire. */
  spending(intent: Intent): Spending;
  perform(intent: Intent): Procedure;
}

/** Those of the selected that nothing forbids, and if there are none, what forbids the first. */
export function sift(
  models: readonly Model[],
  refusalOf: (model: Model) => string | undefined,
): { able: Model[]; refusal?: string } {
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
