import type { ReactElement } from 'react';
import type { Narration } from '../../../display/log';
import type { Prompt } from '../../../display/previews';
import { plainText } from '../../../display/text';
import type { Battle } from '../../../store/battle/battle';
import { useCursor } from '../../../store/input/cursor';
import { useSelection } from '../../../store/input/selection';
import { usePointerWords } from '../../touch/wording';

const MOST_LINES = 30;

function spoken({ line, dice }: Narration): string {
  return [plainText(line), dice?.dice.map(({ face, symbol }) => symbol ?? face).join(', ')].filter(Boolean).join(': ');
}

/** For screen readers: new lines of the log, the question, and what lies at the keyboard's cursor. */
export function Announcer({
  battle: { log, decision, view },
  prompt,
}: {
  battle: Battle;
  prompt?: Prompt;
}): ReactElement {
  const worded = usePointerWords();
  const hasCursor = useCursor(({ pointed }) => pointed !== undefined);
  const here = useSelection(({ hover }) => {
    const { piece, fixture } = hover?.pointed ?? {};
    return hasCursor
      ? [hover?.preview?.title ?? piece?.name ?? fixture?.label, hover?.refusal].filter(Boolean).join('. ')
      : '';
  });
  return (
    <div className="unseen">
      <div role="log" aria-live="polite" aria-label="What has happened">
        {log.slice(-MOST_LINES).map(({ line, narration }) => (
          <p key={line}>{spoken(narration)}</p>
        ))}
      </div>
      <p aria-live="polite">
        {decision &&
          prompt &&
          `${decision.choice.dice ? prompt.heading : view.setup.players[decision.choice.side].name}: ${worded(plainText(prompt.question))}`}
      </p>
      <p aria-live="polite">{here}</p>
    </div>
  );
}
