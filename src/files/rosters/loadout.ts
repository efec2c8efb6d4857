// What a BattleScribe model carries and knows, from the selections below it.
import { uniq } from 'es-toolkit';
import { type Entry, type Gear, keyOf, type StatLine } from '../../forces/roster';
import { checkGear } from './limits';
import { type RosterProfile, type RosterSelection, subtree } from './selections';

export type RosterLoadout = Pick<Entry, 'gear' | 'abilities'>;

export function isModelProfile({ type, values }: RosterProfile): boolean {
  const has = (...keys: string[]): boolean => keys.every((key) => values.some(([label]) => keyOf(label) === key));
  return type === 'model' || has('ws', 'bs', 't') || has('fi', 'sv') || has('fight', 'survive');
}

export function isWeaponProfile(profile: RosterProfile): boolean {
  const hasFigures = profile.values.some(([, text]) => text !== '');
  return profile.type.includes('weapon') && hasFigures && !isModelProfile(profile);
}

function isSkillProfile({ type }: RosterProfile): boolean {
  return /skill|abilit|rule|power/.test(type);
}

/** A weapon with several profiles names them "Weapon - mode". */
function weaponNameOf({ name }: RosterProfile): string {
  return name.split(' - ')[0] ?? name;
}

/** "Recon n+", "Tactician (n)" and "Pulverize" are the rules behind "Recon 5+", "Tactician (1)" and "Pulverise". */
function stemOf(text: string): string {
  return keyOf(text.replace(/\([^()]*\)| [nx]\+?$/gi, '')).replaceAll('z', 's');
}

/** The names of a selection's rules, less those that only explain a word in one of its profiles. */
function ownRules({ rules }: RosterSelection, profiles: readonly RosterProfile[]): string[] {
  const weapons = profiles.filter(isWeaponProfile).map(({ name }) => stemOf(name));
  const printed = profiles.flatMap(({ values }) => values.map(([, text]) => stemOf(text))).join();
  return rules.filter((rule) => !printed.includes(stemOf(rule)) && !weapons.includes(stemOf(rule)));
}

function lineOf({ name, values }: RosterProfile): StatLine {
  return { name, values };
}

function weaponsOf(profiles: readonly RosterProfile[], count: number): Gear[] {
  return uniq(profiles.map(weaponNameOf)).map((name) => ({
    name: name || 'Weapon',
    count,
    profiles: profiles.filter((each) => weaponNameOf(each) === name).map(lineOf),
  }));
}

/** Its rules, and the profiles that are neither a model's nor a weapon's. */
function spareOf(selection: RosterSelection, weapons: readonly RosterProfile[]): RosterLoadout {
  const others = selection.profiles.filter((each) => !isModelProfile(each) && !isWeaponProfile(each) && each.name);
  const items = others.filter((each) => !isSkillProfile(each));
  return {
    gear: items.map(({ name }) => ({ name, count: 1, profiles: [] })),
    abilities: [
      ...others.filter(isSkillProfile).map(({ name }) => name),
      ...ownRules(selection, [...selection.profiles.filter(isModelProfile), ...weapons]),
    ],
  };
}

function joined(all: readonly RosterLoadout[]): RosterLoadout {
  const whole = { gear: all.flatMap(({ gear }) => gear), abilities: all.flatMap(({ abilities }) => abilities) };
  checkGear(Math.max(whole.gear.length, whole.abilities.length));
  return { ...whole, abilities: uniq(whole.abilities).filter(Boolean) };
}

/** How many of a selection one model has, since its count is that of all the like models together. */
export type Share = (selection: RosterSelection) => number;

function loadoutIn(selection: RosterSelection, shareOf: Share): RosterLoadout {
  const { name, customName, profiles, children } = selection;
  const count = shareOf(selection);
  if (count === 0) return { gear: [], abilities: [] };
  checkGear(count);
  const own = profiles.filter(isWeaponProfile);
  const names = [name, ...own.map(weaponNameOf)].map(keyOf);
  const isMode = (each: RosterProfile): boolean =>
    each.name.includes(' - ') && names.includes(keyOf(weaponNameOf(each)));
  const modes = children.filter((child) => child.profiles.some((each) => isWeaponProfile(each) && isMode(each)));
  const weapons = [...own, ...modes.flatMap((child) => child.profiles.filter(isWeaponProfile))];
  const below = children
    .flatMap((child) => (modes.includes(child) ? child.children : child))
    .map((child) => loadoutIn(child, shareOf));

  const spare = spareOf(selection, weapons);
  const isOther = (other: string): boolean => ![stemOf(other), `${stemOf(other)}s`].includes(stemOf(name));
  // Its only profile describes it, however the two names are spelt.
  const items = profiles.length === 1 ? [] : spare.gear.filter((each) => isOther(each.name));
  const extras = { gear: items, abilities: spare.abilities.filter(isOther) };
  // A heading such as "Pistol and knife" must not be taken for one more weapon.
  const isHeading = children.flatMap(subtree).some((each) => each.profiles.some(isWeaponProfile));
  const isSkill = profiles.some(isSkillProfile);
  const isBundle = new Set(weapons.map(weaponNameOf)).size > 1 && /\band\b|&/.test(name);
  const named = { name: (weapons.length > 0 && customName) || name, count, profiles: weapons.map(lineOf) };
  const isGear = weapons.length > 0 || !(isSkill || isHeading || profiles.some(isModelProfile));
  const itself = {
    gear: isBundle ? weaponsOf(weapons, count) : isGear ? [named] : [],
    abilities: !isGear && isSkill ? [name] : [],
  };
  return joined([itself, extras, ...below]);
}

/** What one of a model selection's models has. */
export function loadoutOf(model: RosterSelection, shareOf: Share): RosterLoadout {
  const weapons = model.profiles.filter(isWeaponProfile);
  return joined([
    { gear: weaponsOf(weapons, 1), abilities: [] },
    spareOf(model, weapons),
    ...model.children.map((child) => loadoutIn(child, shareOf)),
  ]);
}
