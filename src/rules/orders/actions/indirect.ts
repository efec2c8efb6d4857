// What the attacks that need no clear view of their target share.

import { modelOf } from '../../../kit/models';
import { NO_LINE, type Shot } from '../queries/aiming';
import { type Effort, ifLegal, worthOf } from '../queries/efforts';
import { weaponPart, weaponWays } from '../queries/ways';
import { findWeapon, gunsOf, isUsedFor, type Weapon } from '../queries/weapons';
import type { Declaration, Model, View } from '../state';
import type { Action } from './action';

/** The parts of an action that follow from a weapon's trait and from how one attempt with it is judged. */
export function attackWith(action: string, rule: string, judge: (view: View, shot: Shot) => Effort | string) {
  const weapons = (view: View, model: Model): Weapon[] => gunsOf(view, model).filter((gun) => isUsedFor(gun, action));
  const effortOf = (view: View, declaration: Declaration): Effort | string => {
    const shooter = modelOf(view, declaration.model);
    const weapon = findWeapon(view, shooter, declaration.weapon);
    const target = modelOf(view, declaration.target);
    return weapon && target.status === 'on-table'
      ? judge(view, { declaration, shooter, target, weapon, dice: 1 })
      : NO_LINE;
  };
  const ways: Action['ways'] = (view, model, pick) =>
    weaponWays(weapons(view, model), (weapon) => {
      const declaration = { action, model: model.id, weapon: weapon.key, ...pick };
      const effort = effortOf(view, declaration);
      return typeof effort === 'string'
        ? effort
        : { declaration, parts: weaponPart(weapon), worth: worthOf(view, effort) };
    });
  const efforts = (view: View, declaration: Declaration): Effort[] => ifLegal(effortOf(view, declaration));
  return {
    id: action,
    rule,
    attack: 'indirect' as const,
    ways,
    efforts,
    suits: (view: View, model: Model) => weapons(view, model).length > 0,
  };
}
