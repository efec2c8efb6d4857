// A weapon's profile in the hands of one fighter, with its ranges and Strength worked out.

import { readTrait, type Trait, type TraitId } from '../abilities';
import type { Magazine, Model, View } from '../state';
import type { Profile, Unit, Weapon } from '../state/force';
import { unitOf } from './models';

export interface Arm {
  /** The weapon's place in the fighter's list, a dash, and the profile's place in the weapon. */
  id: string;
  /** Arms with the same slot are profiles of one weapon. */
  slot: number;
  name: string;
  weaponName: string;
  short: number;
  long: number;
  accuracy: readonly [short: number, long: number];
  strength: number;
  ap: number;
  damage: number;
  ammo: number | undefined;
  traits: Trait[];
  /** The number in a trait's brackets. */
  values: Record<string, number | undefined>;
  notEnforced: readonly string[];
}

const UNARMED = 'unarmed';

function strengthOf(strength: Profile['strength'], own: number): number {
  return typeof strength === 'number' ? strength : Math.max(1, own + Number(strength?.slice(1) ?? 0));
}

function armOf(profile: Profile, own: number, names: Pick<Arm, 'id' | 'slot' | 'name' | 'weaponName'>): Arm {
  const { range, accuracy, ap, damage, ammo, notEnforced } = profile;
  const [short, long] = range;
  const traits = profile.traits.map(readTrait);
  return {
    ...names,
    short,
    long: typeof long === 'number' ? long : own * Number(long.slice(2)),
    accuracy,
    strength: strengthOf(profile.strength, own),
    ap,
    damage,
    ammo,
    traits: traits.flatMap(({ trait }) => trait ?? []),
    values: Object.fromEntries(traits.map(({ id, value }) => [id, value])),
    notEnforced,
  };
}

/** A blow that comes from no weapon: a fist, a fall, a fire or a trap. */
export function improvised(name: string, profile: Pick<Profile, 'strength' | 'damage'> & Partial<Profile>): Arm {
  const whole: Profile = { range: [0, 0], accuracy: [0, 0], ap: 0, traits: [], notEnforced: [], ...profile };
  return armOf(whole, 1, { id: UNARMED, slot: -1, name, weaponName: name });
}

function armsIn(weapons: readonly Weapon[], recruit: Unit): Arm[] {
  return recruit.weapons.flatMap((id, slot) => {
    const { name: weaponName = id, profiles = [] } = weapons.find((weapon) => weapon.id === id) ?? {};
    return profiles.map((profile, index) => {
      const name = profiles.length > 1 ? `${weaponName} (${profile.name ?? index + 1})` : weaponName;
      return armOf(profile, recruit.stats.s, { id: `${slot}-${index}`, slot, name, weaponName });
    });
  });
}

const carried = new WeakMap<Unit, { arms: Arm[]; fists: Arm }>();

function kitOf(view: View, fighter: Model): { arms: Arm[]; fists: Arm } {
  const recruit = unitOf(view, fighter);
  const kit = carried.get(recruit) ?? {
    arms: armsIn(view.setup.players[fighter.side].force.weapons, recruit),
    fists: improvised('Unarmed', { strength: recruit.stats.s, damage: 1 }),
  };
  carried.set(recruit, kit);
  return kit;
}

export function armsOf(view: View, fighter: Model): Arm[] {
  return kitOf(view, fighter).arms;
}

export function fistsOf(view: View, fighter: Model): Arm {
  return kitOf(view, fighter).fists;
}

export function armNamed(view: View, fighter: Model, id: string | undefined): Arm | undefined {
  return armsOf(view, fighter).find((arm) => arm.id === id);
}

export function has(arm: Arm, id: TraitId): boolean {
  return Object.hasOwn(arm.values, id);
}

export function isRanged(arm: Arm): boolean {
  return has(arm, 'template') || (arm.long > 0 && (!has(arm, 'melee') || has(arm, 'versatile')));
}

/** The radius of the sphere that it fills where it lands, if it is that kind of weapon. */
export function burstOf(arm: Arm): number | undefined {
  return arm.traits.map((trait) => trait.burst?.(arm.values[trait.id])).find((radius) => radius !== undefined);
}

export function coversArea(arm: Arm): boolean {
  return has(arm, 'template') || burstOf(arm) !== undefined;
}

export function scoresFirepower(arm: Arm): boolean {
  return has(arm, 'rapid-fire') && !coversArea(arm);
}

/** The most Firepower dice that it may roll. */
export function mostFirepower(arm: Arm): number {
  return (scoresFirepower(arm) && arm.values['rapid-fire']) || 1;
}

export function magazineOf(fighter: Model, arm: Arm): Magazine {
  return fighter.magazines[arm.id] ?? 'loaded';
}

export function unloadedRefusal(fighter: Model, arm: Arm): string | undefined {
  return { loaded: undefined, empty: 'Out of Ammo.', gone: 'Finished for this game.' }[magazineOf(fighter, arm)];
}
