import { CUBE, floorCentre } from '../battlefield/geometry/grid';
import type { SeededDice } from '../dice/generator';
import { type Actors, type Answer, isOpen, type Offer } from '../engine/choices';
import type { Decision } from '../engine/decision';

/** Answers a decision from its side's view alone, with dice of its own. */
export type Bot = (decision: Decision, dice: SeededDice) => Answer;

/** Moves and attacks get three chances to the others' one; with even chances, few shots are ever fired. */
function ticketsFor(offer: Offer): Offer[] {
  return offer.direct ? [offer, offer, offer] : [offer];
}

function shuffled<T>(items: readonly T[], dice: SeededDice): T[] {
  return dice.shuffle(items.length).map((index) => items[index] as T);
}

/** Mostly with its group, or now and then with a partner where groups are made by hand; alone if that fails. */
function waysToAct({ choice }: Decision, actor: string | undefined, dice: SeededDice): Actors[] {
  if (actor === undefined || !choice.groups) return [{ actor }];
  const partner = choice.groups.length === 0 && dice.roll(3) === 1 ? dice.pick(choice.actors ?? []) : undefined;
  const pair = partner && partner !== actor ? [actor, partner] : undefined;
  const group = choice.groups.find((each) => each.length > 1 && each.includes(actor)) ?? pair;
  return group && dice.roll(4) > 1 ? [{ actor, group }, { actor }] : [{ actor }];
}

/** What an offer could pick, in a random order. Points are worked out only if they are wanted. */
function* picksFor(decision: Decision, offer: Offer, bare: Answer, dice: SeededDice): Generator<Answer> {
  const targets = shuffled(offer.targets?.filter(isOpen) ?? [], dice).map(({ model, cube }) => ({
    ...bare,
    target: model,
    cube,
  }));
  if (!offer.picks) yield bare;
  else if (offer.picks === 'spot') {
    const stray = (): number => (dice.roll(99) / 100 - 0.5) * CUBE;
    for (const answer of targets) {
      const { x, y } = floorCentre(answer.cube);
      yield { ...answer, spot: { x: x + stray(), y: y + stray() } };
    }
  } else if (offer.picks === 'point') {
    const prefersTargets = dice.roll(4) > 1;
    if (prefersTargets) yield* targets;
    for (const at of shuffled(decision.pointsFor(bare), dice)) yield { ...bare, at };
    if (!prefersTargets) yield* targets;
  } else yield* targets;
}

function withRandomRows(decision: Decision, picked: Answer, dice: SeededDice): Answer {
  let answer = picked;
  // A row can change those after it, so the form is read afresh after each pick.
  for (const { id } of decision.rows(answer).filter((row) => !row.supposes)) {
    const row = decision.rows(answer).find((each) => each.id === id);
    const option = dice.pick(row?.options.filter(isOpen) ?? []);
    if (!option || option.id === row?.value) continue;
    const changed = { ...answer, rows: { ...answer.rows, [id]: option.id } };
    if (decision.judge(changed).refusal === undefined) answer = changed;
  }
  return answer;
}

function* attempts(decision: Decision, dice: SeededDice): Generator<Answer> {
  for (const actor of shuffled([undefined, ...decision.actors], dice))
    for (const acting of waysToAct(decision, actor, dice)) {
      const tickets = decision.offers(acting.actor, acting.group).filter(isOpen).flatMap(ticketsFor);
      for (const offer of new Set(shuffled(tickets, dice)))
        yield* picksFor(decision, offer, { offer: offer.id, ...acting }, dice);
    }
  if (decision.choice.suggested) yield decision.choice.suggested;
}

/** Takes any actor, then any of its open offers, any target or point that is legal, and any option of each row. */
export const randomBot: Bot = (decision, dice) => {
  for (const answer of attempts(decision, dice))
    if (decision.judge(answer).refusal === undefined) return withRandomRows(decision, answer, dice);
  throw new Error(`The choice "${decision.choice.topic}" has no answer.`);
};
