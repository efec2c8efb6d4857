// The d20: success values, Criticals and Face to Face Rolls, as they fall and as exact chances.

import { clamp, range } from 'es-toolkit';
import { entryOf } from '../../../../battlefield/memo';
import { chanceThat, followed, merged, type Odds, type Outcome } from '../../../../dice/odds';
import type { Modifier } from '../../../../engine/facts';
import { sumOf } from '../../../../kit/modifiers';

export const D20 = 20;
const MOST_MODS = 12;
/** A Critical outranks every ordinary success, and a failure is 0. */
const CRITICAL = D20 + 1;

/** One description of a roll, shared by its preview, its odds, the roll itself and the log. */
export interface Test {
  attribute: string;
  base: number;
  modifiers: Modifier[];
  dice: number;
}

interface DicePool {
  value: number;
  dice: number;
}

export interface Hits {
  ordinary: number;
  critical: number;
}

export const NO_HITS: Hits = { ordinary: 0, critical: 0 };
const NO_POOL: DicePool = { value: 0, dice: 0 };

/** The MODs, with one more that takes back whatever lies beyond the limit. */
export function capped(modifiers: readonly Modifier[]): Modifier[] {
  const sum = sumOf(modifiers);
  const excess = sum - clamp(sum, -MOST_MODS, MOST_MODS);
  return excess === 0 ? [...modifiers] : [...modifiers, { rule: 'mod-cap', value: -excess }];
}

export function successValue({ base, modifiers }: Pick<Test, 'base' | 'modifiers'>): number {
  return base + sumOf(capped(modifiers));
}

export function poolOf(test: Test | undefined): DicePool {
  return test ? { value: successValue(test), dice: test.dice } : NO_POOL;
}

export function rankOf(face: number, value: number): number {
  const total = face + Math.max(0, value - D20);
  if (value > D20) return total >= D20 ? CRITICAL : total;
  if (total === value) return CRITICAL;
  return total < value ? total : 0;
}

export function isCritical(rank: number): boolean {
  return rank === CRITICAL;
}

/** The ranks that beat the enemy's best. Ties cancel, Criticals included. */
export function hitsOf(ranks: readonly number[], against: readonly number[] = []): Hits {
  const left = ranks.filter((rank) => rank > Math.max(0, ...against));
  const critical = left.filter(isCritical).length;
  return { ordinary: left.length - critical, critical };
}

export function countOf({ ordinary, critical }: Hits): number {
  return ordinary + critical;
}

export function chanceOfRank(value: number, event: (rank: number) => boolean): number {
  let faces = 0;
  for (let face = 1; face <= D20; face++) if (event(rankOf(face, value))) faces++;
  return faces / D20;
}

function combinations(count: number, chosen: number): number {
  return chosen === 0 ? 1 : (combinations(count - 1, chosen - 1) * count) / chosen;
}

/** The hits that a pool has left against an enemy's best rank. Every count is listed, even one that cannot happen. */
export function hitsAgainst({ value, dice }: DicePool, best: number): Odds<Hits> {
  const crit = chanceOfRank(value, (rank) => rank > best && isCritical(rank));
  const plain = chanceOfRank(value, (rank) => rank > best && !isCritical(rank));
  const miss = chanceOfRank(value, (rank) => rank <= best);
  const odds: Outcome<Hits>[] = [];
  for (let critical = 0; critical <= dice; critical++)
    for (let ordinary = 0; ordinary + critical <= dice; ordinary++) {
      const orders = combinations(dice, critical) * combinations(dice - critical, ordinary);
      const chance = orders * crit ** critical * plain ** ordinary * miss ** (dice - critical - ordinary);
      odds.push({ value: { ordinary, critical }, chance });
    }
  return odds;
}

const knownOdds = new Map<string, Odds<Hits>>();

/** The hits that a pool wins with. With no enemy pool it is a Normal Roll. */
export function winningOdds(own: DicePool, ...enemies: DicePool[]): Odds<Hits> {
  return entryOf(knownOdds, [own, ...enemies].map(({ value, dice }) => `${dice}@${value}`).join(), () => {
    const atMost = (best: number): number =>
      best < 0
        ? 0
        : enemies.reduce((all, { value, dice }) => all * chanceOfRank(value, (rank) => rank <= best) ** dice, 1);
    const bests = range(CRITICAL + 1).map((best) => ({ value: best, chance: atMost(best) - atMost(best - 1) }));
    const odds = followed(
      bests.filter(({ chance }) => chance > 0),
      (best) => hitsAgainst(own, best),
    );
    return merged(odds, ({ ordinary, critical }) => critical * (own.dice + 1) + ordinary);
  });
}

export function chanceToWin(own: DicePool, enemy: DicePool = NO_POOL): number {
  return chanceThat(winningOdds(own, enemy), (hits) => countOf(hits) > 0);
}

export function withModifiers(test: Test | undefined, modifiers: Modifier[]): Test | undefined {
  return test && { ...test, modifiers: [...test.modifiers, ...modifiers] };
}
