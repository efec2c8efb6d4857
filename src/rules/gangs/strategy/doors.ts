// Opening doors, locked or not.

import { stepFrom } from '../../../battlefield/geometry/arcs';
import { bearing, type Point, roundedPoint } from '../../../battlefield/geometry/grid';
import type { Answer } from '../../../engine/choices';
import { placesOfNote } from '../../../kit/scenarios/sites';
import { gaining, type Tactic, type Tactics, withGains } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { blowsOnDoor, chargesOnDoor, forcing, terminalCheck } from '../actions/doors';
import { breakingChance } from '../odds/harm';
import { pickedLoadout } from '../procedures/combat/melee-form';
import { progressOf } from '../queries/actions';
import { chanceOf, strengthChance } from '../queries/checks';
import type { Loadout } from '../queries/combat/melee';
import { type Doorway, doorNamed, outFrom } from '../queries/doors';
import { roomSquares } from '../queries/missions';
import { enemiesOf, nearestFirst, statsOf, supposing } from '../queries/models';
import { HOOKS } from '../queries/scenario';
import { isShut } from '../queries/table';
import type { Model, View } from '../state';
import { distanceFor } from './distances';
import { bestShotOf } from './shots';
import { POINT_WORTH } from './worth';

function beyond(door: Doorway, { at }: Model, inches: number): Point {
  return roundedPoint(stepFrom(door.at, bearing(outFrom(door, at, 1), door.at), inches));
}

function withDoorOpen({ setup, state }: View, { id }: Doorway): View {
  return { setup, state: { ...state, doors: { ...state.doors, [id]: { wounds: 0, state: 'open' } } } };
}

const opening: Tactic<Acting> = {
  evaluate(acting, { target }) {
    const { view, fighter } = acting;
    const door = doorNamed(view, target);
    if (!isShut(view, door.id)) return undefined;
    const isFirst = progressOf(acting).spent === 0;
    const turned = { ...fighter, facing: bearing(fighter.at, door.at) };
    const shot = isFirst ? bestShotOf(supposing(withDoorOpen(view, door), turned), turned) : { worth: 0, reason: '' };
    return withGains({ moves: [{ model: fighter.id, at: beyond(door, fighter, isFirst ? 3 : 1.4) }] }, shot);
  },
};

/** Worth it if the objective, or else the nearest enemy, is a move nearer from the far side. */
const unlocking = (chanceAt: (acting: Acting, door: Doorway, answer: Answer) => number): Tactic<Acting> => ({
  evaluate(acting, answer) {
    const { view, fighter } = acting;
    const door = doorNamed(view, answer.target);
    if (view.state.doors[door.id]?.state !== 'locked') return undefined;
    const [objective] = [...roomSquares(view, fighter.side), ...placesOfNote(HOOKS, view, fighter.side)];
    const [enemy] = nearestFirst(view, fighter, enemiesOf(view, fighter));
    const to = objective ?? enemy?.at;
    const saved = to
      ? distanceFor(view, fighter, fighter.at, to) - distanceFor(view, fighter, beyond(door, fighter, 1.4), to)
      : 0;
    if (saved < statsOf(view, fighter).m) return undefined;
    const reason = objective ? 'may open the way to the objective' : `may open a way to ${enemy?.name}`;
    return gaining(chanceAt(acting, door, answer) * (objective ? 2 * POINT_WORTH : 1.5), reason);
  },
});

const breaking = (loadouts: (acting: Acting) => Loadout[]): Tactic<Acting> =>
  unlocking((acting, { id }, answer) =>
    breakingChance(acting.view, id, pickedLoadout(loadouts(acting), answer).dice, 1),
  );

export const DOORS: Tactics<Acting> = {
  'operate-door': opening,
  'access-terminal': unlocking((acting) => chanceOf(terminalCheck(acting))),
  'force-door': unlocking((acting, door) => strengthChance(forcing(acting, door))),
  'strike-door': breaking(blowsOnDoor),
  'demolish-door': breaking(chargesOnDoor),
};
