import type { Prompt } from '../../../display/previews';
import type { Choice } from '../../../engine/choices';
import { lookUp } from '../../../engine/lists';
import { promptFrom } from '../../../kit/narration/prompts';
import { readyOf } from '../procedures/turns/activation';
import { isEngaged, isInjured } from '../queries/models';
import type { View } from '../state';
import { lines } from './narration';
import { QUESTIONS } from './wording';

function progressText(view: View, { topic, side, actors = [] }: Choice): string {
  if (topic === 'action') return view.state.activation?.spent === 1 ? 'One action left' : 'Two actions left';
  if (topic === 'activate') return `${readyOf(view, side).length} Ready`;
  return topic === 'group' || topic === 'deploy' ? `${actors.length} to go` : '';
}

/** The usual hint is only for a fighter that is free to move. */
function actionHint(view: View, { topic, model }: Choice): string | undefined {
  const fighter = topic === 'action' ? lookUp(view.state.fighters, model) : undefined;
  if (!fighter) return undefined;
  if (isEngaged(view, fighter)) return '{model} is Engaged: Fight or Retreat';
  return fighter.posture === 'standing'
    ? undefined
    : `{model} is ${isInjured(fighter) ? 'Seriously Injured' : 'Pinned'}`;
}

export function prompt(view: View, choice: Choice): Prompt {
  return promptFrom(QUESTIONS, choice, {
    inTurn: view.state.phase === 'action' ? view.state.turn : undefined,
    progress: progressText(view, choice),
    write: (template) => lines.write(view, actionHint(view, choice) ?? template, choice),
  });
}
