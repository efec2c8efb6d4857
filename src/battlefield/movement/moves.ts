import type { Body } from '../geometry/body';
import { between, planDistance } from '../geometry/distance';
import { CUBE, type Point } from '../geometry/grid';
import { derivedFrom } from '../memo';
import { nearestStand, standRefusal } from '../placement/standing';
import { floorBeneath } from '../terrain/floors';
import type { Place } from '../terrain/tiles';
import { type Course, courseFor } from './course';
import { type Gait, gaitKey } from './gait';
import { detourTo } from './routes/detour';
import { milestoneTowards } from './routes/guide';
import { strideLegs } from './routes/legs';
import { legsFor, legsTo, routeTo } from './routes/route-planner';
import { cutRoute, LEEWAY, type Move, type Route, routeOf } from './routes/routes';
import { RouteSearch } from './routes/search';

export type MovePlan =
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
): MovePlan {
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

/** The way is found exactly for this far beyond the budget, and roughly from there on. */
const LOOK_AHEAD = 3;
const PATIENCE = { brief: 50, long: 150 };

function straightTo(course: Course, end: Place): Route | undefined {
  const legs = end.storey === course.origin.storey ? strideLegs(course, course.origin, end, 'careful') : undefined;
  return legs && routeOf(course.mover.at, course.pointOf(end), legs);
}

/** A fair route to a place, or else to the nearest junction to it that a short search finds. */
function hastyRoute(course: Course, end: Place, limit: number, patience: number): Route {
  const { origin, mover } = course;
  const direct = straightTo(course, end);
  if (direct && direct.cost <= planDistance(origin, end) * 1.1) return direct;
  const query = { from: origin, goals: [end], limit: direct ? direct.cost + LEEWAY : limit, patience };
  const search = new RouteSearch(course, { ...query, mode: 'careful' });
  const reached = search.run();
  if (!reached && direct) return direct;
  const last = reached ?? search.settled.reduce((best, visit) => (visit.left < best.left ? visit : best));
  return routeOf(mover.at, course.pointOf(last.at), legsTo(course, last, 'careful'));
}

/** Of the places round something that stands on a point, one on the mover's side. */
function standNear(course: Course, point: Point, facing: number): Place {
  const share = Math.min(1, 0.3 / planDistance(course.origin, point));
  const near = standRefusal(course, point, facing) ? { ...between(point, course.origin, share), z: point.z } : point;
  return course.locate(nearestStand(course, near, { facing })?.at ?? point);
}

/** Like `moveTowards`, but it looks only one move ahead. That is quicker, and may lead into a gap that is too narrow. */
export function hurryTowards(course: Course, goal: Point, budget: number, facing = course.mover.facing): Move {
  const { origin } = course;
  const apart = planDistance(origin, goal);
  const ahead = budget + LOOK_AHEAD;
  const end = course.locate(goal);
  const near = apart <= ahead ? standNear(course, goal, facing) : undefined;
  const onLine = near ?? course.locate({ ...between(origin, goal, ahead / apart), z: origin.z });
  const direct = course.tiles.place(onLine.x, onLine.y, onLine.storey) && straightTo(course, onLine);
  const plain = direct && direct.cost <= planDistance(origin, onLine) * 1.1 ? direct : undefined;
  if (plain && near) return cutRoute(course, plain, budget, facing);
  const milestone = milestoneTowards(course, end, ahead);
  const open = !milestone || (end.storey === origin.storey && milestone.whole <= apart * 1.1 + CUBE);
  if (plain && open) return cutRoute(course, plain, budget, facing);
  const wanted = !milestone || (open && !near) ? onLine : milestone.last ? end : milestone.place;
  const aim = near && (wanted === end || wanted === near) ? near : standNear(course, wanted, facing);
  const limit = Math.max(milestone?.cost ?? 0, planDistance(origin, aim)) * 1.25 + CUBE;
  const route = hastyRoute(course, aim, limit, PATIENCE.brief);
  const arrived =
    planDistance(route.to, aim) === 0 && (route.cost > 1 || !milestone || milestone.last || milestone.shut);
  if (arrived || route.cost >= budget || !milestone) return cutRoute(course, route, budget, facing);
  // The rough way knows nothing of props and bodies, and one of them has closed it.
  const last = milestone.shut ? aim : (near ?? standNear(course, goal, facing));
  return cutRoute(course, hastyRoute(course, last, milestone.whole * 1.5 + 4 * CUBE, PATIENCE.long), budget, facing);
}

/** On a table with longer ways than this, the rough way is trusted from here on. */
const HORIZON = 90;
/** A detour may add this much to the rough way. */
const LONGEST_DETOUR = 120;

/** The cheapest route to a point, or up to the first shut door on the way there. */
function wholeRoute(course: Course, goal: Point, facing: number): Route | undefined {
  const { origin, mover } = course;
  const milestone = milestoneTowards(course, course.locate(goal), HORIZON);
  if (!milestone) return undefined;
  const aim = standNear(course, milestone.last ? goal : milestone.place, facing);
  if (standRefusal(course, aim, facing)) return undefined;
  // The rough way's length is mostly near the truth, and a search costs more the farther it may stray.
  const legs =
    legsFor(course, { from: origin, goals: [aim], limit: milestone.cost * 1.2 + 2 * CUBE, mode: 'careful' })?.legs ??
    detourTo(course, aim, milestone.cost + LONGEST_DETOUR);
  return legs && routeOf(mover.at, course.pointOf(aim), legs);
}

/** A move that gains less than this has come to a stop. */
const LEAST_GAIN = 0.05;

/** Whether there is somewhere to stop within each move of a route. There is none on top of a row of crates. */
function isTakenInStages(course: Course, route: Route, budget: number, facing: number): boolean {
  for (let spent = 0; spent + budget < route.cost; ) {
    const reached = cutRoute(course, route, spent + budget - LEAST_GAIN, facing).route.cost;
    if (reached < spent + LEAST_GAIN) return false;
    spent = reached;
  }
  return true;
}

const routesKnown = derivedFrom((_: Course) => new Map<string, Route | undefined>());

/** The whole route with some ways of getting about left out. It is kept, since it serves moves of every length. */
function routeWithout(course: Course, leftOut: Gait, goal: Point, facing: number): Route | undefined {
  const gait = { ...course.gait, ...leftOut };
  const known = routesKnown(course);
  const key = `${goal.x} ${goal.y} ${goal.z} ${facing} ${gaitKey(gait)}`;
  if (!known.has(key)) {
    const isUsual = gaitKey(gait) === gaitKey(course.gait);
    const plainer = isUsual ? course : courseFor(course.terrain, course.mover, gait, course.hindrances);
    known.set(key, wholeRoute(plainer, goal, facing));
  }
  return known.get(key);
}

/** The ways of getting about that may take more than a move. */
const VAULTS: Gait = { vault: undefined, window: undefined, ductway: undefined, phase: undefined };
const CLIMBS: Gait = { ladder: undefined, climb: undefined };

function climbs({ legs }: Route): boolean {
  return legs.some(({ kind }) => kind === 'ladder' || kind === 'climb');
}

/** The cheapest route, then those with no vaults, no climbs and neither. Leaving out more never opens a way. */
function* everPlainerRoutes(course: Course, goal: Point, facing: number): Generator<Route> {
  const cheapest = routeWithout(course, {}, goal, facing);
  if (!cheapest) return;
  yield cheapest;
  const round = routeWithout(course, VAULTS, goal, facing);
  if (round) yield round;
  const grounded = climbs(cheapest) ? routeWithout(course, CLIMBS, goal, facing) : cheapest;
  if (!grounded) return;
  yield grounded;
  const plainest = round && climbs(round) && routeWithout(course, { ...VAULTS, ...CLIMBS }, goal, facing);
  if (plainest) yield plainest;
}

/**
 * As far towards a point as a budget goes without risk. Each move is part of a whole route, so one after another they
 * get there. Where there is no route, it gets as near as it quickly can.
 */
export function moveTowards(course: Course, goal: Point, budget: number, facing = course.mover.facing): Move {
  for (const route of everPlainerRoutes(course, goal, facing))
    if (isTakenInStages(course, route, budget, facing)) return cutRoute(course, route, budget, facing);
  return hurryTowards(course, goal, budget, facing);
}
