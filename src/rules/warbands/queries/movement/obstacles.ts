// Why there is no way to a place that is near enough.

import { planDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { courseFor, type Hindrance } from '../../../../battlefield/movement/course';
import type { Gait } from '../../../../battlefield/movement/gait';
import { routeTo } from '../../../../battlefield/movement/routes/route-planner';
import { LEEWAY } from '../../../../battlefield/movement/routes/routes';
import type { Model, View } from '../../state';
import { bodyOf, terrainIn } from '../models';
import { shutDoors } from '../sight';
import { CROSSING, gaitOf, hindrancesOf } from './courses';

/** The one thing without which a model on the ground could get there, if there is one. */
export function obstacleTo(view: View, model: Model, at: Point, budget: number): string | undefined {
  if (planDistance(model.at, at) > budget + LEEWAY) return undefined;
  const [gait, all, doors] = [
    gaitOf(view, model, 'ground'),
    hindrancesOf(view, model, { layer: 'ground' }),
    shutDoors(view),
  ];
  const tries: [applies: boolean, gait: Gait, hindrances: Hindrance[], reason: string][] = [
    [gait.ladder === undefined, { ...gait, ladder: 1 }, all, 'Cavalry cannot climb a ladder.'],
    [doors.length > 0, gait, all.filter((each) => !doors.includes(each)), 'A shut door is in the way.'],
    [gait.window === undefined, { ...gait, window: CROSSING }, all, 'Only a Standard base fits through a window.'],
    [true, gait, doors, 'Other models are in the way.'],
  ];
  return tries.find(([applies, eased, hindrances]) => {
    const course = applies && courseFor(terrainIn(view), bodyOf(view, model), eased, hindrances);
    const route = course && routeTo(course, at, { budget, limit: budget });
    return route && route.cost <= budget + LEEWAY;
  })?.[3];
}
