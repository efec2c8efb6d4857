import type { Point } from '../../../battlefield/geometry/grid';
import { type Course, courseFor } from '../../../battlefield/movement/course';
import { wayLength } from '../../../battlefield/movement/routes/guide';
import { perQuestion } from '../../../kit/memory';
import { bodyOf, terrainIn } from '../queries/models';
import { gaitOf } from '../queries/movement/courses';
import { shutDoors } from '../queries/sight';
import type { Model, View } from '../state';

const roughCourses = perQuestion<Course>();

/** Inches of travel, round the terrain and shut doors. */
export function distanceFor(view: View, model: Model, from: Point, to: Point): number {
  const course = roughCourses(view, model.id, () =>
    courseFor(terrainIn(view), bodyOf(view, model), gaitOf(view, model, model.layer), shutDoors(view)),
  );
  return wayLength(course, from, to);
}
