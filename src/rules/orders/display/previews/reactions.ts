import { areaInReach } from '../../../../battlefield/movement/reach';
import { pathOf } from '../../../../battlefield/movement/routes/routes';
import type { Preview } from '../../../../display/previews';
import type { Answer, Choice } from '../../../../engine/choices';
import type { Previewer } from '../../../../kit/actions/previews';
import { modelOf } from '../../../../kit/models';
import { withDeclared } from '../../odds/expectation';
import { sidestepOf } from '../../procedures/sidestep';
import { listedAs } from '../../queries/abilities';
import { declaredEfforts } from '../../queries/actions';
import { courseOf } from '../../queries/courses';
import { membersIn } from '../../queries/intents';
import { modelName } from '../../queries/models';
import { reactionsIn } from '../../queries/reactions';
import { SIDESTEP } from '../../queries/shelter';
import type { View } from '../../state';
import { forecast } from './forecast';
import { ghostOf } from './ghosts';

export function reactionPreview(view: View, _: Choice, answer: Answer): Preview {
  const expected = withDeclared(
    view,
    reactionsIn(view, answer).flatMap(({ reaction }) => reaction.declaration ?? []),
  );
  const [first = '', second] = view.state.order?.skills ?? [];
  const mayAnswer = second === undefined && listedAs(first)?.length === 'movement';
  const names = membersIn(view).map((member) => modelName(view, member));
  const detail = mayAnswer ? `Assuming no attack or Dodge from ${names.join(', ')}` : undefined;
  return { title: 'Reactions', verb: 'Declare', detail, ...forecast(expected, declaredEfforts(expected)) };
}

export const SIDESTEP_PREVIEW: Previewer<View> = {
  areas: (view, _, { actor }) =>
    actor === undefined
      ? []
      : [{ zone: 'near', region: areaInReach(courseOf(view, modelOf(view, actor), 'apart'), SIDESTEP) }],
  preview(view, _, answer) {
    if (answer.actor === undefined) return undefined;
    const model = modelOf(view, answer.actor);
    const plan = sidestepOf(view, model, answer);
    if (typeof plan !== 'object') return undefined;
    const posed = { ...model, prone: answer.offer === 'dive' };
    return {
      title: 'Dodge',
      ghosts: [ghostOf(view, posed, { ...plan.end, facing: answer.facing ?? model.facing })],
      paths: [{ points: pathOf(plan.route), tone: 'good' }],
    };
  },
};
