import type { Offer } from '../../../../engine/choices';
import { decide, type Procedure } from '../../../../engine/procedure';
import { opponentOf, type SideId } from '../../../../engine/sides';
import { modelOf, onTable, standsAlone, teamOf } from '../../queries/models';
import type { Model, View } from '../../state';
import { bookkeep, onModels, record } from '../../state/record';
import { holds, playCard } from '../cards';
import type { Question } from '../questions';
import { activate } from './activation';
import { commandOf, commandTotal } from './command';

/** Those still to activate in this Round, a joined crew counting once. */
export function waiting(view: View, side: SideId): Model[] {
  return onTable(view, side).filter((model) => !model.activated && standsAlone(view, model));
}

/** The most activations in this Turn; no limit once the enemy has finished. */
export function turnLimit(view: View, side: SideId): number {
  return waiting(view, opponentOf(side)).length > 0 ? commandTotal(commandOf(view, side)) : Number.POSITIVE_INFINITY;
}

/** What a side may do in its Turn other than activate a model. */
export function turnOffers(view: View): Offer[] {
  const { side, activations } = view.state.turn;
  const enemies = waiting(view, opponentOf(side));
  const yielding = { icon: 'pass', declines: true };
  if (activations > 0) {
    const refusal = enemies.length > 0 ? undefined : 'The enemy has finished, so all the rest must act.';
    return [{ ...yielding, id: 'end-turn', label: 'End Turn', refusal }];
  }
  const refusal =
    waiting(view, side).length < enemies.length ? undefined : 'Only the side with fewer models still to act may pass.';
  const distract: Offer = {
    id: 'distract',
    label: 'Distract',
    icon: 'card',
    section: 'card',
    note: 'card',
    secret: true,
    picks: 'model',
    unpickable: 'Only an enemy that has yet to act can be distracted.',
    targets: enemies.map(({ id, cube }) => ({ model: id, cube })),
    refusal: enemies.length > 0 ? undefined : 'Every enemy has already acted.',
  };
  return [...(holds(view, side, 'distract') ? [distract] : []), { ...yielding, id: 'pass', label: 'Pass', refusal }];
}

export function beginTurn(side: SideId): Procedure {
  return record({ name: 'turn-begins', rule: 'turn', side, patch: { turn: { side, activations: 0 } } });
}

function* distract(game: View, side: SideId, target: Model): Procedure {
  yield* playCard(game, 'distract', { side });
  yield* record({
    name: 'is-distracted',
    rule: 'distract',
    model: target.id,
    patch: onModels(teamOf(game, target), { activated: true }),
  });
}

/** One decision of a Turn, and all that follows from it. */
export function* continueTurn(game: View): Procedure {
  const { side, activations } = game.state.turn;
  const enemy = opponentOf(side);
  const finished = [side, enemy].filter((each) => waiting(game, each).length === 0);
  // The Turn's question opens a procedure of its own, so that an umpire's edit has its actors listed afresh.
  if (finished[0] && !game.state.finishedFirst) return yield* bookkeep('round', { finishedFirst: finished[0] });
  if (finished.length === 2) return yield* bookkeep('round', { phase: 'round-end' });
  if (finished.includes(side) || activations >= turnLimit(game, side)) return yield* beginTurn(enemy);
  const question: Question = { side, topic: 'turn', actors: waiting(game, side).map(({ id }) => id) };
  const answer = yield* decide(question);
  if (answer.actor) return yield* activate(game, answer);
  if (answer.offer === 'distract') return yield* distract(game, side, modelOf(game, answer.target));
  if (answer.offer === 'pass') yield* record({ name: 'passes', rule: 'pass', side });
  yield* beginTurn(enemy);
}
