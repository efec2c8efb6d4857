import { ChevronRight, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { barsOf } from '../../../display/bars';
import type { Preview } from '../../../display/previews';
import { plural } from '../../../display/wording';
import type { Answer } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import type { SideId } from '../../../engine/sides';
import { needsPeek, PEEK_FIRST } from '../../../host/needs-peek';
import { stepRefusal } from '../../../kit/aids/lessons';
import type { Battle } from '../../../store/battle/battle';
import { stepOf } from '../../../store/battle/lesson';
import { useIsCovered } from '../../../store/battle/peeking';
import { accept, cancel, currentPointer, draft, onStrip, setRow, useSelection } from '../../../store/input/selection';
import { Outcomes, Uncounted, Warnings, Workings } from '../../parts/Forecast';
import { FormRow } from '../../parts/FormRow';
import { RuleText } from '../../parts/rules';
import { Segments } from '../../parts/Segments';
import { PeekButton } from '../secrets/PeekButton';

/** A form of more lines than this is a list, and each is kept to one line. */
const ROOMY_ROWS = 4;

/** The other ways to attack the same enemy, or to use the same fixture. */
function Kinds({ battle, answer }: { battle: Battle; answer: Answer }): ReactElement | null {
  const enemy = [...battle.pieces, ...battle.tokens].find(
    ({ id }) => id === (answer.target ?? battle.decision?.choice.target),
  );
  const kinds = (enemy && currentPointer()?.attacksOn(enemy)) ?? [];
  if (kinds.length < 2 || !kinds.some((kind) => kind.answer.offer === answer.offer)) return null;
  const options = kinds.map(({ label, refusal, answer: { offer } }) => ({ id: offer, label, refusal }));
  const onPick = (offer: string): void => draft(kinds.find((kind) => kind.answer.offer === offer)?.answer ?? answer);
  return <Segments label="Kind of attack" options={options} value={answer.offer} onPick={onPick} />;
}

/** Whoever unfolds the workings once wants them for the next attack too. */
const useWorkings = create(() => ({ isOpen: false }));

function Fold({ preview, side }: { preview: Preview; side: SideId }): ReactElement | null {
  const { isOpen } = useWorkings();
  const { tests = [], odds } = preview;
  const { length: more } = barsOf(preview).rest;
  if (tests.length + more === 0 && !odds) return null;
  const own = tests.find((test) => test.side === side) ?? tests[0];
  const gist = [own?.total, more > 0 && plural(more, 'more chance')];
  return (
    <details className="workings" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button. */}
      <summary
        onClick={(event) => {
          event.preventDefault();
          flushSync(() => useWorkings.setState({ isOpen: !isOpen }));
          event.currentTarget.parentElement?.scrollIntoView({ block: 'nearest' });
        }}
      >
        <ChevronRight size={14} aria-hidden /> <b>Workings</b> <span>{gist.filter(Boolean).join(' · ')}</span>
      </summary>
      <div>
        <Workings preview={preview} />
      </div>
    </details>
  );
}

/** Everything that its owner decides about one attack, settled in one place before the dice. */
export function Strip({ battle, decision }: { battle: Battle; decision: Decision }): ReactElement | null {
  const open = useSelection(onStrip);
  const isCovered = useIsCovered();
  if (!open) return null;
  const { answer, preview = { title: decision.offerOf(answer)?.label ?? '' } } = open;
  const taught = stepOf(battle)?.answer;
  const refusal = decision.judge(answer).refusal ?? (taught && stepRefusal(battle.rules, decision, answer, taught));
  // A line with one option is no decision, but the weapon's name is still worth reading.
  const rows = decision.rows(answer).filter((row) => !row.supposes);
  return (
    <section className="panel strip" aria-label="Attack">
      <header>
        <h2>{preview.title}</h2>
        <button type="button" className="tool close" aria-label="Cancel" onClick={cancel}>
          <X size={16} />
        </button>
      </header>
      <Outcomes preview={preview} />
      <div className="strip-body">
        <Warnings preview={preview} />
        <Kinds battle={battle} answer={answer} />
        {rows.map((row) => (
          <FormRow
            key={row.id}
            row={row}
            side={decision.choice.side}
            isCrowded={rows.length > ROOMY_ROWS}
            onPick={(value) => setRow(row.id, value)}
          />
        ))}
        {isCovered && <PeekButton className="peek" />}
        <Uncounted preview={preview} />
        <Fold preview={preview} side={decision.choice.side} />
      </div>
      {!refusal && isCovered && needsPeek(decision, battle.pieces, answer) && (
        <p className="refusal">
          <RuleText text={PEEK_FIRST} />
        </p>
      )}
      {refusal && (
        <p className="refusal bad">
          <RuleText text={refusal} />
        </p>
      )}
      <button type="button" className="primary" aria-disabled={refusal !== undefined} onClick={accept}>
        {preview.verb ?? 'Go'} <kbd>Space</kbd>
      </button>
    </section>
  );
}
