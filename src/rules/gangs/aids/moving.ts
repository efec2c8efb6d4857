// The umpire moves a model, takes it off the table or brings it back.
import type { Point } from '../../../battlefield/geometry/grid';
import { nearestStand } from '../../../battlefield/placement/standing';
import type { Patch } from '../../../engine/facts';
import type { StagedPosition } from '../../../kit/aids/staging';
import { courseOf } from '../queries/movement/routes';
import type { Model, State, View } from '../state';
import { onModel } from '../state/record';

export function moved(_view: View, id: string, { at, facing }: Required<StagedPosition>): Patch<State> {
  return onModel(id, { at, facing });
}

/** As near to where it was as a lost fighter can stand. */
export function placeToReturnTo(view: View, fighter: Model): Point | undefined {
  return nearestStand(courseOf(view, { ...fighter, posture: 'standing' }), fighter.at, { within: 6 })?.at;
}
