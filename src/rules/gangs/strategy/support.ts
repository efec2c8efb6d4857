// Actions that neither move nor attack.
import { pointDistance } from '../../../battlefield/geometry/distance';
import { centreIn } from '../../../battlefield/placement/deployment';
import type { Answer } from '../../../engine/choices';
import { opponentOf } from '../../../engine/sides';
import { always, gaining, noChange, type Tactic, type Tactics } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { ACTION_PREVIEWS } from '../display/previews';
import { ammoChance, emptyArms, reloadRefusal, reloadsFreely } from '../procedures/ammo';
import { casketNamed } from '../procedures/caskets';
import { dousingChance, type Effort } from '../procedures/fire';
import { missionOf, zoneOf } from '../procedures/missions';
import { progressOf } from '../queries/actions';
import { enemiesOf, isInjured, isStanding } from '../queries/models';
import { canBringHome, casketCarriedBy, isOutOfAmmo } from './goals';
import { leading } from './groups';
import { shotOnTurning } from './shots';
import { gunsOf } from './threat';
import { POINT_WORTH, roundsLeft } from './worth';

/** The first of the chances that a player is shown for it, which is that of success. */
export function chanceShown(acting: Acting, answer: Answer): number {
  return ACTION_PREVIEWS[answer.offer]?.preview?.(acting, answer)?.chances?.[0]?.chance ?? 0;
}

const looting: Tactic<Acting> = {
  evaluate(acting, answer) {
    const { view, fighter } = acting;
    const casket = casketNamed(view, answer.target);
    const opens = chanceShown(acting, answer);
    // Smashing it doubles the chance of a trap.
    const trap = answer.offer === 'smash-casket' ? 0.9 : 0.45;
    if (missionOf(view) !== 'salvage')
      return isOutOfAmmo(view, fighter) ? gaining(opens * (2 - trap), 'may find ammunition in the casket') : undefined;
    const isOurs = centreIn(zoneOf(view, fighter.side), casket.at) || canBringHome(view, fighter, casket);
    if (isOurs || casketCarriedBy(view, fighter)) return undefined;
    const enemies = enemiesOf(view, fighter).filter((enemy) => pointDistance(enemy.at, casket.at) < 3);
    const isTheirs =
      centreIn(zoneOf(view, opponentOf(fighter.side)), casket.at) ||
      enemies.some((enemy) => !isInjured(enemy) && canBringHome(view, enemy, casket));
    return isTheirs
      ? gaining(opens * (4 * POINT_WORTH - trap), 'robs the enemy of a casket')
      : gaining(opens * (POINT_WORTH - trap), 'scores for a casket that there is no time to carry home');
  },
};

const reloading: Tactic<Acting> = {
  candidates: ({ view, fighter }, { bare }) =>
    emptyArms(view, fighter)
      .filter((arm) => !reloadRefusal(view, fighter, arm))
      .map((arm) => ({ ...bare, rows: { weapon: arm.id } })),
  evaluate(acting, answer) {
    const { view, fighter } = acting;
    const arm = emptyArms(view, fighter).find(({ id }) => id === answer.rows?.weapon);
    if (!arm) return undefined;
    const loaded = { ...fighter, magazines: { ...fighter.magazines, [arm.id]: 'loaded' as const } };
    const shot = progressOf(acting).spent === 0 && isStanding(fighter) ? shotOnTurning(view, loaded) : 0;
    const later = Math.min(2, roundsLeft(view)) * (gunsOf(view, fighter).length === 0 ? 1.5 : 0.4);
    const chance = reloadsFreely(arm) ? 1 : ammoChance(view, fighter, arm);
    return gaining(chance * (shot + later), `needs its ${arm.weaponName.toLowerCase()} loaded`);
  },
};

function dousing(effort: Effort, worth: number): Tactic<Acting> {
  return {
    evaluate: ({ view, fighter }) => gaining(dousingChance(view, fighter, effort) * worth, 'has to put out the fire'),
  };
}

export const SUPPORT: Tactics<Acting> = {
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
