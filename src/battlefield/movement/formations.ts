import { meanBy } from 'es-toolkit';
import { headingVector } from '../geometry/arcs';
import type { Body } from '../geometry/body';
import { baseDistance, planDistance } from '../geometry/distance';
import { bearing, type Point } from '../geometry/grid';
import { rankSize, ranksOf } from '../placement/ranks';
import { nearestStand } from '../placement/standing';
import type { Obstacle } from '../sight/sight';
import type { Terrain } from '../terrain/terrain';
import { type ContactOptions, contactSpots, reachSpots, routeToAny, routeToContact, touching } from './contact';
import { type Course, courseFor, type Hindrance } from './course';
import type { Gait } from './gait';
import { hurryTowards, moveTowards } from './moves';
import { legsFor } from './routes/route-planner';
import { cutRoute, LEEWAY, type Move, type Route, routeOf, stayingPut } from './routes/routes';

export interface GroupMember {
  id: string;
  body: Body;
  gait: Gait;
  budget: number;
}

export interface MarchOptions {
  facing?: number;
  via?: readonly Point[];
  /** Where some go, in place of their places in the ranks. */
  places?: Readonly<Record<string, Point>>;
  /** Bodies that nobody may end touching. */
  keepOff?: readonly Body[];
  /** The members may walk through each other. */
  mingle?: boolean;
}

/** A group whose members move one at a time, each finding the others where they then stand. */
class MovingGroup {
  private readonly standing: Map<string, Hindrance>;

  constructor(
    private readonly terrain: Terrain,
    group: readonly GroupMember[],
    private readonly hindrances: readonly Hindrance[],
    private readonly passable = false,
  ) {
    this.standing = new Map(group.map(({ id, body }) => [id, { id, body, passable }]));
  }

  get members(): Hindrance[] {
    return [...this.standing.values()];
  }

  courseOf({ id, body, gait, budget }: GroupMember): Course {
    // Whatever is much farther off than the budget plays no part.
    const near = (other: Hindrance): boolean => other.id !== id && planDistance(other.body.at, body.at) < budget + 7;
    return courseFor(this.terrain, body, gait, [...this.hindrances, ...this.members].filter(near));
  }

  place(id: string, body: Body): void {
    this.standing.set(id, { id, body, passable: this.passable });
  }
}

function centreOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => meanBy(points, (point) => point[axis]);
  return { x: mean('x'), y: mean('y'), z: mean('z') };
}

function carefulRoute(course: Course, stops: readonly Point[], limit: number): Route | undefined {
  let route = stayingPut(course).route;
  for (const stop of stops) {
    const [from, goal] = [course.locate(route.to), course.locate(stop)];
    const found = legsFor(course, { from, goals: [goal], limit: limit - route.cost, mode: 'careful' });
    if (!found) return undefined;
    route = routeOf(route.from, stop, [...route.legs, ...found.legs]);
  }
  return route;
}

/** Ranks are filled from those who are farthest ahead, and each keeps its order from left to right. */
function inRankOrder(group: readonly GroupMember[], facing: number): GroupMember[] {
  const [east, north] = headingVector(facing);
  const by = (x: number, y: number) => (a: GroupMember, b: GroupMember) =>
    Math.round(((a.body.at.x - b.body.at.x) * x + (a.body.at.y - b.body.at.y) * y) * 1000);
  const foremost = [...group].sort(by(-east, -north));
  const size = rankSize(group.length);
  const ranks = Array.from({ length: Math.ceil(group.length / size) }, (_, rank) =>
    foremost.slice(rank * size, (rank + 1) * size),
  );
  return ranks.flatMap((rank) => rank.sort(by(north, -east)));
}

/** Bases are within this of each other when a rule set would call them touching. */
const KEEP_OFF = 0.06;

function marchTo(course: Course, wanted: Point, budget: number, facing: number, options: MarchOptions): Move {
  const { via = [], keepOff = [] } = options;
  const accept = (body: Body): boolean => !keepOff.some((other) => touching(body, other, KEEP_OFF));
  const stand = nearestStand(course, wanted, { facing, accept });
  const route = stand && carefulRoute(course, [...via, stand.at], budget + 3);
  if (stand && route && route.cost <= budget + LEEWAY) return { route, end: stand };
  let move = route ? cutRoute(course, route, budget, facing) : hurryTowards(course, wanted, budget, facing);
  while (move.route.cost > 0 && !accept(move.end)) move = cutRoute(course, move.route, move.route.cost - 0.1, facing);
  return move;
}

/** The point itself if the way there is short or straight; otherwise as far as the nearest member gets round. */
function aimOf(terrain: Terrain, group: readonly GroupMember[], hindrances: readonly Hindrance[], to: Point): Point {
  const guide = group.reduce((a, b) => (planDistance(b.body.at, to) < planDistance(a.body.at, to) ? b : a));
  const { body, budget } = guide;
  const course = courseFor(terrain, body, guide.gait, hindrances);
  const stand = planDistance(body.at, to) <= budget ? nearestStand(course, to) : undefined;
  if (stand && carefulRoute(course, [stand.at], budget)) return to;
  const { route, end } = moveTowards(course, to, budget);
  const straight = planDistance(body.at, to) - planDistance(end.at, to) >= route.cost - 0.1;
  // One member that is hemmed in must not hold back the rest.
  return straight || route.cost < budget / 2 ? { ...to, z: body.at.z } : end.at;
}

/** Moves places back towards the group, until their middle is no farther from its middle than the slowest can go. */
function drawnIn(slots: readonly Point[], group: readonly GroupMember[]): readonly Point[] {
  const [from, to] = [centreOf(group.map(({ body }) => body.at)), centreOf(slots)];
  const excess = 1 - (Math.min(...group.map(({ budget }) => budget)) - 0.02) / planDistance(from, to);
  if (!(excess > 0) || Math.abs(from.z - to.z) > 1) return slots;
  return slots.map(({ x, y, z }) => ({ x: x + (from.x - to.x) * excess, y: y + (from.y - to.y) * excess, z }));
}

/** Wheeling costs a rank most of its move, so square bases that mostly face one way go on facing it. */
function facingFor(group: readonly GroupMember[], from: Point, to: Point): number {
  const facings = group.map(({ body }) => body.facing);
  const shared = facings.find((facing) => facings.filter((other) => other === facing).length > group.length / 2);
  const ranked = shared !== undefined && group.length > 1 && group.every(({ body }) => body.shape.kind === 'box');
  return ranked || planDistance(from, to) < 0.5 ? (shared ?? facings[0] ?? 0) : bearing(from, to);
}

/** Moves a group into ranks at a point, or as far towards it as it gets. They move in the order returned. */
export function formationMove(
  terrain: Terrain,
  group: readonly GroupMember[],
  hindrances: readonly Hindrance[],
  to: Point,
  options: MarchOptions = {},
): (Move & { id: string })[] {
  if (group.length === 0) return [];
  const { places = {}, via = [] } = options;
  const centre = centreOf(group.map(({ body }) => body.at));
  const facing = options.facing ?? facingFor(group, via.at(-1) ?? centre, to);
  const moving = new MovingGroup(terrain, group, hindrances, options.mingle);
  const ranked = inRankOrder(group, facing);
  const shapes = ranked.map(({ body }) => body.shape);
  const slots = drawnIn(ranksOf(shapes, via.length > 0 ? to : aimOf(terrain, group, hindrances, to), facing), group);
  // Whoever is ahead on the way moves first, and so makes room.
  const [east, north] = headingVector(bearing(centre, via[0] ?? centreOf(slots)));
  const ahead = ({ body }: GroupMember): number => Math.round((body.at.x * east + body.at.y * north) * 1000);
  return ranked
    .map((member, index) => ({
      member,
      wanted: (Object.hasOwn(places, member.id) ? places[member.id] : slots[index]) as Point,
    }))
    .sort((a, b) => ahead(b.member) - ahead(a.member))
    .map(({ member, wanted }) => {
      const move = marchTo(moving.courseOf(member), wanted, member.budget, facing, options);
      moving.place(member.id, move.end);
      return { ...move, id: member.id };
    });
}

export interface ChargeOptions extends ContactOptions {
  /** Some take the place in contact that is nearest to a point of their own. */
  places?: Readonly<Record<string, Point>>;
  /** Whether a member may fight over a friend, from behind it. */
  reach?: (id: string, friend: Obstacle) => boolean;
  /** Friends outside the group that may be reached over. */
  friends?: readonly Obstacle[];
  mingle?: boolean;
}

export interface Charge extends Move {
  id: string;
  target: string;
  /** The friend that it reaches over. */
  through?: string;
}

function chargeHome(
  course: Course,
  { id, budget }: GroupMember,
  targets: readonly Obstacle[],
  options: ChargeOptions,
): Charge | undefined {
  const { places = {}, overLowWall } = options;
  const limits = { budget, limit: budget, overLowWall };
  const place = Object.hasOwn(places, id) ? places[id] : undefined;
  const fresh = targets.filter(({ body }) => !touching(course.mover, body, KEEP_OFF));
  if (place) {
    const spots = fresh.flatMap((target) =>
      contactSpots(course, target.body, limits).map((body) => ({ body, target })),
    );
    spots.sort((a, b) => planDistance(a.body.at, place) - planDistance(b.body.at, place));
    for (const { body, target } of spots.slice(0, 3)) {
      const move = routeToAny(course, [body], limits);
      if (move) return { ...move, id, target: target.id };
    }
  }
  for (const target of fresh) {
    const move = routeToContact(course, target.body, limits);
    if (move) return { ...move, id, target: target.id };
  }
  return undefined;
}

function chargeToReach(
  course: Course,
  { id, budget }: GroupMember,
  targets: readonly Obstacle[],
  friends: readonly Obstacle[],
): Charge | undefined {
  for (const target of targets)
    for (const friend of friends.filter(({ body }) => touching(body, target.body, KEEP_OFF))) {
      const spots = reachSpots(course, friend.body, target.body);
      const limits = { budget, limit: budget };
      const move = routeToAny(course, spots.slice(0, 1), limits) ?? routeToAny(course, spots.slice(1), limits);
      if (move) return { ...move, id, target: target.id, through: friend.id };
    }
  return undefined;
}

/** Brings as many of a group as can get there into contact, each with the first target that it can. */
export function groupCharge(
  terrain: Terrain,
  group: readonly GroupMember[],
  hindrances: readonly Hindrance[],
  targets: readonly Obstacle[],
  options: ChargeOptions = {},
): Charge[] {
  const { reach, friends = [] } = options;
  const moving = new MovingGroup(terrain, group, hindrances, options.mingle);
  const distance = ({ body }: GroupMember): number =>
    Math.min(...targets.map((target) => baseDistance(body, target.body)));
  const charges: Charge[] = [];
  for (const member of [...group].sort((a, b) => distance(a) - distance(b))) {
    const course = moving.courseOf(member);
    const screen = [...friends, ...moving.members].filter(
      (friend) => friend.id !== member.id && reach?.(member.id, friend),
    );
    const charge = chargeHome(course, member, targets, options) ?? chargeToReach(course, member, targets, screen);
    if (!charge) continue;
    moving.place(member.id, charge.end);
    charges.push(charge);
  }
  return charges;
}
