import { bearingOf, type Cube, HEADINGS, headingBetween, neighbour } from '../../../battlefield/geometry/grid';
import type { Preview } from '../../../display/previews';
import type { Target } from '../../../engine/choices';
import { pieceOf } from '../display/table';
import { isVehicle, modelOf, teamOf } from '../queries/models';
import { type Placement, placement } from '../queries/placement';
import type { Model, View } from '../state';
import { record } from '../state/record';
import type { Action } from './action';

export const FACING_HINT = 'Pick one of the eight cubes round it to face.';

export function facingTargets(model: Model): Target[] {
  return HEADINGS.map((heading) => ({ cube: neighbour(model.cube, heading), zone: 'aim' }));
}

/** A turned hull may have to shift to clear a wall. */
export function turnedTowards(view: View, model: Model, cube: Cube | undefined): Placement {
  const heading = cube && headingBetween(model.cube, cube);
  return placement(view, model, {
    cube: model.cube,
    spot: model.at,
    facing: heading ? bearingOf(heading) : model.facing,
  });
}

export function ghostsIn(view: View, id: string): Preview['ghosts'] {
  return teamOf(view, modelOf(view, id)).map((member) => pieceOf(view, member));
}

export const END: Action = {
  id: 'end',
  label: 'End',
  icon: 'check',
  length: 'closing',
  declines: true,
  *perform({ view, model }) {
    if (view.state.activation?.used.length === 0 && view.state.activation.carded.length === 0)
      yield* record({ name: 'idles', rule: 'activation', model: model.id });
    yield* record({ name: 'bookkeeping', rule: 'activation', model: model.id });
  },
};

export const FACE: Action = {
  id: 'face',
  label: 'Turn & end',
  icon: 'rotate',
  length: 'closing',
  picks: 'cube',
  unpickable: FACING_HINT,
  suits: ({ view, model }) => isVehicle(view, model),
  offerRefusal: ({ model }) => (model.faults.includes('immobilised') ? 'It is Immobilised.' : undefined),
  targets: ({ model }) => facingTargets(model),
  perform: ({ view, model }, { cube }) =>
    record({ name: 'turns', rule: 'vehicle', model: model.id, path: [], patch: turnedTowards(view, model, cube) }),
};
