// The simple questions that rules put to a player.
import type { Answer, Choice, Offer } from '../engine/choices';
import { decide, type Procedure } from '../engine/procedure';

/** `Question` narrows a choice to the topics that a rule set has words for. */
interface Questions<Question extends Choice> {
  ask(question: Question): Procedure<Answer>;
  /** Returns the id of the offer taken. The first is preselected unless the question says otherwise. */
  choose(question: Question, offers: Offer[]): Procedure<string>;
  confirm(question: Question, labels: { yes: string; no: string }): Procedure<boolean>;
}

function ask(question: Choice): Procedure<Answer> {
  return decide(question);
}

export function* choose(question: Choice, offers: Offer[]): Procedure<string> {
  return (yield* ask({ suggested: { offer: offers[0]?.id ?? '' }, ...question, offers })).offer;
}

function* confirm(question: Choice, labels: { yes: string; no: string }): Procedure<boolean> {
  const offers = [
    { id: 'yes', label: labels.yes },
    { id: 'no', label: labels.no, declines: true },
  ];
  return (yield* choose(question, offers)) === 'yes';
}

export function questionsOf<Question extends Choice>(): Questions<Question> {
  return { ask, choose, confirm };
}

/** An offer that stands for a model, so that a click on the model takes it. */
export function offerOf({ id, name }: { id: string; name: string }): Offer {
  return { id, label: name, model: id };
}
