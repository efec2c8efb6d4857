// The exact chances of what hits do to one fighter. The rules use them to put the best answer first.

import { sum } from 'es-toolkit';
import { atLeast, chanceOf, FACES } from '../../queries/checks';
import { damageOn, type Hit, injuryDice, substituteOf, toughnessNeed, woundNeed } from '../../queries/combat/hits';
import { isInjured, toughnessOf } from '../../queries/models';
import type { Model, View } from '../../state';
import type { Injury } from '../dice';

export interface Health {
  wounds: number;
  /** Nothing is left of a fighter that is Out of Action. */
  toughness: number;
  isInjured: boolean;
}

/** Things that may be, each with its chance. */
export type Spread<T> = [T, number][];

export const OUT: Health = { wounds: 0, toughness: 0, isInjured: true };

export function healthOf(view: View, fighter: Model): Health {
  return { wounds: fighter.wounds, toughness: toughnessOf(view, fighter), isInjured: isInjured(fighter) };
}

/** Follows each possibility on to its own, and joins those that come out the same. */
export function branch<A, B>(spread: Spread<A>, next: (item: A) => Spread<B>, keyOf: (item: B) => unknown): Spread<B> {
  const joined = new Map<unknown, [B, number]>();
  for (const [item, chance] of spread) {
    if (chance === 0) continue;
    for (const [result, share] of next(item)) {
      const key = keyOf(result);
      joined.set(key, [result, (joined.get(key)?.[1] ?? 0) + chance * share]);
    }
  }
  return [...joined.values()];
}

export function branchHealth<A>(spread: Spread<A>, next: (item: A) => Spread<Health>): Spread<Health> {
  return branch(spread, next, (health) => health.wounds * 64 + health.toughness * 2 + Number(health.isInjured));
}

function hurt(health: Health, cuts: number, isSerious: boolean): Health {
  const toughness = health.toughness - cuts;
  return toughness <= 0 ? OUT : { ...health, toughness, isInjured: health.isInjured || isSerious };
}

function withInjury(health: Health, injury: Injury): Health {
  return injury === 'out-of-action' ? OUT : hurt(health, Number(injury === 'flesh-wound'), injury === 'serious-injury');
}

function afterInjuryDice(health: Health, hit: Hit, dice: number): Spread<Health> {
  if (dice === 0) return [[health, 1]];
  if (hit.isFatal) return [[OUT, 1]];
  const crushes = hit.pulverises ? atLeast(toughnessNeed(hit)) : 0;
  const spread: Spread<Health> = [[OUT, 1 - (5 / 6) ** dice]];
  for (let cuts = 0, ways = 1; cuts <= dice; ways = (ways * (dice - cuts)) / (cuts + 1), cuts++) {
    const chance = ways * (1 / 3) ** cuts * (1 / 2) ** (dice - cuts);
    const worsened = cuts > 0 ? crushes : 0;
    spread.push([hurt(health, cuts, cuts < dice), chance * (1 - worsened)]);
    if (worsened > 0) spread.push([hurt(health, cuts - 1, true), chance * worsened]);
  }
  return spread;
}

function afterWound(health: Health, hit: Hit, damage: number): Spread<Health> {
  const results = substituteOf(hit)?.odds(hit);
  if (!results) {
    const wounds = Math.max(0, health.wounds - damage);
    return afterInjuryDice({ ...health, wounds }, hit, injuryDice(health.wounds, damage));
  }
  const spread = results.map(([injury, chance]): [Health, number] => [withInjury(health, injury), chance]);
  return [...spread, [health, 1 - sum(results.map(([, chance]) => chance))]];
}

function afterWoundRoll(spread: Spread<Health>, hit: Hit): Spread<Health> {
  const gets = 1 - (hit.save ? chanceOf(hit.save) : 0);
  const onSix = hit.woundRolls === 'none' ? 0 : gets / 6;
  const onLess = gets * (hit.woundRolls === 'none' ? 1 : atLeast(woundNeed(hit.strength, hit.toughness))) - onSix;
  const damages: Spread<number | undefined> = [
    [undefined, 1 - onSix - onLess],
    [hit.damage, onLess],
    [damageOn(hit, 6), onSix],
  ];
  return branchHealth(spread, (health) =>
    branchHealth(damages, (damage) =>
      damage === undefined || health === OUT ? [[health, 1]] : afterWound(health, hit, damage),
    ),
  );
}

export function afterHit(spread: Spread<Health>, hit: Hit): Spread<Health> {
  if (hit.isHarmless) return spread;
  if (hit.woundRolls !== 'd6') return afterWoundRoll(spread, hit);
  let running = spread;
  const each = FACES.map((): [Spread<Health>, number] => {
    running = afterWoundRoll(running, hit);
    return [running, 1 / 6];
  });
  return branchHealth(each, (result) => result);
}

export interface Harm {
  unhurt: number;
  /** It loses Wounds and nothing more. */
  wounded: number;
  fleshWound: number;
  serious: number;
  out: number;
}

/** The worst that has newly happened. */
export function harmOf(before: Health, spread: Spread<Health>): Harm {
  const harm: Harm = { unhurt: 0, wounded: 0, fleshWound: 0, serious: 0, out: 0 };
  const kindOf = (after: Health): keyof Harm => {
    if (after.toughness === 0) return 'out';
    if (after.isInjured && !before.isInjured) return 'serious';
    if (after.toughness < before.toughness) return 'fleshWound';
    return after.wounds < before.wounds ? 'wounded' : 'unhurt';
  };
  for (const [after, chance] of spread) harm[kindOf(after)] += chance;
  return harm;
}

/** One number for how bad it is, to put the best weapon first. */
export function severityOf({ wounded, fleshWound, serious, out }: Harm): number {
  return 0.3 * wounded + 0.4 * fleshWound + 0.8 * serious + out;
}

export function severityOfHit(health: Health, hit: Hit): number {
  return severityOf(harmOf(health, afterHit([[health, 1]], hit)));
}
