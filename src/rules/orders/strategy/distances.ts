import type { Point } from '../../../battlefield/geometry/grid';
import { wayLength } from '../../../battlefield/movement/routes/guide';
import { courseOf } from '../queries/courses';
import type { Model, View } from '../state';

/** Inches of walking, round the terrain and shut doors. */
export function distanceFor(view: View, model: Model, from: Point, to: Point): number {
  return wayLength(courseOf(view, model), from, to);
}
