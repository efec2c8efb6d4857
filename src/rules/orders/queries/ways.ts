// The ways in which an action can be performed, such as one for each weapon.

import type { Way } from '../actions/action';
import type { Model, View } from '../state';
import type { Weapon } from './weapons';

export const PLAINLY: Way[] = [{ declaration: {} }];

/** The ways that are legal, or else the first reason why one is not. */
export function legalWays(tried: readonly (Way | string)[], otherwise: string): Way[] | string {
  const ways = tried.filter((way) => typeof way !== 'string');
  return ways.length > 0 ? ways : (tried.find((way) => typeof way === 'string') ?? otherwise);
}

/** The weapons that can do it, or else why none can: each one's own reason, if those differ. */
export function weaponWays(weapons: readonly Weapon[], attempt: (weapon: Weapon) => Way | string): Way[] | string {
  const tried = weapons.map(attempt);
  const ways = legalWays(tried, 'It has no weapon for that.');
  if (typeof ways !== 'string' || new Set(tried).size < 2) return ways;
  return weapons.map(({ name }, at) => `${name}: ${tried[at]}`).join(' ');
}

export function weaponPart({ key, name }: { key: string; name: string }): Way['parts'] {
  return { weapon: { id: key, label: name } };
}

export function hasTried({ state }: View, action: string, model: Model, target: string | undefined): boolean {
  return state.turn.tried.some((each) => each.action === action && each.model === model.id && each.target === target);
}
