// What the scenario scores, who may leave the table, and when the game is over.

import { sumBy } from 'es-toolkit';
import { type Cube, type Edge, neighbour } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Result } from '../../../engine/rule-set';
import { opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { type Exit, exitsOf, isOpenYet } from '../../../kit/scenarios/deeds';
import type { Objective } from '../../../kit/scenarios/format';
import { edgeOfShape } from '../../../kit/scenarios/ground';
import { hasSecretMission, isKind, objectivesOf } from '../../../kit/scenarios/missions';
import { hasReserves } from '../../../kit/scenarios/reserves';
import { hasWinningScore, resultByScore } from '../../../kit/scenarios/scoring';
import { bearingsOf } from '../../../kit/scenarios/sites';
import { bountyOf, tallyOf, victimsOf } from '../../../kit/scenarios/standings';
import { homeEdge } from '../../../kit/set-up/deployment';
import type { Model, View } from '../state';
import { allModels, onTable } from './models';
import { HOOKS, isLost } from './scenario';

/** What a side's kills and exits have earned in the open, a crew counting once. */
export function certainScore(view: View, side: SideId): number {
  const open = objectivesOf(view, side).filter(({ mission }) => !mission || !hasSecretMission(view.setup, side));
  return sumBy(open, (objective) => {
    if (objective.kind === 'kill')
      return objective.with
        ? 0
        : sumBy(victimsOf(HOOKS, view, side), (victim) => bountyOf(HOOKS, view, objective, victim));
    return isKind('escape', 'escort')(objective) ? objective.points * tallyOf(HOOKS, view, side, objective).count : 0;
  });
}

export function isOnRow(view: View, cube: Cube, edge: Edge): boolean {
  return !terrainOf(view.setup.battlefield).contains(neighbour(cube, edge));
}

/** A way out that is just one edge's row is taken by a step off the table. Any other takes an action. */
export function edgeOfExit(view: View, side: SideId, objective: Objective): Edge | undefined {
  const [shape, another] = isKind('escape', 'escort')(objective) ? objective.to : [];
  if (another || shape?.kind !== 'edge' || shape.depth !== undefined) return undefined;
  return edgeOfShape(view.setup.battlefield, shape.edge, bearingsOf(HOOKS, view, side));
}

/** The ways out that a model could step off the table for now. */
export function edgeExitsOf(view: View, model: Model): { exit: Exit; edge: Edge }[] {
  return exitsOf(HOOKS, view, model).flatMap((exit) => {
    const edge = edgeOfExit(view, model.side, exit);
    return edge && isOpenYet(HOOKS, view, exit) ? { exit, edge } : [];
  });
}

/** The edges by which this model may leave the table. */
export function exitEdges(view: View, model: Model): Edge[] {
  if (model.faults.includes('panic')) return [homeEdge(view, model.side)];
  return [...new Set(edgeExitsOf(view, model).map(({ edge }) => edge))];
}

export function wipeOut(view: View): Result | undefined {
  const [loser, both] = SIDES.filter((side) => allModels(view, side).every(isLost));
  if (both) return resultByScore(HOOKS, view, 'Both sides were wiped out.');
  return loser && { winner: opponentOf(loser), reason: 'Every enemy was killed.' };
}

/** Why the Round that is ending is the last, if it is. */
export function reasonToEnd(view: View): string | undefined {
  const { round, sides } = view.state;
  const { rounds, scoreToWin } = view.setup.scenario;
  if (hasWinningScore(HOOKS, view)) return `${scoreToWin} VP were reached in Round ${round}.`;
  if (SIDES.some((side) => onTable(view, side).length === 0 && !hasReserves(HOOKS, view, side)))
    return 'One side had no models left on the table.';
  if (SIDES.some((side) => sides[side].hand.length + sides[side].deck.length === 0))
    return 'One side ran out of cards.';
  return round >= rounds ? `Round ${rounds} was the last.` : undefined;
}
