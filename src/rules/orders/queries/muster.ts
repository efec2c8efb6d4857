// From two lists to the first state.

import { CUBE, OPPOSITE } from '../../../battlefield/geometry/grid';
import type { Setup } from '../../../engine/rule-set';
import { SIDES, type SideId } from '../../../engine/sides';
import { saidOf } from '../../../kit/faults';
import { allModels } from '../../../kit/models';
import { depthOf, inZone } from '../../../kit/set-up/deployment';
import { byId, costOf, entriesNamed, listOf, numbered, setupFaults, startingSides } from '../../../kit/set-up/muster';
import { MISSIONS, missionOf } from '../procedures/missions';
import type { Model, State, View } from '../state';
import type { Force, Unit } from '../state/force';
import { fullWounds, hasSkill, hasTrait, itemOf, itemsOf, skillsOf } from './models';
import { fitsInZone } from './room';

export const SIZES = [
  { id: 'quick', label: '150 points', points: 150 },
  { id: 'full', label: '300 points', points: 300 },
] as const;
export const MOST_TROOPERS = 10;
const COMMAND_TOKENS = 4;

export function unitsFielded(force: Force, size: string): Unit[] {
  return entriesNamed(force.units, listOf(force, size).troopers);
}

export function breachesOf(force: Force, sizeId: string): string[] {
  const size = SIZES.find(({ id }) => id === sizeId);
  if (!size || listOf(force, size.id).troopers.length === 0) return [];
  const { troopers, lieutenant } = listOf(force, size.id);
  const units = unitsFielded(force, size.id);
  const cost = costOf(units);
  const leader = units.find(({ id }) => id === lieutenant);
  const faults = [
    ...troopers
      .filter((id) => !units.some((unit) => unit.id === id))
      .map((id) => `names a unit that it does not have, "${id}"`),
    cost > size.points && `costs ${cost} points, over the limit of ${size.points}`,
    troopers.length > MOST_TROOPERS && `has ${troopers.length} troopers, over the limit of ${MOST_TROOPERS}`,
    !leader && 'needs one of its troopers as its Lieutenant',
    leader?.type === 'remote' && 'cannot have a remote as its Lieutenant',
  ];
  return saidOf('It', faults, '.');
}

export function faultsOf(setup: Setup<Force>): string[] {
  const { zones, name } = setup.battlefield;
  const areFacing =
    zones[0].edge === OPPOSITE[zones[1].edge] && (zones[0].depth + zones[1].depth) * CUBE < depthOf(setup.battlefield);
  const start = { setup, state: mustered(setup) };
  return [
    ...setupFaults(setup, {
      sizes: SIZES,
      missions: MISSIONS.map(({ id }) => id),
      countOf: (side) => allModels(start, side).length,
      extras: 'mines and decoys',
      fits: (side, zone) => fitsInZone(inZone(start, side, zone), side),
    }),
    ...(areFacing ? [] : [`${name} needs deployment zones on opposite edges, with ground between them.`]),
  ];
}

export const BLANK: Omit<Model, 'id' | 'side'> = {
  kind: 'trooper',
  unit: null,
  name: 'Marker',
  status: 'undeployed',
  at: { x: 0, y: 0, z: 0 },
  facing: 0,
  silhouette: 2,
  prone: false,
  wounds: 1,
  marker: null,
  conditions: [],
  expiries: [],
  suppressing: null,
  used: [],
  loot: null,
  nfb: null,
  owner: null,
  item: null,
};

export function mineOf(view: View, { id: owner, side, unit }: Model, key: string): Model {
  const item = itemOf(view, side, key);
  const shown = item && hasTrait(item, 'concealed') ? { marker: 'camouflage' as const } : { silhouette: 0 };
  return { ...BLANK, id: '', side, kind: 'mine', unit, name: 'Mine', owner, item: key, ...shown };
}

/** The decoy and mines that deploy with a trooper. */
function escortOf(view: View, model: Model): Model[] {
  const { side, unit, id: owner, silhouette, marker } = model;
  const decoy: Model = { ...BLANK, id: '', side, kind: 'decoy', unit, name: 'Decoy', owner, silhouette, marker };
  const mines = itemsOf(view, model).filter(
    (item) => hasTrait(item, 'prior-deployment') && hasTrait(item, 'deployable'),
  );
  return [
    ...(hasSkill(view, model, 'ambush-camouflage') ? [decoy] : []),
    ...mines.map(({ key }) => mineOf(view, model, key)),
  ];
}

function musterSide(view: View, side: SideId): Model[] {
  const units = unitsFielded(view.setup.players[side].force, view.setup.size);
  const troopers = numbered(units, side).map(({ id, name, unit }): Model => {
    const model = { ...BLANK, id, side, unit: unit.id, name, silhouette: unit.silhouette, wounds: fullWounds(unit) };
    return { ...model, marker: skillsOf(view, model).find(({ marker }) => marker)?.marker ?? null };
  });
  const escorts = troopers.flatMap((model) => escortOf(view, model));
  return [...troopers, ...escorts.map((model, at) => ({ ...model, id: `${side}${troopers.length + at + 1}` }))];
}

/** The first state, but for what the mission puts on the table. */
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
  const view = { setup, state: mustered(setup) };
  return { ...view.state, relays: missionOf(view)?.relays?.(view) ?? [] };
}
