// The Action phase: whose turn it is, and one fighter's activation.

import { isEqual } from 'es-toolkit';
import type { Answer, Choice } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf, SIDES, type SideId } from '../../../../engine/sides';
import { hasEscapees, hasReserves } from '../../../../kit/scenarios/reserves';
import type { Action } from '../../actions/action';
import { ACTIONS, progressOf, repeaterOf } from '../../queries/actions';
import { abilitiesOf, holdersOf, isOnTable, modelOf, onTable } from '../../queries/models';
import { HOOKS } from '../../queries/scenario';
import type { Activation, Model, View } from '../../state';
import { bookkeep, onModel, record, recordAbility } from '../../state/record';
import { standUpEngaged } from '../combat/injuries';
import { judgeAction } from '../missions';
import { ask, type Question } from '../questions';
import { testNerve } from './morale';

export function readyOf(view: View, side: SideId): string[] {
  return onTable(view, side).flatMap(({ id, ready }) => (ready ? [id] : []));
}

function waitingInGroup(view: View): string[] {
  return readyOf(view, view.state.turn).filter((id) => view.state.group.includes(id));
}

/** All that an answer was judged on. */
function lieOf({ state }: View): unknown {
  const fighters = Object.values(state.fighters).map(({ status, at, posture, burning, blinded }) => [
    status,
    at,
    posture,
    burning,
    blinded,
  ]);
  return [fighters, state.smoke];
}

/**
 * Lets enemies cut in, and returns whether the action goes ahead. A fighter that is knocked down has lost its
 * activation. If anything else has changed, the action is not spent and is chosen afresh.
 */
function* isUninterrupted(game: View, id: string, action: Action, unspent: Activation): Procedure<boolean> {
  const { side, posture } = modelOf(game, id);
  const interrupters = holdersOf(game, 'interrupts', [opponentOf(side)]);
  if (interrupters.length === 0) return true;
  const before = lieOf(game);
  for (const [{ interrupts }, holders] of interrupters) if (interrupts) yield* interrupts(game, holders, id, action);
  if (isEqual(before, lieOf(game))) return true;
  const isDown = modelOf(game, id).posture !== posture;
  const patch = { activation: isDown ? { spent: 2 } : unspent };
  if (isOnTable(modelOf(game, id))) yield* record({ name: 'is-interrupted', rule: 'actions', model: id, patch });
  return false;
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
  if (cost === 0 || (yield* isUninterrupted(game, id, action, progressOf(acting)))) {
    const repeater = used.includes(action.counts ?? action.id) && repeaterOf(acting, action);
    if (repeater) yield* recordAbility(id, repeater.id, 'once more');
    yield* action.perform(game, acting, answer);
  }
  yield* standUpEngaged(game);
  yield* testNerve(game);
  yield* judgeAction(game);
}

/** Asks for actions until the activation under way is over. `before` is its fighter as it was when that began. */
export function* finishActivation(game: View, before: Model): Procedure {
  const { id, side } = before;
  while ((game.state.activation?.spent ?? 2) < 2 && isOnTable(modelOf(game, id))) {
    const { broken, burning } = modelOf(game, id);
    const suggested =
      broken || (burning && game.state.activation?.spent === 0) ? undefined : { offer: 'end', actor: id };
    const next: Question = { side, topic: 'action', model: id, actors: [id], suggested };
    yield* act(game, next, yield* ask(next));
  }
  for (const { afterActivation } of abilitiesOf(game, before))
    if (afterActivation && isOnTable(modelOf(game, id))) yield* afterActivation(game, before);
}

function* activate(game: View, choice: Choice, first: Answer): Procedure {
  const before = modelOf(game, first.actor);
  const { side } = before;
  yield* act(game, choice, first);
  yield* finishActivation(game, before);
  const group = waitingInGroup(game);
  yield* bookkeep('activation', { activation: null, group, turn: group.length > 0 ? side : opponentOf(side) });
}

/** Nothing that the other gang does can then change the result. */
function isWipedOut(view: View, side: SideId): boolean {
  return onTable(view, side).length === 0 && !hasReserves(HOOKS, view, side) && !hasEscapees(HOOKS, view, side);
}

export function* continueActionPhase(game: View): Procedure {
  const { turn } = game.state;
  const side = [turn, opponentOf(turn)].find((each) => readyOf(game, each).length > 0);
  if (!side || SIDES.some((each) => isWipedOut(game, each)))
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
