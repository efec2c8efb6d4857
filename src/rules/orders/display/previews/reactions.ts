import { areaInReach } from '../../../../battlefield/movement/reach';
import { pathOf } from '../../../../battlefield/movement/routes/routes';
import type { Preview } from '../../../../display/previews';
import type { Answer, Choice } from '../../../../engine/choices';
import type { Previewer } from '../../../../kit/actions/previews';
import { withDeclared } from '../../odds/expectation';
import { dodgeMoveOf } from '../../procedures/dodge-move';
import { declarableOf } from '../../queries/abilities';
import { modelName, modelOf } from '../../queries/models';
import { courseOf } from '../../queries/movement/courses';
import { DODGE_INCHES } from '../../queries/movement/shelter';
import { declaredAttempts } from '../../queries/turns/actions';
import { membersIn } from '../../queries/turns/intents';
import { reactionsIn } from '../../queries/turns/reactions';
import type { View } from '../../state';
import { partingWarnings } from './fireteams';
import { forecast } from './forecast';
import { ghostOf } from './ghosts';

export function reactionPreview(view: View, { side }: Choice, answer: Answer): Preview {
  const expected = withDeclared(
    view,
    reactionsIn(view, answer).flatMap(({ reaction }) => reaction.declaration ?? []),
  );
  const [first = '', second] = view.state.order?.skills ?? [];
  const mayAnswer = second === undefined && declarableOf(first)?.length === 'movement';
  const names = membersIn(view).map((member) => modelName(view, member));
  const detail = mayAnswer ? `Assuming no attack or Dodge from ${names.join(', ')}` : undefined;
  return {
    title: 'Reactions',
    verb: 'Declare',
    detail,
    warnings: partingWarnings(expected, side),
    ...forecast(expected, declaredAttempts(expected), side),
  };
}

export const DODGE_PREVIEW: Previewer<View> = {
  areas: (view, _, { actor }) =>
    actor === undefined
      ? []
      : [{ zone: 'near', region: areaInReach(courseOf(view, modelOf(view, actor), 'apart'), DODGE_INCHES) }],
  preview(view, _, answer) {
    if (answer.actor === undefined) return undefined;
    const model = modelOf(view, answer.actor);
    const plan = dodgeMoveOf(view, model, answer);
    if (typeof plan !== 'object') return undefined;
    const posed = { ...model, prone: answer.offer === 'dive' };
    return {
      title: 'Dodge',
      ghosts: [ghostOf(view, posed, { ...plan.end, facing: answer.facing ?? model.facing })],
      paths: [{ points: pathOf(plan.route), tone: 'good' }],
    };
  },
};
