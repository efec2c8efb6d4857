// The exact chances of an attack's hits.
import { sum } from 'es-toolkit';
import { certain, evenly, followed, happens, mapped } from '../../../dice/odds';
import { fendOff } from '../procedures/combat/melee';
import { resultsOf, severityOf } from '../procedures/combat/wound-odds';
import { firepowerOdds } from '../procedures/dice';
import { allHits, type Hit, type HitOdds, hitsOn, mergedHits, woundNeed } from '../queries/combat/hits';
import { blowOdds, type MeleeAttack } from '../queries/combat/melee';
import { hitChanceOf, hitRollOdds, type RangedAttack, shotSource, toHitOf } from '../queries/combat/targeting';
import { blastSource, caughtByAttack, withinRange } from '../queries/combat/templates';
import { hitOnDoor } from '../queries/doors';
import { coversArea, isFlame, scoresFirepower, type Weapon } from '../queries/weapons';
import type { Model, View } from '../state';
import { roughHarmFrom } from './harm';

/** Rapid Fire makes a hit as many as its Firepower dice show. */
function withFirepower(hit: Hit, dice: number, extra = hit): HitOdds {
  return mapped(firepowerOdds(hit.weapon, dice), (count) => [hit, ...Array<Hit>(count - 1).fill(extra)]);
}

/** With every hit on the target. */
export function hitsOfShot(view: View, attack: RangedAttack, target: Model): HitOdds {
  const hitsOf = (weapon: Weapon): HitOdds => {
    const source = shotSource(view, attack, weapon, target);
    const hitOn = hitsOn(view, source, target);
    const extraOn = scoresFirepower(weapon) ? hitsOn(view, { ...source, isExtra: true }, target) : hitOn;
    const rolls = hitRollOdds(toHitOf(view, attack, weapon, target));
    return followed(rolls, (natural) =>
      natural ? withFirepower(hitOn(natural), attack.dice, extraOn(natural)) : certain([]),
    );
  };
  return allHits(attack.weapons.map(hitsOf));
}

/** The blows aimed at one target, if it parries the most dangerous hits. */
export function hitsOfMelee(view: View, attack: MeleeAttack, target: Model): HitOdds {
  const blows = attack.blows.filter((blow) => blow.target.id === target.id);
  const rolled = allHits(blows.map((blow) => blowOdds(view, attack, blow)));
  const parried = followed(rolled, (hits) => resultsOf(view, (game) => fendOff(game, attack, target, hits)));
  if (!blows.some(({ weapon }) => scoresFirepower(weapon))) return mergedHits(parried);
  return followed(mergedHits(parried), (hits) => allHits(hits.map((hit) => withFirepower(hit, 1))));
}

/** On one who is caught by a flame, or by a blast that lands where it is aimed. */
export function hitsIfCaught(view: View, attack: RangedAttack, victim: Model): HitOdds {
  const [weapon] = attack.weapons;
  if (isFlame(weapon)) return certain([hitsOn(view, shotSource(view, attack, weapon, victim), victim)(0)]);
  const toHit = toHitOf(view, attack, weapon, attack.target);
  const source = { ...blastSource(weapon, attack.at, attack.shooter.id), isShort: toHit.isShort };
  const naturals = hitRollOdds(toHit).flatMap(({ value }) => value || []);
  return mergedHits(evenly(naturals.map(hitsOn(view, source, victim)).map((hit) => [hit])));
}

/** Being Pinned costs a fighter an action, which is worth something even when it is not hurt. */
const PINNING = 0.1;

function expectedHarm(view: View, attack: RangedAttack): number {
  const { weapons, target, door, shooter } = attack;
  const [weapon] = weapons;
  if (door) return (7 - woundNeed(weapon.strength, hitOnDoor(weapon, '').toughness)) * weapon.damage;
  const lands = isFlame(weapon) ? 1 : hitChanceOf(toHitOf(view, attack, weapon, target));
  if (!coversArea(weapon))
    return target ? severityOf(roughHarmFrom(view, target, hitsOfShot(view, attack, target))) + PINNING * lands : 0;
  const gainFrom = (victim: Model): number =>
    (severityOf(roughHarmFrom(view, victim, hitsIfCaught(view, attack, victim))) + PINNING) *
    (victim.side === shooter.side ? -2 : 1);
  return lands * sum(caughtByAttack(view, attack).map(gainFrom));
}

/** A rough worth, to preselect a weapon. What may run out for good, or blow up, has to be much better. */
export function ratingOfShot(view: View, attack: RangedAttack): number {
  const { backfireSave, neverReloads } = attack.weapons[0];
  const thrift = backfireSave ? 0.3 : neverReloads ? 0.6 : 1;
  return thrift * expectedHarm(view, withinRange(view, attack));
}

export function hitByChance(hit: Hit, chance: number): HitOdds {
  return mapped(happens(chance), (lands) => (lands ? [hit] : []));
}
