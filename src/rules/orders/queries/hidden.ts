// Where a hidden trooper appears.

import type { Body } from '../../../battlefield/geometry/body';
import { nearestStand } from '../../../battlefield/placement/standing';
import type { Patch } from '../../../engine/facts';
import { perModel } from '../../../kit/memory';
import type { Model, State, View } from '../state';
import { onModel } from '../state/record';
import { opponentsOf } from './models';
import { courseOf } from './movement/courses';
import { markerNumbering } from './secrets';

const emergingPlace = perModel((view: View, model: Model): { body: Body | undefined } => {
  const accept = (body: Body): boolean => opponentsOf(view, { ...model, status: 'on-table' }, body).length === 0;
  return { body: nearestStand(courseOf(view, model), model.at, { within: 12, accept }) };
});

/** A hidden trooper with no room to appear must wait. */
export function isCrowdedOut(view: View, model: Model): boolean {
  return model.status === 'hidden' && !emergingPlace(view, model).body;
}

/** A hidden trooper takes the free spot nearest to its secret one, as a marker. */
export function emergence(view: View, model: Model): Patch<State> {
  return onModel(model.id, {
    status: 'on-table',
    at: (emergingPlace(view, model).body ?? model).at,
    ...markerNumbering(view, model),
  });
}
