import { planDistance } from '../../geometry/distance';
import { TOLERANCE } from '../../geometry/footprint';
import { type Point, roundInches } from '../../geometry/grid';
import { nearestStand } from '../../placement/standing';
import type { Place } from '../../terrain/tiles';
import type { Course } from '../course';
import { NEVER } from './hurdles';
import { insideTable } from './junctions';
import { type Leg, linkLeg, strideLegs } from './legs';
import { isRisky, LEEWAY, type Route, routeOf } from './routes';
import { type RouteGoal, RouteSearch, type SearchQuery, type Visit } from './search';
import { type MoveMode, stride } from './stride';

export interface RouteOptions {
  /** Waypoints to pass first. One that no base could pass is moved to the nearest place where one can stand. */
  via?: readonly Point[];
  /** A route without risk that fits this is preferred to a shorter one with. */
  budget?: number;
  /** Nothing dearer is looked for. */
  limit?: number;
}

/** A route, and the index of the goal that it reaches. */
export interface RouteToGoal {
  route: Route;
  goal: number;
}

export function legsTo(course: Course, last: Visit, mode: MoveMode): Leg[] {
  const parts: Leg[][] = [];
  for (let visit = last; visit.previous; visit = visit.previous) {
    const { previous, link, at, cost } = visit;
    parts.push(
      link
        ? [linkLeg(course, previous.at, link, cost - previous.cost)]
        : (strideLegs(course, previous.at, at, mode) ?? []),
    );
  }
  return parts.reverse().flat();
}

/** The cheapest legs to any goal. Nothing beats a plain straight line to the nearest, so that is tried first. */
export function legsFor(course: Course, query: SearchQuery): { legs: Leg[]; goal: number } | undefined {
  const { from, goals, limit, mode } = query;
  const lengths = goals.map((goal) => planDistance(from, goal));
  const weighed = goals.map((goal, index) => (lengths[index] as number) + (goal.penalty ?? 0));
  const goal = weighed.indexOf(Math.min(...weighed));
  const [nearest, length = NEVER] = [goals[goal], lengths[goal]];
  if (!nearest || Math.min(...lengths) > limit) return undefined;
  const straight = nearest.storey === from.storey ? stride(course, from, nearest, mode) : NEVER;
  if (straight <= Math.min(length + TOLERANCE, limit))
    return { legs: strideLegs(course, from, nearest, mode) ?? [], goal };
  // A known route bounds the search, and so does a guess that the detour is short, which it mostly is.
  const bounds = straight < limit ? [straight + (nearest.penalty ?? 0) + TOLERANCE] : [length * 1.15 + 1.5, limit];
  for (const bound of bounds.filter((each) => each <= limit || straight < limit)) {
    const end = new RouteSearch(course, { ...query, limit: Math.min(bound, limit) }).run();
    if (end) return { legs: legsTo(course, end, mode), goal: end.goal };
  }
  return undefined;
}

function passable(course: Course, place: Place): boolean {
  const borne = insideTable(course, place) && course.tiles.place(place.x, place.y, place.storey);
  return Boolean(borne) && stride(course, place, place, 'bold') < NEVER;
}

function waypoint(course: Course, point: Point): Place | undefined {
  const place = course.locate(point);
  if (passable(course, place)) return place;
  const stand = nearestStand(course, point, { within: 1.5 });
  return stand && course.locate(stand.at);
}

function through(
  course: Course,
  stages: readonly (readonly RouteGoal[])[],
  limit: number,
  mode: MoveMode,
): RouteToGoal | undefined {
  let route = routeOf(course.mover.at, course.mover.at, []);
  let [from, goal] = [course.origin, -1];
  for (const goals of stages) {
    const found = legsFor(course, { from, goals, limit: limit + LEEWAY - route.cost, mode });
    if (!found) return undefined;
    goal = found.goal;
    from = goals[goal] as RouteGoal;
    route = routeOf(route.from, course.pointOf(from), [...route.legs, ...found.legs]);
  }
  return { route, goal };
}

/** The cheapest route to any of several places. */
export function routeToGoals(
  course: Course,
  goals: readonly RouteGoal[],
  options: RouteOptions,
): RouteToGoal | undefined {
  const { via = [], budget, limit = NEVER } = options;
  const stops = via.map((point) => waypoint(course, point));
  if (!stops.every((stop) => stop !== undefined)) return undefined;
  const stages = [...stops.map((stop) => [stop]), goals];
  const bold = through(course, stages, limit, 'bold');
  if (!bold || budget === undefined || bold.route.cost > budget + LEEWAY) return bold;
  const risky = bold.route.legs.some((leg) => isRisky(leg, course.gait));
  return (risky && through(course, stages, Math.min(budget, limit), 'careful')) || bold;
}

/** The cheapest route to a point, if the base can pass there. Whether it may stop there is `standRefusal`'s business. */
export function routeTo(course: Course, to: Point, options: RouteOptions = {}): Route | undefined {
  const goal = course.locate(to);
  if (!passable(course, goal)) return undefined;
  const route = routeToGoals(course, [goal], options)?.route;
  return route && { ...route, to: { ...route.to, z: roundInches(route.to.z) } };
}
