import type { Acting, Answer } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import { applyPatch } from '../../../engine/facts';
import type { Evaluation } from '../../../kit/strategy';
import type { Intent } from '../actions/action';
import { idsOf } from '../queries/models';
import { actionsOf, noting } from '../queries/notes';
import type { Model, Note, State, View } from '../state';
import type { Force } from '../state/force';
import { keyed } from '../state/record';

/** How the computer uses one offer. */
export interface Tactic {
  /** `troop` has everyone who may act, and an answer may be for any of them. Without this, the whole Troop takes it. */
  candidates?(troop: Intent, decision: Decision<Force, State>): Answer[];
  /** Without this, the evaluation is cheap enough. */
  estimate?(intent: Intent): Evaluation | undefined;
  evaluate(intent: Intent): Evaluation | undefined;
}

export type Tactics = Record<string, Tactic>;

export function actingOf(models: readonly Model[]): Acting {
  return { actor: models[0]?.id, ...(models.length > 1 && { group: idsOf(models) }) };
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((all, item) => all + amountOf(item), 0);
}

/** The first of the best. */
export function bestOf<T>(items: readonly T[], worthOf: (item: T) => number): T | undefined {
  let [best, most]: [T | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
  for (const item of items) {
    const worth = worthOf(item);
    if (worth > most + 1e-9) [best, most] = [item, worth];
  }
  return best;
}

/** The game as it would be once some models had spent an Action. */
export function havingSpent(view: View, models: readonly Model[], action: string): View {
  const actions = keyed(models, ({ id }) => [id, [...actionsOf(view, id), action]]);
  return { setup: view.setup, state: applyPatch(view.state, { activation: { actions } }) };
}

export function havingNoted(view: View, models: readonly Model[], note: Note): View {
  return { setup: view.setup, state: applyPatch(view.state, noting(view, idsOf(models), note)) };
}
