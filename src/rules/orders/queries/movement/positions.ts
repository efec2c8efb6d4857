// During an Order, an active trooper counts as being at every point of its path.

import type { Body } from '../../../../battlefield/geometry/body';
import { pointDistance } from '../../../../battlefield/geometry/distance';
import { type Point, roundInches } from '../../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../../battlefield/memo';
import type { Model, Trail, View } from '../../state';
import { bodyOf, lowered, uprightBody } from '../models';

const STEP = 0.25;

export function pointsOn(path: readonly Point[]): Point[] {
  const points = path.slice(0, 1);
  for (const [at, to] of path.slice(1).entries()) {
    const from = path[at] ?? to;
    const steps = Math.ceil(pointDistance(from, to) / STEP - 1e-9);
    for (let step = 1; step <= steps; step++) {
      const along = (axis: keyof Point): number => roundInches(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      points.push({ x: along('x'), y: along('y'), z: along('z') });
    }
  }
  return points;
}

const standing = derivedFrom((model: Model): readonly Body[] => [bodyOf(model)]);

const positionsAlong = derivedFrom((trails: readonly Trail[]) =>
  derivedFrom((model: Model): readonly Body[] => {
    const own = trails.filter((trail) => trail.model === model.id);
    if (own.length === 0) return standing(model);
    return own.flatMap(({ path, prone }) => {
      const { shape, facing } = prone ? lowered(uprightBody(model)) : uprightBody(model);
      return pointsOn(path).map((at) => ({ shape, at, facing }));
    });
  }),
);

/** Every place where it counts as being, earliest first. The same list until it moves or changes. */
export function positionsOf({ state }: View, model: Model): readonly Body[] {
  return state.order?.trails.length ? positionsAlong(state.order.trails)(model) : standing(model);
}

export function hasMoved({ state }: View, model: Model): boolean {
  return state.order?.trails.some((trail) => trail.model === model.id) ?? false;
}
