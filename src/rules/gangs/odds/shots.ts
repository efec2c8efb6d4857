// The exact chances of a ranged attack.

import { sum } from 'es-toolkit';
import { type Spread, severityOf } from '../procedures/combat/wound-odds';
import { FACES } from '../queries/checks';
import { hitsOn, woundNeed } from '../queries/combat/hits';
import { diceOf, hitChanceOf, hitRollsOf, type RangedAttack, shotSource, toHitOf } from '../queries/combat/targeting';
import { blastSource, caughtByAttack, withinRange } from '../queries/combat/templates';
import { hitOnDoor } from '../queries/doors';
import { coversArea, isFlame, scoresFirepower, type Weapon } from '../queries/weapons';
import type { Model, View } from '../state';
import { firepowerSpread, harmFrom, type Landings, withLandings } from './wounds';

function landingsOf(view: View, attack: RangedAttack, weapon: Weapon, target: Model): Landings {
  const rolls = hitRollsOf(toHitOf(view, attack, weapon, target));
  const hitOn = hitsOn(view, shotSource(view, attack, weapon, target), target);
  const counts: Spread<number> = scoresFirepower(weapon) ? firepowerSpread(diceOf(attack, weapon)) : [[1, 1]];
  const hits = rolls.flatMap(
    ([natural, chance]): Landings =>
      counts.map(([count, share]) => [Array(count).fill(hitOn(natural)), chance * share]),
  );
  return [...hits, [[], 1 - sum(rolls.map(([, chance]) => chance))]];
}

/** With every hit on the target. */
export function landingsOfShot(view: View, attack: RangedAttack, target: Model): Landings {
  const none: Landings = [[[], 1]];
  return attack.weapons.reduce(
    (sofar, weapon) => withLandings(view, sofar, landingsOf(view, attack, weapon, target)),
    none,
  );
}

/** On one who is caught by a flame, or by a blast that lands where it is aimed. */
export function landingsIfCaught(view: View, attack: RangedAttack, victim: Model): Landings {
  const [weapon] = attack.weapons;
  if (isFlame(weapon)) return [[[hitsOn(view, shotSource(view, attack, weapon, victim), victim)(0)], 1]];
  const toHit = toHitOf(view, attack, weapon, attack.target);
  const hitOn = hitsOn(view, { ...blastSource(weapon, attack.at, attack.shooter.id), isShort: toHit.isShort }, victim);
  const rolls = hitRollsOf(toHit);
  const landings = rolls.flatMap(
    ([natural]): Landings => FACES.map((pushRoll) => [[{ ...hitOn(natural), pushRoll }], 1 / 6 / rolls.length]),
  );
  return withLandings(view, [[[], 1]], landings);
}

/** Being Pinned costs a fighter an action, which is worth something even when it is not hurt. */
const PINNING = 0.1;

function worthOf(view: View, attack: RangedAttack): number {
  const { weapons, target, door, shooter } = attack;
  const [weapon] = weapons;
  if (door) return (7 - woundNeed(weapon.strength, hitOnDoor(weapon, '').toughness)) * weapon.damage;
  const lands = isFlame(weapon) ? 1 : hitChanceOf(toHitOf(view, attack, weapon, target));
  if (!coversArea(weapon))
    return target ? severityOf(harmFrom(view, target, landingsOfShot(view, attack, target))) + PINNING * lands : 0;
  const gainFrom = (victim: Model): number =>
    (severityOf(harmFrom(view, victim, landingsIfCaught(view, attack, victim))) + PINNING) *
    (victim.side === shooter.side ? -2 : 1);
  return lands * sum(caughtByAttack(view, attack).map(gainFrom));
}

/** A rough worth, to preselect a weapon. What may run out for good, or blow up, has to be much better. */
export function ratingOfShot(view: View, attack: RangedAttack): number {
  const { backfireSave, neverReloads } = attack.weapons[0];
  const thrift = backfireSave ? 0.3 : neverReloads ? 0.6 : 1;
  return thrift * worthOf(view, withinRange(view, attack));
}
