// What a fighter can do to a door.

import { sum } from 'es-toolkit';
import { bearing } from '../../../battlefield/geometry/grid';
import type { Fixture } from '../../../battlefield/terrain/fixtures';
import { type Offer, targetAt } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { modifier } from '../../../kit/modifiers';
import { afterFiring, type FiredWeapon, fireWeapon } from '../procedures/combat/ammo';
import { loadoutRow, pickedLoadout } from '../procedures/combat/melee-form';
import { passes, passesStrength } from '../procedures/dice';
import { damageDoor, operateDoor } from '../procedures/doors';
import { blindRefusal, mayTurn } from '../queries/actions';
import { atLeast, type Check, type StrengthTest } from '../queries/checks';
import { woundNeed } from '../queries/combat/hits';
import { type Loadout, loadoutsOf } from '../queries/combat/melee';
import { closingRefusal, DOOR_TOUGHNESS, type Doorway, doorNamed, harmsDoors, standingDoors } from '../queries/doors';
import { bodyOf, checkOf, friendsOf, statsOf } from '../queries/models';
import { isShut, isWithin, touches } from '../queries/table';
import { unloadedRefusal, weaponsOf } from '../queries/weapons';
import type { View } from '../state';
import { type GangsFact, onModel, record } from '../state/record';
import { type Acting, type Action, ifAnyOpen } from './action';

const ON_FIXTURE = { conditions: ['active'], picks: 'model', direct: ['model'] } as const;

export function reachRefusal(
  { view, fighter }: Acting,
  fixture: Pick<Fixture, 'at' | 'facing' | 'shape'>,
): string | undefined {
  return isWithin(view, bodyOf(view, fighter), fixture, 1) ? undefined : 'Get within 1" of it first.';
}

/** Announces a fighter's work on something, which it turns to face if it is still free to. */
export function announceWork(
  acting: Acting,
  { at }: Pick<Fixture, 'at'>,
  told: Pick<GangsFact, 'name' | 'rule' | 'thing'>,
): Procedure {
  const { id, facing, at: from } = acting.fighter;
  return record({ ...told, model: id, patch: onModel(id, { facing: mayTurn(acting) ? bearing(from, at) : facing }) });
}

function doorOffer(acting: Acting, refusalFor: (door: Doorway) => string | undefined): Partial<Offer> {
  const targets = standingDoors(acting.view).map((door) =>
    targetAt(door, reachRefusal(acting, door) ?? refusalFor(door)),
  );
  return ifAnyOpen(targets, 'No door within 1" allows that.');
}

export const operate: Action = {
  id: 'operate-door',
  label: 'Operate Door',
  icon: 'door-open',
  section: 'situational',
  length: 'simple',
  ...ON_FIXTURE,
  offer: (acting) =>
    doorOffer(acting, (door) =>
      acting.view.state.doors[door.id]?.state === 'locked' ? 'It is locked.' : closingRefusal(acting.view, door),
    ),
  *perform(game, acting, { target }) {
    const door = doorNamed(game, target);
    yield* announceWork(acting, door, { name: 'works-door', rule: 'operate-door' });
    yield* operateDoor(game, door, 'operate-door');
  },
};

export function terminalCheck({ view, fighter }: Pick<Acting, 'view' | 'fighter'>): Check {
  return checkOf(view, fighter, 'int', {
    label: 'Access Terminal',
    rule: 'access-terminal',
    modifiers: modifier('access-terminal', -2),
  });
}

export const accessTerminal: Action = {
  id: 'access-terminal',
  label: 'Access Terminal',
  icon: 'terminal',
  section: 'situational',
  length: 'basic',
  ...ON_FIXTURE,
  offer(acting) {
    const targets = standingDoors(acting.view).flatMap((door) =>
      door.terminals.map((terminal) =>
        targetAt(terminal, reachRefusal(acting, terminal) ?? closingRefusal(acting.view, door)),
      ),
    );
    return ifAnyOpen(targets, 'No terminal is within 1".');
  },
  *perform(game, acting, { target }) {
    const door = doorNamed(game, target);
    yield* announceWork(acting, door, { name: 'tries-terminal', rule: 'access-terminal' });
    if (yield* passes(game, terminalCheck(acting)))
      yield* operateDoor(game, door, game.state.doors[door.id]?.state === 'locked' ? 'locked-door' : 'access-terminal');
    else yield* record({ name: 'door-stays', rule: 'access-terminal' });
  },
};

export function forcing({ view, fighter }: Pick<Acting, 'view' | 'fighter'>, door: Doorway): StrengthTest {
  const helpers = friendsOf(view, fighter).filter((friend) => touches(bodyOf(view, friend), door));
  const modifiers = modifier('force-door', 2 * helpers.length);
  return { label: 'Force Door', rule: 'force-door', fighter, strength: statsOf(view, fighter).s, goal: 9, modifiers };
}

const shutRefusal = (view: View, { id }: Doorway): string | undefined => (isShut(view, id) ? undefined : 'It is open.');

export const forceDoor: Action = {
  id: 'force-door',
  label: 'Force Door',
  icon: 'biceps-flexed',
  section: 'situational',
  length: 'basic',
  ...ON_FIXTURE,
  offer(acting) {
    const offer = doorOffer(acting, (door) => shutRefusal(acting.view, door));
    const isLocked = offer.targets?.some(
      ({ model = '', refusal }) => !refusal && acting.view.state.doors[model]?.state === 'locked',
    );
    return { ...offer, unlisted: !isLocked };
  },
  *perform(game, acting, { target }) {
    const door = doorNamed(game, target);
    yield* announceWork(acting, door, { name: 'heaves-door', rule: 'force-door' });
    if (yield* passesStrength(game, forcing(acting, door)))
      yield* operateDoor(game, door, game.state.doors[door.id]?.state === 'locked' ? 'locked-door' : 'force-door');
    else yield* record({ name: 'door-stays', rule: 'force-door' });
  },
};

function breaking(loadouts: (acting: Acting) => Loadout[]): Pick<Action, 'offer' | 'rows' | 'perform'> {
  return {
    offer(acting) {
      const { view, fighter } = acting;
      if (loadouts(acting).length === 0 || blindRefusal(acting)) return undefined;
      return doorOffer(
        acting,
        (door) =>
          shutRefusal(view, door) ?? (touches(bodyOf(view, fighter), door) ? undefined : 'It must touch the door.'),
      );
    },
    rows: (acting, answer) => [loadoutRow(loadouts(acting), answer)],
    *perform(game, acting, answer) {
      const [{ id }, door, { dice, label, rule = 'attack-door' }] = [
        acting.fighter,
        doorNamed(game, answer.target),
        pickedLoadout(loadouts(acting), answer),
      ];
      yield* announceWork(acting, door, { name: 'attacks-door', rule, thing: label });
      const fired: FiredWeapon[] = [];
      for (const weapon of dice.filter((each) => each.closeCombat !== 'strikes'))
        fired.push(yield* fireWeapon(game, id, weapon));
      const hits = dice.flatMap((weapon) =>
        Array<typeof weapon>(fired.find((each) => each.weapon === weapon)?.hits ?? 1).fill(weapon),
      );
      yield* damageDoor(game, door.id, id, hits);
      yield* afterFiring(game, id, fired);
    },
  };
}

export function blowsOnDoor({ view, fighter }: Acting): Loadout[] {
  const forceOf = ({ dice }: Loadout): number =>
    sum(dice.filter(harmsDoors).map((weapon) => atLeast(woundNeed(weapon.strength, DOOR_TOUGHNESS)) * weapon.damage));
  return loadoutsOf(view, fighter, 'fight').sort((a, b) => forceOf(b) - forceOf(a));
}

export function chargesOnDoor({ view, fighter }: Acting): Loadout[] {
  const weapons = weaponsOf(view, fighter).filter((weapon) => weapon.setsOnDoors && !unloadedRefusal(fighter, weapon));
  return weapons.map((weapon) => ({
    id: weapon.id,
    label: weapon.name,
    dice: [weapon],
    bonuses: [],
    rule: weapon.setBy.setsOnDoors?.id,
  }));
}

export const strikeDoor: Action = {
  id: 'strike-door',
  label: 'Batter door',
  icon: 'hammer',
  section: 'situational',
  length: 'basic',
  ...ON_FIXTURE,
  ...breaking(blowsOnDoor),
};

export const demolishDoor: Action = {
  id: 'demolish-door',
  label: 'Blow door',
  icon: 'bomb',
  section: 'situational',
  length: 'basic',
  ...ON_FIXTURE,
  ...breaking(chargesOnDoor),
};
