// The table as a mover finds it: what terrain costs, and who is in the way.
import { planDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { type Course, courseFor, type Hindrance } from '../../../../battlefield/movement/course';
import type { Gait } from '../../../../battlefield/movement/gait';
import { routeTo } from '../../../../battlefield/movement/routes/route-planner';
import { LEEWAY } from '../../../../battlefield/movement/routes/routes';
import { perQuestion } from '../../../../kit/memory';
import type { Layer, Model, View } from '../../state';
import { having } from '../abilities';
import { bodyOf, onTable, terrainIn, unitOf } from '../models';
import { shutDoors } from '../sight';

export const SAFE_DROP = 3;
export const CROSSING = 2;
/** A Move keeps this far from enemies, which is just out of contact. */
const CLEAR_OF_ENEMY = 0.07;

export function gaitOf(view: View, model: Model, layer: Layer): Gait {
  if (layer !== 'ground') return { layer: layer === 'flying' ? 'air' : 'underground' };
  const { base } = unitOf(view, model);
  const plain: Gait = {
    areas: { woods: 2, rubble: 2, water: 2, dangerous: 2 },
    rise: 1,
    vault: { upTo: 1.5, cost: CROSSING },
    ...(base === 'standard' && { window: CROSSING }),
    ...(base !== 'cavalry' && { ladder: 1 }),
    drop: Number.POSITIVE_INFINITY,
    safeDrop: SAFE_DROP,
  };
  return having(view, model, 'gait').reduce((gait, b) => b.ability.gait(gait), plain);
}

interface Blockers {
  layer: Layer;
  /** It must end out of contact with every enemy. */
  wary?: boolean;
  /** Whom it can pass, besides those that its abilities let it. */
  passes?(other: Model): boolean;
}

export function hindrancesOf(view: View, model: Model, { layer, wary, passes }: Blockers): Hindrance[] {
  const ways = layer === 'ground' ? having(view, model, 'passesThrough') : [];
  const others = onTable(view)
    .filter((other) => other.layer === layer && other.id !== model.id)
    .map((other): Hindrance => {
      const passable = passes?.(other) || ways.some((b) => b.ability.passesThrough(b, other));
      return {
        id: other.id,
        body: bodyOf(view, other),
        passable,
        keepOut: wary && other.side !== model.side ? CLEAR_OF_ENEMY : 0,
      };
    });
  return layer === 'ground' ? [...others, ...shutDoors(view)] : others;
}

/** A model's course in a layer, with only these things in its way. */
export function courseAmong(view: View, model: Model, layer: Layer, hindrances: Hindrance[]): Course {
  return courseFor(terrainIn(view), bodyOf(view, model), gaitOf(view, model, layer), hindrances);
}

const courses = perQuestion<Course>();

/** `wary` courses are for finding where to stand; routes are found on the others, and may brush past an enemy. */
export function courseOf(view: View, model: Model, layer: Layer = model.layer, manner?: 'wary'): Course {
  return courses(view, `${model.id} ${layer} ${manner}`, () =>
    courseAmong(view, model, layer, hindrancesOf(view, model, { layer, wary: manner === 'wary' })),
  );
}

/** The course of one model of a group, whose fellows move with it and so are not in its way. */
export function guideCourse(view: View, guide: Model, layer: Layer, group: readonly Model[]): Course {
  if (group.length === 1) return courseOf(view, guide, layer, 'wary');
  const others = hindrancesOf(view, guide, { layer, wary: true }).filter(
    ({ id }) => !group.some((model) => model.id === id),
  );
  return courseAmong(view, guide, layer, others);
}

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
