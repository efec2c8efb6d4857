// An item as it is fired or swung: one entry for each fire mode.

import { derivedFrom } from '../../../../battlefield/memo';
import type { Ability, FireMode, Firing } from '../../abilities/hooks';
import type { Declaration, Model, View } from '../../state';
import { actionOf, ammoOf, grantsAction, traitOf, traitsOf } from '../abilities';
import {
  abilitiesOf,
  type CarriedItem,
  faultOf,
  isActive,
  itemOf,
  itemsOf,
  modelOf,
  unitOf,
  whileUnchanged,
} from '../models';
import { isMade, kindOf } from './item-kinds';
import type { HitEffect } from './saves';

const BELOW_PH = { PH: 0, 'PH-1': 1, 'PH-2': 2 };

export interface Weapon extends Omit<CarriedItem, 'ammo' | 'traits'> {
  /** The keys of the items that it uses up: two for a pair of blades. */
  items: readonly string[];
  ammo: readonly string[];
  traits: readonly string[];
  /** The rule that gives this mode. */
  rule?: string;
}

const BARE_HANDS: Weapon = {
  id: 'bare-hands',
  key: 'bare/hands',
  items: [],
  name: 'Bare hands',
  damage: 'PH-2',
  burst: 1,
  ammo: ['normal'],
  traits: ['cc'],
  grants: [],
};

function inMode(item: CarriedItem, mode: FireMode, rule: string): Weapon {
  const traits = item.traits.filter((trait) => trait !== mode.loses);
  return {
    ...item,
    key: `${item.key}/${mode.ammo}`,
    items: [item.key],
    name: `${item.name} ${ammoOf(mode.ammo).label}`,
    ammo: [mode.ammo],
    burst: mode.burst ?? item.burst,
    traits: mode.gains ? [...traits, mode.gains] : traits,
    rule,
  };
}

export function modesOf(item: CarriedItem): Weapon[] {
  const weapons = traitsOf(item).flatMap(({ id, modes = [] }) => modes.map((mode) => inMode(item, mode, id)));
  return weapons.length > 0 ? weapons : [{ ...item, items: [item.key] }];
}

/** What a mine on the table goes off with. */
export function mineWeaponOf(view: View, mine: Model): Weapon | undefined {
  const item = itemOf(view, mine.side, mine.item ?? '');
  const modes = item ? modesOf(item) : [];
  return modes.find(({ key }) => key === mine.item) ?? modes[0];
}

export function damageOf(view: View, model: Model, { damage }: Weapon): number | undefined {
  return typeof damage === 'string' ? unitOf(view, model).ph - BELOW_PH[damage] : damage;
}

export function isBlade(weapon: Weapon): boolean {
  return isMade(weapon, 'blade');
}

/** Every weapon that it carries, working or not, so that one declared with its last use can still be found. */
const carriedWeapons = whileUnchanged((view, model): Weapon[] => {
  const carried = itemsOf(view, model).flatMap(modesOf);
  return [...abilitiesOf(view, model).flatMap((skill) => skill.weapons?.(view, model, carried) ?? []), ...carried];
});

function withHands(weapons: Weapon[]): Weapon[] {
  return weapons.some(isBlade) ? weapons : [...weapons, BARE_HANDS];
}

/** Those that work, in one turn or the other. */
export const weaponsOf = whileUnchanged((view, model): Weapon[] => {
  const faulty = itemsOf(view, model).filter((item) => faultOf(view, model, item));
  return withHands(carriedWeapons(view, model).filter(({ items }) => !faulty.some(({ key }) => items.includes(key))));
});

export function onlyReacts(weapon: Weapon): boolean {
  return traitsOf(weapon).some((trait) => trait.onlyReacts);
}

const activeWeaponsOf = whileUnchanged((view, model): Weapon[] =>
  withHands(weaponsOf(view, model).filter((weapon) => !onlyReacts(weapon))),
);

/** Those that it may declare in this turn. */
export function readyWeapons(view: View, model: Model): Weapon[] {
  return (isActive(view, model) ? activeWeaponsOf : weaponsOf)(view, model);
}

/** Why it can declare none of its weapons of a sort, if it carries any: "Rocket: Used up." */
export function whyUnready(view: View, model: Model, isOfSort: (weapon: Weapon) => boolean): string | undefined {
  if (readyWeapons(view, model).some(isOfSort)) return undefined;
  const reasons = itemsOf(view, model)
    .filter((item) => modesOf(item).some(isOfSort))
    .map((item) => `${item.name}: ${faultOf(view, model, item) ?? 'Usable only as a reaction'}.`);
  return reasons.join(' ') || undefined;
}

export function findWeapon(view: View, model: Model, key: string | undefined): Weapon | undefined {
  return key === BARE_HANDS.key ? BARE_HANDS : carriedWeapons(view, model).find((weapon) => weapon.key === key);
}

/** A pair of blades is nothing else, whatever else each can do alone. */
export const kindOfWeapon = derivedFrom((weapon: Weapon) => (weapon.items.length > 1 ? 'blade' : kindOf(weapon)));

export function isGun(weapon: Weapon): boolean {
  return ['gun', 'blast', 'spray'].includes(kindOfWeapon(weapon));
}

export function aimsAtSpot(weapon: Weapon): boolean {
  return kindOfWeapon(weapon) === 'smoke' || (isGun(weapon) && isUsedFor(weapon, 'shoot-at-spot'));
}

/** Whether one of its traits or its ammunition grants an action. */
export function isUsedFor(weapon: Weapon, action: string): boolean {
  return grantsAction(traitsOf(weapon), action) || grantsAction(weapon.ammo.map(ammoOf), action);
}

export function isSmoke(weapon: Weapon): boolean {
  return kindOfWeapon(weapon) === 'smoke';
}

export function gunsOf(view: View, model: Model): Weapon[] {
  return readyWeapons(view, model).filter(isGun);
}

export function isCoordinated({ state: { order } }: View): boolean {
  return !!order && order.members.length > 1 && !order.isTeam;
}

/** All of a Burst when acting alone or leading a Fireteam, half for a Spearhead, and otherwise one die. */
export function burstOf(view: View, model: Model, burst: number): number {
  const members = view.state.order?.members ?? [];
  if (members[0] !== model.id) return 1;
  return isCoordinated(view) ? Math.ceil(burst / 2) : burst;
}

/** A shot as its gun's traits and its shooter's skills leave it. */
export function asFired(view: View, shooter: Model, plain: Firing): Firing {
  const change = (firing: Firing, ability: Ability): Firing => ability.fires?.(view, shooter, firing) ?? firing;
  return abilitiesOf(view, shooter).reduce(change, traitsOf(plain.weapon).reduce(change, plain));
}

export function firingOf(view: View, shooter: Model, weapon: Weapon): Firing {
  const plain = { weapon, dice: burstOf(view, shooter, weapon.burst), isReaction: !isActive(view, shooter) };
  return asFired(view, shooter, plain);
}

/** The MOD at a distance, or nothing beyond the last band. A band includes its upper limit. */
export function rangeModifier(bands: Weapon['bands'], inches: number): number | undefined {
  return bands?.find(([limit]) => inches <= limit + 1e-6)?.[1];
}

/** The attribute that a weapon shoots on. */
export function aimOf(view: View, model: Model, weapon: Weapon): { attribute: string; base: number } {
  const rolled = traitsOf(weapon).find(({ rolls }) => rolls)?.rolls ?? 'bs';
  return { attribute: rolled.toUpperCase(), base: unitOf(view, model)[rolled] };
}

/** A blade that is fired as well has its close-combat effects only in a blow. */
export function harmOf(view: View, model: Model, weapon: Weapon, isBlow = kindOfWeapon(weapon) === 'blade'): HitEffect {
  const ammo = isBlow ? [...weapon.ammo, ...weapon.ammo.flatMap((id) => ammoOf(id).inMelee ?? [])] : weapon.ammo;
  const harm: HitEffect = { damage: damageOf(view, model, weapon), ammo, duration: weapon.duration };
  for (const trait of traitsOf(weapon)) Object.assign(harm, trait.harm?.(harm, weapon));
  return harm;
}

/** The rules that take part whenever this weapon is used. */
export const rulesOfWeapon = derivedFrom((weapon: Weapon): string[] => [
  ...weapon.traits.filter((trait) => traitOf(trait).isCited),
  ...(weapon.rule ? [weapon.rule] : []),
]);

export function weaponUsedIn(view: View, { action, model, weapon }: Declaration): Weapon | undefined {
  return actionOf(action)?.firesNothing ? undefined : findWeapon(view, modelOf(view, model), weapon);
}
