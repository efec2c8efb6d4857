// The rules for making a force. One that breaks them can still be played.

import { saidOf } from '../../../../kit/faults';
import { costOf, listOf } from '../../../../kit/set-up/muster';
import type { Force } from '../../state/force';
import { MOST_TROOPERS, SIZES, unitsFielded } from './muster';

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
