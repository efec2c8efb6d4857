// A Fireteam's move: its leader goes as a lone trooper would, and the rest keep their places round it.

import { stepFrom } from '../../../../battlefield/geometry/arcs';
import { planDistance } from '../../../../battlefield/geometry/distance';
import { bearing, type Point } from '../../../../battlefield/geometry/grid';
import { formationMove } from '../../../../battlefield/movement/formations';
import type { Move } from '../../../../battlefield/movement/routes/routes';
import type { Answer } from '../../../../engine/choices';
import type { MoveSkill } from '../../actions/action';
import type { Model, View } from '../../state';
import { enemiesOf, isFit, uprightBody } from '../models';
import { terrainIn } from '../table';
import { groupMemberOf, hindrancesToAll } from './moves';

/** One that stands further from its leader closes up as it goes, so that a detour does not lose it. */
const FARTHEST = 4;

/** `leader` is where it stood, and `end` where it has gone. */
export function planFollowing(
  view: View,
  { leader, end, followers }: { leader: Model; end: Point; followers: readonly Model[] },
  moveSkill: MoveSkill,
  answer: Pick<Answer, 'places'>,
): (Move & { id: string })[] {
  const placeOf = ({ at }: Model): Point =>
    stepFrom(end, bearing(leader.at, at), Math.min(FARTHEST, planDistance(leader.at, at)));
  const places = { ...Object.fromEntries(followers.map((model) => [model.id, placeOf(model)])), ...answer.places };
  const hindrances = [
    ...hindrancesToAll(view, followers, moveSkill).filter(({ id }) => id !== leader.id),
    { id: leader.id, body: { ...uprightBody(leader), at: end }, passable: true },
  ];
  const keepOff = enemiesOf(view, leader).filter(isFit).map(uprightBody);
  const group = followers.map((model) => groupMemberOf(view, model, moveSkill));
  return formationMove(terrainIn(view), group, hindrances, end, { places, keepOff, mingle: true });
}
