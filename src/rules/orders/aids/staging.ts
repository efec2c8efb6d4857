// Putting models where no rule would.
import { bearing, type Point } from '../../../battlefield/geometry/grid';
import { applyPatch, type Patch } from '../../../engine/facts';
import { forBothSides } from '../../../engine/sides';
import type { Duellists } from '../../../kit/aids';
import { modelsOf } from '../queries/models';
import type { Model, State, View } from '../state';
import { onModel } from '../state/record';

/** It is then there and nowhere else, whatever path it took in this Order. */
export function moved({ state }: View, id: string, to: { at: Point; facing: number }): Patch<State> {
  const order = state.order && { trails: state.order.trails.filter(({ model }) => model !== id) };
  return { ...onModel(id, to), ...(order && { order }) };
}

/** Side a's first turn with only these models, each side's first as its Lieutenant. */
export function stage(view: View, placed: Record<string, Partial<Model>>, pool: number): State {
  const models = modelsOf(view).flatMap((model): Model[] =>
    placed[model.id] ? [{ ...model, status: 'on-table', owner: null, ...placed[model.id] }] : [],
  );
  const sides = forBothSides((side) => ({ lieutenant: models.find((model) => model.side === side)?.id ?? null }));
  const turn = {
    number: 1,
    side: 'a',
    pool,
    own: [],
    lieutenantOrder: false,
    isLeaderless: false,
    isRetreating: false,
  };
  const state = { ...view.state, models: Object.fromEntries(models.map((model) => [model.id, model])) };
  return applyPatch(state, { phase: 'orders', first: 'a', order: null, turn, sides });
}

export function duel(view: View, [attacker, target]: Duellists): State {
  const facing = (from: typeof attacker, to: typeof target): Partial<Model> => ({
    at: from.at,
    facing: bearing(from.at, to.at),
    marker: null,
    prone: false,
  });
  return {
    ...stage(view, { [attacker.id]: facing(attacker, target), [target.id]: facing(target, attacker) }, 1),
    relays: [],
  };
}
