import type { Body } from './body';
import type { Course } from './course';
import { between, planDistance } from './distance';
import { floorBeneath } from './floors';
import type { Point } from './grid';
import { strideLegs } from './legs';
import { legsTo, routeTo } from './route-planner';
import { cutRoute, LEEWAY, type Move, type Route, routeOf, stayingPut } from './routes';
import { Search } from './search';
import { nearestStand, standRefusal } from './standing';

export type Plan =
  | ({ ok: true } & Move)
  | { ok: false; reason: 'no-room' | 'no-way' | 'too-far'; message: string; route?: Route; end?: Body };

/** How far a click is moved to find room. */
const SNAP = 1.5;

/** A click on top of a wall has no floor of its own, and means the one beneath. */
export function snapClick(course: Course, at: Point, facing?: number): Body | undefined {
  const options = { within: SNAP, facing };
  const beneath = floorBeneath(course.ground, at).at;
  const lower = beneath.z < course.locate(at).z - 0.1;
  return nearestStand(course, at, options) ?? (lower ? nearestStand(course, beneath, options) : undefined);
}

function inches(length: number): string {
  return `${Number(length.toFixed(2))}"`;
}

/** A move to the nearest place to a point where the base fits, or why there is none. */
export function planMove(
  course: Course,
  at: Point,
  budget: number,
  { via, facing }: { via?: readonly Point[]; facing?: number } = {},
): Plan {
  const end = snapClick(course, at, facing);
  if (!end)
    return { ok: false, reason: 'no-room', message: standRefusal(course, at)?.message ?? 'There is no room there.' };
  // Looking a little past the budget lets a refusal show the way, and say by how much it is too far.
  const limit = budget * 1.5 + 3;
  const route = routeTo(course, end.at, { via, budget, limit });
  if (route && route.cost <= budget + LEEWAY) return { ok: true, route, end };
  if (route) {
    const message = `That is ${inches(route.cost)} away, and it can move ${inches(budget)}.`;
    return { ok: false, reason: 'too-far', message, route, end };
  }
  return planDistance(course.origin, end.at) > budget
    ? { ok: false, reason: 'too-far', message: `That is too far: it can move ${inches(budget)}.`, end }
    : { ok: false, reason: 'no-way', message: `There is no way there within ${inches(budget)}.`, end };
}

/** As far towards a point as a budget goes without risk. The route is quickly found, and not always the shortest. */
export function moveTowards(course: Course, goal: Point, budget: number, facing = course.mover.facing): Move {
  const { origin, mover } = course;
  const apart = planDistance(origin, goal);
  if (apart === 0 && goal.z === mover.at.z) return stayingPut(course);
  // Of the places round something that stands on the goal, those on the mover's side are wanted.
  const near = standRefusal(course, goal, facing)
    ? { ...between(goal, origin, Math.min(1, 0.3 / apart)), z: goal.z }
    : goal;
  const end = course.locate(nearestStand(course, near, { facing })?.at ?? goal);
  const straight = end.storey === origin.storey ? strideLegs(course, origin, end, 'careful') : undefined;
  const direct = straight && routeOf(mover.at, course.pointOf(end), straight);
  if (direct && direct.cost <= planDistance(origin, end) * 1.1) return cutRoute(course, direct, budget, facing);
  const limit = direct ? direct.cost + LEEWAY : apart * 1.5 + 9;
  const search = new Search(course, { from: origin, goals: [end], limit, manner: 'careful', hasty: true });
  const reached = search.run();
  if (!reached && direct) return cutRoute(course, direct, budget, facing);
  const last = reached ?? search.settled.reduce((best, visit) => (visit.left < best.left ? visit : best));
  const route = routeOf(mover.at, course.pointOf(last.at), legsTo(course, last, 'careful'));
  return cutRoute(course, route, budget, facing);
}
