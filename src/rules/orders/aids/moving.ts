// The umpire moves a model, takes it off the table or brings it back.

import { nearestStand } from '../../../battlefield/placement/standing';
import type { Patch } from '../../../engine/facts';
import type { Place } from '../../../kit/aids/staging';
import { DEAD } from '../procedures/damage';
import { canLieDown } from '../queries/models';
import { courseOf } from '../queries/movement/courses';
import type { Model, State, View } from '../state';
import { onModel } from '../state/record';

/** It is then there and nowhere else, whatever path it took in this Order. */
export function moved({ state }: View, id: string, to: Required<Place>): Patch<State> {
  const order = state.order && { trails: state.order.trails.filter(({ model }) => model !== id) };
  return { ...onModel(id, to), ...(order && { order }) };
}

/** With no Wounds left it is Unconscious. A dead model comes back as near as it can to where it fell. */
export function withWounds(view: View, model: Model, wounds: number | 'dead'): Patch<State> {
  if (wounds === 'dead') return onModel(model.id, DEAD);
  const { at } = (model.status === 'dead' && nearestStand(courseOf(view, model), model.at)) || model;
  const health =
    wounds === 0 ? { wounds, marker: null, suppressing: null, prone: canLieDown(view, model) } : { wounds };
  return onModel(model.id, { status: 'on-table', at, ...health });
}
