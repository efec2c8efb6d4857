// From a set-up to the first state, and what stops a set-up being played.

import { CUBE, OPPOSITE } from '../../battlefield/geometry/grid';
import type { Setup } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { firstState } from '../../kit/scenarios/reserves';
import { depthOf, hasScenarioZones, inZone } from '../../kit/set-up/deployment';
import { byId, entriesNamed, listOf, numbered, setupFaults, startingSides } from '../../kit/set-up/muster';
import { placeRelays } from './queries/missions';
import { abilitiesOf, allModels, fullWounds, itemsOf, markerOf } from './queries/models';
import { HOOKS } from './queries/scenario';
import { BLANK, groupsOf, isPicket, mineOf, SIZES, unitsFielded } from './queries/set-up/muster';
import { fitsInZone } from './queries/set-up/placing';
import type { Model, State, View } from './state';
import type { Force, Unit } from './state/force';

const COMMAND_TOKENS = 4;

export function faultsOf(setup: Setup<Force>): string[] {
  const { zones, name } = setup.battlefield;
  const areFacing =
    zones[0].edge === OPPOSITE[zones[1].edge] && (zones[0].depth + zones[1].depth) * CUBE < depthOf(setup.battlefield);
  const start = { setup, state: begin(setup) };
  return [
    ...setupFaults(setup, {
      sizes: SIZES,
      countOf: (side) => allModels(start, side).length,
      extras: 'mines and decoys',
      fits: (side, zone) => fitsInZone(inZone(start, side, zone), side),
    }),
    ...(areFacing || hasScenarioZones(setup) || setup.scenario.start
      ? []
      : [`${name} needs deployment zones on opposite edges, with ground between them.`]),
  ];
}

/** The decoy and mines that deploy with a trooper. */
function escortOf(view: View, model: Model): Model[] {
  const { side, unit, id: owner, silhouette, marker } = model;
  const decoy: Model = { ...BLANK, id: '', side, kind: 'decoy', unit, name: 'Decoy', owner, silhouette, marker };
  const mines = itemsOf(view, model).filter(isPicket);
  return [
    ...(abilitiesOf(view, model).some(({ escort }) => escort === 'decoy') ? [decoy] : []),
    ...mines.map(({ key }) => mineOf(view, model, key)),
  ];
}

export function trooperFrom(
  view: View,
  { id, name, unit }: { id: string; name: string; unit: Unit },
  side: SideId,
): Model {
  const model = { ...BLANK, id, side, unit: unit.id, name, silhouette: unit.silhouette, wounds: fullWounds(unit) };
  return { ...model, marker: markerOf(view, model) };
}

function musterSide(view: View, side: SideId): Model[] {
  const { force } = view.setup.players[side];
  const units = unitsFielded(force, view.setup.size);
  const groups = groupsOf(listOf(force, view.setup.size)).flatMap((ids, group) =>
    entriesNamed(force.units, ids).map(() => (group > 0 ? { group } : {})),
  );
  const troopers = numbered(units, side).map((entry, at) => ({ ...trooperFrom(view, entry, side), ...groups[at] }));
  const escorts = troopers.flatMap((model) => escortOf(view, model));
  return [...troopers, ...escorts.map((model, at) => ({ ...model, id: `${side}${troopers.length + at + 1}` }))];
}

/** The first state, but for what the scenario puts on the table. */
function mustered(setup: Setup<Force>): State {
  const state: State = {
    result: null,
    phase: 'set-up',
    first: 'a',
    deploysFirst: 'a',
    turn: {
      number: 0,
      side: 'a',
      pool: 0,
      own: [],
      lieutenantOrder: false,
      isLeaderless: false,
      isRetreating: false,
      guided: 0,
      tried: [],
    },
    order: null,
    sides: startingSides(() => ({
      score: 0,
      commandTokens: COMMAND_TOKENS,
      lieutenant: null,
      isLieutenantKnown: false,
    })),
    models: {},
    smoke: [],
    relays: [],
    swung: [],
    dents: [],
    wrecked: [],
  };
  const view = { setup, state };
  const models = SIDES.flatMap((side) => musterSide(view, side));
  return { ...state, models: byId(models) };
}

export function begin(setup: Setup<Force>): State {
  return firstState(HOOKS, setup, () => {
    const state = mustered(setup);
    return { ...state, relays: placeRelays({ setup, state }) };
  });
}
