import { CUBE, floorCentre } from '../battlefield/grid';
import type { SeededDice } from '../dice/generator';
import type { Decision } from '../engine/answers';
import { type Answer, isOpen, type Offer } from '../engine/choices';

/** Answers a decision from its side's view alone, with dice of its own. */
export type Bot = (decision: Decision, dice: SeededDice) => Answer;

/** Moves and attacks get three chances to the others' one; with even chances, few shots are ever fired. */
function ticketsFor(offer: Offer): Offer[] {
  return offer.direct ? [offer, offer, offer] : [offer];
}

function pickOffer(decision: Decision, dice: SeededDice): { actor?: string; offer: Offer } {
  const actors = [undefined, ...decision.actors];
  for (const index of dice.shuffle(actors.length)) {
    const actor = actors[index];
    const offer = dice.pick(decision.offers(actor).filter(isOpen).flatMap(ticketsFor));
    if (offer) return { actor, offer };
  }
  throw new Error(`The choice "${decision.choice.topic}" has no answer.`);
}

/** Takes any actor, then any of its open offers, any target, and any option of each row. */
export const randomBot: Bot = (decision, dice) => {
  const { actor, offer } = pickOffer(decision, dice);
  const target = dice.pick(offer.targets?.filter(isOpen) ?? []);
  let answer: Answer = { offer: offer.id, actor, target: target?.model, cube: target?.cube };
  if (target && offer.picks === 'spot') {
    const { x, y } = floorCentre(target.cube);
    const stray = (): number => (dice.roll(99) / 100 - 0.5) * CUBE;
    answer.spot = { x: x + stray(), y: y + stray() };
  }
  // A row can change those after it, so the form is read afresh after each pick.
  for (const { id } of decision.rows(answer).filter((row) => !row.foresees)) {
    const option = dice.pick(
      decision
        .rows(answer)
        .find((row) => row.id === id)
        ?.options.filter(isOpen) ?? [],
    );
    const changed = option && { ...answer, rows: { ...answer.rows, [id]: option.id } };
    if (changed && decision.judge(changed).refusal === undefined) answer = changed;
  }
  return answer;
};
