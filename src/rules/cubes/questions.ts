// The simple questions that the rules put to a player.
import type { Choice, Offer } from '../../engine/choices';
import { decide, type Procedure } from '../../engine/procedure';
import type { Topic } from './display/wording';
import type { Model } from './state';

export type Question = Choice & { topic: Topic };

/** Returns the id of the offer taken. The first is preselected unless the question says otherwise. */
export function* choose(question: Question, offers: Offer[]): Procedure<string> {
  const answer = yield* decide({ suggested: { offer: offers[0]?.id ?? '' }, ...question, offers });
  return answer.offer;
}

export function* confirm(question: Question, labels: { yes: string; no: string }): Procedure<boolean> {
  const offers = [
    { id: 'yes', label: labels.yes },
    { id: 'no', label: labels.no, declines: true },
  ];
  return (yield* choose(question, offers)) === 'yes';
}

export function offerOf(model: Model): Offer {
  return { id: model.id, label: model.name, model: model.id };
}
