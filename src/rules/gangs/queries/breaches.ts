// The rules for making a force. One that breaks them can still be played.

import { compact, sumBy } from 'es-toolkit';
import { derivedFrom } from '../../../battlefield/memo';
import { costOf, entriesNamed } from '../../../kit/set-up/muster';
import type { Force, Unit, WeaponEntry } from '../state/force';
import { unitsFielded } from './muster';
import { improvised } from './weapons';

export const CREDITS = 1000;
export const QUICK_CREW = 6;
export const MOST_CHAMPIONS = 2;
export const MOST_CARRIED = 3;

export const burdenOf = derivedFrom(({ name, profiles }: WeaponEntry): number =>
  Math.max(...profiles.map((profile) => improvised(name, profile).burden)),
);

function overloadOf({ weapons }: Force, unit: Unit): string | false {
  const load = sumBy(entriesNamed(weapons, unit.weapons), burdenOf);
  return load > MOST_CARRIED && `${unit.name} carries weapons that count as ${load}, and the limit is ${MOST_CARRIED}.`;
}

export function breachesOf(force: Force, size: string): string[] {
  const crew = unitsFielded(force, size);
  if (crew.length === 0) return [];
  const cost = costOf(crew);
  const count = (rank: Unit['rank']): number => crew.filter((unit) => unit.rank === rank).length;
  return compact([
    cost > CREDITS && `It costs ${cost} credits, and the limit is ${CREDITS}.`,
    size === 'quick' && crew.length > QUICK_CREW && `It has ${crew.length} fighters, and the limit is ${QUICK_CREW}.`,
    count('leader') !== 1 && 'It needs exactly one Leader.',
    count('champion') > MOST_CHAMPIONS && `It has ${count('champion')} Champions, and the limit is ${MOST_CHAMPIONS}.`,
    2 * count('ganger') < crew.length && 'Fewer than half of its fighters are Gangers.',
    ...crew.map((unit) => overloadOf(force, unit)),
  ]);
}
