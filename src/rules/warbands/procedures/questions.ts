// The questions that the rules put to a player.
import type { Choice, Offer } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { offerOf, questionsOf } from '../../../kit/questions';
import type { Topic } from '../display/wording';
import type { Model } from '../state';
import { remark } from '../state/record';

export type Question = Choice & { topic: Topic };

const { ask, choose, confirm } = questionsOf<Question>();

export { ask, confirm };

/** The rule that goes unused when a question is declined, and whether it is the side's or the question's model's. */
const UNUSED: Partial<Record<Topic, [rule: string, by: 'side' | 'model']>> = {
  'bonus-cards': ['tactician', 'side'],
  counterspell: ['counterspell', 'side'],
  reroll: ['weaponmaster', 'model'],
  displace: ['displaced', 'model'],
  mirror: ['doppleganger', 'model'],
  rampage: ['rampage', 'model'],
};

function* tellDeclined({ topic, side, model }: Question): Procedure {
  const [thing, by] = UNUSED[topic] ?? [];
  if (thing)
    yield* by === 'side'
      ? remark('side-declines', thing, { side, thing })
      : remark('declines', thing, { model, thing });
}

/** Returns the id of the offer taken, if there is one to take. A `refusal` adds a way to say no. */
export function* chooseAmong(question: Question, options: Offer[], refusal?: string): Procedure<string | undefined> {
  if (options.length === 0) return undefined;
  const offer = yield* choose(question, refusal ? [...options, { id: 'no', label: refusal, declines: true }] : options);
  if (offer !== 'no') return offer;
  yield* tellDeclined(question);
  return undefined;
}

export function* chooseModel(
  question: Question,
  models: readonly Model[],
  refusal?: string,
  noteOn?: (model: Model) => string,
): Procedure<Model | undefined> {
  const offers = models.map((model) => ({
    ...offerOf(model),
    ...(noteOn && { note: noteOn(model) }),
  }));
  const picked = yield* chooseAmong(question, offers, refusal);
  return models.find(({ id }) => id === picked);
}
