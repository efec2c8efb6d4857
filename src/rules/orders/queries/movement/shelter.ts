// Places to hide: up against cover, or out of sight.

import { clamp, minBy } from 'es-toolkit';
import { type Body, baseRadius } from '../../../../battlefield/geometry/body';
import { baseDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import type { Course } from '../../../../battlefield/movement/course';
import { planMove } from '../../../../battlefield/movement/moves';
import { pointsInReach } from '../../../../battlefield/movement/reach';
import type { Move } from '../../../../battlefield/movement/routes/routes';
import { solidGap } from '../../../../battlefield/sight/sightlines';
import { perModel } from '../../../../kit/memory';
import type { Model, View } from '../../state';
import { bodyOf } from '../models';
import { hasCover, lookoutOf } from '../sight/lines';
import { sheltersNear } from '../sight/rays';
import { courseOf } from './courses';

/** How far a Dodge or a failed Guts Roll moves. */
export const DODGE_INCHES = 2;
const SNUG = 0.04;

/** The place against the nearest scenery, if that is close but not yet touched. Nobody can click to a tenth of an inch. */
export function againstCover({ terrain }: Course, body: Body, within: number): Point | undefined {
  const solids = sheltersNear(terrain, body, within).filter(({ form }) => form !== 'wedge');
  const nearest = minBy(solids, (solid) => solidGap(solid, body));
  if (!nearest || solidGap(nearest, body) <= 2 * SNUG) return undefined;
  const { at } = body;
  const { min, max, form } = nearest;
  const towards = (axis: 'x' | 'y'): number =>
    (form === 'cylinder' ? (min[axis] + max[axis]) / 2 : clamp(at[axis], min[axis], max[axis])) - at[axis];
  const share =
    (solidGap(nearest, body) - SNUG) /
    Math.max(baseRadius(body.shape), Math.sqrt(towards('x') ** 2 + towards('y') ** 2));
  return { x: at.x + towards('x') * share, y: at.y + towards('y') * share, z: at.z };
}

const shelters = perModel(
  (view: View, { model, attackers }: { id: string; model: Model; attackers: readonly Model[] }): [Move?] => {
    const course = courseOf(view, model, 'apart');
    const here = bodyOf(model);
    const looks = attackers.map((attacker) => ({ from: bodyOf(attacker), look: lookoutOf(view, attacker, model.id) }));
    const watchers = (to: Body): Body[] =>
      looks.filter(({ from, look }) => look(from, to)?.smoke === false).map(({ from }) => from);
    const isUnseen = (to: Body): boolean => watchers(to).length === 0;
    const isCovered = (to: Body): boolean => watchers(to).every((from) => hasCover(view, { from, to }, model));
    const keepsOff = (to: Body): boolean =>
      looks.every(({ from }) => baseDistance(from, to) >= baseDistance(from, here) - 1e-6);
    if (isUnseen(here)) return [];
    const spots = pointsInReach(course, DODGE_INCHES, { spacing: 0.5 })
      .toSorted((a, b) => a.cost - b.cost)
      .map(({ at }) => at);
    const firstOf = (places: readonly Point[], isGood: (to: Body) => boolean): Move | undefined => {
      for (const at of places) {
        const plan =
          keepsOff({ ...here, at }) && isGood({ ...here, at }) ? planMove(course, at, DODGE_INCHES) : undefined;
        if (plan?.ok && isGood({ ...here, at: plan.end.at })) return plan;
      }
      return undefined;
    };
    const beside = (): Point[] => spots.map((at) => againstCover(course, { ...here, at }, 0.6) ?? at);
    return [firstOf(spots, isUnseen) ?? (isCovered(here) ? undefined : firstOf(beside(), isCovered))];
  },
);

/** The shortest move out of these enemies' sight, or else into cover, that comes no nearer to them. */
export function shelterFrom(view: View, model: Model, attackers: readonly Model[]): Move | undefined {
  return shelters(view, { id: [model, ...attackers].map(({ id }) => id).join(' '), model, attackers })[0];
}
