// Whether a list makes a legal force.
import { sumBy, uniq } from 'es-toolkit';
import { type Faults, saidOf } from '../../../kit/faults';
import { listOf } from '../../../kit/set-up/muster';
import type { Ability, TroopRules } from '../abilities/hooks';
import type { Force, TroopList, Unit } from '../state/force';
import { abilitiesOf } from './abilities';
import { isCaster, isLeader } from './models';
import { costOf, kindOf, MOST_IN_FORCE, SIZES, unitsFielded, unitsIn } from './muster';

function ofRank(units: readonly Unit[], rank: Unit['rank']): Unit[] {
  return units.filter((unit) => unit.rank === rank);
}

function abilityWith(unit: Unit, rule: keyof TroopRules): Ability | undefined {
  return abilitiesOf(unit).find(({ ability }) => ability.troop?.[rule])?.ability;
}

function beyondCapacity({ capacity }: Unit, followers: readonly Unit[], rank: 'soldier' | 'elite'): number {
  const most = (rank === 'elite' ? capacity?.elites : capacity?.soldiers[1]) ?? 0;
  return Math.max(0, ofRank(followers, rank).length - most);
}

/** Whether a Leader has more followers than its capacity and its extra places allow. */
export function isOverCapacity(leader: Unit, followers: readonly Unit[]): boolean {
  const extra = sumBy(abilitiesOf(leader), ({ ability }) => ability.troop?.extraPlaces ?? 0);
  const mob = followers.filter((unit) => abilityWith(unit, 'fillsExtraPlace'));
  const ranks = ['soldier', 'elite'] as const;
  const over = sumBy(ranks, (rank) => beyondCapacity(leader, followers, rank));
  return over > extra || ranks.some((rank) => beyondCapacity(leader, followers, rank) > ofRank(mob, rank).length);
}

function admits(leader: Unit, soldier: Unit): string | undefined {
  return abilitiesOf(leader).find(({ ability, x }) => ability.troop?.admitsNamed && x === soldier.id)?.ability.id;
}

function ledFaults(leader: Unit, followers: readonly Unit[]): Faults {
  const [least = 0, most = 0] = leader.capacity?.soldiers ?? [];
  const soldiers = ofRank(followers, 'soldier');
  const dearer = soldiers.find((soldier) => soldier.cost > leader.cost && !admits(leader, soldier));
  return [
    followers.some(isLeader) && 'has more than one Leader',
    ofRank(followers, 'solo').length > 0 && 'holds a Solo, which is a Troop of its own',
    (soldiers.length < least || isOverCapacity(leader, followers)) &&
      `does not fit ${leader.name}’s capacity of ${least} to ${most} Soldiers and ${leader.capacity?.elites ?? 0} Elites`,
    dearer && `holds ${dearer.name}, a Soldier that costs more than its Leader`,
  ];
}

function troopFaults(force: Force, troop: TroopList): Faults {
  const units = unitsIn(force, troop);
  const [first, ...rest] = units;
  if (!first) return [];
  const unplayed =
    troop.musician && ofRank(units, 'soldier').length === 0 ? ['has no Soldier to carry its instrument'] : [];
  if (kindOf(units) !== 'band') return [...unplayed, ...(isLeader(first) ? ledFaults(first, rest) : [])];
  const [least = 0, most = 0] = abilityWith(first, 'band')?.troop?.band ?? [];
  const isBand = units.length >= least && units.length <= most && rest.every((unit) => unit === first);
  return isBand ? unplayed : ['has no Leader, and is neither one Solo nor a Band of three to six of one card'];
}

/** The rules that make a legal Troop legal. */
export function rulesAllowing(force: Force, troop: TroopList): string[] {
  const units = unitsIn(force, troop);
  const [leader, ...followers] = units;
  if (!leader || !isLeader(leader))
    return [
      kindOf(units) === 'solo' ? 'solo-troop' : ((leader && abilityWith(leader, 'band')?.id) ?? 'troop-capacity'),
    ];
  const isMob = beyondCapacity(leader, followers, 'soldier') + beyondCapacity(leader, followers, 'elite') > 0;
  const admitted = ofRank(followers, 'soldier').flatMap(
    (soldier) => (soldier.cost > leader.cost && admits(leader, soldier)) || [],
  );
  const mob = [abilityWith(leader, 'extraPlaces'), ...followers.map((unit) => abilityWith(unit, 'fillsExtraPlace'))];
  return uniq(['troop-capacity', ...(isMob ? mob.flatMap((ability) => ability?.id ?? []) : []), ...admitted]);
}

/** Abilities that would do nothing on this card. */
function idleAbilities(force: Force, unit: Unit): string[] {
  return abilitiesOf(unit).flatMap(({ ability: { name, layer, onlySpell, troop }, x }) => {
    const lack = [
      layer && !unit.tracks[0].special && 'no "special" MOV',
      onlySpell && !isCaster(unit) && 'no "cp"',
      troop?.admitsNamed && !force.units.some(({ id, rank }) => id === x && rank === 'soldier') && `no Soldier "${x}"`,
    ].find(Boolean);
    return lack ? `gives ${unit.name} ${name}, but ${lack}` : [];
  });
}

function repeated<T>(things: readonly T[]): T | undefined {
  return things.find((thing, index) => things.indexOf(thing) !== index);
}

/** Why a list cannot be put on the table at all. */
export function forceFaults(force: Force, size: string): string[] {
  const list = listOf(force, size);
  const twice = repeated(force.units.map(({ id }) => id));
  const faults = [
    twice && `has two units with the id "${twice}"`,
    unitsFielded(force, size).length > MOST_IN_FORCE && `has more than ${MOST_IN_FORCE} models`,
    ...list.map(({ name, models }) => {
      const unknown = Object.keys(models).find((id) => !force.units.some((unit) => unit.id === id));
      if (unknown) return `has a Troop, ${name}, that lists "${unknown}", which is not one of the force’s units`;
      return Object.keys(models).length === 0 && `has a Troop, ${name}, that is empty`;
    }),
  ];
  return saidOf(force.name, faults, '.');
}

export function breachesOf(force: Force, size: string): string[] {
  const troops = listOf(force, size).map((troop) => unitsIn(force, troop));
  const [cost, { limit }] = [costOf(force, size), SIZES.find(({ id }) => id === size) ?? SIZES[0]];
  const units = troops.flat();
  const unique = repeated(units.filter((unit) => unit.unique));
  const banded = repeated(troops.flatMap((troop) => (kindOf(troop) === 'band' ? troop.slice(0, 1) : [])));
  const ofWhole = [
    ...uniq(units).flatMap((unit) => idleAbilities(force, unit)),
    cost > limit && `costs ${cost} points, and the limit is ${limit}`,
    ofRank(units, 'warlord').length > 1 && 'has more than one Warlord',
    unique && `fields ${unique.name}, which is Unique, more than once`,
    banded && `has more than one Band of ${banded.name}`,
  ];
  const ofTroop = (troop: TroopList): string[] => saidOf(troop.name, troopFaults(force, troop), '.');
  return [...saidOf('It', ofWhole, '.'), ...listOf(force, size).flatMap(ofTroop)];
}
