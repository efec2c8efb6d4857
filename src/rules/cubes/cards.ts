import { type Answer, isTicked, type Row, toggleRow } from '../../engine/choices';
import { withoutOne } from '../../engine/lists';
import { decide, type Procedure } from '../../engine/procedure';
import type { SideId } from '../../engine/sides';
import { commandOf } from './command';
import { modelOf, teamOf } from './models';
import { choose, type Question } from './questions';
import { onSide, record } from './record';
import { nameOf } from './rulebook';
import type { CardId, Model, View } from './state';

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
  yield* record({ name: 'plays-card', rule: card, side, model, thing: nameOf(card), patch });
}

/** The one card that a model may add to its own roll. */
export function cardRow(view: View, model: Model, answer: Answer, cards: readonly CardId[]): Row[] {
  const options = cards.filter((card) => canPlay(view, model, card)).map((id) => ({ id, label: nameOf(id) }));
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

type RollCard = 'duck' | 'ferocity';

/** The opponent's card for this roll, shown beside the attack. A hidden hand gives nothing away. */
export function foreseenCardRow(view: View, model: Model, answer: Answer, card: RollCard): Row[] {
  if (!canPlay(view, model, card)) return [];
  const foresees = { side: model.side, topic: card, model: model.id };
  return [toggleRow(answer, { id: `${card}:${model.id}`, label: `${nameOf(card)} for ${model.name}`, foresees })];
}

export function foreseesCard(answer: Answer, model: Model, card: RollCard): boolean {
  return isTicked(answer, `${card}:${model.id}`);
}

/** What a preview takes the opponent to do with a card, if he might hold it. */
export function assumedCard(view: View, model: Model, answer: Answer, card: RollCard): string[] {
  const mightHold = view.state.sides[model.side].hand.some((held) => held === card || held === null);
  if (!mightHold || hasHadCard(view, model)) return [];
  return [`${foreseesCard(answer, model, card) ? '' : 'no '}${nameOf(card)}`];
}

export function assuming(choices: readonly string[]): string {
  return choices.length > 0 ? ` · assumes ${[...new Set(choices)].join(' and ')}` : '';
}

/** Offers the card for a roll that is about to be made; true if it was played. */
export function* offerCard(game: View, id: string, card: RollCard): Procedure<boolean> {
  const model = modelOf(game, id);
  const { side } = model;
  if (hasHadCard(game, model)) return false;
  const guarded = game.setup.secrets === 'hidden' && game.state.sides[side].hand.length > 0;
  const refusal = holds(game, side, card) ? undefined : `You hold no ${nameOf(card)}.`;
  const taken = yield* choose({ side, topic: card, model: id, guarded, suggested: { offer: 'no' } }, [
    { id: 'yes', label: `Play ${nameOf(card)}`, note: '+1 die', secret: true, refusal },
    { id: 'no', label: 'No card', declines: true },
  ]);
  if (taken === 'yes') yield* playCard(game, card, model);
  return taken === 'yes';
}

function secretOf(view: View, side: SideId): SideId | undefined {
  return view.setup.secrets === 'hidden' ? side : undefined;
}

function* discard(game: View, side: SideId): Procedure {
  const { hand } = game.state.sides[side];
  const cards = [...new Set(hand)].flatMap((id) => (id ? [{ id, label: nameOf(id), secret: true }] : []));
  const guarded = game.setup.secrets === 'hidden' && hand.length > 1;
  const picked = yield* choose({ side, topic: 'discard', guarded }, cards);
  const { id: card, label: thing } = cards.find(({ id }) => id === picked) ?? {};
  if (!card) return;
  yield* record({
    name: 'discards',
    rule: 'cards',
    side,
    thing,
    patch: onSide(side, { hand: withoutOne(hand, card) }),
  });
}

/** One toggle for each card drawn. The first few are kept unless the answer says otherwise. */
export function keepRows(view: View, side: SideId, answer: Answer): Row[] {
  const [, most] = commandOf(view, side);
  const { drawn } = view.state.sides[side];
  const asked = drawn.map((_, index) => answer.rows?.[`keep-${index}`]);
  let room = most - asked.filter((value) => value === 'yes').length;
  const refusal = room < 0 ? `Keep at most ${most}.` : undefined;
  return drawn.map((card, index) => ({
    id: `keep-${index}`,
    label: card ? nameOf(card) : 'Card',
    toggle: true,
    secret: true,
    options: [
      { id: 'no', label: 'Put back' },
      { id: 'yes', label: 'Keep', refusal },
    ],
    value: asked[index] ?? (room-- > 0 ? 'yes' : 'no'),
  }));
}

export function* refillHand(game: View, side: SideId): Procedure {
  if (!game.state.sides[side].playedCard && game.state.sides[side].hand.length > 0) yield* discard(game, side);
  const [draws, most] = commandOf(game, side);
  const { hand, deck } = game.state.sides[side];
  const drawn = deck.slice(0, draws);
  if (drawn.length === 0) return;
  const rest = deck.slice(draws);
  yield* record({ name: 'bookkeeping', rule: 'cards', patch: onSide(side, { drawn, deck: rest }) });
  const topic = drawn.length > most ? 'keep-cards' : 'keep-all-cards';
  const question: Question = { side, topic, count: most, suggested: { offer: 'keep' } };
  const answer = yield* decide(question);
  const kept = drawn.filter((_, index) => isTicked(answer, `keep-${index}`));
  const returned = drawn.filter((_, index) => !isTicked(answer, `keep-${index}`));
  yield* record({
    name: 'keeps-cards',
    rule: 'cards',
    side,
    count: kept.length,
    thing: kept.flatMap((card) => (card ? nameOf(card) : [])).join(', '),
    secret: secretOf(game, side),
    patch: onSide(side, { hand: [...hand, ...kept], deck: [...rest, ...returned], drawn: [] }),
  });
}
