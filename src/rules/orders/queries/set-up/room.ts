// Whether a side can be deployed at all.
import type { Shape } from '../../../../battlefield/geometry/body';
import { CUBE } from '../../../../battlefield/geometry/grid';
import { spreadIn } from '../../../../battlefield/placement/deployment';
import type { SideId } from '../../../../engine/sides';
import { allModels } from '../../../../kit/models';
import type { View } from '../../state';
import { shapeOf } from '../models';
import { fittingsIn, groundOf, homeOf, terrainIn } from '../table';

/** Troopers deploy apart and seek cover, and are never packed as tightly as they could be. */
const ELBOW_ROOM = 0.25;

/** Never so wide that it would not go into a zone one cube deep. */
function withElbowRoom(silhouette: number): Shape {
  const shape = shapeOf(silhouette);
  return { ...shape, radius: Math.min(shape.radius + ELBOW_ROOM, CUBE / 2 - 0.05) };
}

/** Even those who could deploy further forward, since that is their choice. */
export function fitsInZone(view: View, side: SideId): boolean {
  const shapes = allModels(view, side)
    .filter(({ kind }) => kind === 'trooper')
    .map(({ silhouette }) => [withElbowRoom(silhouette)]);
  return spreadIn(terrainIn(view), groundOf(view, side, 'zone'), homeOf(view, side).edge, shapes, fittingsIn(view))
    .flat()
    .every(Boolean);
}
