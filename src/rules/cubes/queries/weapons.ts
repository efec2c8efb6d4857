import { type Cube, headingOf, OFFSET } from '../../../battlefield/geometry/grid';
import { traitsNamed } from '../abilities';
import type { Trait } from '../abilities/hooks';
import type { ItemKind, Model, View } from '../state';
import type { Weapon } from '../state/force';
import { isSoleSurvivor, unitOf } from './models';
import { ruleName } from './rules';

/** A weapon as one model has it now. */
export interface Arm extends Omit<Weapon, 'traits'> {
  traits: Trait[];
}

export type RangedArm = Arm & { range: number };

const FOUND_GRENADES: Partial<Record<ItemKind, string>> = { 'frag-grenade': 'frag', 'smoke-grenade': 'smoke' };

function foundGrenade({ item }: Model): Weapon[] {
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
export function armsOf(view: View, model: Model): Arm[] {
  const slowed = isSoleSurvivor(view, model) ? ['long-reload'] : [];
  return [...unitOf(view, model).weapons, ...foundGrenade(model)].map((weapon) => ({
    ...weapon,
    traits: traitsNamed(weapon.range === 'F' ? weapon.traits : [...weapon.traits, ...slowed]),
  }));
}

function isAtHand(model: Model, arm: Arm): boolean {
  return !model.weapons[arm.id]?.gone;
}

export function rangedArms(view: View, model: Model): RangedArm[] {
  return armsOf(view, model).filter((arm): arm is RangedArm => arm.range !== 'F' && isAtHand(model, arm));
}

/** Best AP first. */
export function fightArms(view: View, model: Model): Arm[] {
  return armsOf(view, model)
    .filter((arm) => arm.range === 'F' && isAtHand(model, arm))
    .sort((a, b) => b.ap - a.ap);
}

export function bestAp(view: View, model: Model): number {
  return fightArms(view, model)[0]?.ap ?? 0;
}

/** Frag does all that Blast does, so a weapon with both is Frag. */
export function burstOf(arm: Arm): Trait['bursts'] {
  return (['frag', 'blast', 'smoke'] as const).find((kind) => arm.traits.some((trait) => trait.bursts === kind));
}

export function unreadiness(view: View, model: Model, arm: Arm): string | undefined {
  const state = model.weapons[arm.id];
  return state && arm.traits.map((trait) => trait.unready?.(state, view.state.round)).find(Boolean);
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

export function turretOf(arm: Arm): Trait | undefined {
  return arm.traits.find((trait) => trait.firesAllRound);
}
