// The simple questions that the rules put to a player.
import type { Answer, Choice, Offer } from '../../engine/choices';
import { decide, type Procedure } from '../../engine/procedure';
import type { Topic } from './display/wording';
import type { Fighter } from './state';

export type Question = Choice & { topic: Topic };

export function ask(question: Question): Procedure<Answer> {
  return decide(question);
}

/** Returns the id of the offer taken. The first is preselected. */
export function* choose(question: Question, offers: Offer[]): Procedure<string> {
  return (yield* decide({ suggested: { offer: offers[0]?.id ?? '' }, ...question, offers })).offer;
}

export function* confirm(question: Question, labels: { yes: string; no: string }): Procedure<boolean> {
  const offers = [
    { id: 'yes', label: labels.yes },
    { id: 'no', label: labels.no, declines: true },
  ];
  return (yield* choose(question, offers)) === 'yes';
}

export function offerOf(fighter: Fighter): Offer {
  return { id: fighter.id, label: fighter.name, model: fighter.id };
}
