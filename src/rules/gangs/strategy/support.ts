// Actions that neither move nor attack.

import { pointDistance } from '../../../battlefield/geometry/distance';
import { opponentOf } from '../../../engine/sides';
import { DEED_KINDS, DEEDS } from '../../../kit/scenarios/deeds';
import { always, gaining, noChange, type Tactic, type Tactics } from '../../../kit/strategy';
import { evaluateDeed } from '../../../kit/strategy/objectives';
import type { Acting } from '../actions/action';
import { lockCheck, smashing } from '../actions/caskets';
import { deedChance, deedFor } from '../actions/objectives';
import { emptyWeapons, reloadChance, reloadRefusal } from '../procedures/combat/ammo';
import { type DousingAction, dousingChance } from '../procedures/combat/fire';
import { progressOf } from '../queries/actions';
import { chanceOf, strengthChance } from '../queries/checks';
import { lootObjectiveOf } from '../queries/missions';
import { enemiesOf, isInjured, isStanding } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import { casketNamed } from '../queries/table';
import { canBringHome, casketCarriedBy, isHome, isOutOfAmmo } from './goals';
import { leading } from './groups';
import { shotOnTurning } from './shots';
import { gunsOf } from './threat';
import { OBJECTIVE, POINT_WORTH, roundsLeft } from './worth';

const looting: Tactic<Acting> = {
  evaluate(acting, answer) {
    const { view, fighter } = acting;
    const casket = casketNamed(view, answer.target);
    const opens = answer.offer === 'smash-casket' ? strengthChance(smashing(acting)) : chanceOf(lockCheck(acting));
    // Smashing it doubles the chance of a trap.
    const trap = answer.offer === 'smash-casket' ? 0.9 : 0.45;
    if (!lootObjectiveOf(view, fighter.side, casket)?.opened)
      return isOutOfAmmo(view, fighter) ? gaining(opens * (2 - trap), 'may find ammunition in the casket') : undefined;
    const isOurs = isHome(view, fighter.side, casket) || canBringHome(view, fighter, casket);
    if (isOurs || casketCarriedBy(view, fighter)) return undefined;
    const enemies = enemiesOf(view, fighter).filter((enemy) => pointDistance(enemy.at, casket.at) < 3);
    const isTheirs =
      isHome(view, opponentOf(fighter.side), casket) ||
      enemies.some((enemy) => !isInjured(enemy) && canBringHome(view, enemy, casket));
    return isTheirs
      ? gaining(opens * (4 * POINT_WORTH - trap), 'robs the enemy of a casket')
      : gaining(opens * (POINT_WORTH - trap), 'scores for a casket that there is no time to carry home');
  },
};

const reloading: Tactic<Acting> = {
  candidates: ({ view, fighter }, { bare }) =>
    emptyWeapons(view, fighter)
      .filter((weapon) => !reloadRefusal(view, fighter, weapon))
      .map((weapon) => ({ ...bare, rows: { weapon: weapon.id } })),
  evaluate(acting, answer) {
    const { view, fighter } = acting;
    const weapon = emptyWeapons(view, fighter).find(({ id }) => id === answer.rows?.weapon);
    if (!weapon) return undefined;
    const loaded = { ...fighter, magazines: { ...fighter.magazines, [weapon.id]: 'loaded' as const } };
    const shot = progressOf(acting).spent === 0 && isStanding(fighter) ? shotOnTurning(view, loaded) : 0;
    const later = Math.min(2, roundsLeft(view)) * (gunsOf(view, fighter).length === 0 ? 1.5 : 0.4);
    const chance = reloadChance(view, fighter, weapon);
    return gaining(chance * (shot + later), `needs its ${weapon.shortName.toLowerCase()} loaded`);
  },
};

function dousing(action: DousingAction, worth: number): Tactic<Acting> {
  return {
    evaluate: ({ view, fighter }) => gaining(dousingChance(view, fighter, action) * worth, 'has to put out the fire'),
  };
}

const DEED_TACTICS = DEED_KINDS.map((kind): [string, Tactic<Acting>] => [
  DEEDS[kind].id,
  {
    evaluate: (acting) =>
      evaluateDeed(HOOKS, acting.view, acting.fighter, deedFor(acting, kind), OBJECTIVE * deedChance(acting, kind)),
  },
]);

export const SUPPORT: Tactics<Acting> = {
  ...Object.fromEntries(DEED_TACTICS),
  'bypass-casket': looting,
  'smash-casket': looting,
  reload: reloading,
  'beat-flames': dousing('beat-flames', 5),
  'roll-out-flames': dousing('roll-out-flames', 3),
  'lead-group': leading,
  'run-for-cover': { evaluate: always(0.01, 'is Broken, and has to run') },
  'best-cover': { evaluate: always(1, 'is safest there') },
  'hold-back': { evaluate: noChange },
  end: { evaluate: noChange },
};
