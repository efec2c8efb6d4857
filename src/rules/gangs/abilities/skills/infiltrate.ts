import type { Body } from '../../../../battlefield/geometry/body';
import { floorCentre } from '../../../../battlefield/geometry/grid';
import { nearestStand } from '../../../../battlefield/placement/standing';
import type { Answer } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import { opponentOf, SIDES } from '../../../../engine/sides';
import { rollOff } from '../../../../kit/set-up/deployment';
import type { ReplyOption } from '../../actions/action';
import { rollD6 } from '../../procedures/dice';
import { askFighter } from '../../procedures/questions';
import { distanceBetween, enemiesOf, modelOf, obstacleOf } from '../../queries/models';
import { courseOf, movedTo } from '../../queries/movement/routes';
import { coverOfBody } from '../../queries/sight';
import { terrainIn } from '../../queries/table';
import type { Model, View } from '../../state';
import { record, recordChange } from '../../state/record';
import type { Ability } from '../hooks';

const CLEARANCE = 6;

export function hidingPlace(view: View, fighter: Model, { at }: Pick<Answer, 'at'>): Body | undefined {
  return at && nearestStand(courseOf(view, fighter), at, { within: 1 });
}

export function hidingRefusal(view: View, fighter: Model, answer: Pick<Answer, 'at'>): string | undefined {
  const place = hidingPlace(view, fighter, answer);
  if (!place) return 'There is no room there.';
  const [hidden, enemies] = [{ ...fighter, at: place.at }, enemiesOf(view, fighter)];
  const near = enemies.find((enemy) => distanceBetween(view, enemy, hidden) <= CLEARANCE);
  if (near) return `That is within ${CLEARANCE}" of ${near.name}.`;
  const watcher = enemies.find((enemy) => coverOfBody(view, enemy, obstacleOf(view, hidden)) !== 'unseen');
  return watcher && `${watcher.name} could see it there.`;
}

const infiltrate: ReplyOption = {
  id: 'infiltrate',
  label: 'Infiltrate',
  icon: 'ghost',
  picks: 'point',
  faces: true,
  direct: ['floor'],
  refusalOf: ({ view, fighter }, answer) => hidingRefusal(view, fighter, answer),
  pointsFor: ({ view }) =>
    terrainIn(view)
      .floored.map(floorCentre)
      .filter((_, index) => index % 3 === 0),
};

function* slipAhead(game: View, id: string): Procedure {
  const fighter = modelOf(game, id);
  const answer = yield* askFighter(fighter, { topic: 'infiltrate' }, ['stay', 'infiltrate']);
  const place = hidingPlace(game, fighter, answer);
  if (answer.offer === 'stay' || !place) return yield* record({ name: 'stays-put', rule: 'deployment', model: id });
  const { at, facing } = movedTo(game, fighter, place.at, answer.facing);
  yield* recordChange(id, 'infiltrates', 'infiltrate', { at, facing });
}

export const INFILTRATE: Ability = {
  id: 'infiltrate',
  name: 'Infiltrate',
  text: 'Once both gangs are deployed, it may be put anywhere that is out of every enemy’s sight and over 6" from them all. Rivals take turns, after a roll-off.',
  replies: [infiltrate],
  *beforeBattle(game, holders) {
    const areRivals = SIDES.every((side) => holders.some((holder) => holder.side === side));
    const first = areRivals
      ? yield* rollOff((side) => rollD6(game, { label: 'Roll-off', rule: 'deployment', side }))
      : 'a';
    const turns = [first, opponentOf(first)].flatMap((side, late) =>
      holders.filter((holder) => holder.side === side).map(({ id }, index) => ({ id, turn: 2 * index + late })),
    );
    for (const { id } of turns.sort((a, b) => a.turn - b.turn)) yield* slipAhead(game, id);
  },
};
