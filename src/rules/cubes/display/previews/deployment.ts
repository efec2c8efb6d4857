import { cubeName } from '../../../../battlefield/geometry/grid';
import { isWalledIn, type Opening } from '../../../../battlefield/terrain/main-ground';
import { terrainOf } from '../../../../battlefield/terrain/terrain';
import type { Preview } from '../../../../display/previews';
import type { Answer, Choice } from '../../../../engine/choices';
import type { Previewer } from '../../../../kit/actions/previews';
import { WALLED_IN } from '../../../../kit/set-up/deployment';
import { placementFor } from '../../procedures/set-up/deployment';
import { modelOf } from '../../queries/models';
import { imagine } from '../../queries/placement';
import { crossingRefusal, moverOf } from '../../queries/steps';
import type { Model, View } from '../../state';
import { ghostsIn } from './ghosts';

function openingsFor(view: View, model: Model): Opening[] {
  const mover = moverOf(view, model);
  const fits = (['low-wall', 'window', 'door'] as const).filter((kind) => !crossingRefusal(mover, kind));
  return fits.includes('door') ? [...fits, 'locked-door'] : fits;
}

function preview(view: View, _: Choice, answer: Answer): Preview | undefined {
  const { actor, cube, offer } = answer;
  if (!actor || !cube) return undefined;
  const ghosts = ghostsIn(imagine(view, placementFor(view, answer)), actor);
  if (offer === 'face') return { title: 'Face this way', ghosts };
  const isShutIn = isWalledIn(terrainOf(view.setup.battlefield), cube, openingsFor(view, modelOf(view, actor)));
  return { title: `Deploy in ${cubeName(cube)}`, ghosts, ...(isShutIn && WALLED_IN) };
}

export const DEPLOYMENT_PREVIEW: Previewer<View> = { preview };
