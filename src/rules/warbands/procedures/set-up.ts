// Before deployment: the Troops announced, the roll-off, marked Leaders and models held back.

import { type Answer, isTicked, pickRow, type Row } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { SIDES, type SideId } from '../../../engine/sides';
import { drawMissions } from '../../../kit/scenarios/missions';
import { isInReserve, markable } from '../../../kit/scenarios/reserves';
import { isMarking } from '../../../kit/scenarios/sites';
import { chooseZone, rollOff } from '../../../kit/set-up/deployment';
import { listOf } from '../../../kit/set-up/muster';
import { answersTo, has, ruleWith } from '../queries/abilities';
import { rulesAllowing } from '../queries/breaches';
import { allModels, idsOf, modelOf } from '../queries/models';
import { countIn } from '../queries/muster';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { bookkeep, keyed, onSide, record } from '../state/record';
import { rollDie } from './checks';
import { troopsToDeploy } from './deployment';
import { ask, chooseModel, type Question } from './questions';

function* announce(game: View, side: SideId): Procedure {
  const { force } = game.setup.players[side];
  for (const troop of listOf(force, game.setup.size)) {
    const [rule = 'troop-capacity', ...leave] = rulesAllowing(force, troop);
    const count = countIn(troop);
    yield* record({ name: count > 1 ? 'fields' : 'fields-solo', rule, side, thing: troop.name, count });
    for (const ability of leave) yield* record({ name: 'is-chartered', rule: ability, side, thing: ability });
  }
}

function* rollForEdge(game: View, side: SideId): Procedure<number> {
  const face = yield* rollDie(`${game.setup.players[side].name}: roll-off`);
  yield* record({ name: 'rolls-off', rule: 'deployment', side, roll: { label: 'deployment', faces: [face] } });
  return face;
}

function* pickEdge(game: View, side: SideId): Procedure {
  const { sides, edge } = yield* chooseZone(game, { side, topic: 'edge' } satisfies Question);
  yield* record({ name: 'takes-edge', rule: 'deployment', side, thing: edge, patch: { sides, rollOffWinner: side } });
}

function* markHead(game: View, side: SideId): Procedure {
  const candidates = markable(HOOKS, game, side);
  const head = yield* chooseModel(
    { side, topic: 'mark' },
    game.setup.deployment === 'by-hand' ? candidates : candidates.slice(0, 1),
  );
  const patch = onSide(side, { marked: head?.id });
  yield* record({ name: 'is-marked', rule: game.setup.scenario.id, model: head?.id, patch });
}

/** Those that could wait off the table, for a summoner that cannot. */
function callable(view: View, side: SideId): Model[] {
  const army = allModels(view, side);
  const summoners = army.filter((model) => !has(view, model, 'waitsFor'));
  return army.filter(
    (model) =>
      !isInReserve(model) &&
      model.id !== view.state.sides[side].marked &&
      summoners.some((summoner) => answersTo(view, model, summoner)),
  );
}

export function holdBackRows(view: View, side: SideId, answer: Answer): Row[] {
  const options = [
    { id: 'yes', label: 'Hold back' },
    { id: 'no', label: 'Deploy' },
  ];
  return callable(view, side).map(({ id, name }) => pickRow(answer, { id, label: name, options }));
}

function* holdBack(game: View, side: SideId): Procedure {
  const ids = idsOf(callable(game, side));
  const answer =
    ids.length > 0 && game.setup.deployment === 'by-hand'
      ? yield* ask({ side, topic: 'hold-back', suggested: { offer: 'confirm' } })
      : undefined;
  const held = ids.filter((id) => !answer || isTicked(answer, id));
  const patch = { models: keyed(held, (id) => [id, { status: 'held-back' as const }]) };
  const rule = held[0] && ruleWith(game, modelOf(game, held[0]), 'waitsFor');
  if (rule) yield* record({ name: 'holds-back', rule, side, count: held.length, patch });
}

export function* setUp(game: View): Procedure {
  yield* drawMissions(game);
  for (const side of SIDES) yield* announce(game, side);
  yield* pickEdge(game, yield* rollOff((side) => rollForEdge(game, side)));
  for (const side of SIDES) {
    if (isMarking(game.setup, side)) yield* markHead(game, side);
    yield* holdBack(game, side);
  }
  const cards = SIDES.flatMap((side) => troopsToDeploy(game, side).map(() => side));
  yield* bookkeep('deployment', { phase: 'deployment', deck: { cards } });
}
