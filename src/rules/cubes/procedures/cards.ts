// The deck, and playing a card from the hand.

import { uniq } from 'es-toolkit';
import { type Answer, isTicked, type Row, toggleRow } from '../../../engine/choices';
import { withoutOne } from '../../../engine/lists';
import type { Procedure } from '../../../engine/procedure';
import type { SideId } from '../../../engine/sides';
import { modelOf, teamOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { CardId, Model, View } from '../state';
import { onSide, record } from '../state/record';

const COPIES: [CardId, number][] = [
  ['steady', 4],
  ['ferocity', 3],
  ['duck', 4],
  ['weak-spot', 2],
  ['dash', 3],
  ['nerve', 2],
  ['distract', 2],
];
export const DECK: readonly CardId[] = COPIES.flatMap(([card, copies]) => new Array<CardId>(copies).fill(card));
export const FIRST_HAND = 4;

export function holds(view: View, side: SideId, card: CardId): boolean {
  return view.state.sides[side].hand.includes(card);
}

/** A joined crew is one activation, so it has one card between the two. */
export function hasHadCard(view: View, model: Model): boolean {
  return teamOf(view, model).some(({ id }) => view.state.activation?.carded.includes(id));
}

export function canPlay(view: View, model: Model, card: CardId): boolean {
  return holds(view, model.side, card) && !hasHadCard(view, model);
}

export function* playCard(game: View, card: CardId, by: { side: SideId; id?: string }): Procedure {
  const { side, id: model } = by;
  const { activation, sides } = game.state;
  const patch = {
    ...onSide(side, { hand: withoutOne(sides[side].hand, card), playedCard: true }),
    ...(activation && model ? { activation: { carded: [...activation.carded, model] } } : {}),
  };
  yield* record({ name: 'plays-card', rule: card, side, model, thing: ruleName(card), patch });
}

/** The one card that a model may add to its own roll. */
export function cardRow(view: View, model: Model, answer: Answer, cards: readonly CardId[]): Row[] {
  const options = cards.filter((card) => canPlay(view, model, card)).map((id) => ({ id, label: ruleName(id) }));
  if (options.length === 0) return [];
  return [
    {
      id: 'card',
      label: 'Card',
      secret: true,
      options: [{ id: 'none', label: 'None' }, ...options],
      value: answer.rows?.card ?? 'none',
    },
  ];
}

/** A Duck played since the answer was given has used up the model's one card. */
export function withoutLapsedCard(view: View, model: Model, answer: Answer): Answer {
  const { card: _card, ...rows } = answer.rows ?? {};
  return hasHadCard(view, model) ? { ...answer, rows } : answer;
}

export function* playChosenCard(game: View, id: string, answer: Answer): Procedure {
  const card = DECK.find((each) => each === answer.rows?.card);
  if (card) yield* playCard(game, card, modelOf(game, id));
}

export type RollCard = 'duck' | 'ferocity';

/** As far as the other side can tell. */
export function mightPlay(view: View, model: Model, card: RollCard): boolean {
  return !hasHadCard(view, model) && view.state.sides[model.side].hand.some((held) => held === card || held === null);
}

/** The opponent's card for this roll, as a line of the odds calculator. */
export function supposedCardRow(view: View, model: Model, answer: Answer, card: RollCard): Row[] {
  if (!canPlay(view, model, card)) return [];
  const label = `${ruleName(card)} for ${model.name}`;
  return [toggleRow(answer, { id: `${card}:${model.id}`, label, supposes: model.side })];
}

export function supposesCard(answer: Answer, model: Model, card: RollCard): boolean {
  return isTicked(answer, `${card}:${model.id}`);
}

/** What a preview takes the opponent to do with a card, if he might hold it. */
export function assumedCard(view: View, model: Model, answer: Answer, card: RollCard): string[] {
  return mightPlay(view, model, card) ? [`${supposesCard(answer, model, card) ? '' : 'no '}${ruleName(card)}`] : [];
}

export function assuming(choices: readonly string[]): string {
  return choices.length > 0 ? ` · assumes ${uniq(choices).join(' and ')}` : '';
}
