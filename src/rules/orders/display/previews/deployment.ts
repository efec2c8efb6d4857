import { cubeHolding, type Point } from '../../../../battlefield/geometry/grid';
import { areaToStand } from '../../../../battlefield/placement/deployment';
import { isWalledIn } from '../../../../battlefield/terrain/main-ground';
import type { Previewer } from '../../../../kit/actions/previews';
import { WALLED_IN } from '../../../../kit/set-up/deployment';
import { placementOf } from '../../procedures/deployment';
import { modelOf } from '../../queries/models';
import { openingsFor } from '../../queries/movement/courses';
import { deploymentCourse, rectFor } from '../../queries/set-up/placing';
import { terrainIn } from '../../queries/table';
import type { Model, View } from '../../state';
import { ghostOf } from './ghosts';

/** A decoy is warned of as its trooper would be. A mine has nowhere to go. */
function isShutIn(view: View, model: Model, at: Point): boolean {
  return model.kind !== 'mine' && isWalledIn(terrainIn(view), cubeHolding(at), openingsFor(model));
}

export const DEPLOYMENT_PREVIEW: Previewer<View> = {
  areas(view, _, { actor }) {
    if (actor === undefined) return [];
    const model = modelOf(view, actor);
    return [{ zone: 'near', region: areaToStand(deploymentCourse(view, model), rectFor(view, model)) }];
  },
  preview(view, _, answer) {
    if (answer.actor === undefined) return undefined;
    const [model, body] = [modelOf(view, answer.actor), placementOf(view, answer)];
    if (typeof body !== 'object') return undefined;
    return {
      title: model.name,
      ghosts: [ghostOf(view, { ...model, prone: answer.offer === 'place-prone' }, body)],
      ...(isShutIn(view, model, body.at) && WALLED_IN),
    };
  },
};
