import type { Body } from '../../geometry/body';
import { between, planDistance, pointDistance } from '../../geometry/distance';
import { TOLERANCE } from '../../geometry/footprint';
import { CUBE, type Point, roundInches } from '../../geometry/grid';
import { fitAt, storedNear } from '../../placement/standing';
import { floorBeneath } from '../../terrain/floors';
import type { Place } from '../../terrain/tiles';
import type { Course } from '../course';
import { type Gait, isPerilous } from '../gait';
import { NEVER } from './hurdles';
import { insideTable } from './junctions';
import { type Leg, strideLegs } from './legs';
import { stride } from './stride';

export type { Leg } from './legs';

export interface Route {
  from: Point;
  to: Point;
  cost: number;
  legs: Leg[];
}

/** A route, and the body as it stands at the end. */
export interface Move {
  route: Route;
  end: Body;
}

/** A route may exceed a budget by this much, since its end is rounded to a hundredth of an inch. */
export const LEEWAY = 0.005;

export function routeOf(from: Point, to: Point, legs: Leg[]): Route {
  return { from, to, cost: legs.reduce((sum, leg) => sum + leg.cost, 0), legs };
}

export function stayingPut({ mover }: Course): Move {
  return { route: routeOf(mover.at, mover.at, []), end: mover };
}

export function isRisky(leg: Leg, gait: Gait): boolean {
  if (leg.kind === 'drop') return (leg.height ?? 0) > (gait.safeDrop ?? 0) + TOLERANCE;
  return leg.kind === 'leap' || isPerilous(gait, leg.area);
}

/** The points that a leg passes after its start. A change of level is made clear of the edge, at the lower end. */
export function bendsOf({ kind, from, to, height = 0 }: Leg): Point[] {
  if (kind === 'ladder' || kind === 'climb' || kind === 'drop')
    return [from.z < to.z ? { ...from, z: to.z } : { ...to, z: from.z }, to];
  return kind === 'vault' || kind === 'leap' ? [...hop(from, to, kind === 'leap' ? 1 : height), to] : [to];
}

function hop(from: Point, to: Point, height: number): Point[] {
  const lift = Math.min(height, planDistance(from, to));
  return [0.3, 0.7].map((share) => between(from, to, share)).map((point) => ({ ...point, z: point.z + lift }));
}

/** A route as it is drawn and acted out. */
export function pathOf(route: Route): Point[] {
  return [route.from, ...route.legs.flatMap(bendsOf)];
}

function borne(course: Course, place: Place): boolean {
  return insideTable(course, place) && course.tiles.place(place.x, place.y, place.storey) !== undefined;
}

/** The route that runs straight from the mover through each point, on one storey; none if a leg cannot be made. */
export function measureRoute(course: Course, points: readonly Point[]): Route | undefined {
  const legs: Leg[] = [];
  let from = course.origin;
  for (const point of points) {
    const to = course.locate(point);
    const made = to.storey === from.storey && borne(course, to) ? strideLegs(course, from, to, 'bold') : undefined;
    if (!made) return undefined;
    legs.push(...made);
    from = to;
  }
  return routeOf(course.mover.at, course.pointOf(from), legs);
}

/** Whether a base can pass straight down from a storey to a place. */
function openAbove(course: Course, place: Place, storey: number): boolean {
  if (storey === place.storey) return true;
  return floorBeneath(course.ground, { ...place, z: storey * CUBE }).cube.level === place.storey + 1;
}

/**
 * One jump through the air. A jump upwards costs its sloping length and must come down on a floor from over its
 * edge; a jump downwards costs its length seen from above and ends in a drop.
 */
export function jumpRoute(course: Course, to: Point): Route | undefined {
  const { origin, mover } = course;
  const end = course.locate(to);
  const storey = Math.max(origin.storey, end.storey);
  if (!borne(course, end) || !openAbove(course, origin, storey) || !openAbove(course, end, storey)) return undefined;
  const aloft = storey === origin.storey ? origin : { ...origin, z: end.z, storey };
  if (stride(course, aloft, end, 'airborne') === NEVER) return undefined;
  const at = course.pointOf(end);
  if (end.z >= origin.z)
    return routeOf(mover.at, at, [{ kind: 'leap', from: mover.at, to: at, cost: pointDistance(origin, end) }]);
  const over = { ...at, z: origin.z };
  return routeOf(mover.at, at, [
    { kind: 'leap', from: mover.at, to: over, cost: planDistance(origin, end) },
    { kind: 'drop', from: over, to: at, cost: 0, height: origin.z - end.z },
  ]);
}

/** How far a cut backs off at a time, in search of room. */
const BACK_STEP = 0.05;

/** The last place on a leg, no dearer than `spare`, where the base may stop. */
function lastStop(course: Course, leg: Leg, spare: number, facing: number): { end: Body; cost: number } | undefined {
  const length = planDistance(leg.from, leg.to);
  if (leg.kind !== 'walk' && leg.kind !== 'fly') {
    for (const place of storedNear(course, course.locate(leg.to))) {
      const cost = leg.cost + planDistance(leg.to, place);
      const end = cost <= spare + TOLERANCE ? fitAt(course, place, facing) : undefined;
      if (end) return { end, cost };
    }
    return undefined;
  }
  const rate = leg.cost / length;
  for (let along = Math.min(length, (spare + LEEWAY) / rate); along > 0; along -= BACK_STEP)
    for (const place of storedNear(course, course.locate(between(leg.from, leg.to, along / length)))) {
      const cost = planDistance(leg.from, place) * rate;
      const end = cost <= spare + TOLERANCE ? fitAt(course, place, facing) : undefined;
      if (end) return { end, cost };
    }
  return undefined;
}

/** As much of a route as a budget buys, ending where the base may stop: at worst, where it stands. */
export function cutRoute(course: Course, route: Route, budget: number, facing = course.mover.facing): Move {
  const stored = roundInches(route.to.x) === route.to.x && roundInches(route.to.y) === route.to.y;
  const whole = stored && route.cost <= budget + LEEWAY && fitAt(course, course.locate(route.to), facing);
  if (whole) return { route, end: whole };
  let spent = route.cost;
  for (let index = route.legs.length - 1; index >= 0; index--) {
    const leg = route.legs[index] as Leg;
    spent -= leg.cost;
    const stop = spent < budget ? lastStop(course, leg, budget - spent, facing) : undefined;
    if (!stop) continue;
    const legs = [...route.legs.slice(0, index), { ...leg, to: stop.end.at, cost: stop.cost }];
    return { route: routeOf(route.from, stop.end.at, legs), end: stop.end };
  }
  return stayingPut(course);
}
