// The ways of getting somewhere that are not a walk.
import type { Body } from '../../../../battlefield/geometry/body';
import { pointDistance } from '../../../../battlefield/geometry/distance';
import { courseFor } from '../../../../battlefield/movement/course';
import { routeTo } from '../../../../battlefield/movement/routes/route-planner';
import { measureRoute, type Route, routeOf } from '../../../../battlefield/movement/routes/routes';
import type { Model, View } from '../../state';
import { BASES, bodyOf, sizeOf, terrainIn, unitOf } from '../models';
import { shutDoors } from '../sight';
import { gaitOf, hindrancesOf } from './courses';

export function blinkRoute(view: View, model: Model, { at }: Body): Route | undefined {
  const deserted = courseFor(terrainIn(view), bodyOf(view, model), gaitOf(view, model, 'ground'), shutDoors(view));
  const leg = { kind: 'fly', from: model.at, to: at, cost: pointDistance(model.at, at) } as const;
  return routeTo(deserted, at) && routeOf(model.at, at, [leg]);
}

export function leapRoute(view: View, model: Model, { at }: Body): Route | undefined {
  const body = bodyOf(view, model);
  const passes = (other: Model): boolean => sizeOf(view, other) < sizeOf(view, model);
  const gait = { rise: 1, vault: { upTo: BASES[unitOf(view, model).base].height - 0.01, cost: 0 } };
  return measureRoute(courseFor(terrainIn(view), body, gait, hindrancesOf(view, model, { layer: 'ground', passes })), [
    at,
  ]);
}
