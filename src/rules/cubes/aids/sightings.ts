import type { Cube } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { SIDES } from '../../../engine/sides';
import type { Sighting, SightRay } from '../../../kit/aids';
import { isCoverCube, modelOf } from '../queries/models';
import { hasClearShot, hasSmoke, isCubeExposed, lookoutOf } from '../queries/sight';
import type { View } from '../state';

export function sighting(view: View, viewerId: string, targetId: string): Sighting {
  const [viewer, target] = [modelOf(view, viewerId), modelOf(view, targetId)];
  if (!lookoutOf(view, viewer).sees(target))
    return { isSeen: false, note: hasSmoke(view, target.cube) ? 'In smoke' : 'Not in sight' };
  if (hasClearShot(view, viewer, target)) return { isSeen: true, note: 'Clear Shot' };
  return { isSeen: true, note: isCoverCube(view, target.cube) ? 'In cover' : 'Partly hidden' };
}

export function rays(view: View, viewer: string, target: string): SightRay[] {
  return lookoutOf(view, modelOf(view, viewer)).raysTo(modelOf(view, target));
}

/** A roofed cube counts while a model of either side shows from under the roof. */
export function openFromAbove(view: View): Cube[] {
  const { floored } = terrainOf(view.setup.battlefield);
  return floored.filter((cube) => SIDES.some((side) => isCubeExposed(view, cube, side)));
}
