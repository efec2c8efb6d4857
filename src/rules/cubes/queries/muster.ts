// The sizes of battle, and what a force fields at each.
import { crewsOfUnits } from '../../../kit/set-up/crews';
import { entriesNamed, listOf } from '../../../kit/set-up/muster';
import type { Force, Unit } from '../state/force';

export { costOf } from '../../../kit/set-up/muster';

export const SIZES = [
  { id: 'quick', label: 'Quick, 50 points', points: 50 },
  { id: 'full', label: 'Full, 70 points', points: 70 },
] as const;

export function unitsFielded(force: Force, size: string): Unit[] {
  return entriesNamed(force.units, listOf(force, size));
}

export const CREWS = crewsOfUnits<Force>({
  unitsOf: (force) => force.units,
  idsIn: (list) => list,
  listWith: (_, ids) => ids,
  mayRepeat: true,
});
