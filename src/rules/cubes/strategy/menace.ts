// Quick estimates of an attack from a place where nobody stands yet, as shares of the target's worth.
import { type Cube, cubeDistance, cubeHolding, sameCube } from '../../../battlefield/geometry/grid';
import { entryOf } from '../../../battlefield/memo';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import type { LineOfFire } from '../../../kit/strategy';
import { onTargetChance } from '../odds/chances';
import { contestOf } from '../odds/fate';
import { BASE_DICE, doubles, type Test, triples } from '../procedures/dice';
import type { Guard, Gun, Soldier } from './fighters';
import { CLIMB, indexOf } from './ways';

interface Tally {
  wins: number;
  doubles: number;
  /** The chance of each winning margin, by any win and by a triple. */
  margins: number[];
  triples: number[];
}

const tallies = new Map<number, Tally>();
const onTarget = new Map<number, number>();

function pool(base: number, need: number): Test {
  return { label: '', rule: '', base, need, modifiers: [] };
}

function keyOf(dice: number, need: number): number {
  return Math.max(1, dice) * 10 + need;
}

function tallyOf(dice: number, need: number, defence: number, survive: number): Tally {
  return entryOf(tallies, keyOf(dice, need) * 1000 + keyOf(defence, survive), () => {
    const tally: Tally = { wins: 0, doubles: 0, margins: [], triples: [] };
    for (const [[a, d], chance] of contestOf(pool(dice, need), pool(defence, survive))) {
      if (a <= d) continue;
      const margin = Math.min(a - d, 10);
      tally.wins += chance;
      tally.doubles += doubles(a, d) ? chance : 0;
      tally.margins[margin] = (tally.margins[margin] ?? 0) + chance;
      tally.triples[margin] = (tally.triples[margin] ?? 0) + (triples(a, d) ? chance : 0);
    }
    return tally;
  });
}

function damageOf(margins: readonly number[], ap: number, { armour, tough, life, injury, stake }: Guard): number {
  const absorbed = Math.max(0, armour - ap) + tough;
  let share = 0;
  for (let damage = 1; damage + absorbed < margins.length; damage++)
    share += (margins[damage + absorbed] ?? 0) * (damage >= life ? 1 : damage * injury);
  return share * stake;
}

/** Fire deals one more than its margin, which is as good as a point of Armour or Tough less. */
function scorchingOf(guard: Guard): number {
  return damageOf(tallyOf(BASE_DICE, 4, BASE_DICE, guard.need).margins, 0, { ...guard, tough: guard.tough - 1 });
}

function burstShare({ burst, ap, wounds, flames }: Gun, guard: Guard, cover: number): number {
  if (guard.ignoresBursts) return 0;
  const { wins, margins } = tallyOf(burst, 4, BASE_DICE + cover, guard.need);
  const damage = (wounds ? damageOf(margins, ap, guard) : 0) + (flames ? wins * scorchingOf(guard) : 0);
  // It takes both men of a crew.
  return damage * (guard.stake < 1 ? 2 : 1) + 0.7 * guard.pinning;
}

export function isOpenAbove(terrain: Terrain, { col, row, level }: Cube): boolean {
  return terrain.topCube(col, row).level <= level;
}

interface Line {
  distance: number;
  sight: LineOfFire['sight'];
  /** Dice: for the attacker's height, and the target's cover. */
  height: number;
  cover: number;
  isExposed: boolean;
}

function gunShare(gun: Gun, guard: Guard, { distance, sight, height, cover, isExposed }: Line): number {
  const { kind, need } = gun;
  if (distance < gun.nearest || distance > gun.farthest) return 0;
  if (kind === 'indirect' || kind === 'throw-grenade') {
    if (!isExposed && (kind === 'indirect' || sight === 'none')) return 0;
    const dice = gun.dice + height - Number(sight === 'none');
    return entryOf(onTarget, keyOf(dice, need), () => onTargetChance(pool(dice, need))) * burstShare(gun, guard, cover);
  }
  if (sight === 'none') return 0;
  const isClear = kind === 'shoot' && sight === 'clear' && cover === 0;
  const dice = gun.dice + height + (isClear ? 2 : 0) - (distance > gun.range ? 2 : 0);
  const tally = tallyOf(dice, need, BASE_DICE + cover, guard.need);
  if (gun.burst > 0) return tally.wins * burstShare(gun, guard, cover);
  const damage = damageOf(kind === 'shoot' ? tally.margins : tally.triples, gun.ap, guard);
  const shaking =
    kind === 'shoot'
      ? tally.doubles * guard.pinning
      : (tally.wins - tally.doubles) * guard.pinning + tally.doubles * guard.suppressing;
  return damage + (1 - damage) * (shaking + (gun.flames ? tally.wins * scorchingOf(guard) : 0));
}

/** Its best shot with the guns that `allows` lets it use. */
export function shotShare(
  attacker: Soldier,
  target: Soldier,
  sight: LineOfFire['sight'],
  allows: (gun: Gun) => boolean,
): number {
  if (attacker.guns.length === 0) return 0;
  const { terrain, cover, held } = attacker.field;
  const [from, to] = [cubeHolding(attacker.at), cubeHolding(target.at)];
  const index = indexOf(terrain, to);
  if (held.has(index)) return 0;
  const line = {
    distance: cubeDistance(from, to),
    sight,
    height: Number(from.level > to.level),
    cover: Number(cover.has(index)),
    isExposed: isOpenAbove(terrain, to),
  };
  let best = 0;
  for (const gun of attacker.guns) if (allows(gun)) best = Math.max(best, gunShare(gun, target.guard, line));
  return best;
}

/** What its blows take of the target, which defends with its better number. */
export function blowShare({ blade }: Soldier, target: Soldier, extraDice: number): number {
  if (!blade) return 0;
  const own = target.blade && target.blade.need <= target.guard.need ? target.blade : undefined;
  const { margins } = tallyOf(
    blade.dice + extraDice,
    blade.need,
    own?.dice ?? BASE_DICE,
    own?.need ?? target.guard.need,
  );
  return damageOf(margins, blade.ap, target.guard);
}

/** The same for a charge, less what it risks in return. */
export function chargeShare(attacker: Soldier, target: Soldier): number {
  const { blade, guard } = attacker;
  // A weapon crew has better things to do.
  if (!blade || (attacker.model.crew && attacker.guns.length > 0)) return 0;
  const reply = target.blade && tallyOf(target.blade.dice, target.blade.need, blade.dice + 2, blade.need);
  const risk = reply ? damageOf(reply.margins, target.blade?.ap ?? 0, guard) * attacker.worth : 0;
  return Math.max(0, blowShare(attacker, target, 2) - risk / target.worth);
}

/** Whether it can get there in so many steps, or with its whole activation by one Climb. */
export function reaches({ ways, walks, speed }: Soldier, from: Cube, to: Cube, steps: number): boolean {
  // Diagonals count a little extra, which is rounded away.
  return Math.floor(walks.steps(from, to)) <= steps || (steps === speed && speed > 1 && ways.steps(from, to) <= CLIMB);
}

/** Shares that are left for a target that it must first move to see, and for a gun that it must first reload. */
const [ROUND_THE_CORNER, UNLOADED] = [0.2, 0.4];

export function menaceOf(attacker: Soldier, target: Soldier, { sight }: LineOfFire): number {
  const [from, to] = [cubeHolding(attacker.at), cubeHolding(target.at)];
  const distance = cubeDistance(from, to);
  if (distance === 0) return attacker.vigour * blowShare(attacker, target, 0);
  if (attacker.isEngaged && attacker.at === attacker.model.at) return 0;
  let best = shotShare(attacker, target, sight, (gun) => gun.isReady);
  if (best === 0 && sight === 'none' && distance <= 4)
    best = ROUND_THE_CORNER * shotShare(attacker, target, 'cover', (gun) => gun.isReady && gun.kind !== 'indirect');
  if (best === 0 && attacker.model.crew) best = UNLOADED * shotShare(attacker, target, sight, () => true);
  if (
    distance <= attacker.speed &&
    !(attacker.isEngaged && sameCube(attacker.model.cube, to)) &&
    reaches(attacker, from, to, attacker.speed)
  )
    best = Math.max(best, chargeShare(attacker, target));
  return attacker.vigour * best;
}
