// The Action phase: whose turn it is, and one fighter's activation.

import type { Answer, Choice } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf, SIDES, type SideId } from '../../../../engine/sides';
import { ACTIONS, progressOf } from '../../queries/actions';
import { isOnTable, modelOf, onTable } from '../../queries/models';
import type { View } from '../../state';
import { bookkeep, onModel, record } from '../../state/record';
import { standUpEngaged } from '../combat/injuries';
import { ask, type Question } from '../questions';
import { testNerve } from './morale';

export function readyOf(view: View, side: SideId): string[] {
  return onTable(view, side).flatMap(({ id, ready }) => (ready ? [id] : []));
}

function waitingInGroup(view: View): string[] {
  return readyOf(view, view.state.turn).filter((id) => view.state.group.includes(id));
}

function* act(game: View, choice: Choice, answer: Answer): Procedure {
  const view = { setup: game.setup, state: game.state };
  const acting = { view, fighter: modelOf(view, answer.actor), choice };
  const action = ACTIONS.get(answer.offer);
  const { id } = acting.fighter;
  const { spent, used } = progressOf(acting);
  const cost = action.length === 'free' ? 0 : action.length === 'double' || action.takesBoth?.(acting, answer) ? 2 : 1;
  // Fighting a fire is not something that it does, so it keeps its free turn.
  const activation = {
    fighter: id,
    spent: spent + cost,
    used: action.id === 'beat-flames' ? used : [...used, action.counts ?? action.id],
  };
  const patch = { activation, ...onModel(id, { ready: false, blinded: false }) };
  if (view.state.activation) yield* bookkeep('actions', { activation });
  else yield* record({ name: 'activates', rule: 'activation', model: id, patch });
  yield* action.perform(game, acting, answer);
  yield* standUpEngaged(game);
  yield* testNerve(game);
}

function* activate(game: View, choice: Choice, first: Answer): Procedure {
  const { id, side } = modelOf(game, first.actor);
  yield* act(game, choice, first);
  while ((game.state.activation?.spent ?? 2) < 2 && isOnTable(modelOf(game, id))) {
    const { broken, burning } = modelOf(game, id);
    const suggested =
      broken || (burning && game.state.activation?.spent === 0) ? undefined : { offer: 'end', actor: id };
    const next: Question = { side, topic: 'action', model: id, actors: [id], suggested };
    yield* act(game, next, yield* ask(next));
  }
  const group = waitingInGroup(game);
  yield* bookkeep('activation', { activation: null, group, turn: group.length > 0 ? side : opponentOf(side) });
}

export function* continueActionPhase(game: View): Procedure {
  const { turn } = game.state;
  const side = [turn, opponentOf(turn)].find((each) => readyOf(game, each).length > 0);
  // With one gang gone from the table, nothing that the other does can change the result.
  if (!side || SIDES.some((each) => onTable(game, each).length === 0))
    return yield* bookkeep('activation', { phase: 'end', group: [] });
  if (side !== turn) return yield* bookkeep('activation', { turn: side });
  const group = waitingInGroup(game);
  const choice: Question =
    group.length > 0
      ? { side, topic: 'group', actors: group }
      : { side, topic: 'activate', actors: readyOf(game, side) };
  const answer = yield* ask(choice);
  if (answer.offer !== 'lead-group') return yield* activate(game, choice, answer);
  yield* ACTIONS.get(answer.offer).perform(game, { view: game, fighter: modelOf(game, answer.actor), choice }, answer);
}
