import type { Patch } from '../../../engine/facts';
import type { Place } from '../../../kit/aids/staging';
import { REMOVED } from '../procedures/combat/settle';
import { groundOf, landingNear } from '../procedures/movement/layers';
import { allModels, modelOf, unitOf } from '../queries/models';
import type { Model, State, View } from '../state';
import { keyed, onModel } from '../state/record';

/** How far a model may come back from where it fell. */
const DRIFT = 12;

/** A model that is moved or removed no longer touches whoever was copying it or swooping on it. */
export function displaced(view: View, id: string, changes: Patch<Model>): Patch<State> {
  const loose = { mirrors: null, swoopsOn: null };
  const tied = allModels(view).filter(({ mirrors, swoopsOn }) => mirrors === id || swoopsOn === id);
  return { models: { ...keyed(tied, (model) => [model.id, loose]), [id]: { ...loose, ...changes } } };
}

export function moved(view: View, id: string, { at, facing }: Required<Place>): Patch<State> {
  return displaced(view, id, { at: groundOf(view, modelOf(view, id).layer, at), facing });
}

export function removed(view: View, model: Model): Patch<State> {
  return displaced(view, model.id, { ...REMOVED, damage: unitOf(view, model).tracks.length, side: model.owner });
}

/** A destroyed model, back on its last track. Nothing, if there is no room near where it fell. */
export function returned(view: View, model: Model): Patch<State> | undefined {
  const place = landingNear(view, model, 'ground', model.at, { within: DRIFT });
  const damage = unitOf(view, model).tracks.length - 1;
  return (
    place && onModel(model.id, { status: 'on-table', damage, layer: 'ground', at: place.at, facing: place.facing })
  );
}
