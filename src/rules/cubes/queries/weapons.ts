import { compact } from 'es-toolkit';
import { type Cube, headingOf, OFFSET } from '../../../battlefield/geometry/grid';
import type { Trait } from '../abilities/hooks';
import type { ItemKind, Model, View } from '../state';
import type { WeaponProfile } from '../state/force';
import { traitsNamed } from './abilities';
import { survivorRules, unitOf } from './models';
import { ruleName } from './rules';

/** A weapon as one model has it now. */
export interface Weapon extends Omit<WeaponProfile, 'traits'> {
  traits: Trait[];
}

export type RangedWeapon = Weapon & { range: number };

const FOUND_GRENADES: Partial<Record<ItemKind, string>> = { 'frag-grenade': 'frag', 'smoke-grenade': 'smoke' };

function foundGrenade({ item }: Model): WeaponProfile[] {
  const effect = item && FOUND_GRENADES[item];
  // The colon, which no force's weapon id may hold, keeps it apart from a grenade on the card.
  return effect
    ? [
        {
          id: `found:${item}`,
          name: `Found ${ruleName(item).toLowerCase()}`,
          range: 3,
          ap: 0,
          traits: ['grenade', effect],
        },
      ]
    : [];
}

/** All the weapons on its card, gone or not, and a grenade that it has found. */
export function weaponsOf(view: View, model: Model): Weapon[] {
  const slowed = compact([survivorRules(view, model)?.trait]);
  return [...unitOf(view, model).weapons, ...foundGrenade(model)].map((weapon) => ({
    ...weapon,
    traits: traitsNamed(weapon.range === 'F' ? weapon.traits : [...weapon.traits, ...slowed]),
  }));
}

function isAtHand(model: Model, weapon: Weapon): boolean {
  return !model.weapons[weapon.id]?.gone;
}

export function rangedWeapons(view: View, model: Model): RangedWeapon[] {
  return weaponsOf(view, model).filter(
    (weapon): weapon is RangedWeapon => weapon.range !== 'F' && isAtHand(model, weapon),
  );
}

/** Best AP first. */
export function fightWeapons(view: View, model: Model): Weapon[] {
  return weaponsOf(view, model)
    .filter((weapon) => weapon.range === 'F' && isAtHand(model, weapon))
    .sort((a, b) => b.ap - a.ap);
}

export function bestAp(view: View, model: Model): number {
  return fightWeapons(view, model)[0]?.ap ?? 0;
}

/** Frag does all that Blast does, so a weapon with both is Frag. */
export function burstOf(weapon: Weapon): Trait['bursts'] {
  return (['frag', 'blast', 'smoke'] as const).find((kind) => weapon.traits.some((trait) => trait.bursts === kind));
}

export function readyRefusal(view: View, model: Model, weapon: Weapon): string | undefined {
  const state = model.weapons[weapon.id];
  return state && weapon.traits.map((trait) => trait.readyRefusal?.(state, view.state.round)).find(Boolean);
}

/** Whether a stack lies on the straight line of cubes that the model faces. */
function isDeadAhead(model: Model, cube: Cube): boolean {
  const [east, north] = OFFSET[headingOf(model.facing)];
  const [dx, dy] = [cube.col - model.cube.col, cube.row - model.cube.row];
  return dx * north === dy * east && dx * east + dy * north > 0;
}

/** Whether only a Turret could bear on this cube. */
export function isOutOfArc(model: Model, cube: Cube): boolean {
  return model.faults.includes('immobilised') && !isDeadAhead(model, cube);
}

export function turretOf(weapon: Weapon): Trait | undefined {
  return weapon.traits.find((trait) => trait.firesAllRound);
}

export function weaponsLeft(view: View, model: Model): WeaponProfile[] {
  return unitOf(view, model).weapons.filter((weapon) => !model.weapons[weapon.id]?.gone);
}
