// Who may be shot at, what it takes to hit them, and who else is in danger.

import { baseRadius } from '../../../../battlefield/geometry/body';
import { baseDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { lineOfFireGap } from '../../../../battlefield/sight/sightlines';
import { middleOf } from '../../../../battlefield/sight/silhouettes';
import { ductwaysOf, type Fixture } from '../../../../battlefield/terrain/fixtures';
import { certain, evenly, followed, happens, type Odds } from '../../../../dice/odds';
import type { Modifier } from '../../../../engine/facts';
import { modifier, when } from '../../../../kit/modifiers';
import type { Shot } from '../../abilities/hooks';
import type { Model, View } from '../../state';
import { atLeast, type Check, chanceOf, FACES, needOf } from '../checks';
import {
  abilitiesOf,
  areWithin,
  bodyOf,
  checkOf,
  distanceBetween,
  enemiesOf,
  engagedWith,
  isEngaged,
  isInjured,
  isStanding,
  nearestFirst,
  othersOf,
} from '../models';
import { coverOf, isInArc, seenWith } from '../sight';
import { isWithin, terrainIn } from '../table';
import { isBlast, isFlame, mostFirepower, type Weapon } from '../weapons';
import type { HitSource } from './hits';

export type FireMode = 'shoot' | 'blind-fire' | 'ductway';

/** A ranged attack as it is declared: at a fighter, a door or a spot. */
export interface RangedAttack {
  /** Facing the way that it will when it fires. */
  shooter: Model;
  mode: FireMode;
  /** A second one is a second Pistol. */
  weapons: readonly [Weapon, ...Weapon[]];
  /** Firepower dice. */
  dice: number;
  isAimed: boolean;
  /** From the action that it is part of. */
  modifiers?: Modifier[];
  /** Its action names the target, so target priority does not apply. */
  isAnswering?: boolean;
  /** The shot of a second Pistol that has a target of its own. */
  next?: RangedAttack;
  target?: Model;
  door?: Fixture;
  /** What it is aimed at. */
  at: Point;
}

export interface ToHit {
  check: Check;
  inches: number;
  isShort: boolean;
  isBeyond: boolean;
  /** It takes a 6, and then this check, which has no modifiers. */
  second?: Check;
  /** A check that comes first, and what it takes to hit if that is passed. */
  steadying?: { check: Check; toHit: ToHit };
}

/** Distances that differ by less than this are a tie. */
export const TOLERANCE = 0.005;

export function rangeTo(view: View, shooter: Model, at: Point): number {
  const body = bodyOf(view, shooter);
  return baseDistance(body, { at, facing: 0, shape: { kind: 'cylinder', radius: 0, height: 0 } });
}

/** The far mouth of each ductway that a fighter is next to. */
export function farMouths(view: View, fighter: Model): { near: Fixture; far: Fixture }[] {
  return ductwaysOf(terrainIn(view))
    .flatMap(({ mouths: [one, other] }) => [
      { near: one, far: other },
      { near: other, far: one },
    ])
    .filter(({ near }) => isAtMouth(view, fighter, near, 1));
}

export function isAtMouth(view: View, fighter: Model, mouth: Fixture, inches: number): boolean {
  const body = bodyOf(view, fighter);
  const turned = (mouth.facing * Math.PI) / 180;
  const ahead = (body.at.x - mouth.at.x) * Math.sin(turned) + (body.at.y - mouth.at.y) * Math.cos(turned);
  return ahead > baseRadius(body.shape) / 2 && isWithin(view, body, mouth, inches);
}

export function mouthTowards(view: View, shooter: Model, target: Model): Fixture | undefined {
  return farMouths(view, shooter).find(({ far }) => isAtMouth(view, target, far, 1))?.far;
}

/** Why an enemy is not an eligible target. */
export function targetFault(
  view: View,
  { shooter, mode, weapons }: Pick<RangedAttack, 'shooter' | 'mode'> & Partial<Pick<RangedAttack, 'weapons'>>,
  target: Model,
): string | undefined {
  if (mode === 'ductway') return mouthTowards(view, shooter, target) ? undefined : 'Not within 1" of the far mouth.';
  const cover = coverOf(seenWith(view, weapons?.[0]), shooter, target);
  if (cover === 'unseen') return 'Out of sight.';
  if (mode === 'shoot' && !isInArc(bodyOf(view, shooter), bodyOf(view, target))) return 'Outside the vision arc.';
  if (!isStanding(target) && cover !== 'open') return 'Hiding: Prone and in cover.';
  return abilitiesOf(view, target)
    .flatMap(({ hides }) =>
      hides ? (weapons ?? []).map((weapon) => hides(target, weapon, distanceBetween(view, shooter, target))) : [],
    )
    .find(Boolean);
}

/** What the weapon's traits and the target's abilities add. */
function addedTo(view: View, shot: Shot): Modifier[] {
  const { weapon, target } = shot;
  return [
    ...weapon.traits.flatMap(({ shotModifiers }) => shotModifiers?.(view, shot) ?? []),
    ...(target
      ? abilitiesOf(view, target).flatMap(({ targetModifiers }) => targetModifiers?.(view, { ...shot, target }) ?? [])
      : []),
  ];
}

/** What it takes to hit a fighter, or without one the attack's spot. */
export function toHitOf(view: View, attack: RangedAttack, weapon: Weapon, target: Model | undefined): ToHit {
  const { shooter, mode } = attack;
  const inches = target ? distanceBetween(view, shooter, target) : rangeTo(view, shooter, attack.at);
  const about = { label: `To hit, ${weapon.name}`, rule: weapon.setBy.isThrown?.id ?? 'hit-roll' };
  const plain = checkOf(view, shooter, 'bs', about);
  if (mode === 'ductway')
    return {
      check: { ...plain, rule: 'fire-through-ductway', stat: 'Ductway', base: 5 },
      inches,
      isShort: true,
      isBeyond: false,
    };
  const isShort = inches <= weapon.short + TOLERANCE && weapon.short > 0;
  const cover = target ? coverOf(seenWith(view, weapon), shooter, target) : 'open';
  const { coverRelief, setBy } = weapon;
  const modifiers = [
    ...plain.modifiers,
    ...modifier('accuracy', weapon.accuracy[isShort ? 0 : 1]),
    ...when(attack.isAimed, 'aim', 1),
    ...when(mode === 'blind-fire', 'blind-fire', -2),
    ...when(attack.weapons.length > 1, 'twin-pistols', weapon.twinModifier ?? 0),
    ...when(cover === 'partial', 'partial-cover', -1),
    ...when(cover === 'full', 'full-cover', -2),
    ...modifier(setBy.coverRelief?.id ?? '', cover !== 'open' && coverRelief),
    ...when(target !== undefined && isEngaged(view, target), 'engaged-target', -1),
    ...when(target !== undefined && !isStanding(target) && !isShort, 'prone-target', -1),
    ...(attack.modifiers ?? []),
    ...addedTo(view, { attack, weapon, target, isShort, isInOpen: cover === 'open' }),
  ];
  const isBeyond = inches > weapon.long + TOLERANCE && !isBlast(weapon);
  const toHitWith = (more: Modifier[]): ToHit => {
    const check = { ...plain, modifiers: [...modifiers, ...more] };
    const second = needOf(check) > 6 ? { ...plain, rule: 'improbable-shot' } : undefined;
    return { check, inches, isShort, isBeyond, second };
  };
  const [first] = weapon.traits.flatMap(({ steadyingCheck }) => steadyingCheck?.(view, attack) ?? []);
  return { ...toHitWith([]), steadying: first && { check: first, toHit: toHitWith(modifier(first.rule, 1)) } };
}

function difficultyOf({ check, isBeyond }: ToHit): number {
  return isBeyond ? Infinity : needOf(check);
}

/** The natural roll of a hit, or 0 for a miss. */
export function hitRollOdds({ steadying, ...toHit }: ToHit): Odds<number> {
  if (steadying)
    return followed(happens(chanceOf(steadying.check)), (passed) => hitRollOdds(passed ? steadying.toHit : toHit));
  const naturals = FACES.filter((face) => face >= needOf(toHit.second ?? toHit.check));
  return followed(happens(hitChanceOf(toHit)), (hits) => (hits ? evenly(naturals) : certain(0)));
}

export function hitChanceOf({ check, isBeyond, second, steadying }: ToHit): number {
  const plain = isBeyond ? 0 : atLeast(needOf(second ?? check)) / (second ? 6 : 1);
  return steadying ? plain + chanceOf(steadying.check) * (hitChanceOf(steadying.toHit) - plain) : plain;
}

/** The closest eligible enemies, if it takes a Cool check to shoot past them. */
export function closerTargetsOf(view: View, attack: RangedAttack): Model[] {
  const { shooter, target, weapons } = attack;
  if (!target || attack.mode === 'ductway' || attack.isAnswering || isFlame(weapons[0]) || weapons[0].ignoresPriority)
    return [];
  const rangeOf = (enemy: Model): number => distanceBetween(view, shooter, enemy);
  const nearer = enemiesOf(view, shooter).filter(
    (enemy) => !isInjured(enemy) && rangeOf(enemy) < rangeOf(target) - TOLERANCE && !targetFault(view, attack, enemy),
  );
  const least = Math.min(...nearer.map(rangeOf));
  const closest = nearer.filter((enemy) => rangeOf(enemy) <= least + TOLERANCE);
  const strengthNeed = (enemy: Model): number => difficultyOf(toHitOf(view, attack, weapons[0], enemy));
  return closest.some((enemy) => strengthNeed(target) < strengthNeed(enemy)) ? [] : closest;
}

export function priorityCheck(view: View, shooter: Model): Check {
  return checkOf(view, shooter, 'cl', { label: 'Target priority', rule: 'target-priority' });
}

/** Who a miss may hit, nearest to the shooter first. */
export function bystandersOf(view: View, shooter: Model, target: Model): Model[] {
  const [from, to] = [middleOf(bodyOf(view, shooter)), middleOf(bodyOf(view, target))];
  const isAtRisk = (other: Model): boolean => {
    if (engagedWith(view, target).some(({ id }) => id === other.id)) return true;
    const { gap, share } = lineOfFireGap(from, to, bodyOf(view, other));
    return gap <= 1 && share > 0 && share < 1 && coverOf(view, shooter, other) !== 'unseen';
  };
  const others = othersOf(view, shooter).filter(({ id }) => id !== target.id);
  return nearestFirst(view, shooter, others.filter(isAtRisk));
}

/** The enemies that a burst's later hits may go to. */
export function neighboursOf(view: View, attack: RangedAttack, weapon: Weapon, target: Model): Model[] {
  const strengthNeed = (enemy: Model): number => difficultyOf(toHitOf(view, attack, weapon, enemy));
  return enemiesOf(view, attack.shooter).filter(
    (enemy) =>
      enemy.id !== target.id &&
      areWithin(view, target, enemy, 3) &&
      !targetFault(view, attack, enemy) &&
      strengthNeed(enemy) <= strengthNeed(target),
  );
}

export function shotSource(view: View, { shooter, mode, at }: RangedAttack, weapon: Weapon, target: Model): HitSource {
  const isShort = mode === 'ductway' || (weapon.short > 0 && distanceBetween(view, shooter, target) <= weapon.short);
  const delivery = isFlame(weapon) && mode !== 'ductway' ? 'flame' : 'shot';
  return { weapon, delivery, attacker: shooter.id, from: shooter.at, towards: at, isShort };
}

export function diceOf({ dice }: RangedAttack, weapon: Weapon): number {
  return Math.min(dice, mostFirepower(weapon));
}
