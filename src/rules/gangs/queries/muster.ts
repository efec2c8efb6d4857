// The sizes of battle, and what a force fields at each.
import { crewsOfUnits } from '../../../kit/set-up/crews';
import { entriesNamed, listOf } from '../../../kit/set-up/muster';
import type { Force, Unit } from '../state/force';

export const SIZES = [
  { id: 'quick', label: 'Quick: a crew of six' },
  { id: 'full', label: 'Full: 1000 credits' },
];

export function unitsFielded(force: Force, size: string): Unit[] {
  return entriesNamed(force.fighters, listOf(force, size));
}

export const CREWS = crewsOfUnits<Force>({
  unitsOf: (force) => force.fighters,
  idsIn: (list) => list,
  listWith: (_, ids) => ids,
  mayRepeat: false,
});
