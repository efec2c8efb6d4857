// A* over the junctions. A line between two of them is tested only when it comes to the front of the queue.
import FlatQueue from 'flatqueue';
import { planDistance } from '../../geometry/distance';
import { TOLERANCE } from '../../geometry/footprint';
import { CUBE, floorCentre, type Spot } from '../../geometry/grid';
import { entryOf } from '../../memo';
import { isFloored, type Place } from '../../terrain/tiles';
import type { Course } from '../course';
import { isPerilous } from '../gait';
import { type Hurdle, NEVER } from './hurdles';
import { type Junction, junctionAt, turnsBeside } from './junctions';
import type { Link } from './links';
import { junctionsOn, turnsRoundBody } from './network';
import { blockerOfStride, type MoveMode, stride } from './stride';
import { grazes, Tangents } from './tangents';

/** A junction, as one search finds it. */
export interface Visit {
  at: Junction;
  /** The least found so far. */
  cost: number;
  /** No more than the cost from here to a goal. */
  left: number;
  state: 'new' | 'open' | 'settled' | 'barred';
  previous: Visit | undefined;
  /** How it was reached, if not by a stride. */
  link: Link | undefined;
  /** Its index among the goals, or -1. */
  goal: number;
}

export interface RouteGoal extends Place {
  /** Inches by which another goal may be farther and still be preferred. */
  penalty?: number;
}

export interface SearchQuery {
  from: Place;
  /** With none, the search settles everything within the limit. */
  goals: readonly RouteGoal[];
  limit: number;
  mode: MoveMode;
  /** Heads for the goal greedily, and gives up after this many junctions: for when any fair route will do. */
  patience?: number;
}

const HASTE = 1.6;
/**
 * A route never needs to bend at the end of a link, unless it came by that link. A ladder's head is the exception: it may
 * be the only way onto a roof, and yet be reached first by the one line through the corner where that touches another.
 */
export function leadsOn({ link, at: { links, z } }: Visit): boolean {
  return link !== undefined || links === undefined || (links[0]?.kind === 'ladder' && links[0].to.z < z);
}

/** The storey on which a link's step is taken: over the parapet, at the top. */
function linkCost(course: Course, from: Place, { kind, to, surcharge }: Link): number {
  if (kind === 'walk' || kind === 'ductway') return surcharge + planDistance(from, to);
  return (
    surcharge + stride(course, from.storey < to.storey ? { ...from, z: to.z, storey: to.storey } : from, to, 'airborne')
  );
}

function visitOf(at: Junction, left: number, goal = -1): Visit {
  return { at, cost: NEVER, left, state: 'new', previous: undefined, link: undefined, goal };
}

export class RouteSearch {
  /** In the order settled, from the start. */
  readonly settled: Visit[] = [];
  private readonly queue = new FlatQueue<number>();
  private readonly tails: Visit[] = [];
  private readonly heads: Visit[] = [];
  private readonly ways: (Link | undefined)[] = [];
  private readonly linkEnds = new Map<Junction, Visit>();
  /** By storey, once it is reached: those that a stride could lead to. */
  private readonly waiting: (Tangents<Visit> | undefined)[] = [];
  /** A body gets its junctions only when it has stopped a stride, since until then no route need bend round it. */
  private readonly heeded = new Set<Hurdle>();
  private readonly centre: Spot;
  private readonly spread: number;
  private readonly haste: number;

  constructor(
    private readonly course: Course,
    private readonly query: SearchQuery,
  ) {
    const { goals, from } = query;
    const mean = (axis: 'x' | 'y'): number => goals.reduce((sum, goal) => sum + goal[axis], 0) / goals.length;
    this.centre = goals.length > 0 ? { x: mean('x'), y: mean('y') } : from;
    this.spread = goals.length > 0 ? Math.max(...goals.map((goal) => planDistance(goal, this.centre))) : NEVER;
    this.haste = query.patience ? HASTE : 1;
    if (goals.length > 0) return;
    for (const hurdle of course.hurdlesRound(from, query.limit))
      if (planDistance(from, hurdle) - hurdle.pad - hurdle.radius - hurdle.halfWidth - hurdle.halfLength <= query.limit)
        this.heed(hurdle);
  }

  /** The goal that was reached, if any was. */
  run(): Visit | undefined {
    const start = visitOf(junctionAt(this.query.from), this.estimate(this.query.from));
    start.cost = 0;
    this.settle(start);
    const most = this.query.patience ?? NEVER;
    for (let edge = this.queue.pop(); edge !== undefined && this.settled.length < most; edge = this.queue.pop()) {
      // A negative entry is a line that has been tested, and found dearer than it looked.
      const head = this.heads[edge < 0 ? ~edge : edge] as Visit;
      if (head.state === 'settled' || head.state === 'barred' || (edge >= 0 && !this.test(edge))) continue;
      if (head.goal >= 0) return head;
      this.settle(head);
    }
    return undefined;
  }

  private estimate(spot: Spot): number {
    return Math.max(0, planDistance(spot, this.centre) - this.spread);
  }

  private inRange(spot: Spot, slack = 0): boolean {
    return planDistance(this.query.from, spot) + this.estimate(spot) <= this.query.limit + slack;
  }

  private linkEnd(junction: Junction): Visit {
    return entryOf(this.linkEnds, junction, () => visitOf(junction, this.estimate(junction)));
  }

  private waitingOn(storey: number): Tangents<Visit> {
    const known = this.waiting[storey];
    if (known) return known;
    const { course, query } = this;
    const waiting = new Tangents(
      (junction) => (junction.links ? this.linkEnd(junction) : visitOf(junction, this.estimate(junction))),
      (junction) => this.estimate(junction),
    );
    const { x, y } = query.from;
    const range = Math.min(query.limit, (course.tiles.cols + course.tiles.rows) * CUBE);
    for (const tile of course.tiles.near({ west: x, east: x, south: y, north: y }, range, storey)) {
      if (!isFloored(tile) || !this.inRange(floorCentre(tile.cube), CUBE * Math.SQRT2)) continue;
      for (const junction of junctionsOn(course, tile)) if (this.inRange(junction)) waiting.push(junction);
    }
    for (const end of query.goals.length === 1 ? [query.from, ...query.goals] : [query.from])
      if (end.storey === storey) for (const turn of turnsBeside(course, end)) waiting.push(turn);
    query.goals.forEach((goal, index) => {
      const end = goal.storey === storey && visitOf(junctionAt(goal), goal.penalty ?? 0, index);
      if (end) waiting.push(end.at, end);
    });
    this.waiting[storey] = waiting;
    return waiting;
  }

  private heed(hurdle: Hurdle | undefined): void {
    if (!hurdle || hurdle.kind === 'terrain' || this.heeded.has(hurdle)) return;
    this.heeded.add(hurdle);
    for (const turn of turnsRoundBody(this.course, hurdle)) {
      if (!this.inRange(turn)) continue;
      const head = visitOf(turn, this.estimate(turn));
      this.waitingOn(turn.storey).push(turn, head);
      for (const tail of this.settled) if (tail.at.storey === turn.storey && leadsOn(tail)) this.aim(tail, head);
    }
  }

  /** Whether a queued line costs no more than it looked, and so settles its head. */
  private test(edge: number): boolean {
    const { course, query } = this;
    const [tail, head, link] = [this.tails[edge] as Visit, this.heads[edge] as Visit, this.ways[edge]];
    const hoped = tail.cost + planDistance(tail.at, head.at) + (link?.surcharge ?? 0);
    if (hoped >= head.cost) return false;
    if (head.state === 'new') head.state = stride(course, head.at, head.at, 'bold') < NEVER ? 'open' : 'barred';
    if (head.state === 'barred') {
      this.heed(blockerOfStride());
      return false;
    }
    const cost = tail.cost + (link ? linkCost(course, tail.at, link) : stride(course, tail.at, head.at, query.mode));
    if (cost === NEVER) this.heed(blockerOfStride());
    if (cost >= head.cost || cost + (head.goal < 0 ? head.left : 0) > query.limit) return false;
    head.cost = cost;
    head.previous = tail;
    head.link = link;
    if (cost <= hoped + TOLERANCE) return true;
    this.queue.push(~edge, cost + head.left * this.haste);
    return false;
  }

  private settle(visit: Visit): void {
    visit.state = 'settled';
    this.settled.push(visit);
    for (const link of visit.at.links ?? []) {
      if (this.dares(visit.at, link))
        this.offer(visit, this.linkEnd(link.to), visit.cost + planDistance(visit.at, link.to) + link.surcharge, link);
    }
    if (leadsOn(visit)) this.lookAround(visit);
  }

  private dares(from: Place, { kind, to }: Link): boolean {
    if (this.query.mode !== 'careful') return true;
    const { gait, tiles } = this.course;
    if (isPerilous(gait, tiles.at(to.x, to.y, to.storey)?.area)) return false;
    return kind !== 'drop' || from.z - to.z <= (gait.safeDrop ?? 0) + TOLERANCE;
  }

  private lookAround(visit: Visit): void {
    for (const head of this.waitingOn(visit.at.storey).from(visit.at, this.query.limit - visit.cost))
      if (head.state !== 'settled' && head.state !== 'barred') this.aim(visit, head);
  }

  private aim(tail: Visit, head: Visit): void {
    const east = head.at.x - tail.at.x;
    const north = head.at.y - tail.at.y;
    const length = Math.sqrt(east * east + north * north);
    if (grazes(tail.at, east, north, length) && grazes(head.at, east, north, length))
      this.offer(tail, head, tail.cost + length, undefined);
  }

  private offer(tail: Visit, head: Visit, hoped: number, link: Link | undefined): void {
    if (hoped >= head.cost || hoped + (head.goal < 0 ? head.left : 0) > this.query.limit) return;
    this.queue.push(this.heads.length, hoped + head.left * this.haste);
    this.tails.push(tail);
    this.heads.push(head);
    this.ways.push(link);
  }
}
