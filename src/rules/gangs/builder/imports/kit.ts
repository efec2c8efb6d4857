// What a roster's fighter carries, wears and knows.
import { maxBy, uniq } from 'es-toolkit';
import { type Guesswork, NOT_ENFORCED } from '../../../../forces/guesswork';
import { cut, type Entry, type Gear, gearLabel, isBlank, keyOf, statIn } from '../../../../forces/roster';
import { ACCESSORIES, type Accessory } from '../../abilities/wargear/accessories';
import { SAVES } from '../../queries/combat/hits';
import { improvised } from '../../queries/weapons';
import { WARGEAR } from '../../state/abilities';
import { MOST_PROFILES, MOST_TRAITS, MOST_WEAPONS, type Profile, type Unit, type WeaponEntry } from '../../state/force';
import { loadedWith } from '../armoury';
import { type Naming, withAmmunitionJoined } from './ammunition';
import { ammunitionIn, weaponIn, weaponWithin } from './names';
import { readProfile, saveIn } from './profiles';
import {
  AMMUNITION,
  ARMOUR_READINGS,
  ARMOURS,
  GEAR_READINGS,
  likelyReading,
  SKILL_READINGS,
  skillNamed,
  WEAPONS,
  wornReading,
} from './readings';

export const LONGEST_NAME = 60;

export type Carried = Omit<WeaponEntry, 'id'>;

export interface Kit extends Pick<Unit, 'armour' | 'respirator' | 'skills' | 'wargear'> {
  weapons: Carried[];
  unenforced: string[];
}

/** An item, and what it is read as. One that brings its own profiles is read as nothing. */
interface Item {
  gear: Gear;
  reading?: string;
}

/** BattleScribe files what a fighter has under these, and keeps them when they are empty. */
const HEADING =
  /^(character|(\w+ )?skills|wargear|equipment|weapons|armou?r|trading post|house list|advancements?|injuries)$/i;

const IN_A_FILE: Naming<Profile> = {
  nameOf: ({ name }) => name,
  named: (profile, name) => ({ ...profile, name: cut(name, LONGEST_NAME) }),
};

function readWeapon(model: string, gear: Gear, kit: Kit, guesswork: Guesswork): Profile[] {
  kit.unenforced.push(...gear.profiles.slice(MOST_PROFILES).map(({ name }) => name));
  return gear.profiles.slice(0, MOST_PROFILES).map((line) => {
    const { profile, unenforced } = readProfile(model, line, guesswork);
    kit.unenforced.push(...unenforced.map((thing) => `${gear.name}: ${thing}`));
    const mode = cut(line.name.split(' - ').at(-1) || gear.name, LONGEST_NAME);
    return gear.profiles.length > 1 ? { name: mode, ...profile } : profile;
  });
}

/** With any ammunition that its name mentions. What the armoury leaves unenforced goes into the notes. */
function stockedWeapon({ gear, reading = '' }: Item, kit: Kit): Profile[] {
  const [weapon, named] = [WEAPONS.get(reading), weaponWithin(gear.name)];
  if (!weapon) return [];
  const { loads = [], isStrange } = named?.weapon === weapon ? named : {};
  const profiles = loadedWith(weapon, loads).slice(0, MOST_PROFILES);
  if (isStrange) kit.unenforced.push(gear.name);
  kit.unenforced.push(...profiles.flatMap(({ notEnforced }) => notEnforced.map((thing) => `${weapon.name}: ${thing}`)));
  return profiles.map((profile) => ({ ...profile, notEnforced: [] }));
}

/** Ammunition that does not say which gun it is for, as if it did. */
function withItsGun(item: Item, items: readonly Item[]): Item {
  if (item.reading !== AMMUNITION.id) return item;
  const gun = items
    .flatMap(({ gear, reading }) => WEAPONS.get(reading ?? '') ?? weaponIn(gear.name)?.weapon ?? [])
    .find((weapon) => ammunitionIn(weapon, item.gear.name).length > 0);
  return gun ? { gear: { ...item.gear, name: `${gun.name} - ${item.gear.name}` }, reading: gun.id } : item;
}

function arm(model: string, items: readonly Item[], kit: Kit, guesswork: Guesswork): void {
  const listed = items.map((item) => ({
    name: guesswork.name(item.gear.name.replace(/(?<=\S)\s*\*$/, ''), LONGEST_NAME),
    profiles: item.reading ? stockedWeapon(item, kit) : readWeapon(model, item.gear, kit, guesswork),
    count: item.gear.count,
  }));
  for (const { name, profiles, count } of withAmmunitionJoined(listed, IN_A_FILE)) {
    const room = Math.min(count, MOST_WEAPONS - kit.weapons.length);
    kit.weapons.push(...Array.from({ length: room }, () => ({ name, profiles })));
    if (room === count) continue;
    guesswork.warnOfExtraWeapons(model, MOST_WEAPONS);
    kit.unenforced.push(gearLabel({ name, count: count - room }));
  }
}

/** To the weapon that it is listed under, or else to the farthest-reaching that it helps. Returns whether there is one. */
export function fit(accessory: Accessory, kit: Pick<Kit, 'weapons'>, under?: string): boolean {
  const takes = (profile: Profile): boolean =>
    profile.traits.length < MOST_TRAITS &&
    !profile.traits.includes(accessory.id) &&
    accessory.fits(improvised('', profile));
  const able = kit.weapons.filter(({ profiles }) => profiles.some(takes));
  const reachOf = ({ profiles }: Carried): number =>
    Math.max(...profiles.map((profile) => improvised('', profile).long));
  const weapon = able.find(({ name }) => name === under) ?? maxBy(able, reachOf);
  if (!weapon) return false;
  const profiles = weapon.profiles.map((profile) =>
    takes(profile) ? { ...profile, traits: [...profile.traits, accessory.id] } : profile,
  );
  kit.weapons[kit.weapons.indexOf(weapon)] = { ...weapon, profiles };
  return true;
}

/** A save that the file gives outranks the names of what is worn. */
function armourOf(entry: Entry, worn: readonly Unit['armour'][], guesswork: Guesswork): Unit['armour'] {
  const best = ARMOURS.find((kind) => worn.includes(kind)) ?? 'none';
  const text = statIn(entry.stats, 'sv') ?? '';
  const save = saveIn(text) ?? SAVES.none;
  if (isBlank(text) || SAVES[best] === save) return best;
  const picked = guesswork.pick(entry.name, {
    topic: 'Saves',
    subject: `Sv ${text}`,
    readings: [{ id: 'none', label: 'No armour' }, ...ARMOUR_READINGS],
    guessed: ARMOURS.findLast((kind) => SAVES[kind] <= save && save < SAVES.none) ?? (save < 4 ? 'heavy' : 'none'),
  });
  return ARMOURS.find((kind) => kind === picked) ?? 'none';
}

function dress(entry: Entry, items: readonly Item[], kit: Kit, guesswork: Guesswork): void {
  const worn = items.flatMap(({ gear, reading }) =>
    ARMOURS.filter((kind) => kind === reading).map((kind) => ({ gear, kind })),
  );
  kit.armour = armourOf(
    entry,
    worn.map(({ kind }) => kind),
    guesswork,
  );
  const inUse = worn.findLast(({ kind }) => kind === kit.armour);
  kit.unenforced.push(...worn.filter(({ gear }) => gear.name !== inUse?.gear.name).map(({ gear }) => gearLabel(gear)));
}

/** A roster may list armour among the rules, or a skill among the items. */
function sorted({ gear, abilities }: Entry): Pick<Entry, 'gear' | 'abilities'> {
  const listed = gear.filter(({ name, profiles }) => profiles.length > 0 || !HEADING.test(name));
  const skills = listed.filter(({ name, profiles }) => profiles.length === 0 && skillNamed(name));
  const worn = abilities.filter((name) => !skillNamed(name) && wornReading(name));
  return {
    gear: [
      ...listed.filter((each) => !skills.includes(each)),
      ...worn.map((name) => ({ name, count: 1, profiles: [] })),
    ],
    abilities: [...abilities.filter((name) => name !== '' && !worn.includes(name)), ...skills.map(({ name }) => name)],
  };
}

function learn(model: string, names: readonly string[], kit: Kit, guesswork: Guesswork): void {
  for (const subject of names) {
    const skill =
      skillNamed(subject) ??
      guesswork.pick(model, { topic: 'Skills', subject, readings: SKILL_READINGS, guessed: NOT_ENFORCED.id });
    if (skill === NOT_ENFORCED.id) kit.unenforced.push(subject);
    else kit.skills = uniq([...kit.skills, skill]);
  }
}

/** `pets` are the keys of the gang's titles: a pet is listed both as a fighter and as its owner's item. */
export function kitOf(entry: Entry, pets: ReadonlySet<string>, guesswork: Guesswork): Kit {
  const kit: Kit = { weapons: [], armour: 'none', respirator: false, skills: [], wargear: [], unenforced: [] };
  const { gear: carried, abilities } = sorted(entry);
  const read = carried.map((gear): Item => {
    if (gear.profiles.length > 0) return { gear };
    const guessed = pets.has(keyOf(gear.name)) ? NOT_ENFORCED.id : likelyReading(gear.name);
    return {
      gear,
      reading: guesswork.pick(entry.name, { topic: 'Equipment', subject: gear.name, readings: GEAR_READINGS, guessed }),
    };
  });
  const items = read.map((item) => withItsGun(item, read));
  const isWeapon = ({ reading }: Item): boolean => !reading || WEAPONS.has(reading);
  arm(entry.name, items.filter(isWeapon), kit, guesswork);
  for (const [index, item] of items.entries()) {
    const { gear, reading = '' } = item;
    const accessory = ACCESSORIES.find(({ id }) => id === reading);
    const under = items.slice(0, index).findLast((each) => !each.reading)?.gear.name;
    if (isWeapon(item) || ARMOURS.some((kind) => kind === reading) || (accessory && fit(accessory, kit, under)))
      continue;
    if (reading === 'respirator') kit.respirator = true;
    else if (WARGEAR.find(reading)) kit.wargear = uniq([...kit.wargear, reading]);
    else kit.unenforced.push(gearLabel(gear));
  }
  dress(entry, items, kit, guesswork);
  learn(entry.name, abilities, kit, guesswork);
  return kit;
}
