import { Lightbulb } from 'lucide-react';
import type { ReactElement } from 'react';
import { giveAnswer } from '../../../store/battle/answering';
import type { Battle } from '../../../store/battle/battle';
import { askHint, hasHints, useHint } from '../../../store/battle/hints';
import { Tip } from '../../parts/Tip';

export function HintButton({ battle }: { battle: Battle }): ReactElement | null {
  if (!hasHints(battle)) return null;
  const note = battle.isCovered ? 'A hint may show your secrets. Peek first, with C.' : 'What would the computer do?';
  return (
    <Tip note={note}>
      <button
        type="button"
        className="hint-button"
        aria-label="Hint"
        aria-disabled={battle.isCovered}
        onClick={askHint}
      >
        <Lightbulb size={16} aria-hidden /> Hint <kbd>H</kbd>
      </button>
    </Tip>
  );
}

export function Hint(): ReactElement | null {
  const { asked, hint } = useHint();
  if (!asked) return null;
  return (
    <section className="panel advice" aria-label="Advice" aria-live="polite">
      <Lightbulb size={18} aria-hidden />
      <p>
        {hint && <b>{hint.title}. </b>}
        {hint?.reason ?? 'Thinking…'}
      </p>
      {hint && (
        <button type="button" className="secondary" onClick={() => giveAnswer(hint.answer)}>
          Do it
        </button>
      )}
    </section>
  );
}
