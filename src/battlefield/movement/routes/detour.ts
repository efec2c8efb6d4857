// The long way round, for when a short search has found nothing.
import { TOLERANCE } from '../../geometry/footprint';
import { CUBE } from '../../geometry/grid';
import { standRefusal } from '../../placement/standing';
import type { Place } from '../../terrain/tiles';
import type { Course } from '../course';
import { isPerilous } from '../gait';
import type { Leg } from './legs';
import { legsTo } from './route-planner';
import { RouteSearch } from './search';

/** A room or a roof has fewer junctions than this. */
const SMALL_ENCLOSURE = 150;

/**
 * Whether a search back from a place soon runs out of ways, which saves covering the whole table to find no way in.
 * That proves nothing where a way cannot be retraced: out of dangerous ground or a place with no room, or down a safe
 * drop to a floor or ramp.
 */
function isShutIn(course: Course, place: Place, limit: number): boolean {
  const { gait, origin, tiles } = course;
  const dropsToFloors = (gait.safeDrop ?? 0) + TOLERANCE >= CUBE;
  if (dropsToFloors || isPerilous(gait, tiles.at(origin.x, origin.y, origin.storey)?.area)) return false;
  if (standRefusal(course, course.mover.at)) return false;
  const patience = SMALL_ENCLOSURE;
  const back = new RouteSearch(course, { from: place, goals: [origin], limit, mode: 'careful', patience });
  if (back.run() || back.settled.length >= patience) return false;
  return back.settled.every(({ at }) => at.z === at.storey * CUBE);
}

/** The cheapest legs without risk from the mover to a place, within a limit that may take in the whole table. */
export function detourTo(course: Course, place: Place, limit: number): Leg[] | undefined {
  if (isShutIn(course, place, limit)) return undefined;
  const end = new RouteSearch(course, { from: course.origin, goals: [place], limit, mode: 'careful' }).run();
  return end && legsTo(course, end, 'careful');
}
