// A weapon's profile in the hands of one fighter, with its ranges and Strength worked out.

import { derivedFrom } from '../../../battlefield/memo';
import type { Handling, Trait } from '../abilities/hooks';
import type { Magazine, Model, View } from '../state';
import { readTrait, TRAITS } from '../state/abilities';
import type { Force, Profile, Unit } from '../state/force';
import { abilitiesOfUnit, unitOf } from './models';

export interface Weapon extends Handling {
  /** The weapon's place in the fighter's list, a dash, and the profile's place in the weapon. */
  id: string;
  /** The profiles of one weapon have the same slot. */
  slot: number;
  name: string;
  /** Without the profile's name. */
  shortName: string;
  long: number;
  accuracy: readonly [short: number, long: number];
  strength: number;
  /** Its profile has no Strength, and this is the wielder's. */
  lacksStrength: boolean;
  ap: number;
  damage: number;
  ammo: number | undefined;
  traits: Trait[];
  /** The trait behind each part of its handling, for the log and for refusals. */
  setBy: Partial<Record<keyof Handling, Trait>>;
  notEnforced: readonly string[];
}

const UNARMED = 'unarmed';

function strengthOf(strength: Profile['strength'], own: number): number {
  return typeof strength === 'number' ? strength : Math.max(1, own + Number(strength?.slice(1) ?? 0));
}

const USUAL = { delivery: 'shot', radius: 0, shotActions: 1, firepowerDice: 0, burden: 1, ammoDice: 1 } as const;

function applyHandling(weapon: Weapon, trait: Trait, value = 0): void {
  const changes = trait.handling?.(weapon, value) ?? {};
  Object.assign(weapon, changes);
  for (const key of Object.keys(changes)) weapon.setBy[key as keyof Handling] = trait;
}

/** Adds those of its wielder's abilities that apply to it. */
function wieldedBy(unit: Unit, weapon: Weapon): Weapon {
  for (const ability of abilitiesOfUnit(unit).filter(({ appliesTo }) => appliesTo?.(weapon))) {
    weapon.traits.push(ability);
    applyHandling(weapon, ability);
  }
  return weapon;
}

function weaponFrom(profile: Profile, own: number, names: Pick<Weapon, 'id' | 'slot' | 'name' | 'shortName'>): Weapon {
  const { range, accuracy, ap, damage, ammo, notEnforced } = profile;
  const [short = 0, long = 0] = range.map((reach) =>
    typeof reach === 'number' ? reach : own * Number(reach.slice(2)),
  );
  const strength = strengthOf(profile.strength, own);
  const listed = profile.traits.map(readTrait);
  const traits = listed.map(({ id }) => TRAITS.get(id));
  const numbers = { short, long, accuracy, strength, lacksStrength: profile.strength === null, ap, damage, ammo };
  const weapon: Weapon = { ...USUAL, ...names, ...numbers, traits, setBy: {}, notEnforced };
  for (const trait of TRAITS.all().filter((each) => traits.includes(each)))
    applyHandling(weapon, trait, listed[traits.indexOf(trait)]?.value);
  return weapon;
}

/** A profile in nobody's hands, such as a fall, a fire or a trap. */
export function improvised(name: string, profile: Pick<Profile, 'strength' | 'damage'> & Partial<Profile>): Weapon {
  const whole: Profile = { range: [0, 0], accuracy: [0, 0], ap: 0, traits: [], notEnforced: [], ...profile };
  return weaponFrom(whole, 1, { id: UNARMED, slot: -1, name, shortName: name });
}

const carriedBy = derivedFrom(({ weapons }: Force) =>
  derivedFrom((unit: Unit): Weapon[] =>
    unit.weapons.flatMap((id, slot) => {
      const { name: shortName = id, profiles = [] } = weapons.find((entry) => entry.id === id) ?? {};
      return profiles.map((profile, index) => {
        const name = profiles.length > 1 ? `${shortName} (${profile.name ?? index + 1})` : shortName;
        return wieldedBy(unit, weaponFrom(profile, unit.stats.s, { id: `${slot}-${index}`, slot, name, shortName }));
      });
    }),
  ),
);

export function weaponsOf(view: View, fighter: Model): Weapon[] {
  return carriedBy(view.setup.players[fighter.side].force)(unitOf(view, fighter));
}

export const fistsOf = derivedFrom((unit: Unit) =>
  wieldedBy(unit, improvised('Unarmed', { strength: unit.stats.s, damage: 1 })),
);

export const isUnarmed = ({ slot }: Weapon): boolean => slot < 0;

export function weaponNamed(view: View, fighter: Model, id: string | undefined): Weapon | undefined {
  return weaponsOf(view, fighter).find((weapon) => weapon.id === id);
}

export const isFlame = ({ delivery }: Weapon): boolean => delivery === 'flame';
export const isBlast = ({ delivery }: Weapon): boolean => delivery === 'blast';

export function isRanged(weapon: Weapon): boolean {
  return isFlame(weapon) || (weapon.long > 0 && !weapon.meleeOnly);
}

export function isGas({ traits }: Weapon): boolean {
  return traits.some(({ id }) => id === 'gas');
}

export function coversArea(weapon: Weapon): boolean {
  return weapon.delivery !== 'shot';
}

export function scoresFirepower(weapon: Weapon): boolean {
  return weapon.firepowerDice > 0 && !coversArea(weapon);
}

/** The most Firepower dice that it may roll. */
export function mostFirepower(weapon: Weapon): number {
  return scoresFirepower(weapon) ? weapon.firepowerDice : 1;
}

export function magazineOf(fighter: Model, weapon: Weapon): Magazine {
  return fighter.magazines[weapon.id] ?? 'loaded';
}

export function unloadedRefusal(fighter: Model, weapon: Weapon): string | undefined {
  return { loaded: undefined, empty: 'Out of Ammo.', gone: 'Out for the rest of the battle.' }[
    magazineOf(fighter, weapon)
  ];
}

export function isLobbed(weapon: Weapon): boolean {
  return weapon.isThrown || isBlast(weapon);
}
