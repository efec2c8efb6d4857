// Setting up a position on the practice board.
import { difference, omit } from 'es-toolkit';
import { applyPatch, type Patch } from '../../engine/facts';
import { forBothSides, type SideId } from '../../engine/sides';
import { type Dial, toggle, unless } from '../../kit/aids/dials';
import {
  type MarkerKind,
  markersIn,
  newcomer,
  type Practice,
  progressWithout,
  roundDial,
  sideToAct,
} from '../../kit/aids/practice';
import { facingEnemy } from '../../kit/aids/staging';
import { entriesNamed } from '../../kit/set-up/muster';
import { trooperFrom } from './first-state';
import { allModels, isOnTable, itemsOf, markerOf, mineTraitOf, onTable } from './queries/models';
import { roundOf } from './queries/scenario';
import { mineOf } from './queries/set-up/muster';
import { countOrders } from './queries/turns/pool';
import type { State, View } from './state';
import type { Force } from './state/force';
import { onModel, onSide } from './state/record';

/** A side with nobody named has its first trooper for Lieutenant. */
function settled(view: View): State {
  const sides = forBothSides((side) => {
    const first = onTable(view, side).find(({ kind }) => kind === 'trooper');
    return { lieutenant: view.state.sides[side].lieutenant ?? first?.id ?? null };
  });
  return applyPatch(view.state, { result: null, phase: 'orders', order: null, sides });
}

/** The start of a side's turn in a round, with its Orders counted afresh. */
function turnOf(view: View, side: SideId, round: number): Patch<State> {
  const number = 2 * round - (side === view.state.first ? 1 : 0);
  const start = { number, side, isLeaderless: false, isRetreating: false, guided: 0, tried: [] };
  return { turn: { ...start, ...countOrders(view, start) } };
}

/** The turn gains or loses the Orders of the troopers that have come or gone, and keeps what has been spent. */
function withOrdersOf(before: View, state: State): State {
  const [had, has] = [before, { setup: before.setup, state }].map((view) => countOrders(view, state.turn));
  if (!had || !has) return state;
  const pool = Math.max(0, state.turn.pool + has.pool - had.pool);
  const otherPools = state.turn.otherPools?.map((left, at) => Math.min(left, has.otherPools?.[at] ?? 0));
  const own = [...state.turn.own.filter((id) => state.models[id]), ...difference(has.own, had.own)];
  return applyPatch(state, { turn: { pool, otherPools, own } });
}

function without(view: View, ids: readonly string[]): State {
  const { state } = view;
  const gone = [...ids, ...allModels(view).flatMap(({ id, owner }) => (owner && ids.includes(owner) ? id : []))];
  const sides = forBothSides((side) => {
    const { lieutenant, fireteams } = state.sides[side];
    const teams = fireteams?.map((members) => difference(members, gone)).filter(({ length }) => length > 1);
    return {
      ...state.sides[side],
      fireteams: teams,
      lieutenant: lieutenant && gone.includes(lieutenant) ? null : lieutenant,
    };
  });
  const turn = { ...state.turn, tried: [] };
  const scenario = progressWithout(state.scenario, gone);
  return withOrdersOf(view, { ...state, models: omit(state.models, gone), sides, turn, scenario });
}

function trooperDials(view: View, id: string): Dial<Patch<State>>[] {
  const model = view.state.models[id];
  if (model?.kind !== 'trooper' || !isOnTable(model)) return [];
  const isLieutenant = view.state.sides[model.side].lieutenant === id;
  const marker = markerOf(view, model);
  const lead = toggle('lieutenant', 'Lieutenant', isLieutenant, () => onSide(model.side, { lieutenant: id }));
  const hide = (isOn: boolean): Patch<State> => onModel(id, { marker: isOn ? marker : null });
  return [
    unless(isLieutenant ? 'Make another trooper the Lieutenant instead.' : undefined, lead),
    ...(marker ? [toggle('marker', 'Is a marker', model.marker !== null, hide)] : []),
  ];
}

/** A mine is somebody's, and is of a kind that they carry. */
function mineKinds(view: View): MarkerKind<State>[] {
  const bearers = onTable(view).filter(({ kind }) => kind === 'trooper');
  return bearers.flatMap((bearer) =>
    itemsOf(view, bearer)
      .filter(({ key }) => mineTraitOf(view, { side: bearer.side, item: key }))
      .map(({ key, name }): MarkerKind<State> => {
        const { id } = newcomer(view.state.models, bearer.side, name);
        const mine = { ...mineOf(view, bearer, key), id, status: 'on-table' } as const;
        const placed: MarkerKind<State>['placed'] = (at) => ({ models: { [id]: { ...mine, at } } });
        return { id: `${bearer.id} ${key}`, label: `${name} of ${bearer.name}`, placed };
      }),
  );
}

export const practice: Practice<Force, State> = {
  settled,
  units: ({ units }) => units,
  models: ({ models }) => Object.keys(models),
  recruited(view, { side, unit: id, at }) {
    const { setup, state } = view;
    const [unit] = entriesNamed(setup.players[side].force.units, [id]);
    if (!unit) return undefined;
    const named = newcomer(state.models, side, unit.name);
    const place = { status: 'on-table', at, facing: facingEnemy(side) } as const;
    const models = { ...state.models, [named.id]: { ...trooperFrom(view, { ...named, unit }, side), ...place } };
    return { state: withOrdersOf(view, { ...state, models }), model: named.id };
  },
  without,
  dials(view, subject) {
    if (subject !== undefined) return trooperDials(view, subject);
    const { side } = view.state.turn;
    return [
      roundDial(view, roundOf(view), (round) => turnOf(view, side, round)),
      sideToAct(view, side, (other) => turnOf(view, other, roundOf(view))),
    ];
  },
  markerKinds(view) {
    const { smoke, turn } = view.state;
    const cloud = { reflective: false, lastTurn: turn.number };
    return [
      { id: 'smoke', label: 'Smoke', placed: (at) => ({ smoke: [...smoke, { ...cloud, at }] }) },
      ...mineKinds(view),
    ];
  },
  markers: ({ state }) =>
    markersIn(
      state.smoke,
      ({ at }) => ({ label: 'Smoke', at }),
      (smoke) => ({ ...state, smoke }),
    ),
};
