import { headingVector } from '../geometry/arcs';
import { planDistance } from '../geometry/distance';
import { TOLERANCE } from '../geometry/footprint';
import { bearing, CUBE, type Point, roundInches } from '../geometry/grid';
import type { Region } from '../geometry/region';
import { derivedFrom } from '../memo';
import { fitAt, roomForCircle } from '../placement/standing';
import { isLowCover } from '../sight/sightlines';
import { solidGridOf } from '../terrain/solid-grid';
import type { Place } from '../terrain/tiles';
import type { Course } from './course';
import { NEVER } from './routes/hurdles';
import { leadsOn, RouteSearch, type Visit } from './routes/search';
import { type MoveMode, stride } from './routes/stride';
import { grazes } from './routes/tangents';
import { gridsOf, type Samples, sampleFloors, samplesAround } from './sample-grids';

/** Every junction within a limit of the mover, with its cost. */
class Flood {
  private readonly byStorey: Visit[][];
  /** Where the last place's route last bent. Its neighbour's mostly bends there too. */
  private last: Visit | undefined;
  samples: Samples | undefined;

  constructor(
    private readonly course: Course,
    readonly limit: number,
    private readonly mode: MoveMode,
  ) {
    const search = new RouteSearch(course, { from: course.origin, goals: [], limit, mode });
    search.run();
    this.byStorey = Array.from({ length: course.tiles.storeys }, () => []);
    for (const visit of search.settled) if (leadsOn(visit)) this.byStorey[visit.at.storey]?.push(visit);
  }

  /** Infinite beyond the limit. */
  costTo(place: Place): number {
    const { course, mode, last } = this;
    let best = this.limit + TOLERANCE;
    let found = false;
    if (last?.at.storey === place.storey && last.cost + planDistance(last.at, place) < best) {
      const cost = last.cost + stride(course, last.at, place, mode);
      if (cost < best) [best, found] = [cost, true];
    }
    // They were settled cheapest first.
    for (const visit of this.byStorey[place.storey] ?? []) {
      const spare = best - visit.cost - TOLERANCE;
      if (spare <= 0) break;
      const east = place.x - visit.at.x;
      const north = place.y - visit.at.y;
      const squared = east * east + north * north;
      if (squared >= spare * spare || visit === last || !grazes(visit.at, east, north, Math.sqrt(squared))) continue;
      const cost = visit.cost + stride(course, visit.at, place, mode);
      if (cost >= best) continue;
      best = cost;
      found = true;
      this.last = visit;
    }
    return found ? best : NEVER;
  }
}

const floodsOf = derivedFrom((_: Course) => new Map<MoveMode, Flood>());

function floodOf(course: Course, limit: number, careful = false): Flood {
  const { leap, drop, areas } = course.gait;
  const mode = careful && (leap || drop || areas?.dangerous) ? 'careful' : 'bold';
  const floods = floodsOf(course);
  const known = floods.get(mode);
  if (known && known.limit >= limit) return known;
  const flood = new Flood(course, limit, mode);
  floods.set(mode, flood);
  return flood;
}

/** Costs are followed this far past the budget, so that the outline can be drawn between samples. */
const FRINGE = 0.75;

/** Where the mover's centre can end within a budget. A box is taken as the circle that it sweeps. */
export function areaInReach(course: Course, budget: number, { careful }: { careful?: boolean } = {}): Region {
  const flood = floodOf(course, budget + FRINGE, careful);
  flood.samples ??= sampleFloors(course, samplesAround(course.origin, flood.limit), (place) =>
    planDistance(course.origin, place) > flood.limit ? NEVER : flood.costTo(place),
  );
  return gridsOf(flood.samples, budget);
}

/** Places on a grid where the mover can end within a budget, with where it stands first. */
export function pointsInReach(
  course: Course,
  budget: number,
  { spacing = 1.5, careful }: { spacing?: number; careful?: boolean } = {},
): { at: Point; cost: number }[] {
  const { origin, tiles, mover } = course;
  const flood = floodOf(course, budget, careful);
  const points = roomForCircle(course, origin) >= -TOLERANCE ? [{ at: mover.at, cost: 0 }] : [];
  const lines = (middle: number): number[] => {
    const first = Math.ceil((middle - budget) / spacing - 0.5);
    return Array.from({ length: Math.ceil((2 * budget) / spacing) }, (_, step) =>
      roundInches((first + step + 0.5) * spacing),
    );
  };
  const [across, up] = [lines(origin.x), lines(origin.y)];
  for (let storey = 0; storey < tiles.storeys; storey++)
    for (const y of up)
      for (const x of across) {
        const place = tiles.place(x, y, storey);
        const body = place && planDistance(origin, place) <= budget && fitAt(course, place, mover.facing);
        const cost = body ? flood.costTo(place) : NEVER;
        if (body && cost <= budget) points.push({ at: body.at, cost });
      }
  return points;
}

/** Places within a budget, and reached without risk, where the base touches a low wall, a sill or a prop. */
export function pointsByCover(course: Course, budget: number): { at: Point; cost: number }[] {
  const { origin, tiles, mover } = course;
  const flood = floodOf(course, budget, true);
  const corner = (out: number): Point => ({ x: origin.x + out, y: origin.y + out, z: origin.z + out });
  const covers = solidGridOf(course.ground).within({ min: corner(-budget - 1), max: corner(budget + 1) });
  const gap = course.radius + 0.02;
  return covers
    .filter((solid) => isLowCover(solid) && solid.min.z < (solid.cube.level - 1) * CUBE + 0.1)
    .flatMap(({ min, max, cube }) => {
      const [x, y] = [(min.x + max.x) / 2, (min.y + max.y) / 2];
      const sides = [
        { x: min.x - gap, y },
        { x: max.x + gap, y },
        { x, y: min.y - gap },
        { x, y: max.y + gap },
      ];
      return sides.flatMap((side) => {
        const place = tiles.place(roundInches(side.x), roundInches(side.y), cube.level - 1);
        const body = place && planDistance(origin, place) <= budget && fitAt(course, place, mover.facing);
        const cost = body ? flood.costTo(place) : NEVER;
        return body && cost <= budget ? [{ at: body.at, cost }] : [];
      });
    });
}

const QUICK_BEARINGS = [0, 45, 90, 135, 180, 225, 270, 315];

/** A few places that a straight walk without risk reaches: the nearest to any of `towards` first. */
export function quickPoints(course: Course, budget: number, towards: readonly Point[] = []): Point[] {
  const { origin, tiles, mover } = course;
  const nearest = [...towards].sort((a, b) => planDistance(origin, a) - planDistance(origin, b)).slice(0, 2);
  const bearings = [...nearest.map((goal) => bearing(origin, goal)), ...QUICK_BEARINGS];
  const points = bearings.flatMap((degrees) => {
    const [east, north] = headingVector(degrees);
    for (const share of [1, 0.7, 0.45, 0.2]) {
      const out = Math.max(0, budget * share - 0.01);
      const place = tiles.place(roundInches(origin.x + east * out), roundInches(origin.y + north * out), origin.storey);
      const body = place && stride(course, origin, place, 'careful') <= budget && fitAt(course, place, mover.facing);
      if (body) return [body.at];
    }
    return [];
  });
  const distance = (point: Point): number => Math.min(1e6, ...nearest.map((goal) => planDistance(point, goal)));
  return points.sort((a, b) => distance(a) - distance(b));
}
