// What a side may not know: who leads the enemy, what its markers are, and where it has troopers hidden.

import { mapValues } from 'es-toolkit';
import type { Body } from '../../../battlefield/geometry/body';
import { derivedFrom } from '../../../battlefield/memo';
import { nearestStand } from '../../../battlefield/placement/standing';
import type { Patch } from '../../../engine/facts';
import { forBothSides, type SideId } from '../../../engine/sides';
import { perModel } from '../../../kit/memory';
import { concealMissions } from '../../../kit/scenarios/missions';
import type { Model, Order, State, View } from '../state';
import { onModel } from '../state/record';
import { allModels, markerOf, opponentsOf } from './models';
import { courseOf } from './movement/courses';
import { BLANK } from './set-up/muster';

export const HIDDEN_DEPLOYMENT = 'hidden-deployment';

/** Stands for a secret marker's id among those that hold an Order of their own. */
export const SOME_MARKER = '?';

function allowsHiddenDeployment({ setup }: View): boolean {
  return setup.terms?.[HIDDEN_DEPLOYMENT] === 'on';
}

/** Every chance to react must then be offered, or skipping one would show that nobody lies in wait. */
export function hidesDeployment(view: View): boolean {
  return view.setup.secrets === 'hidden' && allowsHiddenDeployment(view);
}

/** The number of a model that comes into view as a marker, unless it has one. */
export function markerNumbering(view: View, { markerNumber }: Model): Pick<Model, 'markerNumber'> {
  if (view.setup.secrets === 'open' || markerNumber) return {};
  return { markerNumber: allModels(view).filter((model) => model.markerNumber).length + 1 };
}

const masked = derivedFrom(
  ({ id, side, status, at, facing, silhouette, prone, marker, markerNumber }: Model): Model => {
    const shown =
      status === 'hidden' ? { marker: 'to-camouflage' as const } : { at, facing, silhouette, prone, marker };
    return { ...BLANK, id, side, status, ...shown, ...(markerNumber && { markerNumber }) };
  },
);

function concealed(state: State, viewer: SideId | undefined): State {
  const isSecret = (model: Model | undefined): boolean => !!model?.marker && model.side !== viewer;
  // A mine or decoy that has been found does not say whose it was.
  const disowned = (model: Model): Model =>
    model.kind === 'trooper' || model.side === viewer ? model : { ...model, unit: model.kind, owner: null };
  const isSeen = (id: string): boolean => !(isSecret(state.models[id]) && state.models[id]?.status === 'hidden');
  const seenIn = (order: Order): Order => ({
    ...order,
    asked: order.asked.filter(isSeen),
    passed: order.passed.filter(isSeen),
    delayed: order.delayed.filter(isSeen),
  });
  // The number of Irregular Orders is public, but not which markers hold them.
  const own = state.turn.own.filter(isSeen).map((id) => (isSecret(state.models[id]) ? SOME_MARKER : id));
  return {
    ...state,
    turn: { ...state.turn, own: own.toSorted() },
    order: state.order && seenIn(state.order),
    sides: forBothSides((side) =>
      side === viewer || state.sides[side].isLieutenantKnown
        ? state.sides[side]
        : { ...state.sides[side], lieutenant: null },
    ),
    models: mapValues(state.models, (model) => (isSecret(model) ? masked(model) : disowned(model))),
  };
}

const views = new WeakMap<State, Partial<Record<SideId | 'onlooker', State>>>();

/** The same object each time, so that whatever is remembered about a view holds. The game's end shows everything. */
export function conceal({ setup, state }: View, viewer: SideId | undefined): State {
  if (setup.secrets === 'open' || state.result) return state;
  const known = views.get(state) ?? {};
  const view = known[viewer ?? 'onlooker'] ?? concealMissions(setup, concealed(state, viewer), viewer);
  views.set(state, { ...known, [viewer ?? 'onlooker']: view });
  return view;
}

export function mayHide(view: View, model: Model): boolean {
  return allowsHiddenDeployment(view) && markerOf(view, model) === 'to-camouflage';
}

const emergingPlace = perModel((view: View, model: Model): { body: Body | undefined } => {
  const accept = (body: Body): boolean => opponentsOf(view, { ...model, status: 'on-table' }, body).length === 0;
  return { body: nearestStand(courseOf(view, model), model.at, { within: 12, accept }) };
});

/** A hidden trooper with no room to appear must wait. */
export function isCrowdedOut(view: View, model: Model): boolean {
  return model.status === 'hidden' && !emergingPlace(view, model).body;
}

/** A hidden trooper takes the free spot nearest to its secret one, as a marker. */
export function emergence(view: View, model: Model): Patch<State> {
  return onModel(model.id, {
    status: 'on-table',
    at: (emergingPlace(view, model).body ?? model).at,
    ...markerNumbering(view, model),
  });
}
