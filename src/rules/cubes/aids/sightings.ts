import type { Cube } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { SIDES } from '../../../engine/sides';
import { type Sighting, type SightRay, seen, sightAids, unseen } from '../../../kit/aids';
import { isCoverCube, modelOf } from '../queries/models';
import { hasClearShot, hasSmoke, isCubeExposed, sightOf } from '../queries/sight';
import type { Model, View } from '../state';

function sighting(view: View, viewer: Model, target: Model): Sighting {
  if (!sightOf(view, viewer).sees(target)) return unseen(hasSmoke(view, target.cube) ? 'In smoke' : 'Not in sight');
  if (hasClearShot(view, viewer, target)) return seen('Clear Shot');
  return seen(isCoverCube(view, target.cube) ? 'In cover' : 'Partly hidden');
}

function rays(view: View, viewer: Model, target: Model): SightRay[] {
  return sightOf(view, viewer).raysTo(target);
}

/** A roofed cube counts while a model of either side shows from under the roof. */
export function openFromAbove(view: View): Cube[] {
  const { floored } = terrainOf(view.setup.battlefield);
  return floored.filter((cube) => SIDES.some((side) => isCubeExposed(view, cube, side)));
}

export const sight = sightAids(modelOf, sighting, rays);
