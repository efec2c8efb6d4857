// Entering a gang, and taking on fighters.
import { clamp, meanBy, sumBy } from 'es-toolkit';
import { capitalised } from '../../../display/wording';
import { MOST_NOTES } from '../../../engine/schemas';
import { holdsFor } from '../../../forces/stand-ins';
import { changesBetween } from '../../../kit/campaigns/corrections';
import { unusedName } from '../../../kit/campaigns/names';
import type { Option } from '../../../kit/campaigns/pages';
import { note } from '../../../kit/campaigns/steps';
import { costOf } from '../../../kit/set-up/muster';
import { entryOf } from '../builder/armoury';
import { nameKey, weaponIn } from '../builder/imports/names';
import { wornReading } from '../builder/imports/readings';
import { MOST_CHAMPIONS } from '../queries/breaches';
import { unitsFielded } from '../queries/muster';
import type { Force, Unit, WeaponEntry } from '../state/force';
import { shippedForces } from '../state/shipped-forces';
import { gearIds, kitOf, priceOf, register } from './kit';
import { holdingsOf } from './ledger';
import { type Fighter, type Gang, living, MOST_LIVING, MOST_MARKS, ofRank, type Rank, type Turn } from './roster';
import { HOUSES, type HouseId, INJURIES, INJURY_IDS, STARTING_CREDITS, TERRITORIES, TERRITORY_IDS } from './tables';

export const WAYS: Option[] = [
  {
    id: 'list',
    label: 'New, from its list',
    detail: 'It pays for its full list out of 1000 credits, and keeps the rest.',
  },
  {
    id: 'empty',
    label: 'New, from nothing',
    detail: 'Hire and arm it yourself with 1000 credits. Recruits look like this gang.',
  },
  {
    id: 'veteran',
    label: 'As it stands',
    detail: 'For an imported or exported gang: every fighter, with XP, injuries and stash.',
  },
];

const NAMES =
  'Ash Bolt Brine Cinder Clamp Coil Crank Dreg Ember Fathom Flint Gasket Grit Hasp Husk Jink Knurl Latch Lye Mote Nettle Notch Pitch Quill Ratchet Rook Scrim Shale Silt Skein Soot Spall Tack Tine Valve Wedge Winch Yarrow'.split(
    ' ',
  );

function houseOf({ fighters }: Force): HouseId {
  if (meanBy(fighters, ({ stats }) => stats.s) >= 3.5) return 'brawny';
  return meanBy(fighters, ({ stats }) => stats.i) < 3.5 ? 'nimble' : 'canny';
}

/** A veteran's profiles have grown, so its recruits have those of its house. */
function recruitOf(force: Force, house: HouseId, rank: Rank, way: string): Gang['recruits'][Rank] {
  const standard = shippedForces().find(({ id }) => id === HOUSES[house].model);
  const [own, usual] = [force, standard].map((each) => each?.fighters.find((unit) => unit.rank === rank));
  const [looks, profile] = [own ?? usual, way === 'veteran' ? usual : (own ?? usual)];
  if (!looks || !profile) throw new Error(`The house has no ${rank}.`);
  const miniature = looks.miniature.kind === 'figure' ? looks.miniature : profile.miniature;
  return structuredClone({
    stats: profile.stats,
    base: profile.base,
    miniature,
    ...(profile.title && { title: profile.title }),
  });
}

function unitsEntering(force: Force, way: string): Unit[] {
  return way === 'veteran' ? force.fighters : way === 'list' ? unitsFielded(force, 'full') : [];
}

/** Why these cannot be a gang. Juves count with the Gangers. */
export function shapeFault(ranks: readonly Rank[]): string | undefined {
  const count = (...wanted: Rank[]): number => ranks.filter((rank) => wanted.includes(rank)).length;
  if (count('leader') !== 1) return 'It needs exactly one Leader.';
  return 2 * count('ganger', 'juve') < ranks.length ? 'Gangers and Juves must be at least half of it.' : undefined;
}

export function rosterFor(force: Force, way: string): Gang | string {
  const units = unitsEntering(force, way);
  const cost = costOf(units);
  if (way !== 'empty' && units.length === 0) return 'It has no fighters in its full list.';
  if (units.length > MOST_LIVING) return `A gang has at most ${MOST_LIVING} fighters.`;
  if (way === 'list' && cost > STARTING_CREDITS)
    return `It costs ${cost} credits, and a new gang has ${STARTING_CREDITS}. Enter it as it stands.`;
  const fault = way === 'list' ? shapeFault(units.map(({ rank }) => rank)) : undefined;
  if (fault) return fault;
  const house = houseOf(force);
  const recruit = (rank: Rank): Gang['recruits'][Rank] => recruitOf(force, house, rank, way);
  return {
    ...{
      house,
      credits: 0,
      reputation: 1,
      turf: 1,
      territories: [],
      titles: [],
      isFounding: way !== 'veteran',
      paidIn: 0,
    },
    market: { rarity: 0, discounts: 0, favours: 0 },
    recruits: {
      leader: recruit('leader'),
      champion: recruit('champion'),
      ganger: recruit('ganger'),
      juve: recruit('juve'),
    },
    ...{ enrolled: 0, fighters: [], weapons: [], stash: [], keepsakes: [], infiltrators: [] },
  };
}

function listedPrice({ name }: WeaponEntry): { price: number; stock: string } | undefined {
  const { weapon, loads = [] } = weaponIn(name) ?? {};
  if (weapon?.cost === undefined) return undefined;
  return { price: weapon.cost + sumBy(loads, (load) => load.cost ?? 0), stock: weapon.id };
}

/** A weapon that the armoury has no price for is worth its share of what its carrier costs over a bare recruit. */
function registerCarried(gang: Gang, force: Force, unit: Unit): string[] {
  const weapons = unit.weapons.flatMap((id) => force.weapons.find((each) => each.id === id) ?? []);
  const listed = weapons.flatMap((weapon) => listedPrice(weapon)?.price ?? []);
  const gear = sumBy(kitOf({ ...unit, weapons: [] }), (item) => priceOf(gang, item));
  const rest = unit.cost - HOUSES[gang.house][unit.rank].price - gear - sumBy(listed, (price) => price);
  const share = clamp(5 * Math.floor(rest / 5 / (weapons.length - listed.length)), 5, 200);
  return weapons.map((weapon) =>
    register(gang, weapon, listedPrice(weapon)?.price ?? share, listedPrice(weapon)?.stock),
  );
}

function addFighter(gang: Gang, given: Omit<Unit, 'id'>): Fighter {
  gang.enrolled++;
  const unit = { ...structuredClone(given), id: `fighter-${gang.enrolled}` };
  const fighter: Fighter = {
    ...{ unit, start: { ...unit.stats }, xp: 0, isSpecialist: false, kills: 0 },
    ...{ advancements: [], injuries: [], condition: 'ready' },
  };
  gang.fighters.push(fighter);
  return fighter;
}

function enrolFighter(gang: Gang, force: Force, given: Unit, way: string): void {
  const {
    xp = 0,
    advancements = 0,
    kills = 0,
    isRecovering,
    isSpecialist,
    notes: remarks = [],
    injuries = [],
    ...rest
  } = given;
  // An imported fighter's injuries are among its notes.
  const notes = [...injuries, ...remarks];
  const injuryIn = (text: string) => INJURY_IDS.filter((id) => nameKey(INJURIES[id].name) === nameKey(text));
  const others = notes.filter((text) => injuryIn(text).length === 0);
  const weapons = registerCarried(gang, force, given);
  const fighter = addFighter(gang, {
    ...rest,
    weapons,
    ...(others.length > 0 && { notes: others.slice(0, MOST_NOTES) }),
  });
  fighter.injuries = notes.flatMap(injuryIn);
  fighter.isSpecialist = given.rank === 'ganger' && (isSpecialist ?? /specialist/i.test(given.title ?? ''));
  if (way !== 'veteran') return;
  const earlier = Array.from({ length: Math.min(advancements, MOST_MARKS / 2) }, () => ({
    label: 'From an earlier campaign',
  }));
  Object.assign(fighter, { xp, kills, advancements: earlier, condition: isRecovering ? 'recovering' : 'ready' });
}

function stashNamed(gang: Gang, force: Force, name: string): void {
  const own = force.weapons.find((weapon) => weapon.name === name);
  const stocked = weaponIn(name);
  const weapon = own ?? (stocked && entryOf(stocked.weapon, stocked.loads[0]));
  const worn = wornReading(name);
  const gear = gearIds().find((id) => id === worn || id === `${worn}-armour`);
  const listed = weapon && listedPrice(weapon);
  if (gear) gang.stash.push(gear);
  else if (weapon) gang.stash.push(register(gang, weapon, listed?.price ?? 5, listed?.stock));
  else gang.keepsakes.push(name);
}

function bringHoldings(gang: Gang, force: Force): void {
  const { credits = 0, reputation = 1, turf = 1, stash = [], territories = [] } = force;
  Object.assign(gang, { credits, reputation: Math.max(1, reputation), turf: Math.max(1, turf) });
  for (const name of stash) stashNamed(gang, force, name);
  for (const name of territories) {
    const isNamed = (each?: string): boolean => each !== undefined && nameKey(name).endsWith(nameKey(each));
    const id = TERRITORY_IDS.find((each) => isNamed(TERRITORIES[each].name) || isNamed(TERRITORIES[each].alias));
    if (!id) gang.keepsakes.push(name);
    else if (!gang.territories.includes(id)) gang.territories.push(id);
  }
}

export function enrol(turn: Turn, force: Force, way: string): void {
  const { name, roster: gang } = turn.force;
  const units = unitsEntering(force, way);
  for (const unit of units) enrolFighter(gang, force, unit, way);
  if (way === 'veteran') bringHoldings(gang, force);
  else gang.credits = STARTING_CREDITS - costOf(units);
  const text = `${name}: ${units.length} fighters, and ${gang.credits} credits in the stash.`;
  note(turn, 'founding', text, { changes: changesBetween([], holdingsOf(gang)) });
}

export function hireRefusal(gang: Gang, rank: Rank): string | undefined {
  const ranks = living(gang).map(({ unit }) => unit.rank);
  if (ranks.length >= MOST_LIVING) return `A gang has at most ${MOST_LIVING} fighters.`;
  if (rank === 'leader') return ranks.includes('leader') ? 'The gang has a Leader.' : undefined;
  if (rank !== 'champion') return undefined;
  if (ofRank(living(gang), rank).length >= MOST_CHAMPIONS) return `A gang hires at most ${MOST_CHAMPIONS} Champions.`;
  // A gang that is being founded may hire in any order.
  return gang.isFounding ? undefined : shapeFault([...ranks, rank]);
}

/** It comes with nothing, and is not yet paid for. */
export function recruit({ force }: Turn, rank: Rank): Fighter {
  const gang = force.roster;
  const from = (Number(force.id.replace(/\D/g, '')) * 11 + gang.enrolled * 7) % NAMES.length;
  const taken = gang.fighters.map(({ unit }) => unit.name);
  const name = unusedName(
    [...NAMES.slice(from), ...NAMES.slice(0, from)].find((each) => !taken.includes(each)) ??
      NAMES[from] ??
      capitalised(rank),
    taken,
  );
  const cost = HOUSES[gang.house][rank].price;
  const bare = { armour: 'none', respirator: false, skills: [], wargear: [], notEnforced: [] } satisfies Partial<Unit>;
  const fighter = addFighter(gang, { ...gang.recruits[rank], ...bare, name, rank, cost, weapons: [] });
  if (fighter.unit.miniature.kind === 'figure') fighter.unit.miniature.holds = holdsFor([]);
  return fighter;
}
