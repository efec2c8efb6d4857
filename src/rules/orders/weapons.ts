// An item as it is fired or swung: one entry for each fire mode.
import { derivedFrom } from '../../battlefield/memo';
import { ammoOf, traitOf } from './abilities';
import type { FireMode } from './abilities/hooks';
import { type Carried, faultOf, hasSkill, hasTrait, itemsOf, unitOf, whileUnchanged } from './models';
import type { Harm } from './saves';
import type { Model, View } from './state';

const SUPPRESSIVE = {
  burst: 3,
  bands: [
    [16, 0],
    [24, -3],
  ] satisfies Weapon['bands'],
};
const BELOW_PH = { PH: 0, 'PH-1': 1, 'PH-2': 2 };

export interface Weapon extends Omit<Carried, 'ammo' | 'traits'> {
  /** The key of the item that it uses up. */
  item: string;
  ammo: readonly string[];
  traits: readonly string[];
  /** The rule that gives this mode. */
  rule?: string;
}

const BARE_HANDS: Weapon = {
  id: 'bare-hands',
  key: 'bare/hands',
  item: 'bare/hands',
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
    item: item.key,
    name: `${item.name} ${ammoOf(mode.ammo).label}`,
    ammo: [mode.ammo],
    burst: mode.burst ?? item.burst,
    traits: mode.antiMateriel ? [...traits, 'anti-materiel'] : traits,
    rule: mode.rule,
  };
}

export function modesOf(item: Carried): Weapon[] {
  const modes = item.traits.flatMap((trait) => traitOf(trait).modes ?? []);
  return modes.length > 0 ? modes.map((mode) => inMode(item, mode)) : [{ ...item, item: item.key }];
}

function damageOf(view: View, model: Model, { damage }: Weapon): number | undefined {
  return typeof damage === 'string' ? unitOf(view, model).ph - BELOW_PH[damage] : damage;
}

function pairedBlades(view: View, model: Model, blades: Weapon[]): Weapon[] {
  if (!hasSkill(view, model, 'dual-wield')) return [];
  return blades.flatMap((first, at) =>
    blades.slice(at + 1).map((second) => ({
      ...((damageOf(view, model, second) ?? 0) > (damageOf(view, model, first) ?? 0) ? second : first),
      key: `${first.key}+${second.key}`,
      name: `${first.name} + ${second.name}`,
      ammo: [...new Set([...first.ammo, ...second.ammo])],
      rule: 'dual-wield',
    })),
  );
}

/** Every weapon that it carries, working or not, so that one declared with its last use can still be found. */
const armsOf = whileUnchanged((view, model): Weapon[] => {
  const carried = itemsOf(view, model).flatMap(modesOf);
  const blades = carried.filter((weapon) => hasTrait(weapon, 'cc'));
  return [...pairedBlades(view, model, blades), ...carried, ...(blades.length > 0 ? [] : [BARE_HANDS])];
});

export const weaponsOf = whileUnchanged((view, model): Weapon[] => {
  const faulty = itemsOf(view, model).filter((item) => faultOf(view, model, item));
  return armsOf(view, model).filter((weapon) => !faulty.some(({ key }) => key === weapon.item));
});

export function findWeapon(view: View, model: Model, key: string | undefined): Weapon | undefined {
  return armsOf(view, model).find((weapon) => weapon.key === key);
}

export function isGun(weapon: Weapon): boolean {
  const isOtherwiseUsed = (['targetless', 'deployable', 'zone-of-control'] as const).some((trait) =>
    hasTrait(weapon, trait),
  );
  return !isOtherwiseUsed && (weapon.bands !== undefined || hasTrait(weapon, 'direct-template'));
}

export function isAntiMateriel(weapon: Weapon): boolean {
  return hasTrait(weapon, 'anti-materiel') || weapon.ammo.some((ammo) => ammoOf(ammo).antiMateriel);
}

/** Any mode of the weapon that can suppress will do, since ammunition is chosen with each attack. */
export function suppressesWith(view: View, model: Model, key: string | undefined): boolean {
  const [laid, fired] = [findWeapon(view, model, model.suppressing ?? undefined), findWeapon(view, model, key)];
  return !!laid && laid.item === fired?.item && hasTrait(fired, 'suppressive-fire');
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

export function harmOf(view: View, model: Model, weapon: Weapon): Harm {
  const { state, duration } = weapon;
  const alsoCuts = hasTrait(weapon, 'cc') && weapon.ammo.includes('em');
  const ammo = alsoCuts ? [...weapon.ammo, 'normal'] : weapon.ammo;
  return { damage: damageOf(view, model, weapon), ammo, state, duration, nonLethal: hasTrait(weapon, 'non-lethal') };
}

/** The rules that take part whenever this weapon is used. */
export const rulesOfWeapon = derivedFrom((weapon: Weapon): string[] => {
  const always = [
    'aro',
    'attack',
    'cc',
    'comms-equipment',
    'direct-template',
    'disposable',
    'duration',
    'impact-template',
    'non-lethal',
    'reflective',
    'state',
    'targetless',
    'technical-weapon',
    'throwing-weapon',
    'zone-of-control',
  ];
  return [...weapon.traits.filter((trait) => always.includes(trait)), ...(weapon.rule ? [weapon.rule] : [])];
});
