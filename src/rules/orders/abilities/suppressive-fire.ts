import type { Procedure } from '../../../engine/procedure';
import { modifier } from '../../../kit/modifiers';
import type { Action } from '../actions/action';
import { findWeapon, isGun, isUsedFor, type Weapon, weaponsOf } from '../queries/combat/weapons';
import { isActive, isEngaged, isNull, modelOf, onTable } from '../queries/models';
import { weaponPart } from '../queries/turns/variants';
import type { Condition, Declaration, Model, View } from '../state';
import { record, recordChange } from '../state/record';
import type { Trait } from './hooks';
import { AIMED } from './suits';

const ID = 'suppressive-fire';
const PROFILE = {
  burst: 3,
  bands: [
    [16, 0],
    [24, -3],
  ] satisfies Weapon['bands'],
};

export function endsSuppression(condition: Condition): boolean {
  return ['immobilized-1', 'immobilized-2', 'isolated', 'stunned'].includes(condition);
}

/** Any mode of the weapon that can suppress will do, since ammunition is chosen with each attack. */
export function suppressesWith(view: View, model: Model, key: string | undefined): boolean {
  if (model.suppressing === null) return false;
  const [laid, fired] = [findWeapon(view, model, model.suppressing), findWeapon(view, model, key)];
  return !!laid && !!fired && laid.items[0] === fired.items[0] && isUsedFor(fired, 'suppress');
}

function keepsFiring(view: View, { model: id, action, weapon }: Declaration): boolean {
  const model = modelOf(view, id);
  return action === 'shoot' && !isActive(view, model) && suppressesWith(view, model, weapon);
}

function* ceaseFire(game: View, stops: (model: Model) => boolean): Procedure {
  for (const { id } of onTable(game).filter((model) => model.suppressing !== null && stops(model)))
    yield* recordChange(id, { suppressing: null }, { name: 'ceased-fire', rule: ID });
}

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
  isWarlike: true,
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
  id: ID,
  name: 'Suppressive Fire',
  text: 'An Entire Order. The trooper then reacts with three dice (no MOD to 16″, -3 to 24″), and enemies take -3 when they oppose it. It stops on an Order, any other reaction, failed Guts, Loss of Lieutenant, or being Engaged, Isolated, Immobilized or felled.',
  suits: AIMED,
  yieldsTo: ['medium-multi'],
  actions: [suppress],
  fires: (view, shooter, firing) =>
    firing.isReaction && suppressesWith(view, shooter, firing.weapon.key)
      ? { ...firing, weapon: { ...firing.weapon, ...PROFILE }, dice: PROFILE.burst }
      : firing,
  amend: (view, attempt) =>
    keepsFiring(view, attempt.declaration)
      ? { ...attempt, imposes: modifier(ID, -3), rules: [...(attempt.rules ?? []), ID] }
      : attempt,
  prefers(view, model, declaration, worth) {
    if (model.suppressing === null) return undefined;
    return keepsFiring(view, declaration) ? 1 + worth : 0;
  },
  marks: (_, { suppressing }) =>
    suppressing === null ? [] : [{ rule: ID, label: 'Suppressive Fire', icon: 'radar', tone: 'good' }],
  on: {
    turnBegun: (game, side) => ceaseFire(game, (model) => model.side === side && game.state.turn.isLeaderless),
    ordered: (game, members) => ceaseFire(game, ({ id }) => members.includes(id)),
    reacted: (game, declared) => ceaseFire(game, ({ id }) => id === declared.model && !keepsFiring(game, declared)),
    afflicted: (game) => ceaseFire(game, ({ conditions }) => conditions.some(endsSuppression)),
    flinched: (game, id) => ceaseFire(game, (model) => model.id === id),
    orderEnds: (game) => ceaseFire(game, (model) => isEngaged(game, model)),
  },
};
