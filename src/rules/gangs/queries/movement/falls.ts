// Drops, and what it is to go over one.
import { baseRadius } from '../../../../battlefield/geometry/body';
import { pointDistance } from '../../../../battlefield/geometry/distance';
import type { Point } from '../../../../battlefield/geometry/grid';
import { nearestStand } from '../../../../battlefield/placement/standing';
import { nearestDrop } from '../../../../battlefield/terrain/floors';
import { perQuestion } from '../../../../kit/memory';
import { when } from '../../../../kit/modifiers';
import type { Model, View } from '../../state';
import type { Check } from '../checks';
import { bodyOf, checkOf, othersOf } from '../models';
import { terrainIn } from '../table';
import { improvised, type Weapon } from '../weapons';
import { courseOf } from './routes';

export interface Fall {
  /** Where it goes over, if not from where it stands. */
  from?: Point;
  landing: Point;
  height: number;
  pitfall: boolean;
}

/** Strength, AP and Damage from the least height that gives them, in inches rounded up. */
const IMPACTS = [
  { from: 10, strength: 9, ap: -3, damage: 3 },
  { from: 8, strength: 7, ap: -2, damage: 2 },
  { from: 6, strength: 5, ap: -1, damage: 1 },
  { from: 3, strength: 3, ap: 0, damage: 1 },
];

export function impactOf(height: number): Weapon | undefined {
  const impact = IMPACTS.find(({ from }) => Math.ceil(height - 0.005) >= from);
  return impact && improvised('Fall', impact);
}

export function underneath(view: View, faller: Model, landing: Point): Model[] {
  const radiusOf = (fighter: Model): number => baseRadius(bodyOf(view, fighter).shape);
  return othersOf(view, faller).filter(
    (other) => pointDistance(other.at, landing) < radiusOf(faller) + radiusOf(other),
  );
}

export function dropBeside(view: View, fighter: Model, inches = 0.5): ReturnType<typeof nearestDrop> {
  return nearestDrop(terrainIn(view), bodyOf(view, fighter), inches);
}

export function edgeCheck(view: View, fighter: Model, { railed }: { railed: boolean }): Check {
  const modifiers = when(railed, 'edges', 1);
  return checkOf(view, fighter, 'i', { label: 'Keep from the edge', rule: 'edges', modifiers });
}

const landingSpots = perQuestion<Point>();

/** The free spot nearest to where it comes down. The odds ask again for each way that a fall may end. */
export function landingSpot(view: View, faller: Model, landing: Point): Point {
  const search = (): Point => nearestStand(courseOf(view, faller), landing, { within: 6 })?.at ?? faller.at;
  return landingSpots(view, JSON.stringify([faller.id, landing]), search);
}
