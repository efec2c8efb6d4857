// Quick estimates of attacks, from the exact worth of a single hit.

import { clamp, sumBy } from 'es-toolkit';
import { stepFrom } from '../../../battlefield/geometry/arcs';
import { derivedFrom, entryOf } from '../../../battlefield/memo';
import { perModel } from '../../../kit/memory';
import type { LineOfFire } from '../../../kit/strategy';
import { harmAnywhere } from '../odds/harm';
import { atLeast } from '../queries/checks';
import { hitsOn, typicalHit } from '../queries/combat/hits';
import { loadoutsOf } from '../queries/combat/melee';
import { FLAME_LENGTH } from '../queries/combat/templates';
import { isPosted } from '../queries/missions';
import { isEngaged, isInjured, isStanding, statsOf, toughnessOf, unitOf } from '../queries/models';
import {
  isBlast,
  isFlame,
  isRanged,
  magazineOf,
  mostFirepower,
  scoresFirepower,
  type Weapon,
  weaponsOf,
} from '../queries/weapons';
import type { Model, View } from '../state';
import type { Unit } from '../state/force';
import type { Combatant } from './combatants';
import { shareOfHarm } from './worth';

/** The mean of a Firepower die. */
const FIREPOWER_HITS = 5 / 3;

const sharesKnown = derivedFrom((_: Weapon) => derivedFrom((_: Unit) => new Map<string, number>()));

/** The share of a fighter's worth that one hit from in front takes. */
export function shareOfHit(view: View, weapon: Weapon, fighter: Model): number {
  const { wounds, posture, burning, concussed, side, spent } = fighter;
  const key = [
    wounds,
    toughnessOf(view, fighter),
    posture,
    burning,
    concussed,
    spent,
    view.state.sides[side].umpireBonus,
  ];
  return entryOf(sharesKnown(weapon)(unitOf(view, fighter)), String(key), () => {
    // To the odds, anyone who is off the table is Out of Action, and this may be asked during deployment.
    const target: Model = { ...fighter, status: 'on-table' };
    const hit = hitsOn(view, { weapon, delivery: 'shot', from: stepFrom(target.at, target.facing, 3) }, target)(0);
    return (1 - atLeast(hit.field?.need ?? 7)) * shareOfHarm(target, harmAnywhere(view, target, hit));
  });
}

/** Being Pinned costs an action, and a place in an objective's count if there is no turn left to stand up in. */
export function shareOfPin(view: View, target: Model): number {
  if (!isStanding(target) || isEngaged(view, target)) return 0;
  return !target.ready && isPosted(view, target) ? 0.3 : 0.06;
}

/** Later hits find less left to take. */
const diminished = (share: number): number => share / (1 + share / 3);

export function shareOfHits(view: View, weapon: Weapon, target: Model): number {
  const hits = scoresFirepower(weapon) ? mostFirepower(weapon) * FIREPOWER_HITS : 1;
  const once = shareOfHit(view, weapon, target);
  return (hits > 1 ? diminished(hits * once) : once) + (typicalHit(weapon).pins ? shareOfPin(view, target) : 0);
}

function isGun(weapon: Weapon): boolean {
  return isRanged(weapon) && !weapon.onLanding && !weapon.backfireSave;
}

export function gunsOf(view: View, fighter: Model): Weapon[] {
  if (statsOf(view, fighter).bs === null) return [];
  return weaponsOf(view, fighter).filter((weapon) => isGun(weapon) && magazineOf(fighter, weapon) === 'loaded');
}

export function rangeOf(weapon: Weapon): number {
  return isFlame(weapon) ? FLAME_LENGTH - 0.5 : weapon.long;
}

/** `cover` is 0, 1 or 2. A Blast is aimed at the floor, where cover does not count. */
export function hitChanceAt(weapon: Weapon, skill: number, inches: number, cover: number): number {
  if (inches > rangeOf(weapon)) return 0;
  if (isFlame(weapon)) return 1;
  const need = skill - weapon.accuracy[inches <= weapon.short ? 0 : 1] + (!isBlast(weapon) ? cover : cover / 2);
  return need > 6 ? atLeast(skill) / 6 : atLeast(Math.max(2, need));
}

/** What one fighter can do to another, wherever the two may stand. */
export interface ThreatMatchup {
  skill: number;
  guns: { weapon: Weapon; share: number }[];
  /** The share that a Fight takes, the free Coup de Grace included, and that a Charge does. */
  fight: number;
  charge: number;
}

/** Those who go down in close combat are mostly finished off. */
const FINISHING = 1.3;

const loadouts = perModel((view: View, fighter: Model) => ({
  fight: loadoutsOf(view, fighter, 'fight'),
  charge: loadoutsOf(view, fighter, 'charge'),
}));

const matchups = perModel((view: View, { attacker, target }: { id: string; attacker: Model; target: Model }) => {
  const { ws, bs } = statsOf(view, attacker);
  const shareOfDie = (weapon: Weapon | undefined): number =>
    weapon && !weapon.backfireSave
      ? FINISHING *
        atLeast(Math.max(2, ws - (weapon.closeCombat === 'strikes' ? weapon.accuracy[1] : 0))) *
        shareOfHit(view, weapon, target)
      : 0;
  const bestIn = (kind: 'fight' | 'charge'): number =>
    diminished(Math.max(...loadouts(view, attacker)[kind].map(({ dice }) => sumBy(dice, shareOfDie))));
  const guns = gunsOf(view, attacker).map((weapon) => ({ weapon, share: shareOfHits(view, weapon, target) }));
  const [fight, charge] = isInjured(target) ? [1, 1] : [bestIn('fight'), bestIn('charge')];
  return { skill: bs ?? 7, guns, fight: Math.min(1, fight), charge: Math.min(1, charge) };
});

export function matchupOf(view: View, attacker: Model, target: Model): ThreatMatchup {
  return matchups(view, { id: `${attacker.id} ${target.id}`, attacker, target });
}

export function shareOfShot({ guns, skill }: ThreatMatchup, inches: number, cover: number): number {
  let best = 0;
  for (const { weapon, share } of guns) best = Math.max(best, share * hitChanceAt(weapon, skill, inches, cover));
  return best;
}

/** Of a shot or a Charge at someone who is out of sight, and so needs a move round the corner first. */
const ROUND_A_CORNER = 0.25;
/** A Charge is often held back for fear of the blows that come back. */
const CHARGE_LIKELIHOOD = 0.7;

function threatBetween(view: View, attacker: Model, target: Model, matchup: ThreatMatchup, line: LineOfFire): number {
  const { inches, sight, rise } = line;
  const { m } = statsOf(view, attacker);
  const way = inches + 2 * Math.abs(rise);
  const arrives = isStanding(attacker) ? clamp((m + 3.5 - way) / 3, 0, 1) : 0;
  const charge = CHARGE_LIKELIHOOD * arrives * matchup.charge;
  if (sight === 'none')
    return (
      ROUND_A_CORNER * Math.max(charge, inches < 3 * m && !isInjured(target) ? shareOfShot(matchup, inches, 1) : 0)
    );
  if (sight === 'cover' && isInjured(target)) return charge;
  const cover = sight === 'cover' ? 1.4 : 0;
  const closer = isStanding(attacker) ? 0.7 * shareOfShot(matchup, Math.max(0, inches - m), cover) : 0;
  const hides = sight === 'cover' && !isStanding(target) && target.side !== view.state.turn ? 0.4 : 1;
  return Math.max(charge, hides * Math.max(closer, shareOfShot(matchup, inches, cover)));
}

export function threatOf(view: View, attacker: Combatant, target: Combatant, line: LineOfFire): number {
  if (attacker.readiness === 0) return 0;
  const matchup = attacker.matchups.get(target.id) ?? matchupOf(view, attacker.fighter, target.fighter);
  attacker.matchups.set(target.id, matchup);
  return attacker.readiness * threatBetween(view, attacker.fighter, target.fighter, matchup, line);
}
