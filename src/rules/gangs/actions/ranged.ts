// Shooting in all its manners, aiming and reloading.

import { stepFrom } from '../../../battlefield/geometry/arcs';
import { bearing } from '../../../battlefield/geometry/grid';
import { type Answer, isTicked, type Offer, pickRow, type Row, targetAt } from '../../../engine/choices';
import { emptyArms, reload, reloadRefusal } from '../procedures/ammo';
import { standingDoors } from '../procedures/doors';
import { shoot } from '../procedures/shooting';
import { blindRefusal, progressOf } from '../queries/actions';
import { type Arm, armNamed, has } from '../queries/arms';
import { enemiesOf, statsOf } from '../queries/models';
import { isShut } from '../queries/table';
import { farMouths, rangeTo } from '../queries/targeting';
import { armRefusal, type Manner, rangedArms, targetRefusal, volleyOf, volleyRows } from '../queries/volleys';
import { mark } from '../state/record';
import { type Acting, type Action, ifAnyOpen } from './action';

function unreadiness(acting: Acting, manner: Manner): string | undefined {
  const refusals = rangedArms(acting, manner).map((arm) => armRefusal(acting, manner, arm));
  if (statsOf(acting.view, acting.fighter).bs === null) return 'It cannot shoot.';
  return blindRefusal(acting) ?? (refusals.includes(undefined) ? undefined : refusals[0]);
}

function enemyOffer(acting: Acting, manner: Manner): Partial<Offer> | undefined {
  if (rangedArms(acting, manner).length === 0) return undefined;
  const unready = unreadiness(acting, manner);
  const targets = enemiesOf(acting.view, acting.fighter).map((enemy) =>
    targetAt(enemy, unready ?? targetRefusal(acting, manner, enemy.id)),
  );
  const hasTarget = manner.atSpot || targets.some(({ refusal }) => !refusal);
  return { targets, refusal: unready ?? (hasTarget ? undefined : 'There is nobody that it can shoot at.') };
}

function firing(manner: Manner): Pick<Action, 'counts' | 'offer' | 'rows' | 'takesBoth' | 'perform'> {
  return {
    counts: 'ranged-attack',
    offer: (acting) => enemyOffer(acting, manner),
    rows: (acting, answer) => volleyRows(acting, manner, answer),
    takesBoth: (acting, answer) =>
      isTicked(answer, 'aim') || (volleyOf(acting, manner, answer)?.arms.some((arm) => has(arm, 'unwieldy')) ?? false),
    *perform(game, acting, answer) {
      const volley = volleyOf(acting, manner, answer);
      if (!volley) throw new Error('A shot that was allowed has no weapon.');
      if (isTicked(answer, 'aim')) yield* mark(acting.fighter.id, 'aims', 'aim', {});
      yield* shoot(game, volley);
    },
  };
}

function spotLabel(arms: readonly Arm[]): Pick<Offer, 'label' | 'icon'> {
  if (arms.every((arm) => has(arm, 'template'))) return { label: 'Spray', icon: 'flame' };
  return arms.every((arm) => has(arm, 'grenade'))
    ? { label: 'Throw', icon: 'grenade' }
    : { label: 'Blast', icon: 'grenade' };
}

function firingAtSpot(mode: 'shoot' | 'blind-fire'): ReturnType<typeof firing> & Pick<Action, 'picks' | 'pointsFor'> {
  const manner = { mode, atSpot: true };
  return {
    ...firing(manner),
    picks: 'point',
    offer(acting) {
      const offer = enemyOffer(acting, manner);
      const { label, icon } = spotLabel(rangedArms(acting, manner));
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
  length: 'basic',
  stances: ['active'],
  picks: 'model',
  direct: ['model'],
  ...firing({ mode: 'shoot' }),
};

export const shootAtSpot: Action = {
  id: 'shoot-at-spot',
  label: 'Blast',
  length: 'basic',
  stances: ['active'],
  ...firingAtSpot('shoot'),
};

export const blindFire: Action = {
  id: 'blind-fire',
  label: 'Blind Fire',
  icon: 'eye-off',
  length: 'double',
  stances: ['pinned'],
  picks: 'model',
  direct: ['model'],
  ...firing({ mode: 'blind-fire' }),
};

export const blindFireAtSpot: Action = {
  id: 'blind-fire-at-spot',
  label: 'Blast blind',
  length: 'double',
  stances: ['pinned'],
  ...firingAtSpot('blind-fire'),
};

export const fireThroughDuctway: Action = {
  id: 'fire-through-ductway',
  label: 'Ductway shot',
  icon: 'crosshair',
  length: 'basic',
  stances: ['active'],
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
  stances: ['active'],
  picks: 'model',
  ...firing({ mode: 'shoot' }),
  offer(acting) {
    const { view, fighter } = acting;
    const manner = { mode: 'shoot' } as const;
    if (rangedArms(acting, manner).length === 0 || unreadiness(acting, manner)) return undefined;
    const doors = standingDoors(view).filter(({ id }) => isShut(view, id));
    const targets = doors.map((door) => targetAt(door, targetRefusal(acting, manner, door.id)));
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
  label: 'Aim',
  icon: 'aim',
  length: 'basic',
  stances: ['active'],
  offer(acting) {
    const manner = { mode: 'shoot' } as const;
    const helps =
      progressOf(acting).spent === 0 && rangedArms(acting, manner).length > 0 && !unreadiness(acting, manner);
    return helps ? { unlisted: true } : undefined;
  },
  perform: (_game, { fighter }) => mark(fighter.id, 'aims', 'aim', {}),
};

export function reloadRow({ view, fighter }: Acting, answer: Answer): Row {
  const options = emptyArms(view, fighter).map((arm) => ({
    id: arm.id,
    label: has(arm, 'combi') ? arm.name : arm.weaponName,
    refusal: reloadRefusal(view, fighter, arm),
  }));
  return pickRow(answer, { id: 'weapon', label: 'Weapon', options });
}

export const reloadAction: Action = {
  id: 'reload',
  label: 'Reload',
  icon: 'reload',
  length: 'simple',
  stances: ['active', 'pinned'],
  offer({ view, fighter }) {
    const refusals = emptyArms(view, fighter).map((arm) => reloadRefusal(view, fighter, arm));
    return refusals.length === 0 ? undefined : { refusal: refusals.includes(undefined) ? undefined : refusals[0] };
  },
  rows: (acting, answer) => [reloadRow(acting, answer)],
  *perform(game, { view, fighter }, answer) {
    const arm = armNamed(view, fighter, answer.rows?.weapon);
    if (arm) yield* reload(game, fighter.id, arm);
  },
};
