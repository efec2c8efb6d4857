import { baseRadius } from '../../battlefield/geometry/body';
import { planDistance } from '../../battlefield/geometry/distance';
import { courseFor } from '../../battlefield/movement/course';
import { standRefusal } from '../../battlefield/placement/standing';
import { type Faults, saidOf } from '../../kit/faults';
import { fullWounds, onTable, shapeOf, unitOf, uprightBody } from './queries/models';
import { fittingsIn, terrainIn } from './queries/table';
import { poolsOf } from './queries/turns/pool';
import type { Model, View } from './state';

function overlap(a: Model, b: Model): boolean {
  const room = baseRadius(shapeOf(a.silhouette)) + baseRadius(shapeOf(b.silhouette));
  return a.id < b.id && Math.abs(a.at.z - b.at.z) < 0.1 && planDistance(a.at, b.at) < room - 0.03;
}

function faultsOf(view: View, model: Model, others: readonly Model[]): Faults {
  return [
    standRefusal(courseFor(terrainIn(view), uprightBody(model), {}, fittingsIn(view)), model.at)?.message,
    others.some((other) => overlap(model, other)) && 'overlaps another base',
    (model.wounds < 0 || model.wounds > fullWounds(unitOf(view, model))) && `has ${model.wounds} wounds`,
    model.wounds === 0 &&
      (model.marker !== null || model.suppressing !== null) &&
      'is Unconscious, and still hiding or firing',
  ];
}

export function brokenInvariants(view: View): string[] {
  const models = onTable(view);
  const { turn, sides } = view.state;
  return [
    ...models.flatMap((model) => saidOf(`${model.id}:`, faultsOf(view, model, models))),
    ...saidOf('a side', [
      Math.min(...poolsOf(turn), sides.a.commandTokens, sides.b.commandTokens) < 0 &&
        'spent more Orders or tokens than it had',
    ]),
  ];
}
