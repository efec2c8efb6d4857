// From the forces’ lists to the first state.

import { sumBy } from 'es-toolkit';
import { doorsOf } from '../../../battlefield/terrain/fixtures';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Setup } from '../../../engine/rule-set';
import { SIDES, type SideId } from '../../../engine/sides';
import { byId, costOf as costOfUnits, listOf, numbered, startingSides } from '../../../kit/set-up/muster';
import type { Model, State, Troop } from '../state';
import type { Force, TroopList, Unit } from '../state/force';
import { isLeader } from './models';

export { listOf } from '../../../kit/set-up/muster';

export const SIZES = [
  { id: 'quick', label: 'Quick · 500 points', limit: 500 },
  { id: 'full', label: 'Full · 1000 points', limit: 1000 },
] as const;
export const INSTRUMENT_COST = 15;
export const MOST_IN_FORCE = 100;

/** One entry for each model, the Leader first. */
export function unitsIn(force: Force, troop: TroopList): Unit[] {
  return Object.entries(troop.models)
    .flatMap(([id, count]) =>
      force.units
        .filter((unit) => unit.id === id)
        .slice(0, 1)
        .flatMap((unit) => Array<Unit>(count).fill(unit)),
    )
    .toSorted((a, b) => Number(isLeader(b)) - Number(isLeader(a)));
}

export function costOf(force: Force, size: string): number {
  return sumBy(
    listOf(force, size),
    (troop) => (troop.musician ? INSTRUMENT_COST : 0) + costOfUnits(unitsIn(force, troop)),
  );
}

export function kindOf([first, ...rest]: readonly Unit[]): Troop['kind'] {
  if (first && isLeader(first)) return 'led';
  return first?.rank === 'solo' && rest.length === 0 ? 'solo' : 'band';
}

function recruit(unit: Unit, own: Pick<Model, 'id' | 'name' | 'side' | 'troop' | 'instrument'>): Model {
  return {
    ...own,
    ...{ unit: unit.id, owner: own.side, status: 'undeployed', at: { x: 0, y: 0, z: 0 }, facing: 0, layer: 'ground' },
    ...{ damage: 0, sp: unit.sp ?? 0, states: [], charms: [] },
    ...{ scorched: false, summoned: false, hasSpied: false, mirrors: null, swoopsOn: null },
  };
}

function fielded(setup: Setup<Force>, side: SideId): { troops: Troop[]; models: Model[] } {
  const { force } = setup.players[side];
  const list = listOf(force, setup.size);
  const waiting = numbered(
    list.flatMap((troop) => unitsIn(force, troop)),
    side,
  );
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

export function begin(setup: Setup<Force>): State {
  const armies = SIDES.map((side) => fielded(setup, side));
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
