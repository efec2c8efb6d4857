// What the attacks that need no clear view of their target share.

import { type BsAttack, NO_LINE } from '../queries/combat/aiming';
import { type Attempt, ifLegal, worthOf } from '../queries/combat/attempts';
import { findWeapon, gunsOf, isUsedFor, type Weapon } from '../queries/combat/weapons';
import { modelOf } from '../queries/models';
import { variantWith, weaponVariants } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import type { Action } from './action';

/** The parts of an action that follow from a weapon's trait and from how one attempt with it is judged. */
export function attackWith(action: string, rule: string, judge: (view: View, shot: BsAttack) => Attempt | string) {
  const weapons = (view: View, model: Model): Weapon[] => gunsOf(view, model).filter((gun) => isUsedFor(gun, action));
  const attemptOf = (view: View, declaration: Declaration): Attempt | string => {
    const shooter = modelOf(view, declaration.model);
    const weapon = findWeapon(view, shooter, declaration.weapon);
    const target = modelOf(view, declaration.target);
    return weapon && target.status === 'on-table'
      ? judge(view, { declaration, shooter, target, weapon, dice: 1 })
      : NO_LINE;
  };
  const variants: Action['variants'] = (view, model, pick) =>
    weaponVariants(weapons(view, model), (weapon) => {
      const attempt = attemptOf(view, { action, model: model.id, weapon: weapon.key, ...pick });
      return variantWith(weapon, attempt, (legal) => worthOf(view, legal));
    });
  const attempts = (view: View, declaration: Declaration): Attempt[] => ifLegal(attemptOf(view, declaration));
  return {
    id: action,
    rule,
    attack: 'indirect' as const,
    variants,
    attempts,
    suits: (view: View, model: Model) => weapons(view, model).length > 0,
  };
}
