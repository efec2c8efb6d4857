import { isVehicle } from '../queries/models';
import { FACING_HINT, facingTargets, turnedTowards } from '../queries/placement';
import { record } from '../state/record';
import type { Action } from './action';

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
  section: 'situational',
  length: 'closing',
  picks: 'cube',
  unpickable: FACING_HINT,
  suits: ({ view, model }) => isVehicle(view, model),
  offerRefusal: ({ model }) => (model.faults.includes('immobilised') ? 'It is Immobilised.' : undefined),
  targets: ({ model }) => facingTargets(model),
  perform: ({ view, model }, { cube }) =>
    record({ name: 'turns', rule: 'vehicle', model: model.id, path: [], patch: turnedTowards(view, model, cube) }),
};
