import type { Choice, Offer } from '../../engine/choices';
import type { Fact, Modifier, Patch } from '../../engine/facts';
import { decide, establish, type Procedure } from '../../engine/procedure';
import type { FactName, Topic } from './display/wording';
import type { Model, State } from './state';

export type Question = Choice & { topic: Topic };

export function record(fact: Fact<State> & { name: FactName }): Procedure {
  return establish(fact);
}

export function onModel(id: string, changes: Patch<Model>): Patch<State> {
  return { models: { [id]: changes } };
}

/** Names rules that had a hand in a fact without changing a number. */
export function cite(rules: readonly (string | false | undefined)[]): Modifier[] {
  return [...new Set(rules)].flatMap((rule) => (rule ? [{ rule, value: 0 }] : []));
}

export function modifier(rule: string, value: number | false | undefined): Modifier[] {
  return value ? [{ rule, value }] : [];
}

/** Returns the id of the offer taken. The first is preselected unless the question says otherwise. */
export function* choose(question: Question, offers: Offer[]): Procedure<string> {
  const answer = yield* decide({ suggested: { offer: offers[0]?.id ?? '' }, ...question, offers });
  return answer.offer;
}
