// The sizes of battle, and what a force fields at each.

import { sum, sumBy } from 'es-toolkit';
import type { Crews } from '../../../engine/rule-set';
import { withList } from '../../../kit/set-up/crews';
import { costOf as costOfUnits, entriesNamed, listOf } from '../../../kit/set-up/muster';
import type { Troop } from '../state';
import type { Force, TroopList, Unit } from '../state/force';
import { isLeader } from './models';

export const SIZES = [
  { id: 'quick', label: 'Quick · 500 points', limit: 500 },
  { id: 'full', label: 'Full · 1000 points', limit: 1000 },
] as const;
export const INSTRUMENT_COST = 15;
export const MOST_IN_FORCE = 100;

/** One entry for each model, the Leader first. */
export function unitsIn(force: Force, troop: TroopList): Unit[] {
  return Object.entries(troop.models)
    .flatMap(([id, count]) => entriesNamed(force.units, Array<string>(count).fill(id)))
    .toSorted((a, b) => Number(isLeader(b)) - Number(isLeader(a)));
}

export function unitsFielded(force: Force, size: string): Unit[] {
  return listOf(force, size).flatMap((troop) => unitsIn(force, troop));
}

function costOfTroop(force: Force, troop: TroopList): number {
  return (troop.musician ? INSTRUMENT_COST : 0) + costOfUnits(unitsIn(force, troop));
}

export function costOf(force: Force, size: string): number {
  return sumBy(listOf(force, size), (troop) => costOfTroop(force, troop));
}

export function kindOf([first, ...rest]: readonly Unit[]): Troop['kind'] {
  if (first && isLeader(first)) return 'led';
  return first?.rank === 'solo' && rest.length === 0 ? 'solo' : 'band';
}

export function countIn({ models }: TroopList): number {
  return sum(Object.values(models));
}

/** That size's Troops, and then those of the other that go by other names. */
function troopsToPick(force: Force, size: string): TroopList[] {
  const own = listOf(force, size);
  const others = Object.values(force.lists).flat();
  return [...own, ...others.filter((troop) => !own.some(({ name }) => name === troop.name))];
}

export const CREWS: Crews<Force> = {
  poolOf: (force, size) =>
    troopsToPick(force, size).map((troop) => ({
      name: troop.name,
      cost: costOfTroop(force, troop),
      models: countIn(troop),
      mayRepeat: false,
    })),
  fielding: (force, size, picks) =>
    withList(
      force,
      size,
      picks.flatMap((pick) => troopsToPick(force, size)[pick] ?? []),
    ),
};
