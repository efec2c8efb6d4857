// Items, and who carries them. A weapon's id is the gang's own for it, and any other item's is its rule's.
import { isEqual, sumBy } from 'es-toolkit';
import { capitalised } from '../../../display/wording';
import { withoutOne } from '../../../engine/lists';
import { holdsFor } from '../../../forces/stand-ins';
import { ARMOURY } from '../builder/armoury';
import { burdenOf, MOST_CARRIED } from '../queries/breaches';
import { WARGEAR } from '../state/abilities';
import { MOST_WEAPONS, type Unit, type WeaponEntry } from '../state/force';
import type { Gang } from './roster';

/** From worst to best. */
export const ARMOURS = ['light', 'plate', 'mesh', 'heavy'] as const;
const RESPIRATOR = 'respirator';
/** Of what the trading post does not list. */
const USUAL_PRICE = 10;

export function armourOf(item: string): (typeof ARMOURS)[number] | undefined {
  return ARMOURS.find((armour) => item === `${armour}-armour`);
}

/** Every item that is no weapon. */
export function gearIds(): string[] {
  return [...ARMOURS.map((armour) => `${armour}-armour`), RESPIRATOR, ...WARGEAR.all().map(({ id }) => id)];
}

export function ownedWeapon(gang: Gang, item: string): Gang['weapons'][number] | undefined {
  return gang.weapons.find(({ weapon }) => weapon.id === item);
}

export function gearName(item: string): string {
  return WARGEAR.find(item)?.name ?? capitalised(item.replace('-', ' '));
}

export function itemName(gang: Gang, item: string): string {
  return ownedWeapon(gang, item)?.weapon.name ?? gearName(item);
}

export function priceOf(gang: Gang, item: string): number {
  return ownedWeapon(gang, item)?.price ?? ARMOURY.prices[armourOf(item) ?? item]?.cost ?? USUAL_PRICE;
}

/** The gang's id for a weapon, which it is given if it is of a new kind. */
export function register(gang: Gang, { name, profiles }: WeaponEntry, price: number, stock?: string): string {
  const known = gang.weapons.find(({ weapon }) => weapon.name === name && isEqual(weapon.profiles, profiles));
  if (known) return known.weapon.id;
  const id = `weapon-${gang.weapons.length + 1}`;
  gang.weapons.push({ weapon: { id, name, profiles: structuredClone(profiles) }, price, ...(stock && { stock }) });
  return id;
}

export function kitOf({ weapons, armour, respirator, wargear }: Unit): string[] {
  return [
    ...weapons,
    ...(armour === 'none' ? [] : [`${armour}-armour`]),
    ...(respirator ? [RESPIRATOR] : []),
    ...wargear,
  ];
}

export function weaponsIn(gang: Gang, items: readonly string[]): WeaponEntry[] {
  return items.flatMap((item) => ownedWeapon(gang, item)?.weapon ?? []);
}

/** Gives a unit just these items. Its cost and its miniature follow. */
export function setKit(gang: Gang, unit: Unit, items: readonly string[]): void {
  const worth = (kit: readonly string[]): number => sumBy(kit, (item) => priceOf(gang, item));
  const weapons = weaponsIn(gang, items);
  const ids = weapons.map(({ id }) => id);
  addCost(unit, worth(items) - worth(kitOf(unit)));
  if (unit.miniature.kind === 'figure' && !isEqual(ids, unit.weapons))
    unit.miniature.holds = holdsFor(weapons.map(({ name }) => name));
  unit.weapons = ids;
  unit.armour = items.map(armourOf).findLast(Boolean) ?? 'none';
  unit.respirator = items.includes(RESPIRATOR);
  unit.wargear = items.filter((item) => WARGEAR.find(item));
}

/** Within what a force file can hold. */
export function addCost(unit: Unit, credits: number): void {
  unit.cost = Math.min(10_000, Math.max(0, unit.cost + credits));
}

/** Why a unit cannot take on one more weapon, or any other item. */
export function carryRefusal(gang: Gang, unit: Unit, item: WeaponEntry | string): string | undefined {
  const added = typeof item === 'string' ? ownedWeapon(gang, item)?.weapon : item;
  if (!added) return kitOf(unit).includes(String(item)) ? `${unit.name} has one.` : undefined;
  const load = sumBy(weaponsIn(gang, unit.weapons), burdenOf);
  const isFull = unit.weapons.length >= MOST_WEAPONS || (burdenOf(added) > 0 && load + burdenOf(added) > MOST_CARRIED);
  return isFull ? `${unit.name} has no room for it. Put a weapon in the stash first.` : undefined;
}

/** From the stash. Armour that it wore goes there. */
export function handOut(gang: Gang, unit: Unit, item: string): void {
  const shed = kitOf(unit).filter((each) => armourOf(each) && armourOf(item));
  gang.stash = [...withoutOne(gang.stash, item), ...shed];
  setKit(gang, unit, [...shed.reduce(withoutOne, kitOf(unit)), item]);
}

export function putAway(gang: Gang, unit: Unit, item: string): void {
  setKit(gang, unit, withoutOne(kitOf(unit), item));
  gang.stash.push(item);
}
