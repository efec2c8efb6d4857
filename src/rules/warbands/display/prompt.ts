import type { Prompt } from '../../../display/previews';
import type { Choice } from '../../../engine/choices';
import { promptFrom } from '../../../kit/narration/prompts';
import type { View } from '../state';
import { lines } from './narration';
import { QUESTIONS } from './wording';

export function prompt(view: View, choice: Choice): Prompt {
  const { activation, troops, active, phase } = view.state;
  return promptFrom(QUESTIONS, choice, {
    inTurn: phase === 'activation' ? active : undefined,
    progress: activation?.troop ? troops[activation.troop]?.name : undefined,
    write: (template) => lines.write(view, template, choice),
  });
}
