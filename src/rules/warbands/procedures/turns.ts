// A turn: the Initiative Phase, drawing cards, and the End Phase.

import { partition, rangeRight } from 'es-toolkit';
import { batchesOf } from '../../../engine/lists';
import { type Procedure, shuffled } from '../../../engine/procedure';
import { opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { sumOf } from '../../../kit/modifiers';
import { reinforce } from '../../../kit/scenarios/reserves';
import { bonusesTo, having } from '../queries/abilities';
import { activationOf, is, modelOf, onTable, troopOf } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import type { Activation, Model, View } from '../state';
import { bookkeep, keyed, onModel, record, remark } from '../state/record';
import { placeArrival } from './arrivals';
import { discipline } from './checks';
import { settle } from './combat/settle';
import { markToExpire, relieve } from './conditions';
import { judgeTurn } from './missions';
import { chooseAmong } from './questions';

/** The models of a side that are still to act in this phase, by Troop. */
export function troopsWaiting(view: View, side: SideId): Model[][] {
  const isScouting = view.state.phase === 'pre-battle';
  const waiting = onTable(view, side).filter(
    (model) => !troopOf(view, model).acted && (!isScouting || bonusesTo(view, model, 'scouting').length > 0),
  );
  return batchesOf(waiting, ({ troop }) => troop);
}

export function freshActivation(side: SideId): Activation {
  return { side, troop: null, models: [], actions: {}, notes: {}, resolved: [], thralls: [], slates: [], step: null };
}

/** What happens as some models' Activation begins. */
export function* beginActivationOf(game: View, ids: readonly string[]): Procedure {
  if (ids.length === 0 || game.state.phase === 'pre-battle') return;
  yield* markToExpire(game, ids, ['stunned', 'disabled']);
  for (const { id } of onTable(game, activationOf(game).side))
    for (const b of having(game, modelOf(game, id), 'onActivation')) yield* b.ability.onActivation(b);
}

function* bonusCards(game: View, side: SideId): Procedure<SideId[]> {
  const bonuses = onTable(game, side).flatMap((model) => bonusesTo(game, model, 'cards'));
  const rule = bonuses[0]?.rule;
  if (!rule) return [];
  const offers = rangeRight(1, sumOf(bonuses) + 1).map((count) => ({ id: `${count}`, label: `Add ${count}` }));
  const decline = { label: 'Add none', rule, bySide: true };
  const count = Number((yield* chooseAmong({ side, topic: 'bonus-cards' }, offers, decline)) ?? 0);
  if (count > 0) yield* record({ name: 'adds-cards', rule, side, count });
  return Array<SideId>(count).fill(side);
}

export function* initiative(game: View): Procedure {
  const turn = game.state.turn + 1;
  const troops = keyed(Object.keys(game.state.troops), (id) => [id, { acted: false }]);
  const deck = { cards: [], drawn: [], delayed: [], due: false, faltering: [] };
  yield* record({ name: 'turn-begins', rule: 'draw-deck', count: turn, patch: { turn, troops, deck } });
  for (const side of SIDES) yield* reinforce(HOOKS, game, side, placeArrival);
  const cards: SideId[] = [];
  for (const side of SIDES)
    cards.push(...troopsWaiting(game, side).map(() => side), ...(yield* bonusCards(game, side)));
  yield* bookkeep('draw-deck', { phase: 'activation', deck: { cards } });
}

/** Turns a card at random. */
export function* reveal(game: View, rule: string): Procedure<SideId> {
  const { cards, drawn } = game.state.deck;
  const [index = 0] = yield* shuffled([...cards.keys()]);
  const side = cards[index] ?? 'a';
  const deck = { cards: cards.toSpliced(index, 1), drawn: [...drawn, side] };
  yield* record({ name: 'draws', rule, side, patch: { active: side, deck } });
  return side;
}

/** The rule by which the card just drawn is set aside, if it is. The last card never is. */
function* delayOf(game: View, owner: SideId): Procedure<string | undefined> {
  const { cards, faltering } = game.state.deck;
  if (faltering.includes(owner))
    yield* bookkeep('spell-falter', { deck: { faltering: faltering.filter((side) => side !== owner) } });
  if (cards.length === 0 && faltering.includes(owner)) yield* remark('falter-lapses', 'spell-falter');
  if (cards.length === 0) return undefined;
  if (faltering.includes(owner)) return 'spell-falter';
  for (const side of troopsWaiting(game, owner).length > 0 ? [opponentOf(owner), owner] : []) {
    const [spy] = onTable(game, side).flatMap((model) => (model.hasSpied ? [] : having(game, model, 'delaysCard')));
    if (spy && (yield* spy.ability.delaysCard(spy, owner))) return spy.ability.id;
  }
  return undefined;
}

function* playCard(game: View, side: SideId): Procedure {
  if (troopsWaiting(game, side).length > 0)
    yield* bookkeep('draw-deck', { active: side, deck: { due: true }, activation: freshActivation(side) });
  else yield* record({ name: 'discards', rule: 'draw-deck', side, patch: { deck: { due: true } } });
}

export function* nextCard(game: View): Procedure {
  const { cards, drawn, delayed, due } = game.state.deck;
  const [waiting, ...behind] = delayed;
  if (waiting && (due || cards.length === 0)) {
    const deck = { delayed: behind, drawn: [...drawn, waiting] };
    yield* record({ name: 'plays-delayed', rule: 'draw-deck', side: waiting, patch: { deck } });
    yield* playCard(game, waiting);
  } else if (cards.length === 0) yield* bookkeep('end-phase', { phase: 'end' });
  else {
    const side = yield* reveal(game, 'draw-deck');
    const rule = yield* delayOf(game, side);
    yield* rule
      ? record({ name: 'delays', rule, side, patch: { deck: { drawn, delayed: [...delayed, side], due: false } } })
      : playCard(game, side);
  }
}

export function* endPhase(game: View): Procedure {
  yield* record({ name: 'turn-ends', rule: 'end-phase', count: game.state.turn });
  for (const { id } of onTable(game).filter((model) => is(model, 'poisoned'))) {
    if (yield* discipline(game, id, 'state-poisoned')) yield* relieve(game, id, 'poisoned', 'state-poisoned');
    else yield* settle(game, [{ on: id, points: 1, rule: 'state-poisoned' }]);
  }
  for (const { id, charms } of onTable(game)) {
    const [lasting, ending] = partition(charms, ({ until }) => until > game.state.turn);
    const patch = onModel(id, { charms: lasting });
    for (const { spell } of ending) yield* record({ name: 'spell-ends', rule: spell, model: id, thing: spell, patch });
  }
  yield* judgeTurn(game);
  yield* bookkeep('end-phase', { phase: 'initiative' });
}

/** The sides take turns to make one Troop's Ranger moves, the winner of the roll-off first. */
export function* nextScouts(game: View): Procedure {
  const { active } = game.state;
  const side = [opponentOf(active), active].find((each) => troopsWaiting(game, each).length > 0);
  yield* bookkeep(
    'pre-battle-phase',
    side ? { active: side, activation: freshActivation(side) } : { phase: 'initiative' },
  );
}
