// The table as a trooper finds it when it moves: what things cost, and what is in the way.

import { type Course, courseFor, type Hindrance } from '../../../../battlefield/movement/course';
import type { Gait } from '../../../../battlefield/movement/gait';
import { doorLeaves } from '../../../../battlefield/terrain/fixtures';
import { type Opening, openingsOf } from '../../../../battlefield/terrain/main-ground';
import { perModel } from '../../../../kit/memory';
import type { Model, View } from '../../state';
import { isFit, onTable, shapeOf, uprightBody } from '../models';
import { fittingsIn, terrainIn } from '../table';

/** Further than bases that touch. */
export const CLEAR_OF = 0.1;
/** With the step on and off the top, a level then costs about its 3 inches, which a MOV of 4 can pay. */
const UPWARD = 2 / 3;
const DOUBLE = { rubble: 2, woods: 2, water: 2, dangerous: 2 };

/** `apart` is a walk that may not end in contact, as a Dodge's is. */
export type Pace = 'walk' | 'crawl' | 'climb' | 'jump' | 'apart';

function baseOf({ silhouette }: Model): 'small' | 'medium' | 'large' {
  const { radius } = shapeOf(silhouette);
  return radius <= shapeOf(2).radius ? 'small' : radius <= shapeOf(3).radius ? 'medium' : 'large';
}

export function gaitOf(model: Model, pace: Pace): Gait {
  const base = baseOf(model);
  const ladder = base === 'large' ? undefined : UPWARD;
  if (pace === 'crawl') return { areas: DOUBLE, ductway: base === 'small' ? 0 : undefined };
  const walk: Gait = { areas: DOUBLE, vault: { upTo: shapeOf(model.silhouette).height, cost: 0 }, ladder };
  if (pace === 'climb') return { ...walk, climb: UPWARD };
  return pace === 'jump' ? { ...walk, window: base === 'small' ? 0 : undefined } : walk;
}

/** The barriers that it has some way through. */
export function openingsFor(model: Model): Opening[] {
  const openings = openingsOf(gaitOf(model, 'jump'), gaitOf(model, 'crawl'));
  return baseOf(model) === 'large' ? openings.filter((each) => each !== 'door') : openings;
}

/** Everything in a mover's way, but for those who move with it. */
export function hindrancesOf(
  view: View,
  model: Model,
  pace: Pace,
  movers: readonly string[] = [model.id],
): Hindrance[] {
  const others = onTable(view)
    .filter(({ id }) => !movers.includes(id))
    .map((other): Hindrance => {
      const [id, body] = [other.id, uprightBody(other)];
      if (other.side === model.side || !(other.marker || isFit(other))) return { id, body, passable: true };
      return other.marker || pace === 'apart' ? { id, body, keepOut: CLEAR_OF } : { id, body };
    });
  return [
    ...others,
    ...fittingsIn(view),
    ...(baseOf(model) === 'large' ? doorLeaves(terrainIn(view), () => true) : []),
  ];
}

const courses = perModel(
  (view: View, { model, pace }: { id: string; model: Model; pace: Pace }): Course =>
    courseFor(terrainIn(view), uprightBody(model), gaitOf(model, pace), hindrancesOf(view, model, pace)),
);

export function courseOf(view: View, model: Model, pace: Pace = 'walk'): Course {
  return courses(view, { id: `${model.id} ${pace}`, model, pace });
}
