import { boundsFootprint, corners, type Footprint } from './footprint';
import { roundInches, type Spot } from './grid';
import { type Course, legLength, legRefusal } from './routes';

/** A polygon with this many sides, drawn round a circle, is 0.6% longer than the circle. */
const SIDES = 24;
/** Keeps a turning point clear of its obstacle once it is rounded to a hundredth of an inch. */
const SPARE = 0.008;

/** The corners of a polygon that just encloses a footprint swollen by `radius`. */
function turnsRound(print: Footprint, radius: number): Spot[] {
  const reach = (print.radius + radius + SPARE) / Math.cos(Math.PI / SIDES);
  const perCorner = SIDES / 4;
  return corners(print).flatMap((corner, quarter) =>
    Array.from({ length: perCorner }, (_, step) => {
      const angle = ((quarter * perCorner + step + 0.5) * 2 * Math.PI) / SIDES;
      const [right, ahead] = [Math.sin(angle) * reach, Math.cos(angle) * reach];
      return {
        x: corner.x + right * print.cos + ahead * print.sin,
        y: corner.y - right * print.sin + ahead * print.cos,
      };
    }),
  );
}

/** A shortest route bends only round an obstacle or at the corner of a floor. */
function turningPoints(course: Course): Spot[] {
  const spots = [
    ...course.hurdles.flatMap(({ print }) => turnsRound(print, course.radius)),
    ...course.floors.flatMap((floor) => corners(boundsFootprint(floor))),
  ].map(({ x, y }) => ({ x: roundInches(x), y: roundInches(y) }));
  const distinct = new Map(spots.map((spot) => [`${spot.x},${spot.y}`, spot]));
  return [...distinct.values()].filter((spot) => !legRefusal(course, spot, spot));
}

interface Waypoint {
  spot: Spot;
  walked: number;
  /** As the crow flies, to the end. */
  left: number;
  previous?: Waypoint;
}

function routeTo({ spot, previous }: Waypoint): Spot[] {
  return previous ? [...routeTo(previous), spot] : [spot];
}

/** A route within 2% of the shortest, ends included, by A* over the turning points; none if there is no way. */
export function planRoute(course: Course, from: Spot, to: Spot): Spot[] | undefined {
  if (!legRefusal(course, from, to)) return [from, to];
  if (legRefusal(course, from, from) || legRefusal(course, to, to)) return undefined;
  const waypoint = (spot: Spot): Waypoint => ({ spot, walked: Number.POSITIVE_INFINITY, left: legLength(spot, to) });
  const end = waypoint(to);
  const unsettled = new Set([end, ...turningPoints(course).map(waypoint)]);
  let here: Waypoint = { ...waypoint(from), walked: 0 };
  while (here !== end) {
    let best = end;
    for (const next of unsettled) {
      const walked = here.walked + legLength(here.spot, next.spot);
      if (walked < next.walked && !legRefusal(course, here.spot, next.spot))
        Object.assign(next, { walked, previous: here });
      if (next.walked + next.left < best.walked + best.left) best = next;
    }
    if (!best.previous) return undefined;
    unsettled.delete(best);
    here = best;
  }
  return routeTo(end);
}
