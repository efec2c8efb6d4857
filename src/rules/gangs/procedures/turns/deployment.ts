import type { Body } from '../../../../battlefield/geometry/body';
import { spreadIn, standIn } from '../../../../battlefield/placement/deployment';
import type { Answer } from '../../../../engine/choices';
import type { Patch } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf, SIDES, type SideId } from '../../../../engine/sides';
import { drawMissions } from '../../../../kit/scenarios/missions';
import type { Arrival } from '../../../../kit/scenarios/reserves';
import { chooseZone, forwardFacing, homeEdge, rollOff } from '../../../../kit/set-up/deployment';
import { allModels, bodyOf, modelOf, obstacleOf, onTable } from '../../queries/models';
import { courseOf } from '../../queries/movement/routes';
import { zoneOf } from '../../queries/scenario';
import { casketObstacles, shutDoors, terrainIn } from '../../queries/table';
import type { Model, State, View } from '../../state';
import { bookkeep, onModel, record } from '../../state/record';
import { rollD6 } from '../dice';
import { ask, type Question } from '../questions';

function undeployed(view: View, side: SideId): Model[] {
  return allModels(view, side).filter(({ status }) => status === 'undeployed');
}

export function placeFor(view: View, fighter: Model, { at, facing }: Answer): Body | undefined {
  const ahead = forwardFacing(view, fighter.side);
  return at && standIn(courseOf(view, fighter), zoneOf(view, fighter.side), at, facing ?? ahead);
}

/** The first on the list takes the middle of the line, and the rest stand to either side by turns. */
function inLine(fighters: readonly Model[]): Model[] {
  const [left, right] = [0, 1].map((side) => fighters.filter((_, index) => index % 2 === side));
  return [...(left ?? []).toReversed(), ...(right ?? [])];
}

function* deployTheRest(game: View, side: SideId): Procedure {
  const waiting = inLine(undeployed(game, side));
  const placed = onTable(game).map((fighter) => obstacleOf(game, fighter));
  const shapes = waiting.map((fighter) => [bodyOf(game, fighter).shape]);
  const places = spreadIn(terrainIn(game), zoneOf(game, side), homeEdge(game, side), shapes, [
    ...placed,
    ...casketObstacles(game.state.caskets),
    ...shutDoors(game),
  ]).flat();
  const changes = waiting.map(({ id }, index) => {
    const body = places[index];
    // Only a zone that the player has packed by hand can run out of room.
    return [id, body ? { status: 'on-table', at: body.at, facing: body.facing } : { status: 'fled', ready: false }];
  });
  yield* record({ name: 'deploys-gang', rule: 'deployment', side, patch: { fighters: Object.fromEntries(changes) } });
}

/** A reinforcement comes on Ready, and more than 1" from any enemy. */
export function placeArrival(view: View, { models: [fighter], zone, edge }: Arrival<Model>): Patch<State> | undefined {
  if (!fighter) return undefined;
  const others = onTable(view).map((other) => ({
    ...obstacleOf(view, other),
    keepOut: other.side === fighter.side ? undefined : 1.1,
  }));
  const hindrances = [...others, ...casketObstacles(view.state.caskets), ...shutDoors(view)];
  const [body] = spreadIn(terrainIn(view), zone, edge, [[bodyOf(view, fighter).shape]], hindrances).flat();
  return body && onModel(fighter.id, { status: 'on-table', at: body.at, facing: body.facing, ready: true });
}

export function* continueDeployment(game: View): Procedure {
  const side = [game.state.turn, opponentOf(game.state.turn)].find((each) => undeployed(game, each).length > 0);
  if (!side) return yield* bookkeep('deployment', { phase: 'priority' });
  if (side !== game.state.turn) return yield* bookkeep('deployment', { turn: side });
  const actors = undeployed(game, side).map(({ id }) => id);
  const answer = yield* ask({ side, topic: 'deploy', model: actors[0], actors, only: ['place'] });
  const body = answer.actor === undefined ? undefined : placeFor(game, modelOf(game, answer.actor), answer);
  if (answer.actor !== undefined && body) {
    const patch = onModel(answer.actor, { status: 'on-table', at: body.at, facing: body.facing });
    yield* record({ name: 'deploys', rule: 'deployment', model: answer.actor, patch });
  } else yield* deployTheRest(game, side);
  yield* bookkeep('deployment', { turn: opponentOf(side) });
}

/** The roll-off for the choice of edge, unless the table deploys both gangs. */
export function* setUp(game: View): Procedure {
  yield* drawMissions(game);
  if (game.setup.deployment === 'automatic') {
    for (const side of SIDES) yield* deployTheRest(game, side);
    return yield* bookkeep('deployment', { phase: 'priority' });
  }
  const side = yield* rollOff((each) => rollD6(game, { label: 'Roll-off', rule: 'deployment', side: each }));
  const ids = game.setup.battlefield.zones.map(({ edge }) => edge);
  const { sides, edge } = yield* chooseZone(game, { side, topic: 'pick-edge' } satisfies Question, ids);
  const patch = { sides, turn: side, phase: 'deployment' as const };
  yield* record({ name: 'takes-edge', rule: 'deployment', side, thing: edge, patch });
}
