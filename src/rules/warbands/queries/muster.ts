// From the forces’ lists to the first state.
import { doorsOf } from '../../../battlefield/terrain/fixtures';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Setup } from '../../../engine/rule-set';
import { SIDES, type SideId } from '../../../engine/sides';
import { numberedNames } from '../../../kit/set-up/setups';
import type { Model, State, Troop } from '../state';
import type { Force, TroopList, Unit } from '../state/force';
import { keyed } from '../state/record';
import { isLeader } from './models';

export const SIZES = [
  { id: 'quick', label: 'Quick · 500 points', limit: 500 },
  { id: 'full', label: 'Full · 1000 points', limit: 1000 },
] as const;
export const INSTRUMENT_COST = 15;
export const MOST_IN_FORCE = 100;

export function listOf(force: Force, size: string): TroopList[] {
  return force.lists[size === 'full' ? 'full' : 'quick'];
}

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
  return listOf(force, size).reduce(
    (sum, troop) =>
      sum + (troop.musician ? INSTRUMENT_COST : 0) + unitsIn(force, troop).reduce((cost, unit) => cost + unit.cost, 0),
    0,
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
  const names = numberedNames(list.flatMap((troop) => unitsIn(force, troop)));
  const models: Model[] = [];
  const troops = list.map((troop, index): Troop => {
    const [id, units, first] = [`${side}-${index + 1}`, unitsIn(force, troop), models.length];
    const bearer = troop.musician ? units.findIndex(({ rank }) => rank === 'soldier') : -1;
    for (const [place, unit] of units.entries()) {
      const name = names[models.length] ?? unit.name;
      models.push(
        recruit(unit, { id: `${side}${models.length + 1}`, name, side, troop: id, instrument: place === bearer }),
      );
    }
    const kind = kindOf(units);
    return {
      id,
      name: troop.name,
      side,
      kind,
      leader: kind === 'led' ? (models[first]?.id ?? null) : null,
      acted: false,
    };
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
    sides: { a: { zone: 0, stones: 0, marked: null }, b: { zone: 1, stones: 0, marked: null } },
    troops: keyed(
      armies.flatMap(({ troops }) => troops),
      (troop) => [troop.id, troop],
    ),
    models: keyed(
      armies.flatMap(({ models }) => models),
      (model) => [model.id, model],
    ),
    openDoors: doorsOf(terrainOf(setup.battlefield)).flatMap(({ id, starts }) => (starts === 'open' ? id : [])),
  };
}
