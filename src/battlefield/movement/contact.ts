import { uniq } from 'es-toolkit';
import { headingVector } from '../geometry/arcs';
import { type Body, outerRadius } from '../geometry/body';
import { baseDistance, between, CONTACT, nearestPoint, planDistance } from '../geometry/distance';
import { bodyFootprint, distanceTo, gapBetween, reachAlong, solidFootprint, TOLERANCE } from '../geometry/footprint';
import { bearing, type Point, type Spot } from '../geometry/grid';
import { fitFacing, storedNear } from '../placement/standing';
import { solidGap, solidsNear, wallBetween } from '../sight/sightlines';
import { isLowWall, type Solid } from '../terrain/solids';
import type { Terrain } from '../terrain/terrain';
import type { Course } from './course';
import { type RouteOptions, routeToGoals } from './routes/route-planner';
import { LEEWAY, type Move } from './routes/routes';
import { WAIST } from './routes/stride';

const SIDES = ['front', 'right', 'back', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** A place in contact. One that is not square with its target is taken only to save this many inches. */
interface ContactPlace {
  body: Body;
  penalty: number;
}

const RAGGED = 0.75;
const CORNERWISE = 1.5;
const ROUND_PLACES = 36;
const SLIDE_STEP = 0.25;

/** Bases within a gap, at heights within `rise` of each other; without it, at any height that they share. */
export function touching(a: Body, b: Body, gap = CONTACT, rise?: number): boolean {
  if (planDistance(a.at, b.at) > outerRadius(a.shape) + outerRadius(b.shape) + gap + TOLERANCE) return false;
  const shared = Math.min(a.at.z + a.shape.height, b.at.z + b.shape.height) - Math.max(a.at.z, b.at.z);
  const level = rise === undefined ? shared > TOLERANCE : Math.abs(a.at.z - b.at.z) <= rise + TOLERANCE;
  return level && gapBetween(bodyFootprint(a), bodyFootprint(b)) <= gap + TOLERANCE;
}

/** A base this near to a low wall touches it. */
const AGAINST = 0.05;

/** The axis along which a wall is thin. */
function acrossWall({ min, max }: Solid): 'x' | 'y' {
  return max.x - min.x < max.y - min.y ? 'x' : 'y';
}

function lowWallsTouching(terrain: Terrain, body: Body): Solid[] {
  return solidsNear(terrain, body, AGAINST).filter(isLowWall);
}

/** Whether two bases touch one low wall from opposite sides, no more than `within` apart. */
export function acrossLowWall(terrain: Terrain, a: Body, b: Body, within: number): boolean {
  if (baseDistance(a, b) > within + TOLERANCE) return false;
  return lowWallsTouching(terrain, a).some((wall) => {
    const axis = acrossWall(wall);
    const line = solidFootprint(wall)[axis];
    const sameRun = (other: Solid): boolean => acrossWall(other) === axis && solidFootprint(other)[axis] === line;
    return (a.at[axis] - line) * (b.at[axis] - line) < 0 && lowWallsTouching(terrain, b).some(sameRun);
  });
}

/** The sides of a base that another touches. A corner is on two. */
export function sidesTouched(box: Body, other: Body, gap = CONTACT): Side[] {
  const [own, print] = [bodyFootprint(box), bodyFootprint(other)];
  return SIDES.filter((_, quarter) => {
    const [sin, cos] = headingVector(box.facing + 90 * quarter);
    const [out, halfWidth] = [reachAlong(own, sin, cos), reachAlong(own, cos, -sin)];
    const side = { x: own.x + sin * out, y: own.y + cos * out, radius: 0, halfWidth, halfLength: 0, sin, cos };
    return gapBetween(side, print) <= gap + TOLERANCE;
  });
}

export function onOppositeSides(middle: Body, a: Body, b: Body, gap = CONTACT): boolean {
  const theirs = sidesTouched(middle, b, gap);
  return sidesTouched(middle, a, gap).some((side) => theirs.includes(opposite(side)));
}

function opposite(side: Side): Side {
  return SIDES[(SIDES.indexOf(side) + 2) % 4] as Side;
}

/** A stored place next to a spot where the mover fits and passes a test. A ramp's head joins two storeys. */
function settled(course: Course, spot: Point, facing: number, good: (body: Body) => boolean): Body | undefined {
  const own = course.tiles.storeyOf(spot);
  for (const storey of [own, own + 1, own - 1]) {
    const place = course.tiles.place(spot.x, spot.y, storey);
    if (!place || (!course.gait.layer && Math.abs(place.z - spot.z) > 1)) continue;
    for (const stored of storedNear(course, place)) {
      const body = fitFacing(course, stored, facing);
      if (body && good(body)) return body;
    }
  }
  return undefined;
}

function touchingAt(course: Course, target: Body, spot: Spot, facing: number): Body | undefined {
  const waist = ({ at }: Body): Point => ({ ...at, z: at.z + WAIST });
  return settled(course, { x: spot.x, y: spot.y, z: target.at.z }, facing, (body) => {
    const print = bodyFootprint(target);
    const gap = gapBetween(bodyFootprint(body), print);
    if (gap > CONTACT || distanceTo(print, body.at) <= 0) return false;
    return body.at.z === target.at.z || !wallBetween(course.ground, waist(body), waist(target), course.doors);
  });
}

/** Aiming this far out leaves a gap that no rounding can close. */
const HAIR = 0.002;

/** The place in contact that lies straight towards a spot. */
function contactTowards(course: Course, target: Body, from: Spot): ContactPlace[] {
  const outside = { x: from.x, y: from.y, z: target.at.z };
  const rim = nearestPoint(target, outside);
  const apart = planDistance(rim, outside);
  if (apart === 0) return [];
  const spot = between(rim, outside, (course.radius + HAIR) / apart);
  const body = touchingAt(course, target, spot, bearing(spot, target.at));
  return body ? [{ body, penalty: 0 }] : [];
}

function roundContacts(course: Course, target: Body): ContactPlace[] {
  const far = reachAlong(bodyFootprint(target), 1, 0) + reachAlong(bodyFootprint(target), 0, 1) + course.radius;
  const ring = Array.from({ length: ROUND_PLACES }, (_, index) => headingVector((index * 360) / ROUND_PLACES));
  const froms = ring.map(([east, north]) => ({ x: target.at.x + east * far, y: target.at.y + north * far }));
  return [course.origin, ...froms].flatMap((from) => contactTowards(course, target, from));
}

/** Where a base's centre may lie along a side: square with its middle or an end, or else ragged. */
function slides(half: number, own: number): { along: number; penalty: number }[] {
  const square = uniq([0, half - own, own - half]);
  const steps = Math.ceil((half + own) / SLIDE_STEP - TOLERANCE) - 1;
  const ragged = Array.from({ length: 2 * steps + 1 }, (_, step) => (step - steps) * SLIDE_STEP);
  return [
    ...square.map((along) => ({ along, penalty: along === 0 && half > own * 1.9 ? RAGGED / 2 : 0 })),
    ...ragged.filter((along) => !square.includes(along)).map((along) => ({ along, penalty: RAGGED })),
    ...[-1, 1].map((end) => ({ along: end * (half + own), penalty: CORNERWISE })),
  ];
}

/** A box goes flush with its front against a side. */
function flushContacts(course: Course, target: Body, sides: readonly Side[]): ContactPlace[] {
  const print = bodyFootprint(target);
  const own = bodyFootprint(course.mover);
  const contacts: ContactPlace[] = [];
  for (const side of sides) {
    const outwards = target.facing + 90 * SIDES.indexOf(side);
    const [east, north] = headingVector(outwards);
    const out = reachAlong(print, east, north) + own.halfLength;
    // Off the grid's axes, rounding may overlap a neighbour in the rank, so a hair to either side is tried too.
    const nudges = east * north === 0 ? [0] : [0, 0.012, -0.012];
    for (const { along, penalty } of slides(reachAlong(print, north, -east), own.halfWidth))
      for (const nudge of nudges) {
        const ahead = out + Math.abs(nudge) / 2;
        const aside = along + nudge;
        const spot = { x: print.x + east * ahead + north * aside, y: print.y + north * ahead - east * aside };
        const body = touchingAt(course, target, spot, (outwards + 180) % 360);
        if (!body) continue;
        contacts.push({ body, penalty });
        break;
      }
  }
  return contacts;
}

/** Against the far face of each low wall that the target touches. */
function contactsOverWalls(course: Course, target: Body): ContactPlace[] {
  const own = bodyFootprint(course.mover);
  return lowWallsTouching(course.ground, target).flatMap((wall) => {
    const axis = acrossWall(wall);
    const way = Math.sign(solidFootprint(wall)[axis] - target.at[axis]);
    const across = (way > 0 ? wall.max : wall.min)[axis] + way * (own.radius + own.halfLength);
    return [0, -0.5, 0.5].flatMap((along) => {
      const spot = { x: target.at.x + along, y: target.at.y + along, z: target.at.z, [axis]: across };
      const facing = bearing({ ...target.at, [axis]: across }, target.at);
      const body = settled(course, spot, facing, (each) => solidGap(wall, each) <= AGAINST);
      return body ? [{ body, penalty: along === 0 ? 0 : RAGGED }] : [];
    });
  });
}

export interface ContactOptions {
  /** Touching the other face of a low wall that the target touches will do. */
  overLowWall?: boolean;
}

function contactsAt(course: Course, target: Body, { overLowWall }: ContactOptions): ContactPlace[] {
  const beside =
    course.mover.shape.kind === 'box' ? flushContacts(course, target, SIDES) : roundContacts(course, target);
  return overLowWall ? [...beside, ...contactsOverWalls(course, target)] : beside;
}

function neatestFirst(contacts: ContactPlace[]): Body[] {
  return contacts.sort((a, b) => a.penalty - b.penalty).map(({ body }) => body);
}

/** Free places where the mover touches a body and faces it, the neatest first. */
export function contactSpots(course: Course, target: Body, options: ContactOptions = {}): Body[] {
  return neatestFirst(contactsAt(course, target, options));
}

/** Free places flush with the side of a friend that is opposite to an enemy. */
export function reachSpots(course: Course, friend: Body, enemy: Body): Body[] {
  const sides = sidesTouched(friend, enemy, AGAINST).map(opposite);
  const behind =
    course.mover.shape.kind === 'box' ? flushContacts(course, friend, sides) : roundContacts(course, friend);
  return neatestFirst(behind).filter((body) => onOppositeSides(friend, body, enemy, AGAINST));
}

function routeToContacts(course: Course, contacts: readonly ContactPlace[], options: RouteOptions): Move | undefined {
  const goals = contacts.map(({ body, penalty }) => {
    const { x, y, z, storey } = course.locate(body.at);
    return { x, y, z, storey, penalty };
  });
  const found = routeToGoals(course, goals, options);
  const end = found && contacts[found.goal]?.body;
  if (!end) return undefined;
  const { route } = found;
  const over = route.cost - (options.budget ?? route.cost);
  // Neatness never costs a charge that would otherwise arrive.
  if (over > LEEWAY && over <= CORNERWISE + LEEWAY && contacts.some(({ penalty }) => penalty > 0))
    return routeToAny(course, neatestFirst([...contacts]), options);
  return { route: { ...route, to: end.at }, end };
}

/** The cheapest route to any of several places. */
export function routeToAny(course: Course, ends: readonly Body[], options: RouteOptions = {}): Move | undefined {
  return routeToContacts(
    course,
    ends.map((body) => ({ body, penalty: 0 })),
    options,
  );
}

/** The cheapest route into contact with a body. It may cost more than `budget`, though never more than `limit`. */
export function routeToContact(
  course: Course,
  target: Body,
  options: RouteOptions & ContactOptions = {},
): Move | undefined {
  const { limit, via } = options;
  const nearest = distanceTo(bodyFootprint(target), course.origin) - course.outer;
  if (limit !== undefined && nearest > limit + 0.5) return undefined;
  if (course.mover.shape.kind === 'cylinder' && !via?.length) {
    const straight = routeToContacts(course, contactTowards(course, target, course.origin), { limit: nearest + 0.02 });
    const plain = straight?.route.legs.every(({ kind, area }) => (kind === 'walk' || kind === 'fly') && !area);
    if (straight && plain && straight.route.cost <= (limit ?? nearest + 1) + LEEWAY) return straight;
  }
  return routeToContacts(course, contactsAt(course, target, options), options);
}
