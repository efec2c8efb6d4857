// Opening doors, locked or not.
import { stepFrom } from '../../../battlefield/geometry/arcs';
import { bearing, floorCentre, type Point, roundedPoint } from '../../../battlefield/geometry/grid';
import { gaining, type Tactic, type Tactics, withGains } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { type Doorway, doorNamed, outFrom } from '../procedures/doors';
import { missionOf } from '../procedures/missions';
import { progressOf } from '../queries/actions';
import { enemiesOf, nearestFirst, statsOf, supposing } from '../queries/models';
import { isShut } from '../queries/table';
import type { Model, View } from '../state';
import { distanceFor } from './distances';
import { bestShotOf } from './shots';
import { chanceShown } from './support';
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

/** Worth it if the vault, or else the nearest enemy, is a move nearer from the far side. */
const unlocking: Tactic<Acting> = {
  evaluate(acting, answer) {
    const { view, fighter } = acting;
    const door = doorNamed(view, answer.target);
    if (view.state.doors[door.id]?.state !== 'locked') return undefined;
    const vault = missionOf(view) === 'vault' ? view.setup.battlefield.objectives[0] : undefined;
    const [enemy] = nearestFirst(view, fighter, enemiesOf(view, fighter));
    const to = vault ? floorCentre({ col: vault[0], row: vault[1], level: 1 }) : enemy?.at;
    const saved = to
      ? distanceFor(view, fighter, fighter.at, to) - distanceFor(view, fighter, beyond(door, fighter, 1.4), to)
      : 0;
    if (saved < statsOf(view, fighter).m) return undefined;
    const reason = vault ? 'may open the way into the vault' : `may open a way to ${enemy?.name}`;
    return gaining(chanceShown(acting, answer) * (vault ? 2 * POINT_WORTH : 1.5), reason);
  },
};

export const DOORS: Tactics<Acting> = {
  'operate-door': opening,
  'access-terminal': unlocking,
  'force-door': unlocking,
  'strike-door': unlocking,
  'demolish-door': unlocking,
};
