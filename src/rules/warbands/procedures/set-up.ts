// Before deployment: the muster, the roll-off, marked Leaders and models held back.
import { CUBE, EDGE_NAMES } from '../../../battlefield/geometry/grid';
import { type Answer, isTicked, pickRow, type Row } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Setup } from '../../../engine/rule-set';
import { SIDES, type SideId } from '../../../engine/sides';
import { rollOff, takingZone } from '../../../kit/set-up/deployment';
import { deploymentFaults } from '../../../kit/set-up/setups';
import { having } from '../abilities';
import { answersTo } from '../actions/summon';
import { charterOf, forceFaults } from '../queries/breaches';
import { allModels, idsOf, isLeader, unitOf } from '../queries/models';
import { begin, listOf } from '../queries/muster';
import type { Model, View } from '../state';
import type { Force } from '../state/force';
import { keep, keyed, record } from '../state/record';
import { rollDie } from './checks';
import { automaticPlaces, troopsToDeploy } from './deployment';
import { missionOf, stonesOf } from './missions';
import { ask, chooseAmong, chooseModel } from './questions';

function hasRoom(setup: Setup<Force>, side: SideId, zone: 0 | 1): boolean {
  const start = begin(setup);
  const view = { setup, state: { ...start, sides: { ...start.sides, [side]: { ...start.sides[side], zone } } } };
  return automaticPlaces(view, side).flat().length === troopsToDeploy(view, side).flat().length;
}

export function faultsOf(setup: Setup<Force>): string[] {
  const unfit = SIDES.flatMap((side) => forceFaults(setup.players[side].force, setup.size));
  const troops = SIDES.flatMap((side) => listOf(setup.players[side].force, setup.size));
  const undeployable = deploymentFaults(setup, {
    models: troops.flatMap(({ models }) => Object.values(models)).reduce((sum, count) => sum + count, 0),
    // A list with faults cannot be mustered.
    fits: (side, zone) => unfit.length > 0 || hasRoom(setup, side, zone),
  });
  if (unfit.length > 0) return [...undeployable, ...new Set(unfit)];
  const {
    name,
    size: [cols, rows],
  } = setup.battlefield;
  const isCramped = stonesOf({ setup }).some(
    ({ x, y }) => x < 1 || y < 1 || x > cols * CUBE - 1 || y > rows * CUBE - 1,
  );
  return [
    ...(isCramped ? [`Three Stones needs a midline of at least 26 inches, and ${name}’s is shorter.`] : []),
    ...undeployable,
  ];
}

function* announce(game: View, side: SideId): Procedure {
  const { force } = game.setup.players[side];
  for (const troop of listOf(force, game.setup.size)) {
    const [rule = 'troop-capacity', ...leave] = charterOf(force, troop);
    const count = Object.values(troop.models).reduce((sum, each) => sum + each, 0);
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
  const { zones } = game.setup.battlefield;
  const offers = zones.map(({ edge }, index) => ({ id: `${index}`, label: `The ${EDGE_NAMES[edge]} edge` }));
  const usual = game.state.sides[side].zone;
  const zone =
    game.setup.deployment === 'by-hand' ? Number(yield* chooseAmong({ side, topic: 'edge' }, offers)) : usual;
  const sides = takingZone(side, zone);
  yield* record({
    name: 'takes-edge',
    rule: 'deployment',
    side,
    thing: EDGE_NAMES[zones[zone === 0 ? 0 : 1].edge],
    patch: { sides, rollOffWinner: side },
  });
}

function armyList(view: View, side: SideId): Model[] {
  return allModels(view).filter(({ owner }) => owner === side);
}

function* markHead(game: View, side: SideId): Procedure {
  const leaders = armyList(game, side).filter((model) => isLeader(unitOf(game, model)));
  const heads = leaders.length > 0 ? leaders : armyList(game, side);
  const most = Math.max(...heads.map((model) => unitOf(game, model).cost));
  const costliest = heads.filter((model) => unitOf(game, model).cost === most);
  const head = yield* chooseModel(
    { side, topic: 'mark' },
    game.setup.deployment === 'by-hand' ? costliest : costliest.slice(0, 1),
  );
  yield* record({
    name: 'is-marked',
    rule: 'mission-headhunt',
    model: head?.id,
    patch: { sides: { [side]: { marked: head?.id } } },
  });
}

/** Those that could wait off the table, for a summoner that cannot. */
function callable(view: View, side: SideId): Model[] {
  const army = armyList(view, side);
  const summoners = army.filter((model) => having(view, model, 'answersCall').length === 0);
  return army.filter(
    (model) =>
      model.id !== view.state.sides[side].marked && summoners.some((summoner) => answersTo(view, model, summoner)),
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
  if (held.length > 0) yield* record({ name: 'holds-back', rule: 'summoned', side, count: held.length, patch });
}

export function* setUp(game: View): Procedure {
  for (const side of SIDES) yield* announce(game, side);
  yield* pickEdge(game, yield* rollOff((side) => rollForEdge(game, side)));
  for (const side of SIDES) {
    if (missionOf(game) === 'mission-headhunt') yield* markHead(game, side);
    yield* holdBack(game, side);
  }
  const cards = SIDES.flatMap((side) => troopsToDeploy(game, side).map(() => side));
  yield* keep('deployment', { phase: 'deployment', deck: { cards } });
}
