// Doors, caskets, ammunition, fire and leading a group.
import { stepFrom } from '../../../battlefield/arcs';
import { centreIn } from '../../../battlefield/deployment';
import { pointDistance } from '../../../battlefield/distance';
import { bearing, floorCentre, type Point } from '../../../battlefield/grid';
import type { Answer } from '../../../engine/choices';
import { opponentOf } from '../../../engine/sides';
import type { Outlook } from '../../../engine/strategy';
import { actionNamed } from '../actions';
import { type Acting, progressOf } from '../actions/action';
import { followingOf } from '../actions/special';
import { ammoChance, emptyArms, reloadRefusal, reloadsFreely } from '../ammo';
import { casketNamed } from '../caskets';
import { sum } from '../dice';
import { type Doorway, doorNamed, outFrom } from '../doors';
import { enemiesOf, isInjured, isStanding, nearestFirst, supposing } from '../fighters';
import { dousingChance, type Effort } from '../fire';
import { missionOf, zoneOf } from '../missions';
import { watchfulFacing } from '../sight';
import type { Fighter, View } from '../state';
import { isShut, roundedPoint } from '../table';
import { canBringHome, isDry, loadOf } from './goals';
import { gunsOf } from './menace';
import { bestShotOf } from './shots';
import type { Tactic, Tactics } from './tactic';
import { distanceFor } from './ways';
import { gaining, POINT, roundsLeft, withGains } from './worth';

/** The first of the chances that a player is shown for it, which is that of success. */
function chanceShown(acting: Acting, answer: Answer): number {
  return actionNamed(answer.offer).preview?.(acting, answer)?.chances?.[0]?.chance ?? 0;
}

function beyond(door: Doorway, { at }: Fighter, inches: number): Point {
  return roundedPoint(stepFrom(door.at, bearing(outFrom(door, at, 1), door.at), inches));
}

function withDoorOpen({ setup, state }: View, { id }: Doorway): View {
  return { setup, state: { ...state, doors: { ...state.doors, [id]: { wounds: 0, state: 'open' } } } };
}

const opening: Tactic = {
  outlook(acting, { target }) {
    const { view, fighter } = acting;
    const door = doorNamed(view, target);
    if (!isShut(view, door.id)) return undefined;
    const isFirst = progressOf(acting).spent === 0;
    const turned = { ...fighter, facing: bearing(fighter.at, door.at) };
    const shot = isFirst ? bestShotOf(supposing(withDoorOpen(view, door), turned), turned) : { worth: 0, reason: '' };
    return withGains({ moves: [{ model: fighter.id, at: beyond(door, fighter, isFirst ? 3 : 1.4) }] }, shot);
  },
};

/** Worth it if the vault, or else the nearest enemy, is much nearer from the far side. */
const unlocking: Tactic = {
  outlook(acting, answer) {
    const { view, fighter } = acting;
    const door = doorNamed(view, answer.target);
    if (view.state.doors[door.id]?.state !== 'locked') return undefined;
    const vault = missionOf(view) === 'vault' ? view.setup.battlefield.objectives[0] : undefined;
    const [enemy] = nearestFirst(view, fighter, enemiesOf(view, fighter));
    const to = vault ? floorCentre({ col: vault[0], row: vault[1], level: 1 }) : enemy?.at;
    const saved = to
      ? distanceFor(view, fighter, fighter.at, to) - distanceFor(view, fighter, beyond(door, fighter, 1.4), to)
      : 0;
    if (saved < 6) return undefined;
    const reason = vault ? 'may open the way into the vault' : `may open a way to ${enemy?.name}`;
    return gaining(chanceShown(acting, answer) * (vault ? 2 * POINT : 1.5), reason);
  },
};

const looting: Tactic = {
  outlook(acting, answer) {
    const { view, fighter } = acting;
    const casket = casketNamed(view, answer.target);
    const opens = chanceShown(acting, answer);
    // Smashing it doubles the chance of a trap.
    const trap = answer.offer === 'smash-casket' ? 0.9 : 0.45;
    if (missionOf(view) !== 'salvage')
      return isDry(view, fighter) ? gaining(opens * (2 - trap), 'may find ammunition in the casket') : undefined;
    const isOurs = centreIn(zoneOf(view, fighter.side), casket.at) || canBringHome(view, fighter, casket);
    if (isOurs || loadOf(view, fighter)) return undefined;
    const enemies = enemiesOf(view, fighter).filter((enemy) => pointDistance(enemy.at, casket.at) < 3);
    const isTheirs =
      centreIn(zoneOf(view, opponentOf(fighter.side)), casket.at) ||
      enemies.some((enemy) => !isInjured(enemy) && canBringHome(view, enemy, casket));
    return isTheirs
      ? gaining(opens * (4 * POINT - trap), 'robs the enemy of a casket')
      : gaining(opens * (POINT - trap), 'scores for a casket that there is no time to carry home');
  },
};

const reloading: Tactic = {
  ideas: ({ view, fighter }, bare) =>
    emptyArms(view, fighter)
      .filter((arm) => !reloadRefusal(view, fighter, arm))
      .map((arm) => ({ ...bare, rows: { weapon: arm.id } })),
  outlook(acting, answer) {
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

function shotOnTurning(view: View, fighter: Fighter): number {
  const turned = { ...fighter, facing: watchfulFacing(view, fighter) };
  return bestShotOf(supposing(view, turned), turned).worth;
}

function dousing(effort: Effort, worth: number): Tactic {
  return {
    outlook: ({ view, fighter }) => gaining(dousingChance(view, fighter, effort) * worth, 'has to put out the fire'),
  };
}

/** Those whose shots are worth taking before the enemy can reply, the best first. */
function eagerOf({ view }: Acting, fighters: readonly Fighter[]): { id: string; worth: number }[] {
  return fighters
    .filter((each) => !isInjured(each) && !each.broken && !each.burning)
    .map((each) => ({ id: each.id, worth: shotOnTurning(view, each) }))
    .filter(({ worth }) => worth > 0.5)
    .sort((a, b) => b.worth - a.worth);
}

const leading: Tactic = {
  ideas(acting, bare) {
    const { most, friends } = followingOf(acting);
    const named = eagerOf(acting, friends).slice(0, most);
    const rows = friends.map(({ id }) => [id, named.some((each) => each.id === id) ? 'yes' : 'no']);
    return named.length > 0 ? [{ ...bare, rows: Object.fromEntries(rows) }] : [];
  },
  outlook(acting, { rows = {} }): Outlook | undefined {
    const named = followingOf(acting).friends.filter(({ id }) => rows[id] === 'yes');
    const group = eagerOf(acting, [acting.fighter, ...named]);
    const worth = 1.2 * sum(group.map((each) => each.worth));
    return group.length > 1 ? gaining(worth, 'lets several fire before the enemy can reply') : undefined;
  },
};

export const CHORES: Tactics = {
  'operate-door': opening,
  'access-terminal': unlocking,
  'force-door': unlocking,
  'strike-door': unlocking,
  'demolish-door': unlocking,
  'bypass-casket': looting,
  'smash-casket': looting,
  reload: reloading,
  'beat-flames': dousing('beat-flames', 5),
  'roll-out-flames': dousing('roll-out-flames', 3),
  'lead-group': leading,
  'run-for-cover': { outlook: () => gaining(0.01, 'is Broken, and has to run') },
  'best-cover': { outlook: () => gaining(1, 'is safest there') },
  'hold-back': { outlook: () => ({}) },
  end: { outlook: () => ({}) },
};
