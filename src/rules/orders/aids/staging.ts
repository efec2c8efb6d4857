// Small positions, for the lesson and the odds calculator.

import { mapValues } from 'es-toolkit';
import { applyPatch } from '../../../engine/facts';
import { forBothSides } from '../../../engine/sides';
import { type Duellists, duelPlaces, type Places, stagedModels } from '../../../kit/aids/staging';
import type { Model, State, View } from '../state';

/** Side a's first turn with only these models, each side's first as its Lieutenant. */
export function stage(view: View, places: Places<Model>, pool: number): State {
  const models = stagedModels(view.state.models, places, { owner: null });
  const sides = forBothSides((side) => ({
    lieutenant: Object.values(models).find((model) => model.side === side)?.id ?? null,
  }));
  const turn = {
    number: 1,
    side: 'a',
    pool,
    own: [],
    lieutenantOrder: false,
    isLeaderless: false,
    isRetreating: false,
  };
  return applyPatch({ ...view.state, models }, { phase: 'orders', first: 'a', order: null, turn, sides });
}

export function duel(view: View, duellists: Duellists): State {
  const places = mapValues(duelPlaces(duellists), (place) => ({ ...place, marker: null, prone: false }));
  return { ...stage(view, places, 1), relays: [] };
}
