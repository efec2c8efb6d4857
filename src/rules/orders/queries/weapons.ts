// An item as it is fired or swung: one entry for each fire mode.
import { derivedFrom } from '../../../battlefield/memo';
import { ammoOf, traitOf } from '../abilities';
import type { FireMode } from '../abilities/hooks';
import { kindOf } from '../abilities/kinds';
import type { Model, View } from '../state';
import { type Carried, faultOf, hasSkill, hasTrait, itemOf, itemsOf, unitOf, whileUnchanged } from './models';
import type { Harm } from './saves';
import { isActive } from './sight';

const SUPPRESSIVE = {
  burst: 3,
  bands: [
    [16, 0],
    [24, -3],
  ] satisfies Weapon['bands'],
};
const BELOW_PH = { PH: 0, 'PH-1': 1, 'PH-2': 2 };

export interface Weapon extends Omit<Carried, 'ammo' | 'traits'> {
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

function inMode(item: Carried, mode: FireMode): Weapon {
  const traits = item.traits.filter((trait) => trait !== 'suppressive-fire' || mode.suppresses);
  return {
    ...item,
    key: `${item.key}/${mode.ammo}`,
    items: [item.key],
    name: `${item.name} ${ammoOf(mode.ammo).label}`,
    ammo: [mode.ammo],
    burst: mode.burst ?? item.burst,
    traits: mode.antiMateriel ? [...traits, 'anti-materiel'] : traits,
    rule: mode.rule,
  };
}

export function modesOf(item: Carried): Weapon[] {
  const modes = item.traits.flatMap((trait) => traitOf(trait).modes ?? []);
  return modes.length > 0 ? modes.map((mode) => inMode(item, mode)) : [{ ...item, items: [item.key] }];
}

/** What a mine on the table goes off with. */
export function chargeOf(view: View, mine: Model): Weapon | undefined {
  const item = itemOf(view, mine.side, mine.item ?? '');
  const modes = item ? modesOf(item) : [];
  return modes.find(({ key }) => key === mine.item) ?? modes[0];
}

function damageOf(view: View, model: Model, { damage }: Weapon): number | undefined {
  return typeof damage === 'string' ? unitOf(view, model).ph - BELOW_PH[damage] : damage;
}

/** The higher Damage, with the effects of both. */
function pairOf(view: View, model: Model, first: Weapon, second: Weapon): Weapon {
  const isSecondHeavier = (damageOf(view, model, second) ?? 0) > (damageOf(view, model, first) ?? 0);
  const [heavier, lighter] = isSecondHeavier ? [second, first] : [first, second];
  const isShared = (trait: string): boolean => first.traits.includes(trait) && second.traits.includes(trait);
  const { state, duration } = heavier.state || !lighter.state ? heavier : lighter;
  return {
    ...heavier,
    key: `${first.key}+${second.key}`,
    items: [...first.items, ...second.items],
    name: `${first.name} + ${second.name}`,
    ammo: [...new Set([...first.ammo, ...second.ammo])],
    traits: [...new Set([...first.traits, ...second.traits])].filter(
      (trait) => !traitOf(trait).needsBothBlades || isShared(trait),
    ),
    state,
    duration,
    rule: 'dual-wield',
  };
}

function pairedBlades(view: View, model: Model, blades: Weapon[]): Weapon[] {
  if (!hasSkill(view, model, 'dual-wield')) return [];
  return blades.flatMap((first, at) =>
    blades
      .slice(at + 1)
      .filter((second) => second.items[0] !== first.items[0])
      .map((second) => pairOf(view, model, first, second)),
  );
}

export function isBlade(weapon: Weapon): boolean {
  return hasTrait(weapon, 'cc');
}

/** Every weapon that it carries, working or not, so that one declared with its last use can still be found. */
const armsOf = whileUnchanged((view, model): Weapon[] => {
  const carried = itemsOf(view, model).flatMap(modesOf);
  return [...pairedBlades(view, model, carried.filter(isBlade)), ...carried];
});

function withHands(weapons: Weapon[]): Weapon[] {
  return weapons.some(isBlade) ? weapons : [...weapons, BARE_HANDS];
}

/** Those that work, in one turn or the other. */
export const weaponsOf = whileUnchanged((view, model): Weapon[] => {
  const faulty = itemsOf(view, model).filter((item) => faultOf(view, model, item));
  return withHands(armsOf(view, model).filter(({ items }) => !faulty.some(({ key }) => items.includes(key))));
});

export function onlyReacts(weapon: Weapon): boolean {
  return weapon.traits.some((trait) => traitOf(trait).onlyReacts);
}

const activeWeaponsOf = whileUnchanged((view, model): Weapon[] =>
  withHands(weaponsOf(view, model).filter((weapon) => !onlyReacts(weapon))),
);

/** Those that it may declare in this turn. */
export function readyWeapons(view: View, model: Model): Weapon[] {
  return (isActive(view, model) ? activeWeaponsOf : weaponsOf)(view, model);
}

/** Why it can declare none of its weapons of a sort, if it carries any: "Rocket: Used up." */
export function unreadiness(view: View, model: Model, isOfSort: (weapon: Weapon) => boolean): string | undefined {
  if (readyWeapons(view, model).some(isOfSort)) return undefined;
  const reasons = itemsOf(view, model)
    .filter((item) => modesOf(item).some(isOfSort))
    .map((item) => `${item.name}: ${faultOf(view, model, item) ?? 'Usable only as a reaction'}.`);
  return reasons.join(' ') || undefined;
}

export function findWeapon(view: View, model: Model, key: string | undefined): Weapon | undefined {
  return key === BARE_HANDS.key ? BARE_HANDS : armsOf(view, model).find((weapon) => weapon.key === key);
}

/** A pair of blades is nothing else, whatever else each can do alone. */
export const kindOfWeapon = derivedFrom((weapon: Weapon) => (weapon.items.length > 1 ? 'blade' : kindOf(weapon)));

export function isGun(weapon: Weapon): boolean {
  return ['gun', 'blast', 'spray'].includes(kindOfWeapon(weapon));
}

export function aimsAtSpot(weapon: Weapon): boolean {
  return kindOfWeapon(weapon) === 'smoke' || (isGun(weapon) && weapon.traits.some((id) => traitOf(id).aimsAtSpot));
}

/** The Player Turns that its smoke or its state lasts, if that ends by itself. */
export function durationOf({ duration, traits }: Weapon): number | undefined {
  return duration ?? traits.map((trait) => traitOf(trait).lasts).find(Boolean);
}

export function isAntiMateriel(weapon: Weapon): boolean {
  return hasTrait(weapon, 'anti-materiel') || weapon.ammo.some((ammo) => ammoOf(ammo).antiMateriel);
}

/** Any mode of the weapon that can suppress will do, since ammunition is chosen with each attack. */
export function suppressesWith(view: View, model: Model, key: string | undefined): boolean {
  const [laid, fired] = [findWeapon(view, model, model.suppressing ?? undefined), findWeapon(view, model, key)];
  return !!laid && !!fired && laid.items[0] === fired.items[0] && hasTrait(fired, 'suppressive-fire');
}

export function suppressing(weapon: Weapon): Weapon {
  return { ...weapon, ...SUPPRESSIVE };
}

/** The MOD at a distance, or nothing beyond the last band. A band includes its upper limit. */
export function rangeModifier(bands: Weapon['bands'], inches: number): number | undefined {
  return bands?.find(([limit]) => inches <= limit + 1e-6)?.[1];
}

/** The attribute that a weapon shoots on. */
export function aimOf(view: View, model: Model, weapon: Weapon): { attribute: string; base: number } {
  const rolled = weapon.traits.map((trait) => traitOf(trait).rolls).find(Boolean) ?? 'bs';
  return { attribute: rolled.toUpperCase(), base: unitOf(view, model)[rolled] };
}

/** E/M also cuts when it is on a blade, and one that is fired as well does so only in a blow. */
export function harmOf(view: View, model: Model, weapon: Weapon, isBlow = kindOfWeapon(weapon) === 'blade'): Harm {
  const [damage, { state }] = [damageOf(view, model, weapon), weapon];
  const ammo = isBlow && weapon.ammo.includes('em') ? [...weapon.ammo, 'normal'] : weapon.ammo;
  // With no Damage to save against, a state takes hold with no roll.
  const isUnsaved = damage === undefined && state !== undefined && !ammo.some((id) => ammoOf(id).inflicts);
  const nonLethal = hasTrait(weapon, 'non-lethal');
  return { damage, ammo: isUnsaved ? [] : ammo, state, duration: durationOf(weapon), nonLethal };
}

/** The rules that take part whenever this weapon is used. */
export const rulesOfWeapon = derivedFrom((weapon: Weapon): string[] => [
  ...weapon.traits.filter((trait) => traitOf(trait).isCited),
  ...(weapon.rule ? [weapon.rule] : []),
]);
