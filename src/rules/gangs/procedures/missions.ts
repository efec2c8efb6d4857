// Scoring, and how a game ends.

import { cubeHolding, type Point } from '../../../battlefield/geometry/grid';
import { centreIn, type Rect } from '../../../battlefield/placement/deployment';
import { scoreline } from '../../../display/wording';
import type { Procedure } from '../../../engine/procedure';
import type { Result } from '../../../engine/rule-set';
import { leaderBy, opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { resultByScore, scoresOf, scoring } from '../../../kit/scores';
import { homeGround } from '../../../kit/set-up/deployment';
import { isInjured, isStanding, onTable, unitOf } from '../queries/models';
import type { Model, View } from '../state';
import { record } from '../state/record';

export const MISSIONS = ['turf-fight', 'salvage', 'vault'] as const;
export const LAST_ROUND = 6;
export const ZONE_DEPTH = 6;
export const CASKETS: Record<string, number | undefined> = { 'turf-fight': 2, salvage: 4 };

export function missionOf({ setup }: Pick<View, 'setup'>): string {
  return setup.players.a.mission;
}

export function zoneOf(view: View, side: SideId): Rect {
  return homeGround(view, side, ZONE_DEPTH);
}

/** The vault is the ground floor of the battlefield's objective stacks. */
export function isInVault({ setup }: Pick<View, 'setup'>, at: Point): boolean {
  const { col, row, level } = cubeHolding(at);
  return level === 1 && setup.battlefield.objectives.some(([x, y]) => x === col && y === row);
}

function* score(game: View, side: SideId, count: number, thing: string): Procedure {
  if (count === 0) return;
  yield* record({ name: 'scores', rule: missionOf(game), side, count, thing, patch: scoring(game, side, count) });
}

/** What the enemy scores for putting it Out of Action. */
export function pointsForLoss(view: View, fighter: Model): number {
  const { rank } = unitOf(view, fighter);
  return missionOf(view) !== 'turf-fight' ? 1 : rank === 'leader' ? 3 : rank === 'champion' ? 2 : 1;
}

export function* scoreLoss(game: View, lost: Model): Procedure {
  yield* score(game, opponentOf(lost.side), lost.status === 'out-of-action' ? pointsForLoss(game, lost) : 1, lost.name);
}

export function* scoreOpening(game: View, side: SideId): Procedure {
  if (missionOf(game) === 'salvage') yield* score(game, side, 1, 'opening a casket');
}

export function holdersOfVault(view: View, side: SideId): number {
  return onTable(view, side).filter((each) => isStanding(each) && !each.broken && isInVault(view, each.at)).length;
}

export function casketsHome(view: View, side: SideId): number {
  return view.state.caskets.filter(({ kind, at }) => kind === 'casket' && centreIn(zoneOf(view, side), at)).length;
}

function isBeaten(view: View, side: SideId): boolean {
  return onTable(view, side).every(isInjured);
}

function resultOf(view: View): Result {
  const nameOf = (side: SideId): string => view.setup.players[side].name;
  const [beaten, alsoBeaten] = SIDES.filter((side) => isBeaten(view, side));
  if (beaten && !alsoBeaten)
    return { winner: opponentOf(beaten), reason: `Nobody is left to fight for ${nameOf(beaten)}.` };
  const scores = scoresOf(view);
  const when = beaten ? 'Both gangs are down' : `Round ${LAST_ROUND} is over`;
  const standing = leaderBy(scores) ? `the score at ${scoreline(scores)}` : `${scores.a} points each`;
  return resultByScore(view, `${when}, with ${standing}.`);
}

/** The last step of an End phase. */
export function* judgeRound(game: View): Procedure {
  for (const side of missionOf(game) === 'vault' ? SIDES : [])
    if (holdersOfVault(game, side) > holdersOfVault(game, opponentOf(side)))
      yield* score(game, side, 2, 'holding the vault');
  if (game.state.round < LAST_ROUND && !SIDES.some((side) => isBeaten(game, side))) return;
  for (const side of missionOf(game) === 'salvage' ? SIDES : [])
    yield* score(game, side, 3 * casketsHome(game, side), 'caskets brought home');
  const result = resultOf(game);
  yield* record({ name: 'game-ends', rule: 'game-end', thing: result.reason, patch: { result } });
}
