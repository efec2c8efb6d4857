import { type Answer, isTicked } from '../../../../engine/choices';
import { Decision } from '../../../../engine/decision';
import { decide, type Procedure } from '../../../../engine/procedure';
import { SIDES } from '../../../../engine/sides';
import type { Acting, Action } from '../../actions/action';
import { ACTIONS, MODEL_ACTIONS } from '../../queries/actions';
import { isAnnounced, lengthOf, shortenerOf } from '../../queries/limits';
import { isOnTable, isVehicle, modelOf, teamOf } from '../../queries/models';
import type { Activation, View } from '../../state';
import { bookkeep, onModels, record } from '../../state/record';
import { hasHadCard } from '../cards';
import { judgeAction } from '../missions';
import type { Question } from '../questions';
import { replaceLostCommander } from './command';
import { drawOverwatch } from './overwatch';

function activationOf(view: View): Activation {
  if (!view.state.activation) throw new Error('No model is active.');
  return view.state.activation;
}

function actingNow(game: View): Acting {
  return { view: game, model: modelOf(game, activationOf(game).model) };
}

function canCarryOn(game: View): boolean {
  return !activationOf(game).over && isOnTable(actingNow(game).model);
}

function nextAction(view: View): Question {
  const { id, side } = actingNow(view).model;
  const question: Question = { side, topic: 'action', model: id, actors: [id] };
  if (activationOf(view).spent < 2) return question;
  // Being asked at all would otherwise show that a hidden hand holds a Dash or a Nerve.
  const guarded =
    view.setup.secrets === 'hidden' && view.state.sides[side].hand.length > 0 && !hasHadCard(view, modelOf(view, id));
  return { ...question, topic: 'afterthought', lapses: true, guarded, suggested: { offer: 'end', actor: id } };
}

/** The declared answer as it stands after a reaction, if it is still legal. */
function renewed(game: View, answer: Answer): Answer | undefined {
  const view = { setup: game.setup, state: game.state };
  const decision = new Decision(MODEL_ACTIONS, view, nextAction(view));
  const actor = activationOf(view).model;
  // It may have spent its one card on a Duck since then, which costs it the card and not the action.
  const { card: _card, ...withoutCard } = answer.rows ?? {};
  return [answer.rows, withoutCard]
    .map((rows) => decision.judge({ ...answer, actor, rows }))
    .find((verdict) => verdict.refusal === undefined)?.answer;
}

function* spend(game: View, action: Action, lengthener: string | undefined): Procedure {
  const acting = actingNow(game);
  const { spent, used, shortenedBy } = activationOf(game);
  const length = lengthOf(acting, action);
  if (length === 'free') return;
  const shortener = length === 'short' && action.length === 'long' ? shortenerOf(acting, action)?.id : undefined;
  const activation = {
    spent: spent + (length === 'short' && !lengthener ? 1 : 2),
    used: action.counts ? [...used, action.counts] : used,
    shortenedBy: shortener ? [...shortenedBy, shortener] : shortenedBy,
    over: length === 'closing',
  };
  yield* bookkeep(shortener ?? lengthener ?? 'activation', { activation });
}

/** `judgedIn` is the state in which the answer was found legal. */
function* act(game: View, declared: Answer, judgedIn: View['state']): Procedure {
  const isStale = game.state !== judgedIn;
  const action = ACTIONS.get(declared.offer);
  // As declared: an action that a reaction spoils is lost at its full length.
  const lengthener = action.lengthenedBy?.(actingNow(game), declared);
  const reacted =
    isAnnounced(action) && (yield* drawOverwatch(game, new Set(), { declared: `declares ${action.label}` }));
  if (!canCarryOn(game)) return;
  const answer = reacted || isStale ? renewed(game, declared) : declared;
  yield* spend(game, action, lengthener);
  if (answer) yield* action.perform(actingNow(game), answer);
  else
    yield* record({
      name: 'loses-action',
      rule: 'overwatch-reaction',
      model: activationOf(game).model,
      thing: action.label,
    });
}

/** "Aim first" on a Shoot is the two actions, one after the other. */
function* aimAndAct(game: View, answer: Answer): Procedure {
  const { aim: _aim, ...rows } = answer.rows ?? {};
  const { state } = game;
  if (isTicked(answer, 'aim')) yield* act(game, { offer: 'aim' }, state);
  if (canCarryOn(game)) yield* act(game, { ...answer, rows }, state);
}

/** Runs a model's whole activation, from the action that it was chosen with. */
export function* activate(game: View, first: Answer): Procedure {
  const model = modelOf(game, first.actor);
  const activation: Activation = {
    model: model.id,
    spent: 0,
    used: [],
    shortenedBy: [],
    carded: [],
    earned: [],
    over: false,
  };
  const patch = { activation, ...onModels(teamOf(game, model), { activated: true, overwatch: false }) };
  yield* record({ name: 'activates', rule: 'activation', model: model.id, patch });
  for (let answer = first; ; answer = yield* decide(nextAction(game))) {
    yield* aimAndAct(game, answer);
    yield* judgeAction(game);
    for (const side of SIDES) yield* replaceLostCommander(game, side);
    // A Vehicle that catches fire makes no test until it next activates, and can do nothing else.
    const { model: actor } = actingNow(game);
    if (!canCarryOn(game) || (actor.burning && isVehicle(game, actor))) break;
  }
  const turn = { activations: game.state.turn.activations + 1 };
  yield* bookkeep('turn', { activation: null, turn });
}
