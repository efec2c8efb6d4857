// The questions that the rules put to a player.
import type { Answer, Choice, Offer } from '../../engine/choices';
import { decide, type Procedure } from '../../engine/procedure';
import type { Topic } from './display/wording';
import type { Model } from './state';

export type Question = Choice & { topic: Topic };

export function ask(question: Question): Procedure<Answer> {
  return decide(question);
}

/** Returns the id of the offer taken. The first is preselected, and a `refusal` adds a way to say no. */
export function* choose(question: Question, options: Offer[], refusal?: string): Procedure<string | undefined> {
  const [first] = options;
  if (!first) return undefined;
  const offers = refusal ? [...options, { id: 'no', label: refusal, declines: true }] : options;
  const { offer } = yield* decide({ suggested: { offer: first.id }, ...question, offers });
  return offer === 'no' ? undefined : offer;
}

export function* confirm(question: Question, yes: string, no: string): Procedure<boolean> {
  return (yield* choose(question, [{ id: 'yes', label: yes }], no)) !== undefined;
}

export function* chooseModel(
  question: Question,
  models: readonly Model[],
  refusal?: string,
  noteOn?: (model: Model) => string,
): Procedure<Model | undefined> {
  const offers = models.map((model) => ({
    ...{ id: model.id, label: model.name, model: model.id },
    ...(noteOn && { note: noteOn(model) }),
  }));
  const picked = yield* choose(question, offers, refusal);
  return models.find(({ id }) => id === picked);
}
