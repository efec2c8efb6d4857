// The rules for making a force. One that breaks them can still be played.
import { compact, sumBy } from 'es-toolkit';
import { costOf, entriesNamed } from '../../../kit/set-up/muster';
import type { Force, Unit, Weapon } from '../state/force';
import { fielded } from './muster';

export const CREDITS = 1000;
export const QUICK_CREW = 6;
const MOST_CHAMPIONS = 2;
const MOST_CARRIED = 3;

function burdenOf({ profiles }: Weapon): number {
  if (profiles.every(({ traits }) => traits.includes('grenade'))) return 0;
  return profiles.some(({ traits }) => traits.includes('unwieldy')) ? 2 : 1;
}

function overloadOf({ weapons }: Force, recruit: Unit): string | false {
  const load = sumBy(entriesNamed(weapons, recruit.weapons), burdenOf);
  return (
    load > MOST_CARRIED && `${recruit.name} carries weapons that count as ${load}, and the limit is ${MOST_CARRIED}.`
  );
}

export function breachesOf(force: Force, size: string): string[] {
  const crew = fielded(force, size);
  if (crew.length === 0) return [];
  const cost = costOf(crew);
  const count = (rank: Unit['rank']): number => crew.filter((recruit) => recruit.rank === rank).length;
  return compact([
    cost > CREDITS && `It costs ${cost} credits, and the limit is ${CREDITS}.`,
    size === 'quick' && crew.length > QUICK_CREW && `It has ${crew.length} fighters, and the limit is ${QUICK_CREW}.`,
    count('leader') !== 1 && 'It needs exactly one Leader.',
    count('champion') > MOST_CHAMPIONS && `It has ${count('champion')} Champions, and the limit is ${MOST_CHAMPIONS}.`,
    2 * count('ganger') < crew.length && 'Fewer than half of its fighters are Gangers.',
    ...crew.map((recruit) => overloadOf(force, recruit)),
  ]);
}
