// What the missions score, and when the game is over.
import { sum } from 'es-toolkit';
import { type Cube, type Edge, neighbour, OPPOSITE } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Result } from '../../../engine/rule-set';
import { opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { resultByScore } from '../../../kit/scores';
import { homeEdge } from '../../../kit/set-up/deployment';
import type { Model, View } from '../state';
import type { Unit } from '../state/force';
import { allModels, modelOf, onTable, unitOf } from './models';

export const MISSIONS = ['purge', 'hold', 'breakthrough'] as const;
export const WINNING_SCORE = 10;
export const LAST_ROUND = 8;
export const BREAKTHROUGH_SCORE = 3;

const BOUNTY: Record<Unit['type'], number> = { trooper: 1, specialist: 2, rare: 2, leader: 3, unique: 3 };

export function missionOf(view: View, side: SideId): string {
  return view.setup.players[side].mission;
}

export function bountyOn(view: View, victim: Model): number {
  return missionOf(view, opponentOf(victim.side)) === 'purge' ? BOUNTY[unitOf(view, victim).type] : 1;
}

function isLost(model: Model): boolean {
  return model.status === 'dead' || model.status === 'wreck';
}

/** What a side's kills and exits have earned, a crew counting once. */
export function certainScore(view: View, side: SideId): number {
  const squads = allModels(view).filter((model) => !model.crew || model.id < model.crew.mate);
  const scores = squads.map((model): number => {
    const members = model.crew ? [model, modelOf(view, model.crew.mate)] : [model];
    if (model.side !== side) return members.every(isLost) ? bountyOn(view, model) : 0;
    return members.some(({ status }) => status === 'escaped') ? BREAKTHROUGH_SCORE : 0;
  });
  return sum(scores);
}

export function objectivesOf(view: View): Cube[] {
  const { battlefield } = view.setup;
  return battlefield.objectives.map(([col, row]) => terrainOf(battlefield).topCube(col, row));
}

/** The way from a side's own edge towards the enemy. */
export function forwardOf(view: View, side: SideId): Edge {
  return OPPOSITE[homeEdge(view, side)];
}

export function isOnRow(view: View, cube: Cube, edge: Edge): boolean {
  return !terrainOf(view.setup.battlefield).contains(neighbour(cube, edge));
}

/** The edge by which this model may leave the table, if any. */
export function exitEdge(view: View, model: Model): Edge | undefined {
  if (model.faults.includes('panic')) return homeEdge(view, model.side);
  return missionOf(view, model.side) === 'breakthrough' ? homeEdge(view, opponentOf(model.side)) : undefined;
}

export function wipeOut(view: View): Result | undefined {
  const [loser, both] = SIDES.filter((side) => allModels(view).every((model) => model.side !== side || isLost(model)));
  if (both) return resultByScore(view, 'Both sides were wiped out.');
  return loser && { winner: opponentOf(loser), reason: 'Every enemy was killed.' };
}

export function resultAfterRound(view: View): Result | undefined {
  const { round, sides } = view.state;
  const either = (test: (side: SideId) => boolean): boolean => SIDES.some(test);
  if (either((side) => sides[side].score >= WINNING_SCORE))
    return resultByScore(view, `${WINNING_SCORE} VP were reached in Round ${round}.`);
  if (either((side) => onTable(view, side).length === 0))
    return resultByScore(view, 'One side had no models left on the table.');
  if (either((side) => sides[side].hand.length + sides[side].deck.length === 0))
    return resultByScore(view, 'One side ran out of cards.');
  return round >= LAST_ROUND ? resultByScore(view, `Round ${LAST_ROUND} was the last.`) : undefined;
}
