import type { Model, State } from '../state';

/** Side a's turn in Round 1, with only these fighters in the game. */
export function stage(state: State, places: Record<string, Pick<Model, 'at' | 'facing'>>): State {
  const fighters = Object.values(state.fighters).flatMap((fighter): [string, Model][] => {
    const place = places[fighter.id];
    return place ? [[fighter.id, { ...fighter, ...place, status: 'on-table', ready: true }]] : [];
  });
  return { ...state, phase: 'action', round: 1, priority: 'a', turn: 'a', fighters: Object.fromEntries(fighters) };
}
