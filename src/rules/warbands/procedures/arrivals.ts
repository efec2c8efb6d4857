// Standing models on the table, as the battle begins or as reinforcements.

import type { Body, Shape } from '../../../battlefield/geometry/body';
import type { Hindrance } from '../../../battlefield/movement/course';
import { spreadIn } from '../../../battlefield/placement/deployment';
import type { Patch } from '../../../engine/facts';
import type { Arrival } from '../../../kit/scenarios/reserves';
import { bodyOf, onTable, terrainIn } from '../queries/models';
import { opensOnto, otherLayer } from '../queries/movement/layers';
import { shutDoors } from '../queries/sight';
import type { Model, State, View } from '../state';
import { keyed } from '../state/record';

/** Every model starts over a free place on the ground, whatever its layer. */
export function inTheWay(view: View): Hindrance[] {
  return [...onTable(view).map((model) => ({ id: model.id, body: bodyOf(view, model) })), ...shutDoors(view)];
}

/** It starts in the air or under the ground if it can, unless `start` says "ground". */
export function placed(view: View, model: Model, { at, facing }: Body, start?: string): Model {
  const layer = start === 'ground' ? start : (otherLayer(view, model)?.layer ?? 'ground');
  return { ...model, status: 'on-table', at, facing, layer: opensOnto(view, layer, at) ? layer : 'ground' };
}

export function shapesOf(view: View, troop: readonly Model[]): Shape[] {
  return troop.map((model) => bodyOf(view, model).shape);
}

/** A Troop of reinforcements comes on whole, and out of reach of any enemy's base. */
export function placeArrival(view: View, { models, zone, edge }: Arrival<Model>): Patch<State> | undefined {
  const isEnemy = (id: string): boolean =>
    onTable(view).some((model) => model.id === id && model.side !== models[0]?.owner);
  const hindrances = inTheWay(view).map((each) => (isEnemy(each.id) ? { ...each, keepOut: 1 } : each));
  const [bodies = []] = spreadIn(terrainIn(view), zone, edge, [shapesOf(view, models)], hindrances);
  const arrived = models.flatMap((model, index) => (bodies[index] ? placed(view, model, bodies[index]) : []));
  if (arrived.length < models.length) return undefined;
  return { models: keyed(arrived, ({ id, status, at, facing, layer }) => [id, { status, at, facing, layer }]) };
}
