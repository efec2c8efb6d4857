// Quick estimates of an attack from a place where nobody stands yet, as shares of the target's worth.
import { type Cube, cubeDistance, cubeHolding, sameCube } from '../../../battlefield/geometry/grid';
import { entryOf } from '../../../battlefield/memo';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import type { LineOfFire } from '../../../kit/strategy';
import { onTargetChance } from '../odds/chances';
import { BASE_DICE, doubles, opposedOdds, type Test, triples } from '../queries/dice';
import type { Combatant, Defence, Gun } from './combatants';
import { CLIMB, indexOf } from './step-map';

interface Contest {
  wins: number;
  doubles: number;
  /** The chance of each winning margin, by any win and by a triple. */
  margins: number[];
  triples: number[];
}

const contests = new Map<number, Contest>();
const onTarget = new Map<number, number>();

function pool(base: number, need: number): Test {
  return { label: '', rule: '', base, need, modifiers: [] };
}

function keyOf(dice: number, need: number): number {
  return Math.max(1, dice) * 10 + need;
}

function contestFor(dice: number, need: number, defence: number, survive: number): Contest {
  return entryOf(contests, keyOf(dice, need) * 1000 + keyOf(defence, survive), () => {
    const contest: Contest = { wins: 0, doubles: 0, margins: [], triples: [] };
    for (const { value, chance } of opposedOdds(pool(dice, need), pool(defence, survive))) {
      const [a, d] = value;
      if (a <= d) continue;
      const margin = Math.min(a - d, 10);
      contest.wins += chance;
      contest.doubles += doubles(a, d) ? chance : 0;
      contest.margins[margin] = (contest.margins[margin] ?? 0) + chance;
      contest.triples[margin] = (contest.triples[margin] ?? 0) + (triples(a, d) ? chance : 0);
    }
    return contest;
  });
}

function damageOf(margins: readonly number[], ap: number, { armour, tough, life, injury, stake }: Defence): number {
  const absorbed = Math.max(0, armour - ap) + tough;
  let share = 0;
  for (let damage = 1; damage + absorbed < margins.length; damage++)
    share += (margins[damage + absorbed] ?? 0) * (damage >= life ? 1 : damage * injury);
  return share * stake;
}

/** Fire deals one more than its margin, which is as good as a point of Armour or Tough less. */
function fireShare(defence: Defence): number {
  return damageOf(contestFor(BASE_DICE, 4, BASE_DICE, defence.need).margins, 0, {
    ...defence,
    tough: defence.tough - 1,
  });
}

function burstShare({ burst, ap, wounds, flames }: Gun, defence: Defence, cover: number): number {
  if (defence.ignoresBursts) return 0;
  const { wins, margins } = contestFor(burst, 4, BASE_DICE + cover, defence.need);
  const damage = (wounds ? damageOf(margins, ap, defence) : 0) + (flames ? wins * fireShare(defence) : 0);
  // It takes both men of a crew.
  return damage * (defence.stake < 1 ? 2 : 1) + 0.7 * defence.pinning;
}

export function isOpenAbove(terrain: Terrain, { col, row, level }: Cube): boolean {
  return terrain.topCube(col, row).level <= level;
}

interface FiringLine {
  distance: number;
  sight: LineOfFire['sight'];
  /** Dice: for the attacker's height, and the target's cover. */
  height: number;
  cover: number;
  isExposed: boolean;
}

function gunShare(gun: Gun, defence: Defence, { distance, sight, height, cover, isExposed }: FiringLine): number {
  const { kind, need } = gun;
  if (distance < gun.nearest || distance > gun.farthest) return 0;
  if (kind === 'indirect' || kind === 'throw-grenade') {
    if (!isExposed && (kind === 'indirect' || sight === 'none')) return 0;
    const dice = gun.dice + height - Number(sight === 'none');
    return (
      entryOf(onTarget, keyOf(dice, need), () => onTargetChance(pool(dice, need))) * burstShare(gun, defence, cover)
    );
  }
  if (sight === 'none') return 0;
  const isClear = kind === 'shoot' && sight === 'clear' && cover === 0;
  const dice = gun.dice + height + (isClear ? 2 : 0) - (distance > gun.range ? 2 : 0);
  const contest = contestFor(dice, need, BASE_DICE + cover, defence.need);
  if (gun.burst > 0) return contest.wins * burstShare(gun, defence, cover);
  const damage = damageOf(kind === 'shoot' ? contest.margins : contest.triples, gun.ap, defence);
  const shaking =
    kind === 'shoot'
      ? contest.doubles * defence.pinning
      : (contest.wins - contest.doubles) * defence.pinning + contest.doubles * defence.suppressing;
  return damage + (1 - damage) * (shaking + (gun.flames ? contest.wins * fireShare(defence) : 0));
}

/** Its best shot with the guns that `allows` lets it use. */
export function shotShare(
  attacker: Combatant,
  target: Combatant,
  sight: LineOfFire['sight'],
  allows: (gun: Gun) => boolean,
): number {
  if (attacker.guns.length === 0) return 0;
  const { terrain, cover, held } = attacker.ground;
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
  for (const gun of attacker.guns) if (allows(gun)) best = Math.max(best, gunShare(gun, target.defence, line));
  return best;
}

/** What its blows take of the target, which defends with its better number. */
export function blowShare({ blade }: Combatant, target: Combatant, extraDice: number): number {
  if (!blade) return 0;
  const own = target.blade && target.blade.need <= target.defence.need ? target.blade : undefined;
  const { margins } = contestFor(
    blade.dice + extraDice,
    blade.need,
    own?.dice ?? BASE_DICE,
    own?.need ?? target.defence.need,
  );
  return damageOf(margins, blade.ap, target.defence);
}

/** The same for a charge, less what it risks in return. */
export function chargeShare(attacker: Combatant, target: Combatant): number {
  const { blade, defence } = attacker;
  // A weapon crew has better things to do.
  if (!blade || (attacker.model.crew && attacker.guns.length > 0)) return 0;
  const reply = target.blade && contestFor(target.blade.dice, target.blade.need, blade.dice + 2, blade.need);
  const risk = reply ? damageOf(reply.margins, target.blade?.ap ?? 0, defence) * attacker.worth : 0;
  return Math.max(0, blowShare(attacker, target, 2) - risk / target.worth);
}

/** Whether it can get there in so many steps, or with its whole activation by one Climb. */
export function reaches({ stepMap, walkingMap, speed }: Combatant, from: Cube, to: Cube, steps: number): boolean {
  // Diagonals count a little extra, which is rounded away.
  return (
    Math.floor(walkingMap.steps(from, to)) <= steps ||
    (steps === speed && speed > 1 && stepMap.steps(from, to) <= CLIMB)
  );
}

/** Shares that are left for a target that it must first move to see, and for a gun that it must first reload. */
const [ROUND_THE_CORNER, UNLOADED] = [0.2, 0.4];

export function threatOf(attacker: Combatant, target: Combatant, { sight }: LineOfFire): number {
  const [from, to] = [cubeHolding(attacker.at), cubeHolding(target.at)];
  const distance = cubeDistance(from, to);
  if (distance === 0) return attacker.readiness * blowShare(attacker, target, 0);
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
  return attacker.readiness * best;
}
