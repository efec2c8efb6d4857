// From a set-up to the first state, and what stops a set-up being played.

import { sumBy, uniq } from 'es-toolkit';
import { doorsOf } from '../../battlefield/terrain/fixtures';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { Setup } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { firstState } from '../../kit/scenarios/reserves';
import { inZone } from '../../kit/set-up/deployment';
import { byId, listOf, numbered, setupFaults, startingSides } from '../../kit/set-up/muster';
import { automaticPlaces, troopsToDeploy } from './procedures/deployment';
import { forceFaults } from './queries/breaches';
import { countIn, kindOf, SIZES, unitsFielded, unitsIn } from './queries/muster';
import { HOOKS } from './queries/scenario';
import type { Model, State, Troop, View } from './state';
import type { Force, Unit } from './state/force';

export function recruit(unit: Unit, own: Pick<Model, 'id' | 'name' | 'side' | 'troop' | 'instrument'>): Model {
  return {
    ...own,
    ...{ unit: unit.id, owner: own.side, status: 'undeployed', at: { x: 0, y: 0, z: 0 }, facing: 0, layer: 'ground' },
    ...{ damage: 0, sp: unit.sp ?? 0, states: [], charms: [] },
    ...{ scorched: false, summoned: false, hasSpied: false, mirrors: null, swoopsOn: null },
  };
}

function musterSide(setup: Setup<Force>, side: SideId): { troops: Troop[]; models: Model[] } {
  const { force } = setup.players[side];
  const list = listOf(force, setup.size);
  const waiting = numbered(unitsFielded(force, setup.size), side);
  const models: Model[] = [];
  const troops = list.map((troop, index): Troop => {
    const [id, units] = [`${side}-${index + 1}`, unitsIn(force, troop)];
    const members = waiting.splice(0, units.length);
    const bearer = troop.musician ? members.find(({ unit }) => unit.rank === 'soldier') : undefined;
    for (const { unit, ...named } of members)
      models.push(recruit(unit, { ...named, side, troop: id, instrument: named.id === bearer?.id }));
    const kind = kindOf(units);
    const leader = kind === 'led' ? (members[0]?.id ?? null) : null;
    return { id, name: troop.name, side, kind, leader, acted: false };
  });
  return { troops, models };
}

function mustered(setup: Setup<Force>): State {
  const armies = SIDES.map((side) => musterSide(setup, side));
  return {
    result: null,
    phase: 'set-up',
    turn: 0,
    active: 'a',
    rollOffWinner: 'a',
    deck: { cards: [], drawn: [], delayed: [], due: false, faltering: [] },
    activation: null,
    sides: startingSides(() => ({ stones: 0, marked: null })),
    troops: byId(armies.flatMap(({ troops }) => troops)),
    models: byId(armies.flatMap(({ models }) => models)),
    openDoors: doorsOf(terrainOf(setup.battlefield)).flatMap(({ id, starts }) => (starts === 'open' ? id : [])),
  };
}

export function begin(setup: Setup<Force>): State {
  return firstState(HOOKS, setup, () => mustered(setup));
}

function hasRoom(view: View, side: SideId): boolean {
  return automaticPlaces(view, side).length === troopsToDeploy(view, side).flat().length;
}

export function faultsOf(setup: Setup<Force>): string[] {
  const unfit = SIDES.flatMap((side) => forceFaults(setup.players[side].force, setup.size));
  const undeployable = setupFaults(setup, {
    sizes: SIZES,
    countOf: (side) => sumBy(listOf(setup.players[side].force, setup.size), countIn),
    // A list with faults cannot be mustered.
    fits: (side, zone) => unfit.length > 0 || hasRoom(inZone({ setup, state: begin(setup) }, side, zone), side),
  });
  return [...undeployable, ...uniq(unfit)];
}
