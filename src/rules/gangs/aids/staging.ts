// Small positions, for the lesson and the odds calculator.
import { type Duellists, duelPlaces, type Places, stagedModels } from '../../../kit/aids/staging';
import type { State, View } from '../state';

/** Side a's turn in Round 1, with only these fighters in the game. */
export function stage({ state }: View, places: Places): State {
  const fighters = stagedModels(state.fighters, places, { ready: true });
  return { ...state, phase: 'action', round: 1, priority: 'a', turn: 'a', fighters };
}

export function duel(view: View, duellists: Duellists): State {
  return { ...stage(view, duelPlaces(duellists)), caskets: [] };
}
