// How far it is across the table, for a fighter that opens doors and crawls through ductways.
import { stepFrom } from '../../../battlefield/arcs';
import { type Course, courseFor } from '../../../battlefield/course';
import { pointDistance } from '../../../battlefield/distance';
import { doorLeaves, ductwaysOf, type Fixture } from '../../../battlefield/fixtures';
import type { Point } from '../../../battlefield/grid';
import { wayLength } from '../../../battlefield/guide';
import { derivedFrom } from '../../../battlefield/memo';
import type { Terrain } from '../../../battlefield/terrain';
import { perModel } from '../../../engine/memory';
import { statsOf, uprightBodyOf } from '../fighters';
import { WALKING } from '../routes';
import type { Fighter, View } from '../state';
import { roundedPoint, terrainIn } from '../table';

/** Where a base stands to use something on a wall. */
export const AT_HAND = 0.8;

export function inFrontOf({ at, facing }: Fixture): Point {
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
const roughCourses = perModel((view: View, fighter: Fighter): Course => {
  const locked = doorLeaves(terrainIn(view), (id) => view.state.doors[id]?.state === 'locked');
  return courseFor(terrainIn(view), uprightBodyOf(view, fighter), WALKING, locked);
});

export function distanceFor(view: View, fighter: Fighter, from: Point, to: Point): number {
  const course = roughCourses(view, fighter);
  const crawl = 2 * statsOf(view, fighter).m;
  let best = wayLength(course, from, to);
  for (const { entry, exit } of crawlsOf(terrainIn(view)))
    if (pointDistance(from, entry) + crawl + pointDistance(exit, to) < best)
      best = Math.min(best, wayLength(course, from, entry) + crawl + wayLength(course, exit, to));
  return best;
}
