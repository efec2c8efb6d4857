// The sizes of battle, what a force fields at each, and the rules for making one.

import { chunk, sum, sumBy } from 'es-toolkit';
import { saidOf } from '../../../../kit/faults';
import { crewsOfUnits } from '../../../../kit/set-up/crews';
import { entriesNamed, listOf } from '../../../../kit/set-up/muster';
import type { Model, View } from '../../state';
import type { Force, Unit } from '../../state/force';
import { traitsOf } from '../abilities';
import type { Weapon } from '../combat/weapons';
import { mineTraitOf } from '../models';

export const SIZES = [
  { id: 'quick', label: '150 points', points: 150 },
  { id: 'full', label: '300 points', points: 300 },
] as const;
export const MOST_IN_GROUP = 10;

export function unitsFielded(force: Force, size: string): Unit[] {
  return entriesNamed(force.units, listOf(force, size).troopers);
}

/** The unit ids of each of a list's Combat Groups. */
export function groupsOf({ troopers, groups }: Force['lists']['quick']): string[][] {
  if (!groups) return chunk(troopers, MOST_IN_GROUP);
  return groups.map((size, at) => troopers.slice(sum(groups.slice(0, at))).slice(0, size));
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
  const marker = mineTraitOf(view, { side, item: key })?.asMine?.marker;
  const shown = marker ? { marker } : { silhouette: 0 };
  return { ...BLANK, id: '', side, kind: 'mine', unit, name: 'Mine', owner, item: key, ...shown };
}

/** A mine that is deployed with its bearer, and never laid in play. */
export function isPicket(item: Pick<Weapon, 'traits'>): boolean {
  return traitsOf(item).some(({ escort }) => escort === 'mine');
}

export function breachesOf(force: Force, sizeId: string): string[] {
  const size = SIZES.find(({ id }) => id === sizeId);
  if (!size || listOf(force, size.id).troopers.length === 0) return [];
  const { troopers, lieutenant } = listOf(force, size.id);
  const units = unitsFielded(force, size.id);
  const cost = sumBy(units, (unit) => unit.cost);
  const leader = units.find(({ id }) => id === lieutenant);
  const faults = [
    ...troopers
      .filter((id) => !units.some((unit) => unit.id === id))
      .map((id) => `names a unit that it does not have, "${id}"`),
    cost > size.points && `costs ${cost} points, over the limit of ${size.points}`,
    ...groupsOf(listOf(force, size.id)).map(
      ({ length }, at) =>
        length > MOST_IN_GROUP &&
        `has ${length} troopers in Combat Group ${at + 1}, over the limit of ${MOST_IN_GROUP}`,
    ),
    !leader && 'needs one of its troopers as its Lieutenant',
    leader?.type === 'remote' && 'cannot have a remote as its Lieutenant',
  ];
  return saidOf('It', faults, '.');
}

export const CREWS = crewsOfUnits<Force>({
  unitsOf: (force) => force.units,
  idsIn: ({ troopers }) => troopers,
  listWith: ({ lieutenant }, troopers) => ({
    ...(lieutenant && troopers.includes(lieutenant) && { lieutenant }),
    troopers,
  }),
  mayRepeat: true,
});
