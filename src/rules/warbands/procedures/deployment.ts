// Troops are placed whole, in ranks, in the order that their sides' cards are drawn.

import { clamp } from 'es-toolkit';
import type { Point } from '../../../battlefield/geometry/grid';
import { courseFor } from '../../../battlefield/movement/course';
import { type Rect, spreadIn, standIn } from '../../../battlefield/placement/deployment';
import { ranksOf } from '../../../battlefield/placement/ranks';
import { type Answer, type Offer, pickRow, type Row } from '../../../engine/choices';
import { batchesOf, lookUp } from '../../../engine/lists';
import type { Procedure } from '../../../engine/procedure';
import { opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { forwardFacing, homeEdge, homeGround, PLACE, pointsInZone } from '../../../kit/set-up/deployment';
import { allModels, bodyOf, idsOf, modelOf, terrainIn, troopOf } from '../queries/models';
import { otherLayer } from '../queries/movement/layers';
import { ruleName } from '../queries/rules';
import type { Model, View } from '../state';
import { bookkeep, keyed, record, remark } from '../state/record';
import { inTheWay, placed, shapesOf } from './arrivals';
import { ask } from './questions';
import { reveal } from './turns';

/** A click this far outside the zone still means its edge. */
const SLACK = 2;

export function troopsToDeploy(view: View, side: SideId): Model[][] {
  const waiting = allModels(view, side).filter(({ status }) => status === 'undeployed');
  return batchesOf(waiting, ({ troop }) => troop);
}

/** The waiting models as they would stand. A model with no room is left out. */
export function automaticPlaces(view: View, side: SideId): Model[] {
  const troops = troopsToDeploy(view, side);
  const shapes = troops.map((troop) => shapesOf(view, troop));
  const bodies = spreadIn(terrainIn(view), homeGround(view, side), homeEdge(view, side), shapes, inTheWay(view));
  return troops.flatMap((troop, nth) =>
    troop.flatMap((model, index) => {
      const body = bodies[nth]?.[index];
      return body ? placed(view, model, body) : [];
    }),
  );
}

function troopAt(view: View, { actor = '' }: Answer): Model[] {
  const { owner, troop } = modelOf(view, actor);
  return troopsToDeploy(view, owner).find(([first]) => first?.troop === troop) ?? [];
}

function nearestIn(zone: Rect, { x, y, z }: Point): Point {
  return { x: clamp(x, zone.west, zone.east), y: clamp(y, zone.south, zone.north), z };
}

function inRanks(view: View, troop: readonly Model[], answer: Answer & { at: Point }): Model[] {
  const side = troop[0]?.owner ?? 'a';
  const zone = homeGround(view, side);
  const facing = answer.facing ?? forwardFacing(view, side);
  const front = nearestIn(zone, answer.at);
  const slots = ranksOf(shapesOf(view, troop), front, facing);
  const standing = inTheWay(view);
  return troop.flatMap((model, index) => {
    const wanted = nearestIn(zone, lookUp(answer.places ?? {}, model.id) ?? slots[index] ?? front);
    const course = courseFor(terrainIn(view), { ...bodyOf(view, model), at: wanted, facing }, {}, standing);
    const body = standIn(course, zone, wanted, facing);
    if (body) standing.push({ id: model.id, body });
    return body ? placed(view, model, body, answer.rows?.start) : [];
  });
}

export function planDeployment(view: View, answer: Answer): { models: Model[]; refusal?: string } {
  const troop = troopAt(view, answer);
  const { owner, troop: id } = modelOf(view, answer.actor ?? '');
  if (!answer.at || answer.offer !== 'deploy')
    return { models: automaticPlaces(view, owner).filter((model) => model.troop === id) };
  const edge = nearestIn(homeGround(view, owner), answer.at);
  if (Math.abs(edge.x - answer.at.x) + Math.abs(edge.y - answer.at.y) > SLACK)
    return { models: [], refusal: 'That is outside your deployment zone.' };
  const models = inRanks(view, troop, { ...answer, at: answer.at });
  return {
    models,
    refusal: models.length === troop.length ? undefined : 'The whole Troop must fit there, inside its zone.',
  };
}

export const DEPLOYMENT_OFFERS: Offer[] = [
  { ...PLACE, id: 'deploy' },
  { id: 'auto-deploy', label: 'Place for me', icon: 'wand', hotkey: 9, section: 'turn' },
];

export function deploymentRows(view: View, answer: Answer): Row[] {
  const layer = troopAt(view, answer)
    .map((model) => otherLayer(view, model)?.layer)
    .find(Boolean);
  if (!layer || answer.offer !== 'deploy') return [];
  const options = [
    { id: layer, label: ruleName(`state-${layer}`) },
    { id: 'ground', label: 'On the ground' },
  ];
  return [pickRow(answer, { id: 'start', label: 'Starts', options })];
}

export function deploymentPoints(view: View, side: SideId): Point[] {
  return pointsInZone(view.setup, homeGround(view, side), [0.2, 0.4, 0.6, 0.8], [0.3, 0.7]);
}

/** A model for which no room is left never takes the field. */
function* deploy(game: View, troop: readonly Model[], models: readonly Model[]): Procedure {
  const { side, name } = troopOf(game, troop[0] as Model);
  const changes = keyed(troop, ({ id }) => {
    const { status = 'held-back', at, facing, layer } = models.find((model) => model.id === id) ?? {};
    return [id, { status, at, facing, layer }];
  });
  yield* record({ name: 'deploys', rule: 'deployment', side, thing: name, patch: { models: changes } });
  for (const { id } of troop)
    if (!idsOf(models).includes(id)) yield* remark('has-no-room', 'deployment', { model: id });
}

export function* continueDeployment(game: View): Procedure {
  if (game.setup.deployment === 'by-hand' && game.state.deck.cards.length > 0) {
    const side = yield* reveal(game, 'deployment');
    const groups = troopsToDeploy(game, side).map(idsOf);
    const model = groups[0]?.[0];
    const answer = yield* ask({ side, topic: 'deploy', model, actors: groups.flat(), groups });
    yield* deploy(game, troopAt(game, answer), planDeployment(game, answer).models);
    return;
  }
  for (const side of SIDES) {
    const models = automaticPlaces(game, side);
    for (const troop of troopsToDeploy(game, side)) yield* deploy(game, troop, models);
  }
  yield* bookkeep('deployment', {
    phase: 'pre-battle',
    active: opponentOf(game.state.rollOffWinner),
    deck: { cards: [], drawn: [] },
  });
}
