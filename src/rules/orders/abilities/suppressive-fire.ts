import type { Action } from '../actions/action';
import { isGun, isUsedFor, type Weapon, weaponsOf } from '../queries/combat/weapons';
import { endsSuppression, isNull, modelOf } from '../queries/models';
import { weaponPart } from '../queries/turns/variants';
import type { Model, View } from '../state';
import { record, recordChange } from '../state/record';
import type { Trait } from './hooks';
import { AIMED } from './suits';

function suppressors(view: View, model: Model): Weapon[] {
  return weaponsOf(view, model).filter((weapon) => isGun(weapon) && isUsedFor(weapon, 'suppress'));
}

const suppress: Action = {
  id: 'suppress',
  label: 'Suppress',
  icon: 'radar',
  hotkey: 9,
  rule: 'suppressive-fire',
  length: 'entire',
  firesNothing: true,
  suits: (view, model) => suppressors(view, model).length > 0,
  variants: (view, model) =>
    suppressors(view, model).map((weapon) => ({ declaration: { weapon: weapon.key }, parts: weaponPart(weapon) })),
  *settle(game, { model: id, weapon }) {
    const model = modelOf(game, id);
    if (isNull(model) || model.conditions.some(endsSuppression))
      return yield* record({ name: 'thwarted', rule: 'suppressive-fire', model: id, thing: 'Suppressive Fire' });
    yield* recordChange(id, { suppressing: weapon }, { name: 'suppressing', rule: 'suppressive-fire' });
  },
};

export const SUPPRESSIVE_FIRE: Trait = {
  id: 'suppressive-fire',
  name: 'Suppressive Fire',
  text: 'An Entire Order. The trooper then reacts with three dice (no MOD to 16″, -3 to 24″), and enemies take -3 when they oppose it. It stops on an Order, any other reaction, failed Guts, Loss of Lieutenant, or being Engaged, Isolated, Immobilized or felled.',
  suits: AIMED,
  yieldsTo: ['medium-multi'],
  actions: [suppress],
};
