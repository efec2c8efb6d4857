// One Troop's Activation, an Action at a time. The Pre-Battle Phase runs the same way, with Rangers' Moves alone.

import type { Answer } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { opponentOf, type SideId } from '../../../engine/sides';
import { hasReserves } from '../../../kit/scenarios/reserves';
import { expire } from '../procedures/conditions';
import { judgeAction, judgeWipeOut } from '../procedures/missions';
import { ask } from '../procedures/questions';
import { burn } from '../procedures/spending';
import { beginActivationOf, troopsWaiting } from '../procedures/turns';
import { having } from '../queries/abilities';
import { actionsLeft, actionsUnused } from '../queries/actions';
import { activationOf, idsOf, is, isOnTable, modelOf, onTable, survivors, troopOf } from '../queries/models';
import { swoopsBy } from '../queries/movement/charges';
import { actionsOf } from '../queries/notes';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { bookkeep, onModel, record, remark } from '../state/record';
import { ACTIONS, END, intentOf } from '.';
import { couldCharge } from './charge';
import { canFight, fightTargets } from './fight';
import { hasFreeAction } from './specialties';

function* activate(game: View, models: readonly Model[]): Procedure {
  const { id, name, side } = troopOf(game, models[0] as Model);
  const patch = { troops: { [id]: { acted: true } }, activation: { troop: id, models: idsOf(models) } };
  if (game.state.phase === 'pre-battle')
    yield* record({ name: 'scouts', rule: 'pre-battle-phase', side, thing: name, patch });
  else yield* record({ name: 'activates', rule: 'draw-deck', side, thing: name, patch });
  yield* beginActivationOf(game, idsOf(models));
}

function endSwoop(view: View, model: Model): Procedure {
  return bookkeep(swoopsBy(view, model) ?? 'state-flying', onModel(model.id, { swoopsOn: null }));
}

function* perform(game: View, answer: Answer): Procedure {
  const [action, intent] = [ACTIONS.find(answer.offer), intentOf(game, answer)];
  if (action && intent) yield* action.perform(intent);
  for (const model of onTable(game).filter((each) => each.swoopsOn && !canFight(game, each)))
    yield* endSwoop(game, model);
  yield* judgeAction(game);
}

/** The first Action picks the Troop, so picking one costs no click of its own. */
function* pickTroop(game: View, side: SideId): Procedure {
  const troops = troopsWaiting(game, side);
  const [only, another] = troops;
  if (!another) return yield* only ? activate(game, only) : finish(game);
  const answer = yield* ask({
    side,
    topic: game.state.phase === 'pre-battle' ? 'scout' : 'activate',
    actors: idsOf(troops.flat()),
    groups: troops.map(idsOf),
  });
  yield* activate(game, troops.find((troop) => idsOf(troop).includes(answer.actor ?? '')) ?? []);
  yield* answer.offer === END ? finish(game) : perform(game, answer);
}

function* dominate(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  const spent = [...actionsOf(game, id)];
  if (isOnTable(model)) {
    const side = opponentOf(model.owner);
    const patch = { ...onModel(id, { side }), activation: { actions: { [id]: [] } } };
    yield* record({ name: 'is-dominated', rule: 'spell-domination', model: id, side, patch });
    yield* perform(game, yield* ask({ side, topic: 'dominate', model: id, actors: [id] }));
  }
  const activation = { thralls: activationOf(game).thralls.filter((each) => each !== id), actions: { [id]: spent } };
  yield* bookkeep('spell-domination', { ...onModel(id, { side: model.owner }), activation });
  if (isOnTable(modelOf(game, id))) yield* remark('is-released', 'spell-domination', { model: id });
}

/** The Fight, once the Charges seem to be over; or the end, once every model has done something. */
function suggestion(view: View, actors: readonly Model[]): Answer | undefined {
  const fighters = actors.filter((model) => canFight(view, model));
  const [[fighter], [target]] = [fighters, fightTargets(view, fighters)];
  const hasCharged = fighters.some(({ id }) => actionsOf(view, id).includes('charge'));
  if (fighter && target && (hasCharged || couldCharge(view, actors).length === 0))
    return { offer: 'fight', actor: fighter.id, target: target.id };
  return fighter || actors.some(({ id }) => actionsOf(view, id).length === 0) ? undefined : { offer: END };
}

export function* continueActivation(game: View): Procedure {
  const { side, troop, models, thralls } = activationOf(game);
  if (troop === null) yield* pickTroop(game, side);
  else if (thralls[0]) yield* dominate(game, thralls[0]);
  else {
    const actors = survivors(game, models).filter(
      (model) => actionsLeft(game, model) > 0 || canFight(game, model) || hasFreeAction(game, model),
    );
    const isUnopposed = onTable(game, opponentOf(side)).length === 0 && !hasReserves(HOOKS, game, opponentOf(side));
    if (actors.length === 0 || isUnopposed) return yield* finish(game);
    const topic = game.state.phase === 'pre-battle' ? 'scout' : 'act';
    const ids = idsOf(actors);
    const answer = yield* ask({ side, topic, actors: ids, groups: [ids], suggested: suggestion(game, actors) });
    yield* answer.offer === END ? finish(game) : perform(game, answer);
  }
}

function* finish(game: View): Procedure {
  const { models, troop, side } = activationOf(game);
  if (troop && models.every((id) => actionsOf(game, id).length === 0))
    yield* remark('stands-fast', 'two-actions', { side, thing: game.state.troops[troop]?.name });
  for (const model of survivors(game, models).filter((each) => is(each, 'burning'))) {
    const idle = actionsUnused(game, model);
    for (let unused = 0; unused < idle; unused++) yield* burn(game, model.id);
  }
  for (const model of onTable(game)) {
    if (model.swoopsOn) yield* endSwoop(game, model);
    for (const b of having(game, model, 'onActivationEnd')) yield* b.ability.onActivationEnd(b);
  }
  yield* expire(game, models, ['stunned', 'disabled']);
  yield* bookkeep('two-actions', { activation: null });
  yield* judgeAction(game);
  yield* judgeWipeOut(game);
}
