// Whether a side can be deployed at all.
import { spreadIn } from '../../battlefield/deployment';
import type { SideId } from '../../engine/sides';
import { modelsOf, shapeOf } from './models';
import type { View } from './state';
import { fittingsIn, groundOf, homeOf, terrainIn } from './table';

/** Troopers deploy apart and seek cover, so even the smallest takes up a circle of this radius. */
const LEAST_RADIUS = 0.75;

/** Even those who could deploy further forward, since that is their choice. */
export function fitsInZone({ setup, state }: View, side: SideId, zone: 0 | 1): boolean {
  const view = { setup, state: { ...state, sides: { ...state.sides, [side]: { ...state.sides[side], zone } } } };
  const shapes = modelsOf(view, side)
    .filter(({ kind }) => kind === 'trooper')
    .map(({ silhouette }) => [{ ...shapeOf(silhouette), radius: Math.max(shapeOf(silhouette).radius, LEAST_RADIUS) }]);
  return spreadIn(terrainIn(view), groundOf(view, side, 'zone'), homeOf(view, side).edge, shapes, fittingsIn(view))
    .flat()
    .every(Boolean);
}
