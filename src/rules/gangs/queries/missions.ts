// The missions, and how each gang stands in them.

import { cubeHolding, floorCentre, type Point } from '../../../battlefield/geometry/grid';
import { centreIn, type Rect } from '../../../battlefield/placement/deployment';
import type { SideId } from '../../../engine/sides';
import { homeGround } from '../../../kit/set-up/deployment';
import type { Model, View } from '../state';
import { isStanding, onTable, unitOf } from './models';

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

/** What the enemy scores for putting it Out of Action. */
export function pointsForLoss(view: View, fighter: Model): number {
  const { rank } = unitOf(view, fighter);
  return missionOf(view) !== 'turf-fight' ? 1 : rank === 'leader' ? 3 : rank === 'champion' ? 2 : 1;
}

export function holdersOfVault(view: View, side: SideId): number {
  return onTable(view, side).filter((each) => isStanding(each) && !each.broken && isInVault(view, each.at)).length;
}

export function casketsHome(view: View, side: SideId): number {
  return view.state.caskets.filter(({ kind, at }) => kind === 'casket' && centreIn(zoneOf(view, side), at)).length;
}

/** The centre of each of its squares. There are none in another mission. */
export function vaultSquares(view: View): Point[] {
  const stacks = missionOf(view) === 'vault' ? view.setup.battlefield.objectives : [];
  return stacks.map(([col, row]) => floorCentre({ col, row, level: 1 }));
}
