// A firefight by arithmetic alone, for the thousands of places that are only estimated.

import { entryOf } from '../../../battlefield/memo';
import type { Odds } from '../../../dice/odds';
import { chanceOfAny, type LineOfFire } from '../../../kit/strategy';
import { DODGE_PENALTIES } from '../actions/evasion';
import { type Hits, winningOdds } from '../queries/combat/dice';
import { isMade } from '../queries/combat/item-kinds';
import { chanceToFail, type HitEffect, protectionOf, savesAgainst } from '../queries/combat/saves';
import { reachOf } from '../queries/combat/templates';
import {
  aimOf,
  asFired,
  harmOf,
  isBlade,
  isGun,
  mineWeaponOf,
  onlyReacts,
  rangeModifier,
  type Weapon,
  weaponsOf,
} from '../queries/combat/weapons';
import { abilitiesOf, hasAction, isImmobilized, strongest, unitOf, whileUnchanged } from '../queries/models';
import type { Model, View } from '../state';
import { shareOfState, shareOfWounds } from './worth';

const COVER = -3;
const SURPRISE = -3;

interface RatedWeapon {
  weapon: Weapon;
  base: number;
  harm: HitEffect;
  /** A Direct Template's reach. */
  reach?: number;
  /** A hit's share of each target, out of cover and in it. */
  hitShares: WeakMap<Model, [open: HitShare, covered: HitShare]>;
}

type HitShare = [ordinary: number, critical: number];

interface CombatProfile {
  guns: RatedWeapon[];
  blade?: RatedWeapon;
  /** Its CC with the best of its styles, less what that takes from the enemy's. */
  meleeSkill: number;
  dodge: number;
  concealment: number;
  pierces: number;
  /** The inches within which it can charge and strike in one Order. */
  charge: number;
}

/** One trooper's roll. With no dice it is a Direct Template. */
interface EstimatedRoll {
  value: number;
  dice: number;
  hitShare: HitShare;
}

/** How a target stands to a shooter. */
export interface FiringLine {
  inches: number;
  cover: boolean;
  /** The shooter's own cover against the reply. */
  coverBack: boolean;
  isAnswered: boolean;
}

/** Shares of the target's worth, and of the attacker's. */
export interface TradedLosses {
  dealt: number;
  taken: number;
}

const NOTHING: TradedLosses = { dealt: 0, taken: 0 };
const HARMLESS: HitShare = [0, 0];

export const profileOf = whileUnchanged((view, model): CombatProfile => {
  const unit = unitOf(view, model);
  const charge = mineWeaponOf(view, model);
  const weapons = isImmobilized(model) ? [] : charge ? [charge] : weaponsOf(view, model);
  const rated = (weapon: Weapon): RatedWeapon => ({
    weapon,
    base: aimOf(view, model, weapon).base,
    harm: harmOf(view, model, weapon),
    reach: isMade(weapon, 'spray') ? reachOf(weapon) : undefined,
    hitShares: new WeakMap(),
  });
  const blade = weapons.find(isBlade);
  const advantages = abilitiesOf(view, model).map(({ style }) => (style?.attack ?? 0) - (style?.opponent ?? 0));
  return {
    guns: weapons.filter((weapon) => charge || (isGun(weapon) && weapon.state !== 'targeted')).map(rated),
    blade: blade && rated(blade),
    meleeSkill: unit.cc + Math.max(0, ...advantages),
    dodge: isImmobilized(model) ? 0 : unit.ph + (DODGE_PENALTIES[unit.type] ?? 0),
    concealment: strongest(view, model, 'concealment')?.value ?? 0,
    pierces: strongest(view, model, 'pierces')?.value ?? 0,
    charge: unit.mov[0] + (hasAction(view, model, 'assault') ? unit.mov[1] : 0),
  };
});

function hitShareOf(view: View, { harm, hitShares }: RatedWeapon, target: Model, isCovered: boolean): HitShare {
  const of = (cover: boolean, hit: 'ordinary' | 'critical'): number =>
    chanceOfAny(savesAgainst(harm, protectionOf(view, target, { cover }), hit), (save) => {
      const share = save.wounds ? shareOfWounds(target, 1) : shareOfState(view, target, save);
      return chanceToFail(save) * share;
    });
  const known = hitShares.get(target) ?? [
    [of(false, 'ordinary'), of(false, 'critical')],
    [of(true, 'ordinary'), of(true, 'critical')],
  ];
  hitShares.set(target, known);
  return known[isCovered ? 1 : 0];
}

const tables = new Map<number, Odds<Hits>>();

/** The share that a roll takes, against another in a Face to Face Roll. */
function shareOf({ value, dice, hitShare: [ordinary, critical] }: EstimatedRoll, against?: EstimatedRoll): number {
  if (dice === 0) return against?.hitShare === HARMLESS ? ordinary * (1 - Math.min(1, against.value / 20)) : ordinary;
  if (value < 1 || critical === 0) return 0;
  const enemy = { value: Math.max(0, against?.value ?? 0), dice: against?.dice ?? 0 };
  const key = ((value * 8 + dice) * 64 + enemy.value) * 8 + enemy.dice;
  let share = 0;
  for (const { value: hits, chance } of entryOf(tables, key, () => winningOdds({ value, dice }, enemy))) {
    let kept = 1;
    for (let hit = 0; hit < hits.ordinary + hits.critical; hit++)
      kept *= 1 - (hit < hits.ordinary ? ordinary : critical);
    share += chance * (1 - kept);
  }
  return share;
}

type Firing = Pick<FiringLine, 'inches' | 'cover'> & { isActive: boolean };

function shotsOf(view: View, shooter: Model, target: Model, { inches, cover, isActive }: Firing): EstimatedRoll[] {
  const { guns, pierces } = profileOf(view, shooter);
  const unseen = Math.min(0, profileOf(view, target).concealment + pierces);
  const rolls: EstimatedRoll[] = [];
  // It will have come round by its own turn.
  if (!isActive && shooter.conditions.includes('stunned')) return rolls;
  for (const gun of guns) {
    const plain = { weapon: gun.weapon, dice: isActive ? gun.weapon.burst : 1, isReaction: !isActive };
    const { weapon, dice } = asFired(view, shooter, plain);
    const { bands, template } = weapon;
    const range = gun.reach === undefined ? rangeModifier(bands, inches) : inches <= gun.reach ? 0 : undefined;
    if (range === undefined || (isActive && onlyReacts(gun.weapon))) continue;
    rolls.push({
      value: gun.base + Math.max(-12, range + unseen + (cover ? COVER : 0)),
      dice: gun.reach !== undefined ? 0 : dice,
      hitShare: hitShareOf(view, gun, target, cover && !template),
    });
  }
  return rolls;
}

function dodgeOf(view: View, model: Model): EstimatedRoll {
  return { value: profileOf(view, model).dodge, dice: 1, hitShare: HARMLESS };
}

function modified(roll: EstimatedRoll, by: number): EstimatedRoll {
  return by === 0 ? roll : { ...roll, value: roll.value + by };
}

function strongestOf(rolls: readonly EstimatedRoll[]): EstimatedRoll | undefined {
  let [best, most] = [rolls[0], 0];
  for (const roll of rolls.length > 1 ? rolls : []) {
    const share = shareOf(roll) * (roll.dice === 0 ? 0.7 : 1);
    if (share > most) [best, most] = [roll, share];
  }
  return best;
}

/** The share of the mover that a watcher's reaction takes, if the mover does nothing about it and if it Dodges. */
export function reactionTo(
  view: View,
  mover: Model,
  watcher: Model,
  line: FiringLine,
): { unopposed: number; dodged: number } {
  const shot = strongestOf(
    shotsOf(view, watcher, mover, { inches: line.inches, cover: line.coverBack, isActive: false }),
  );
  return { unopposed: shot ? shareOf(shot) : 0, dodged: shot ? shareOf(shot, dodgeOf(view, mover)) : 0 };
}

/** The attacker's best shot, met by a shot if there is a fair one and otherwise by a Dodge. */
export function firefight(view: View, attacker: Model, target: Model, line: FiringLine): TradedLosses {
  const { inches, cover, coverBack, isAnswered } = line;
  const shots = shotsOf(view, attacker, target, { inches, cover, isActive: true });
  if (shots.length === 0) return NOTHING;
  const back = isAnswered
    ? strongestOf(shotsOf(view, target, attacker, { inches, cover: coverBack, isActive: false }))
    : undefined;
  const dodge = isAnswered && target.kind === 'trooper' ? dodgeOf(view, target) : undefined;
  const answer = back && (back.dice === 0 || back.value >= (dodge?.value ?? 0) / 2) ? back : dodge;
  let best: TradedLosses | undefined;
  for (const shot of shots) {
    const isOpposed = shot.dice > 0;
    const own = modified(shot, isOpposed && target.suppressing !== null ? -3 : 0);
    const reply = answer && modified(answer, isOpposed && attacker.marker ? SURPRISE : 0);
    const exchange = { dealt: shareOf(own, reply), taken: reply ? shareOf(reply, own) : 0 };
    if (!best || exchange.dealt - exchange.taken > best.dealt - best.taken) best = exchange;
  }
  return best ?? NOTHING;
}

function brawl(view: View, attacker: Model, target: Model): TradedLosses {
  const blowOf = (model: Model, other: Model): EstimatedRoll | undefined => {
    const { blade, meleeSkill } = profileOf(view, model);
    return blade && { value: Math.min(32, meleeSkill), dice: 1, hitShare: hitShareOf(view, blade, other, false) };
  };
  const [own, reply] = [blowOf(attacker, target), blowOf(target, attacker)];
  return { dealt: own ? shareOf(own, reply) : 0, taken: reply ? shareOf(reply, own) : 0 };
}

/** A hidden enemy can still be hunted down, at the cost of Orders, if it is this near. */
const HUNTING_RANGE = 16;

/** An attack is a threat only so far as it does more than it suffers. */
export function threatOf(view: View, attacker: Model, target: Model, { inches, sight }: LineOfFire): number {
  const isSeen = sight !== 'none';
  if (attacker.kind === 'mine' || (!isSeen && inches >= HUNTING_RANGE)) return 0;
  const line = { inches, cover: sight === 'cover', coverBack: false, isAnswered: true };
  const net = ({ dealt, taken }: TradedLosses): number => Math.max(0, dealt - 0.6 * taken);
  const canCharge = !target.marker && target.kind === 'trooper' && inches <= profileOf(view, attacker).charge;
  const best = Math.max(
    net(firefight(view, attacker, target, line)),
    canCharge ? net(brawl(view, attacker, target)) : 0,
  );
  return best * (isSeen ? 1 : 0.5 * (1 - inches / HUNTING_RANGE)) * (target.marker ? 0.45 : 1);
}
