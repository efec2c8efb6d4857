// The variants of an action, such as one for each weapon.

import type { Variant } from '../../actions/action';
import type { Model, View } from '../../state';
import type { Attempt } from '../combat/attempts';
import type { Weapon } from '../combat/weapons';

export const SOLE_VARIANT: Variant[] = [{ declaration: {} }];

/** The variants that are legal, or else the first reason why one is not. */
export function legalVariants(tried: readonly (Variant | string)[], otherwise: string): Variant[] | string {
  const variants = tried.filter((variant) => typeof variant !== 'string');
  return variants.length > 0 ? variants : (tried.find((variant) => typeof variant === 'string') ?? otherwise);
}

/** The weapons that can do it, or else why none can: each one's own reason, if those differ. */
export function weaponVariants(
  weapons: readonly Weapon[],
  judge: (weapon: Weapon) => Variant | string,
): Variant[] | string {
  const tried = weapons.map(judge);
  const variants = legalVariants(tried, 'It has no weapon for that.');
  if (typeof variants !== 'string' || new Set(tried).size < 2) return variants;
  return weapons.map(({ name }, at) => `${name}: ${tried[at]}`).join(' ');
}

export function weaponPart({ key, name }: { key: string; name: string }): Variant['parts'] {
  return { weapon: { id: key, label: name } };
}

/** The variant that makes an attempt with a weapon, or else why it cannot be made. */
export function variantWith(
  weapon: Weapon,
  attempt: Attempt | string,
  worth: (attempt: Attempt) => number,
): Variant | string {
  return typeof attempt === 'string'
    ? attempt
    : { declaration: attempt.declaration, parts: weaponPart(weapon), worth: worth(attempt) };
}

export function hasTried({ state }: View, action: string, model: Model, target: string | undefined): boolean {
  return state.turn.tried.some((each) => each.action === action && each.model === model.id && each.target === target);
}
