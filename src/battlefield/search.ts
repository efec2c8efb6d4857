// A* over the junctions. A line between two of them is tested only when it comes to the front of the queue.
import FlatQueue from 'flatqueue';
import type { Course } from './course';
import { planDistance } from './distance';
import { TOLERANCE } from './footprint';
import { gaitKey, isPerilous } from './gait';
import { CUBE, type Spot } from './grid';
import { type HurdleMap, NEVER } from './hurdles';
import { fixedTurns, type Junction, junctionAt, turnsRound } from './junctions';
import { type Link, linkEnds } from './links';
import { derivedFrom, entryOf } from './memo';
import { type Manner, stride } from './stride';
import type { Place } from './tiles';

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

export interface Goal extends Place {
  /** Inches by which another goal may be farther and still be preferred. */
  penalty?: number;
}

export interface Quest {
  from: Place;
  /** With none, the search settles everything within the limit. */
  goals: readonly Goal[];
  limit: number;
  manner: Manner;
  /** Heads for the goal greedily and gives up early, for when any fair route will do. */
  hasty?: boolean;
}

const HASTE = 1.6;
const HASTY_VISITS = 80;
/** A base that touches a hurdle is a little inside the polygon round it, and must still reach its corners. */
const SLIVER = 0.06;

const netsOf = derivedFrom((_: HurdleMap) => new Map<string, Junction[]>());

const fixedJunctions = derivedFrom((course: Course) =>
  entryOf(netsOf(course.fixed), gaitKey(course.gait), () => {
    const junctions = [...fixedTurns(course), ...linkEnds(course)];
    junctions.forEach((junction, index) => {
      junction.index = index;
    });
    return junctions;
  }),
);

const turnsRoundBodies = derivedFrom((course: Course) =>
  course.bodies.all.map((hurdle) => {
    let turns: Junction[] | undefined;
    const storey = Math.floor(hurdle.bottom / CUBE);
    const storeys = hurdle.top > (storey + 1) * CUBE ? [storey, storey + 1] : [storey];
    const reach = 1.1 * (hurdle.radius + hurdle.pad) + hurdle.halfWidth + hurdle.halfLength;
    return { hurdle, reach, turns: () => (turns ??= storeys.flatMap((each) => turnsRound(course, hurdle, each))) };
  }),
);

/** Whether a line of this length and direction only grazes what a junction bends round. */
export function grazes(at: Junction, east: number, north: number, length: number): boolean {
  return Math.abs(east * at.outEast + north * at.outNorth) <= at.spread * length + SLIVER;
}

/** A route never needs to bend at the end of a link, unless it came by that link. */
export function leadsOn(visit: Visit): boolean {
  return visit.link !== undefined || visit.at.links === undefined;
}

/** The storey on which a link's step is taken: over the parapet, at the top. */
export function linkCost(course: Course, from: Place, { kind, to, surcharge }: Link): number {
  if (kind === 'walk' || kind === 'ductway') return surcharge + planDistance(from, to);
  return (
    surcharge + stride(course, from.storey < to.storey ? { ...from, z: to.z, storey: to.storey } : from, to, 'airborne')
  );
}

function visitOf(at: Junction, left: number, goal = -1): Visit {
  return { at, cost: NEVER, left, state: 'new', previous: undefined, link: undefined, goal };
}

export class Search {
  /** In the order settled, from the start. */
  readonly settled: Visit[] = [];
  private readonly queue = new FlatQueue<number>();
  private readonly tails: Visit[] = [];
  private readonly heads: Visit[] = [];
  private readonly ways: (Link | undefined)[] = [];
  private readonly fixed: (Visit | undefined)[];
  /** By storey: those that a stride could lead to and that are not yet settled. */
  private readonly waiting: Visit[][];
  private readonly centre: Spot;
  private readonly spread: number;
  private readonly haste: number;

  constructor(
    private readonly course: Course,
    private readonly quest: Quest,
  ) {
    const { goals, from } = quest;
    const mean = (axis: 'x' | 'y'): number => goals.reduce((sum, goal) => sum + goal[axis], 0) / goals.length;
    this.centre = goals.length > 0 ? { x: mean('x'), y: mean('y') } : from;
    this.spread = goals.length > 0 ? Math.max(...goals.map((goal) => planDistance(goal, this.centre))) : NEVER;
    this.haste = quest.hasty ? HASTE : 1;
    this.waiting = Array.from({ length: course.tiles.storeys }, () => []);
    this.fixed = fixedJunctions(course).map((junction) => this.admit(junction));
    for (const { hurdle, reach, turns } of turnsRoundBodies(course))
      if (planDistance(from, hurdle) + this.estimate(hurdle) - 2 * reach <= quest.limit)
        for (const turn of turns()) this.admit(turn);
    goals.forEach((goal, index) => {
      this.waiting[goal.storey]?.push(visitOf(junctionAt(goal), goal.penalty ?? 0, index));
    });
  }

  /** The goal that was reached, if any was. */
  run(): Visit | undefined {
    const start = visitOf(junctionAt(this.quest.from), this.estimate(this.quest.from));
    start.cost = 0;
    this.settle(start);
    const most = this.quest.hasty ? HASTY_VISITS : NEVER;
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

  private admit(junction: Junction): Visit | undefined {
    const left = this.estimate(junction);
    if (planDistance(this.quest.from, junction) + left > this.quest.limit) return undefined;
    const visit = visitOf(junction, left);
    if (junction.links?.length !== 0) this.waiting[junction.storey]?.push(visit);
    return visit;
  }

  /** Whether a queued line costs no more than it looked, and so settles its head. */
  private test(edge: number): boolean {
    const { course, quest } = this;
    const [tail, head, link] = [this.tails[edge] as Visit, this.heads[edge] as Visit, this.ways[edge]];
    const hoped = tail.cost + planDistance(tail.at, head.at) + (link?.surcharge ?? 0);
    if (hoped >= head.cost) return false;
    if (head.state === 'new') head.state = stride(course, head.at, head.at, 'bold') < NEVER ? 'open' : 'barred';
    if (head.state === 'barred') return false;
    const cost = tail.cost + (link ? linkCost(course, tail.at, link) : stride(course, tail.at, head.at, quest.manner));
    if (cost >= head.cost || cost + (head.goal < 0 ? head.left : 0) > quest.limit) return false;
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
      const head = this.fixed[link.to.index];
      if (head && this.dares(visit.at, link))
        this.offer(visit, head, visit.cost + planDistance(visit.at, link.to) + link.surcharge, link);
    }
    if (leadsOn(visit)) this.lookAround(visit);
  }

  private dares(from: Place, { kind, to }: Link): boolean {
    if (this.quest.manner !== 'careful') return true;
    const { gait, tiles } = this.course;
    if (isPerilous(gait, tiles.at(to.x, to.y, to.storey)?.area)) return false;
    return kind !== 'drop' || from.z - to.z <= (gait.safeDrop ?? 0) + TOLERANCE;
  }

  private lookAround(visit: Visit): void {
    const { at } = visit;
    const waiting = this.waiting[at.storey] ?? [];
    let kept = 0;
    for (const head of waiting) {
      if (head.state === 'settled' || head.state === 'barred') continue;
      waiting[kept++] = head;
      const east = head.at.x - at.x;
      const north = head.at.y - at.y;
      const length = Math.sqrt(east * east + north * north);
      if (grazes(at, east, north, length) && grazes(head.at, east, north, length))
        this.offer(visit, head, visit.cost + length, undefined);
    }
    waiting.length = kept;
  }

  private offer(tail: Visit, head: Visit, hoped: number, link: Link | undefined): void {
    if (hoped >= head.cost || hoped + (head.goal < 0 ? head.left : 0) > this.quest.limit) return;
    this.queue.push(this.heads.length, hoped + head.left * this.haste);
    this.tails.push(tail);
    this.heads.push(head);
    this.ways.push(link);
  }
}
