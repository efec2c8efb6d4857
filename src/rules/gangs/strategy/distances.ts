// How far it is across the table, for a fighter that opens doors and crawls through ductways.
import { stepFrom } from '../../../battlefield/geometry/arcs';
import { pointDistance } from '../../../battlefield/geometry/distance';
import { type Point, roundedPoint } from '../../../battlefield/geometry/grid';
import { derivedFrom } from '../../../battlefield/memo';
import { type Course, courseFor } from '../../../battlefield/movement/course';
import { wayLength } from '../../../battlefield/movement/routes/guide';
import { doorLeaves, ductwaysOf, type Fixture } from '../../../battlefield/terrain/fixtures';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { perModel } from '../../../kit/memory';
import { forcing, terminalCheck } from '../actions/doors';
import { chanceOf, strengthChance } from '../queries/checks';
import { type Doorway, standingDoors } from '../queries/doors';
import { statsOf, uprightBodyOf } from '../queries/models';
import { strideOf } from '../queries/movement/routes';
import { terrainIn } from '../queries/table';
import type { Model, View } from '../state';

/** Where a base stands to use something on a wall. */
export const AT_HAND = 0.8;
/** From a terminal's centre to that of a base which can reach it. */
const BY_A_TERMINAL = 1.5;

function inFrontOf({ at, facing }: Fixture): Point {
  return roundedPoint(stepFrom(at, facing, AT_HAND));
}

/** Each ductway, once for each direction. */
export const crawlsOf = derivedFrom((terrain: Terrain) =>
  ductwaysOf(terrain).flatMap(({ mouths: [one, other] }) => [
    { entry: inFrontOf(one), exit: inFrontOf(other) },
    { entry: inFrontOf(other), exit: inFrontOf(one) },
  ]),
);

/** A door that is merely shut takes one action, and so is no reason to go round. */
const roughCourses = perModel((view: View, fighter: Model): Course => {
  const locked = doorLeaves(terrainIn(view), (id) => view.state.doors[id]?.state === 'locked');
  return courseFor(terrainIn(view), uprightBodyOf(view, fighter), strideOf(view, fighter), locked);
});

/** A way through a wall, and the inches that could be walked in the time that it takes. */
interface WayThrough {
  entry: Point;
  exit: Point;
  cost: number;
}

/** A lock can be forced and hacked once each in an activation. */
function passagesThrough(view: View, fighter: Model, door: Doorway): WayThrough[] {
  const faces = [AT_HAND, -AT_HAND].map((inches) => roundedPoint(stepFrom(door.at, door.facing, inches)));
  const forces = strengthChance(forcing({ view, fighter }, door));
  return faces.flatMap((entry, index) => {
    const hasTerminal = door.terminals.some(({ at }) => pointDistance(at, entry) < BY_A_TERMINAL);
    const opens = 1 - (1 - forces) * (hasTerminal ? 1 - chanceOf(terminalCheck({ view, fighter })) : 1);
    const exit = faces[1 - index];
    return exit && opens > 0 ? { entry, exit, cost: statsOf(view, fighter).m * (2 / opens - 1) + 2 * AT_HAND } : [];
  });
}

const passagesFor = perModel((view: View, fighter: Model): WayThrough[] => [
  ...crawlsOf(terrainIn(view)).map((crawl) => ({ ...crawl, cost: 2 * statsOf(view, fighter).m })),
  ...standingDoors(view)
    .filter(({ id }) => view.state.doors[id]?.state === 'locked')
    .flatMap((door) => passagesThrough(view, fighter, door)),
]);

export function distanceFor(view: View, fighter: Model, from: Point, to: Point): number {
  const course = roughCourses(view, fighter);
  let best = wayLength(course, from, to);
  for (const { entry, exit, cost } of passagesFor(view, fighter))
    if (pointDistance(from, entry) + cost + pointDistance(exit, to) < best)
      best = Math.min(best, wayLength(course, from, entry) + cost + wayLength(course, exit, to));
  return best;
}
