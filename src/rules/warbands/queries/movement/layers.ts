// Passing between the ground, the air and the earth.
import type { Body } from '../../../../battlefield/geometry/body';
import type { Point } from '../../../../battlefield/geometry/grid';
import { nearestStand } from '../../../../battlefield/placement/standing';
import { topFloor, underOpenSky } from '../../../../battlefield/terrain/floors';
import type { Layer, Model, View } from '../../state';
import { having } from '../abilities';
import { isEngaged } from '../contact';
import { modelOf, supposing, terrainIn } from '../models';
import { courseOf } from './courses';

/** The layer that a model's abilities let it enter, with the ability. */
export function otherLayer(view: View, model: Model): { layer: Layer; rule: string } | undefined {
  const [b] = having(view, model, 'layer');
  return b && { layer: b.ability.layer, rule: b.ability.id };
}

/** Whether a model could enter or leave a layer at a point on the ground. */
export function opensOnto(view: View, layer: Layer, at: Point): boolean {
  return layer === 'flying' ? underOpenSky(terrainIn(view), at) : layer === 'ground' || at.z === 0;
}

/** The point of the ground at which a layer meets it. */
export function groundOf(view: View, layer: Layer, at: Point): Point {
  if (layer === 'ground') return at;
  return layer === 'flying' ? topFloor(terrainIn(view), at) : { ...at, z: 0 };
}

export function wouldBeEngaged(view: View, model: Model, { at, facing }: Body, layer: Layer): boolean {
  const moved = supposing(view, model.id, { at, facing, layer, swoopsOn: null });
  return isEngaged(moved, modelOf(moved, model.id));
}

/** Where a model that comes out of a layer can stand near a point, touching no enemy. */
export function landingNear(
  view: View,
  model: Model,
  from: Layer,
  at: Point,
  options: { within: number; facing?: number },
): Body | undefined {
  const accept = (body: Body): boolean =>
    opensOnto(view, from, body.at) && !wouldBeEngaged(view, model, body, 'ground');
  return nearestStand(courseOf(view, model, 'ground', 'wary'), groundOf(view, from, at), { ...options, accept });
}
