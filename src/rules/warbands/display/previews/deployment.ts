import { cubeHolding } from '../../../../battlefield/geometry/grid';
import { courseFor } from '../../../../battlefield/movement/course';
import { areaToStand } from '../../../../battlefield/placement/deployment';
import { isWalledIn, openingsOf } from '../../../../battlefield/terrain/main-ground';
import type { Area, Preview } from '../../../../display/previews';
import type { Answer, Choice } from '../../../../engine/choices';
import type { Previewer } from '../../../../kit/actions/previews';
import { homeGround, WALLED_IN } from '../../../../kit/set-up/deployment';
import { inTheWay } from '../../procedures/arrivals';
import { deploymentRows, planDeployment } from '../../procedures/deployment';
import { bodyOf, modelOf, terrainIn } from '../../queries/models';
import { gaitOf } from '../../queries/movement/courses';
import { otherLayer } from '../../queries/movement/layers';
import type { Model, View } from '../../state';
import { ghostOf } from '../table';

function isShutIn(view: View, model: Model): boolean {
  const gait = gaitOf(view, model, 'ground');
  if (gait.phase || otherLayer(view, model)) return false;
  return isWalledIn(terrainIn(view), cubeHolding(model.at), openingsOf(gait));
}

function preview(view: View, _: Choice, answer: Answer): Preview {
  const { models } = planDeployment(view, answer);
  return {
    title: 'Deploy',
    verb: deploymentRows(view, answer).length > 0 ? 'Place' : undefined,
    ghosts: models.map((model) => ghostOf(view, model)),
    ...(models.some((model) => isShutIn(view, model)) && WALLED_IN),
  };
}

function areas(view: View, _: Choice, { actor = '' }: Answer): Area[] {
  const model = modelOf(view, actor);
  const course = courseFor(terrainIn(view), bodyOf(view, model), {}, inTheWay(view));
  return [{ zone: 'near', region: areaToStand(course, homeGround(view, model.owner)) }];
}

export const DEPLOYMENT_PREVIEW: Previewer<View> = { preview, areas };
