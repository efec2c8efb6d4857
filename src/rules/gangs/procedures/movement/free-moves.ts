// Short moves that are no action: getting away, consolidating, and dodging a door.

import { stepFrom } from '../../../../battlefield/geometry/arcs';
import { bearing, type Point } from '../../../../battlefield/geometry/grid';
import { pointsInReach } from '../../../../battlefield/movement/reach';
import { doorsOf, inDoorway } from '../../../../battlefield/terrain/fixtures';
import type { Answer } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import { engagedWith, modelOf } from '../../queries/models';
import { courseOf, judgedMove, planFor } from '../../queries/movement/routes';
import { terrainIn } from '../../queries/table';
import type { Model, View } from '../../state';
import { record } from '../../state/record';
import { askFighter } from '../questions';
import { travel } from './travel';

const FREE_MOVES = {
  retreat: { name: 'slips-away', rule: 'retreat' },
  consolidate: { name: 'consolidates', rule: 'consolidate' },
  'dodge-door': { name: 'dodges-door', rule: 'closing-door' },
} as const;

interface FreeMove {
  topic: string;
  count?: number;
}

export function freeMoveRefusal(
  view: View,
  fighter: Model,
  step: FreeMove,
  answer: Pick<Answer, 'at' | 'via'>,
): string | undefined {
  const plan = planFor(courseOf(view, fighter), answer, step.count ?? 0);
  if (!plan.ok) return plan.message;
  const isCaught = step.topic === 'dodge-door' && doorsOf(terrainIn(view)).some((door) => inDoorway(door, plan.end));
  return isCaught ? 'That is still in the doorway.' : undefined;
}

/** Straight back from each enemy that it is Engaged with, then aside. A grid of spots would miss a narrow way out. */
export function spotsBehind(view: View, fighter: Model, inches: number): Point[] {
  return engagedWith(view, fighter).flatMap((enemy) => {
    const back = bearing(enemy.at, fighter.at);
    const aside = [45, -45, 90, -90].map((turn) => stepFrom(fighter.at, back + turn, inches - 0.01));
    return [stepFrom(fighter.at, back, inches), stepFrom(fighter.at, back, 1), ...aside];
  });
}

/** A place where the step can end, if there is one. */
export function firstFreeMove(view: View, fighter: Model, step: FreeMove): Point | undefined {
  const inches = step.count ?? 0;
  const isLegal = (at: Point): boolean => freeMoveRefusal(view, fighter, step, { at }) === undefined;
  return (
    spotsBehind(view, fighter, inches).find(isLegal) ??
    pointsInReach(courseOf(view, fighter), inches, { spacing: 0.5, careful: true })
      .toSorted((a, b) => a.cost - b.cost)
      .find(({ at }) => isLegal(at))?.at
  );
}

/** Returns false if there is nowhere to go. */
export function* takeFreeMove(
  game: View,
  id: string,
  topic: keyof typeof FREE_MOVES,
  count: number,
  rule: string = FREE_MOVES[topic].rule,
): Procedure<boolean> {
  const fighter = modelOf(game, id);
  const at = topic === 'consolidate' ? fighter.at : firstFreeMove(game, fighter, { topic, count });
  if (!at) return false;

  const suggested = topic === 'consolidate' ? { offer: 'stay', actor: id } : { offer: 'step', actor: id, at };
  const answer = yield* askFighter(
    fighter,
    { topic, count, suggested },
    topic === 'dodge-door' ? ['step'] : ['step', 'stay'],
  );
  const move = answer.offer === 'step' && judgedMove(courseOf(game, fighter), answer, count);
  if (move) yield* travel(game, id, { ...move, facing: answer.facing }, { ...FREE_MOVES[topic], rule });
  else yield* record({ name: 'stays-put', rule: FREE_MOVES[topic].rule, model: id });
  return true;
}
