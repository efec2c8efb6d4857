import { sum } from 'es-toolkit';
import type { Prompt } from '../../../display/previews';
import { percent } from '../../../display/text';
import { plural } from '../../../display/wording';
import type { Choice } from '../../../engine/choices';
import { modelSlot } from '../../../kit/narration/lines';
import { promptFrom } from '../../../kit/narration/prompts';
import { declarableOf } from '../queries/abilities';
import { findModel, modelName } from '../queries/models';
import { conceal } from '../queries/secrets';
import { declaredAttempts } from '../queries/turns/actions';
import { isReacting } from '../queries/turns/intents';
import { poolsOf } from '../queries/turns/pool';
import type { View } from '../state';
import { lines } from './narration';
import { dangerTo } from './previews/chances';
import { marksOfAttempts } from './previews/forecast';
import { exposedPaths } from './previews/ghosts';
import { QUESTIONS } from './wording';

function reactionsSoFar(view: View): string {
  const { declarations = [], members = [] } = view.state.order ?? {};
  const answers = declarations.flatMap(({ model: id, action }) => {
    const model = members.includes(id) ? undefined : findModel(view, id);
    return model ? `${modelName(view, model)}: ${declarableOf(action)?.label}` : [];
  });
  if (answers.length === 0) return '';
  // Ending the Order opens no strip, so its danger is told here.
  const [danger] = members.flatMap((id) => dangerTo(view, id));
  return `${answers.join(' · ')}. ${danger ? `As it stands, ${danger.label} ${percent(danger.chance)}. ` : ''}`;
}

function detailOf(view: View, choice: Choice): string | undefined {
  const { turn, order } = view.state;
  if (isReacting(choice)) {
    if (order?.window === 'alert' || order?.window === 'late')
      return order.window === 'alert' ? 'After an Alert' : 'Silent attack';
    return `To ${order?.skills.map((id) => declarableOf(id)?.label).join(' + ')}`;
  }
  if (choice.topic === 'deploy' && choice.count === 0) return 'The last trooper';

  return choice.topic === 'order'
    ? `${plural(sum(poolsOf(turn)) + turn.own.length + Number(turn.lieutenantOrder), 'Order')} left`
    : undefined;
}

export function prompt(own: View, choice: Choice): Prompt {
  // Both players read the prompt.
  const view = { setup: own.setup, state: conceal(own, undefined) };
  const given = { reactions: { text: reactionsSoFar(view) }, owner: modelSlot(findModel(own, choice.model)) };
  const usual = promptFrom(QUESTIONS, choice, {
    inTurn: view.state.phase === 'orders' ? view.state.turn.side : undefined,
    write: (template) => lines.write(view, template, choice, given),
  });
  const isDeclaring = isReacting(choice) || choice.topic === 'second-skill';
  return {
    ...usual,
    detail: detailOf(view, choice) ?? usual.detail,
    ...(isDeclaring && { marks: { paths: exposedPaths(view), ...marksOfAttempts(declaredAttempts(view)) } }),
  };
}
