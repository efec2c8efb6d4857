// Asking a defender about cards. The first question of an attack holds all that its side can do about it.

import { type Answer, type OddsTable, type Offer, pickRow, type Row } from '../../../../engine/choices';
import { decide, type Procedure, withOdds } from '../../../../engine/procedure';
import { oddsAgainst } from '../../queries/damage';
import { type Scores, type Test, withCard } from '../../queries/dice';
import { modelOf, teamOf } from '../../queries/models';
import { ruleName } from '../../queries/rules';
import type { Model, View } from '../../state';
import { canPlay, hasHadCard, holds, playCard, type RollCard } from '../cards';
import { rollOpposed } from '../dice';
import type { Question } from '../questions';
import { questionOdds } from './question-odds';

const NOBODY = { id: 'nobody', label: 'Nobody' };

/** A hidden hand is asked whatever it holds, since skipping the question would show what it lacks. */
export function isAskedFor(game: View, model: Model, card: RollCard): boolean {
  const isHidden = game.setup.secrets === 'hidden' && game.state.sides[model.side].hand.length > 0;
  return !hasHadCard(game, model) && (isHidden || holds(game, model.side, card));
}

/** The chance of a death from which an attack is serious. */
const SERIOUS = 0.1;

/** It must be played or discarded by the end of the Round. Of a hidden hand, only the size may count. */
function isUseOrLose({ setup, state }: View, { side }: Model, card: RollCard): boolean {
  const { hand, playedCard } = state.sides[side];
  return !playedCard && (setup.secrets === 'hidden' ? hand.length === 1 : hand.every((held) => held === card));
}

function cardOffer(game: View, { side }: Model, card: RollCard): Omit<Offer, 'id' | 'label'> {
  return {
    note: '+1 die',
    secret: true,
    refusal: holds(game, side, card) ? undefined : `You hold no ${ruleName(card)}.`,
  };
}

/** The same offer with a card played, which saves a second question. */
export function withCardOffer(game: View, model: Model, offer: Offer, card: RollCard): Offer[] {
  const label = `${offer.label} with ${ruleName(card)}`;
  return isAskedFor(game, model, card) ? [{ id: `${offer.id}+${card}`, label, ...cardOffer(game, model, card) }] : [];
}

/** Takes apart the id of an offer that may have a card. */
export function splitOffer(id: string): { plain: string; hasCard: boolean } {
  const plain = id.replace(/\+(duck|ferocity)$/, '');
  return { plain, hasCard: plain !== id };
}

/** A line for each Duck in the hand, which picks the model that it is for. */
export function duckRows(view: View, among: readonly string[], answer: Answer): Row[] {
  let left = among.map((id) => modelOf(view, id));
  const ducks = left[0] ? view.state.sides[left[0].side].hand.filter((card) => card === 'duck') : [];
  const rows: Row[] = [];
  while (rows.length < ducks.length && left.length > 0 && rows.at(-1)?.value !== NOBODY.id) {
    const isFirst = rows.length === 0;
    const row = pickRow(answer, {
      id: `duck-${rows.length + 1}`,
      label: isFirst ? 'Duck for' : 'Another for',
      secret: true,
      options: [...(isFirst ? [] : [NOBODY]), ...left.map(({ id, name }) => ({ id, label: name }))],
    });
    rows.push(row);
    left = left.filter((model) => !teamOf(view, model).some(({ id }) => id === row.value));
  }
  return rows;
}

interface CardQuestion {
  /** Whoever else the attack may make roll after this model. */
  others?: readonly Model[];
  /** The models that a card has been promised to. It is added to, and passed from roll to roll. */
  promised?: Set<string>;
  odds?(): OddsTable | undefined;
  /** For a roll that is no part of the attack which may follow it. */
  once?: string;
}

/** Offers the card for a roll that is about to be made; true if it was played. */
export function* offerCard(game: View, id: string, card: RollCard, asking: CardQuestion = {}): Procedure<boolean> {
  const { others = [], promised = new Set(), once = 'defence' } = asking;
  const model = modelOf(game, id);
  const { side } = model;
  if (!promised.has(id) && isAskedFor(game, model, card)) {
    const friends = others.filter((other) => other.side === side && other.id !== id && !hasHadCard(game, other));
    const hasForm = friends.length > 0;
    const odds = asking.odds?.();
    const question: Question = {
      side,
      topic: card,
      model: id,
      among: hasForm ? [id, ...friends.map((friend) => friend.id)] : undefined,
      thing: hasForm ? `and ${friends.length} more are` : 'is',
      once,
      odds,
      isMinor: odds && questionOdds().worstRisk(odds) < SERIOUS && !isUseOrLose(game, model, card),
      guarded: true,
      suggested: { offer: 'no' },
      offers: [
        { id: 'yes', label: `Play ${ruleName(card)}`, ...cardOffer(game, model, card), hasForm },
        { id: 'no', label: 'No card', declines: true },
      ],
    };
    const { offer, rows = {} } = yield* decide(question);
    if (offer === 'yes') for (const each of hasForm ? Object.values(rows) : [id]) promised.add(each);
  }
  const isPlayed = promised.has(id) && canPlay(game, model, card);
  if (isPlayed) yield* playCard(game, card, model);
  return isPlayed;
}

/** Lets the model's owner Duck, then rolls the attack and its Survive in that order. */
export function* rollAgainst(game: View, attack: Test, survive: Test, asking?: CardQuestion): Procedure<Scores> {
  const model = modelOf(game, survive.model);
  const defence = withCard(survive, 'duck', yield* offerCard(game, model.id, 'duck', asking));
  return yield* withOdds(rollOpposed(game, attack, defence), () => oddsAgainst(game, model, attack, defence));
}
