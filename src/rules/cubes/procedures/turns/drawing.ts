// Discarding and drawing at the end of a Round.

import { uniq } from 'es-toolkit';
import { type Answer, isTicked, type Row } from '../../../../engine/choices';
import { withoutOne } from '../../../../engine/lists';
import { decide, type Procedure } from '../../../../engine/procedure';
import type { SideId } from '../../../../engine/sides';
import { ruleName } from '../../queries/rules';
import type { View } from '../../state';
import { bookkeep, onSide, record } from '../../state/record';
import { choose, type Question } from '../questions';
import { commandOf } from './command';

function secretOf(view: View, side: SideId): SideId | undefined {
  return view.setup.secrets === 'hidden' ? side : undefined;
}

function* discard(game: View, side: SideId): Procedure {
  const { hand } = game.state.sides[side];
  const cards = uniq(hand).flatMap((id) => (id ? [{ id, label: ruleName(id), secret: true }] : []));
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
    label: card ? ruleName(card) : 'Card',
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
  yield* bookkeep('cards', onSide(side, { drawn, deck: rest }));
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
    thing: kept.flatMap((card) => (card ? ruleName(card) : [])).join(', '),
    secret: secretOf(game, side),
    patch: onSide(side, { hand: [...hand, ...kept], deck: [...rest, ...returned], drawn: [] }),
  });
}
