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

/** A way to say no. The log tells that the question's model, or its side, left the rule unused. */
interface Decline {
  label: string;
  rule: string;
  bySide?: boolean;
}

/** Returns the id of the offer taken, if there is one to take. */
export function* chooseAmong(question: Question, options: Offer[], decline?: Decline): Procedure<string | undefined> {
  if (options.length === 0) return undefined;
  const offer = yield* choose(
    question,
    decline ? [...options, { id: 'no', label: decline.label, declines: true }] : options,
  );
  if (offer !== 'no' || !decline) return offer;
  const [{ side, model }, thing] = [question, decline.rule];
  yield* decline.bySide ? remark('side-declines', thing, { side, thing }) : remark('declines', thing, { model, thing });
  return undefined;
}

export function* chooseModel(
  question: Question,
  models: readonly Model[],
  decline?: Decline,
  noteOn?: (model: Model) => string,
): Procedure<Model | undefined> {
  const offers = models.map((model) => ({ ...offerOf(model), ...(noteOn && { note: noteOn(model) }) }));
  const picked = yield* chooseAmong(question, offers, decline);
  return models.find(({ id }) => id === picked);
}
