// The exact chances of a ranged attack.

import { FACES, sum } from '../procedures/dice';
import { hitOnDoor } from '../procedures/doors';
import { diceOf, shotSource, withinRange } from '../procedures/shooting';
import { blastedBy, blastSource, scorchedBy } from '../procedures/templates';
import { type Arm, burstOf, has, scoresFirepower } from '../queries/arms';
import { hitsOn, woundNeed } from '../queries/hits';
import { hitChanceOf, hitRollsOf, prospectOf, type Volley } from '../queries/targeting';
import type { Model, View } from '../state';
import { firepowerSpread, harmFrom, type Landings, type Spread, severityOf, withLandings } from './wounds';

function landingsOf(view: View, volley: Volley, arm: Arm, target: Model): Landings {
  const rolls = hitRollsOf(prospectOf(view, volley, arm, target));
  const hitOn = hitsOn(view, shotSource(view, volley, arm, target), target);
  const counts: Spread<number> = scoresFirepower(arm) ? firepowerSpread(diceOf(volley, arm)) : [[1, 1]];
  const hits = rolls.flatMap(
    ([natural, chance]): Landings =>
      counts.map(([count, share]) => [Array(count).fill(hitOn(natural)), chance * share]),
  );
  return [...hits, [[], 1 - sum(rolls.map(([, chance]) => chance))]];
}

/** With every hit on the target. */
export function landingsOfShot(view: View, volley: Volley, target: Model): Landings {
  const none: Landings = [[[], 1]];
  return volley.arms.reduce((sofar, arm) => withLandings(view, sofar, landingsOf(view, volley, arm, target)), none);
}

/** Who a flame catches, or a blast that lands where it is aimed. */
export function caughtByVolley(view: View, volley: Volley): Model[] {
  const [arm] = volley.arms;
  return has(arm, 'template') ? scorchedBy(view, volley) : blastedBy(view, arm, volley.at);
}

/** On one who is caught by a flame, or by a blast that lands where it is aimed. */
export function landingsIfCaught(view: View, volley: Volley, victim: Model): Landings {
  const [arm] = volley.arms;
  if (has(arm, 'template')) return [[[hitsOn(view, shotSource(view, volley, arm, victim), victim)(0)], 1]];
  const prospect = prospectOf(view, volley, arm, volley.target);
  const hitOn = hitsOn(view, { ...blastSource(arm, volley.at, volley.shooter.id), isShort: prospect.isShort }, victim);
  const rolls = hitRollsOf(prospect);
  const landings = rolls.flatMap(
    ([natural]): Landings => FACES.map((pushRoll) => [[{ ...hitOn(natural), pushRoll }], 1 / 6 / rolls.length]),
  );
  return withLandings(view, [[[], 1]], landings);
}

/** Being Pinned costs a fighter an action, which is worth something even when it is not hurt. */
const PINNING = 0.1;

function worthOf(view: View, volley: Volley): number {
  const { arms, target, door, shooter } = volley;
  const [arm] = arms;
  if (door) return (7 - woundNeed(arm.strength, hitOnDoor(arm, '').toughness)) * arm.damage;
  const lands = has(arm, 'template') ? 1 : hitChanceOf(prospectOf(view, volley, arm, target));
  if (!has(arm, 'template') && burstOf(arm) === undefined)
    return target ? severityOf(harmFrom(view, target, landingsOfShot(view, volley, target))) + PINNING * lands : 0;
  const gainFrom = (victim: Model): number =>
    (severityOf(harmFrom(view, victim, landingsIfCaught(view, volley, victim))) + PINNING) *
    (victim.side === shooter.side ? -2 : 1);
  return lands * sum(caughtByVolley(view, volley).map(gainFrom));
}

/** A rough worth, to preselect a weapon. What may run out for good, or blow up, has to be much better. */
export function promiseOfVolley(view: View, volley: Volley): number {
  const { traits } = volley.arms[0];
  const thrift = traits.some((trait) => trait.backfires) ? 0.3 : traits.some((trait) => trait.neverReloads) ? 0.6 : 1;
  return thrift * worthOf(view, withinRange(view, volley));
}
