import type { Prompt } from '../../../display/previews';
import type { Choice } from '../../../engine/choices';
import { lookUp } from '../../../engine/lists';
import { promptFrom } from '../../../kit/narration/prompts';
import { turnLimit, waiting } from '../procedures/turns/turns';
import type { View } from '../state';
import { lines } from './narration';
import { QUESTIONS } from './wording';

function progressOf(view: View): string {
  const { turn, activation } = view.state;
  const possible = turn.activations + (activation ? 1 : 0) + waiting(view, turn.side).length;
  return `Activation ${turn.activations + 1} of ${Math.max(turn.activations + 1, Math.min(possible, turnLimit(view, turn.side)))}`;
}

export function prompt(view: View, choice: Choice): Prompt {
  return promptFrom(QUESTIONS, choice, {
    inTurn: view.state.phase === 'turns' ? view.state.turn.side : undefined,
    progress: lookUp(QUESTIONS, choice.topic)?.[0] === 'Turn' ? progressOf(view) : '',
    write: (template) => lines.write(view, template, choice),
  });
}
