// The ways of getting somewhere that are not a walk.
import type { Body } from '../../../battlefield/body';
import { courseFor } from '../../../battlefield/course';
import { pointDistance } from '../../../battlefield/distance';
import { routeTo } from '../../../battlefield/route-planner';
import { measureRoute, type Route, routeOf } from '../../../battlefield/routes';
import { BASES, bodyOf, sizeOf, terrainIn, unitOf } from '../models';
import { shutDoors } from '../sight';
import type { Model, View } from '../state';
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
