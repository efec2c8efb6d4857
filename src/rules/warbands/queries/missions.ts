import { sumBy } from 'es-toolkit';
import { bodyFootprint, distanceTo } from '../../../battlefield/geometry/footprint';
import { CUBE, type Point, runsEastWest } from '../../../battlefield/geometry/grid';
import { forBothSides, leaderBy, type SideId } from '../../../engine/sides';
import type { View } from '../state';
import { allModels, bodyOf, onTable, unitOf } from './models';

export const MISSIONS = ['mission-pitched-battle', 'mission-three-stones', 'mission-headhunt'] as const;
export const LAST_TURN = 5;
const STONE_SPACING = 12;
export const STONE_RANGE = 3;

export function missionOf({ setup }: Pick<View, 'setup'>): string {
  return setup.players.a.mission;
}

/** None in the other missions. */
export function stonesOf({ setup }: Pick<View, 'setup'>): Point[] {
  if (missionOf({ setup }) !== 'mission-three-stones') return [];
  const {
    size: [cols, rows],
    zones: [{ edge }],
  } = setup.battlefield;
  const [east, north] = runsEastWest(edge) ? [STONE_SPACING, 0] : [0, STONE_SPACING];
  return [-1, 0, 1].map((way) => ({ x: (cols * CUBE) / 2 + way * east, y: (rows * CUBE) / 2 + way * north, z: 0 }));
}

/** How many of a side's models count towards holding a stone. */
export function countAtStone(view: View, stone: Point, side: SideId): number {
  return onTable(view, side).filter(
    (model) =>
      model.layer === 'ground' &&
      Math.hypot(Math.max(0, distanceTo(bodyFootprint(bodyOf(view, model)), stone)), model.at.z) <= STONE_RANGE + 1e-6,
  ).length;
}

export function holderOf(view: View, stone: Point): SideId | null {
  return leaderBy(forBothSides((side) => countAtStone(view, stone, side)));
}

/** The cost of the enemies destroyed. Once the game is over, those never summoned count too. */
export function killPointsOf(view: View, side: SideId, when: 'so-far' | 'finally'): number {
  const lost = allModels(view).filter(
    ({ owner, status }) => owner !== side && (status === 'destroyed' || (status === 'held-back' && when === 'finally')),
  );
  return sumBy(lost, (model) => unitOf(view, model).cost) + (view.state.sides[side].umpirePoints ?? 0);
}
