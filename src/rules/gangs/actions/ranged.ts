// Shooting of every kind, aiming and reloading.
import { stepFrom } from '../../../battlefield/geometry/arcs';
import { bearing } from '../../../battlefield/geometry/grid';
import { type Answer, isTicked, type Offer, pickRow, type Row, targetAt } from '../../../engine/choices';
import { emptyWeapons, reload, reloadRefusal } from '../procedures/combat/ammo';
import { shoot } from '../procedures/combat/shooting';
import { blindRefusal, progressOf } from '../queries/actions';
import { farMouths, rangeTo } from '../queries/combat/targeting';
import { standingDoors } from '../queries/doors';
import { enemiesOf, statsOf } from '../queries/models';
import { isShut } from '../queries/table';
import { isFlame, type Weapon, weaponNamed } from '../queries/weapons';
import { recordChange } from '../state/record';
import { type Acting, type Action, ifAnyOpen } from './action';
import { rangedAttackOf, rangedWeapons, type ShotKind, shotRows, targetRefusal, weaponRefusal } from './shot-form';

export function shootingRefusal(acting: Acting, kind: ShotKind): string | undefined {
  const refusals = rangedWeapons(acting, kind).map((weapon) => weaponRefusal(acting, kind, weapon));
  if (statsOf(acting.view, acting.fighter).bs === null) return 'It cannot shoot.';
  return blindRefusal(acting) ?? (refusals.includes(undefined) ? undefined : refusals[0]);
}

export function enemyOffer(acting: Acting, kind: ShotKind): Partial<Offer> | undefined {
  if (rangedWeapons(acting, kind).length === 0) return undefined;
  const unready = shootingRefusal(acting, kind);
  const targets = enemiesOf(acting.view, acting.fighter).map((enemy) =>
    targetAt(enemy, unready ?? targetRefusal(acting, kind, enemy.id)),
  );
  const hasTarget = kind.atSpot || targets.some(({ refusal }) => !refusal);
  return { targets, refusal: unready ?? (hasTarget ? undefined : 'It has no target.') };
}

function firing(kind: ShotKind): Pick<Action, 'counts' | 'offer' | 'rows' | 'takesBoth' | 'perform'> {
  return {
    counts: 'ranged-attack',
    offer: (acting) => enemyOffer(acting, kind),
    rows: (acting, answer) => shotRows(acting, kind, answer),
    takesBoth: (acting, answer) =>
      isTicked(answer, 'aim') ||
      (rangedAttackOf(acting, kind, answer)?.weapons.some((weapon) => weapon.shotActions === 2) ?? false),
    *perform(game, acting, answer) {
      const attack = rangedAttackOf(acting, kind, answer);
      if (!attack) throw new Error('A shot that was allowed has no weapon.');
      if (isTicked(answer, 'aim')) yield* recordChange(acting.fighter.id, 'aims', 'aim', {});
      yield* shoot(game, attack);
    },
  };
}

function spotLabel(weapons: readonly Weapon[]): Pick<Offer, 'label' | 'icon'> {
  if (weapons.every(isFlame)) return { label: 'Spray', icon: 'flame' };
  return weapons.every((weapon) => weapon.isThrown)
    ? { label: 'Throw', icon: 'grenade' }
    : { label: 'Blast', icon: 'grenade' };
}

function firingAtSpot(mode: 'shoot' | 'blind-fire'): ReturnType<typeof firing> & Pick<Action, 'picks' | 'pointsFor'> {
  const kind = { mode, atSpot: true };
  return {
    ...firing(kind),
    picks: 'point',
    offer(acting) {
      const offer = enemyOffer(acting, kind);
      const { label, icon } = spotLabel(rangedWeapons(acting, kind));
      return offer && { ...offer, icon, label: mode === 'shoot' ? label : `${label} blind` };
    },
    pointsFor({ view, fighter }) {
      const near = enemiesOf(view, fighter).filter(({ at }) => rangeTo(view, fighter, at) < 12);
      return near.map(({ at }) => stepFrom(at, bearing(at, fighter.at), 1));
    },
  };
}

export const shootAction: Action = {
  id: 'shoot',
  label: 'Shoot',
  icon: 'crosshair',
  hotkey: 3,
  length: 'basic',
  conditions: ['active'],
  picks: 'model',
  direct: ['model'],
  ...firing({ mode: 'shoot' }),
};

export const shootAtSpot: Action = {
  id: 'shoot-at-spot',
  hotkey: 4,
  label: 'Blast',
  length: 'basic',
  conditions: ['active'],
  ...firingAtSpot('shoot'),
};

export const blindFire: Action = {
  id: 'blind-fire',
  label: 'Blind Fire',
  icon: 'eye-off',
  hotkey: 3,
  length: 'double',
  conditions: ['pinned'],
  picks: 'model',
  direct: ['model'],
  ...firing({ mode: 'blind-fire' }),
};

export const blindFireAtSpot: Action = {
  id: 'blind-fire-at-spot',
  hotkey: 4,
  label: 'Blast blind',
  length: 'double',
  conditions: ['pinned'],
  ...firingAtSpot('blind-fire'),
};

export const fireThroughDuctway: Action = {
  id: 'fire-through-ductway',
  label: 'Ductway shot',
  icon: 'crosshair',
  section: 'situational',
  length: 'basic',
  conditions: ['active'],
  picks: 'model',
  direct: ['model'],
  ...firing({ mode: 'ductway' }),
  offer: (acting) =>
    farMouths(acting.view, acting.fighter).length > 0 ? enemyOffer(acting, { mode: 'ductway' }) : undefined,
};

/** How near a door must be for this to have a button, which it would otherwise have nearly all the time. */
const HANDY = { locked: 12, unlocked: 2 };

export const shootDoor: Action = {
  id: 'shoot-door',
  label: 'Shoot door',
  icon: 'door-closed',
  length: 'basic',
  conditions: ['active'],
  picks: 'model',
  ...firing({ mode: 'shoot' }),
  offer(acting) {
    const { view, fighter } = acting;
    const kind = { mode: 'shoot' } as const;
    if (rangedWeapons(acting, kind).length === 0 || shootingRefusal(acting, kind)) return undefined;
    const doors = standingDoors(view).filter(({ id }) => isShut(view, id));
    const targets = doors.map((door) => targetAt(door, targetRefusal(acting, kind, door.id)));
    const isHandy = doors.some(
      ({ id, at }, index) =>
        !targets[index]?.refusal &&
        rangeTo(view, fighter, at) <= HANDY[view.state.doors[id]?.state === 'locked' ? 'locked' : 'unlocked'],
    );
    return { ...ifAnyOpen(targets, 'No shut door is in sight.'), unlisted: !isHandy };
  },
};

/** A Shoot's own form has "Aim first", so this needs no button. */
export const aim: Action = {
  id: 'aim',
  keepsTurn: true,
  label: 'Aim',
  icon: 'aim',
  hotkey: 5,
  length: 'basic',
  conditions: ['active'],
  offer(acting) {
    const kind = { mode: 'shoot' } as const;
    const helps =
      progressOf(acting).spent === 0 && rangedWeapons(acting, kind).length > 0 && !shootingRefusal(acting, kind);
    return helps ? { unlisted: true } : undefined;
  },
  perform: (_game, { fighter }) => recordChange(fighter.id, 'aims', 'aim', {}),
};

export function reloadRow({ view, fighter }: Acting, answer: Answer): Row {
  const options = emptyWeapons(view, fighter).map((weapon) => ({
    id: weapon.id,
    label: weapon.ownMagazine ? weapon.name : weapon.shortName,
    refusal: reloadRefusal(view, fighter, weapon),
  }));
  return pickRow(answer, { id: 'weapon', label: 'Weapon', options });
}

export const reloadAction: Action = {
  id: 'reload',
  label: 'Reload',
  icon: 'reload',
  hotkey: 7,
  length: 'simple',
  conditions: ['active', 'pinned'],
  offer({ view, fighter }) {
    const refusals = emptyWeapons(view, fighter).map((weapon) => reloadRefusal(view, fighter, weapon));
    return refusals.length === 0 ? undefined : { refusal: refusals.includes(undefined) ? undefined : refusals[0] };
  },
  rows: (acting, answer) => [reloadRow(acting, answer)],
  *perform(game, { view, fighter }, answer) {
    const weapon = weaponNamed(view, fighter, answer.rows?.weapon);
    if (weapon) yield* reload(game, fighter.id, weapon);
  },
};
