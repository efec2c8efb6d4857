// Setting up a position on the practice board.
import { omit, range } from 'es-toolkit';
import { applyPatch } from '../../engine/facts';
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
import { fighterFrom } from './first-state';
import type { Casket, State } from './state';
import type { Force } from './state/force';

const CASKET_NAMES: Record<Casket['kind'], string> = { casket: 'Loot casket', 'ammo-cache': 'Ammo cache' };

function casketKind({ caskets }: State, kind: Casket['kind']): MarkerKind<State> {
  const ids = range(caskets.length + 1).map((index) => `placed-casket-${index + 1}`);
  const id = ids.find((each) => !caskets.some((casket) => casket.id === each)) ?? kind;
  return { id: kind, label: CASKET_NAMES[kind], placed: (at) => ({ caskets: [...caskets, { id, kind, at }] }) };
}

export const practice: Practice<Force, State> = {
  settled: ({ state }) => ({
    ...applyPatch(state, { result: null, phase: 'action', activation: null, group: [], casualties: [] }),
    combat: { disarmed: [], entangled: [] },
  }),
  units: ({ fighters }) => fighters,
  models: ({ fighters }) => Object.keys(fighters),
  recruited({ setup, state }, { side, unit: id, at }) {
    const [unit] = entriesNamed(setup.players[side].force.fighters, [id]);
    if (!unit) return undefined;
    const named = newcomer(state.fighters, side, unit.name);
    const fighter = {
      ...fighterFrom(unit, side),
      ...named,
      status: 'on-table',
      at,
      facing: facingEnemy(side),
    } as const;
    return { state: { ...state, fighters: { ...state.fighters, [named.id]: fighter } }, model: named.id };
  },
  without: ({ state }, gone) => ({
    ...state,
    fighters: omit(state.fighters, gone),
    scenario: progressWithout(state.scenario, gone),
  }),
  dials: (view, subject) =>
    subject === undefined
      ? [
          roundDial(view, view.state.round, (round) => ({ round })),
          sideToAct(view, view.state.turn, (turn) => ({ turn })),
        ]
      : [],
  markerKinds: ({ state }) => [
    { id: 'smoke', label: 'Smoke', placed: (at) => ({ smoke: [...state.smoke, at] }) },
    casketKind(state, 'casket'),
    casketKind(state, 'ammo-cache'),
  ],
  markers: ({ state }) => [
    ...markersIn(
      state.smoke,
      (at) => ({ label: 'Smoke', at }),
      (smoke) => ({ ...state, smoke }),
    ),
    ...markersIn(
      state.caskets,
      ({ kind, at }) => ({ label: CASKET_NAMES[kind], at }),
      (caskets) => ({ ...state, caskets }),
    ),
  ],
};
