// Small positions, for the lesson and the odds calculator.

import { mapValues } from 'es-toolkit';
import { applyPatch } from '../../../engine/facts';
import { forBothSides } from '../../../engine/sides';
import { type Duellists, duelPlaces, type Places, stagedModels } from '../../../kit/aids/staging';
import type { Model, State, View } from '../state';

/** Side a's first turn with only these models, each side's first as its Lieutenant. */
export function stage(view: View, places: Places<Model>, pool: number): State {
  // They all draw on the one pool.
  const models = mapValues(stagedModels(view.state.models, places, { owner: null }), ({ group: _, ...model }) => model);
  const sides = forBothSides((side) => ({
    lieutenant: Object.values(models).find((model) => model.side === side)?.id ?? null,
    ...(view.state.sides[side].fireteams && { fireteams: [] }),
  }));
  const turn = {
    number: 1,
    side: 'a',
    pool,
    ...(view.state.turn.otherPools && { otherPools: [] }),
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
