import { TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Decision } from '../../engine/answers';
import type { Answer, Row } from '../../engine/choices';
import { type Preview, percent, type TestDisplay } from '../../engine/display';
import type { SideId } from '../../engine/sides';
import type { Battle } from '../../store/battle';
import { useIsVeiled } from '../../store/peeking';
import { accept, cancel, currentPointer, draft, setRow, useSelection } from '../../store/selection';
import { RuleName, signed } from '../parts/rules';
import { Segments } from '../parts/Segments';
import { SideIcon } from '../parts/sides';
import { PeekButton } from './PeekButton';

function FormRow({ row, side }: { row: Row; side: SideId }): ReactElement {
  const owner = row.foresees?.side ?? side;
  const label = (
    <span className="row-label">
      {row.foresees && <SideIcon side={owner} size={10} />} {row.label}
    </span>
  );
  if (!row.toggle) {
    return (
      <div className={`form-row side-${owner}`}>
        {label}
        <Segments label={row.label} options={row.options} value={row.value} onPick={(value) => setRow(row.id, value)} />
      </div>
    );
  }
  const isOn = row.value === 'yes';
  return (
    <button
      type="button"
      role="switch"
      className={`form-row side-${owner}`}
      aria-checked={isOn}
      onClick={() => setRow(row.id, isOn ? 'no' : 'yes')}
    >
      {label}
      <i className="switch" />
    </button>
  );
}

function TestSum({ test }: { test: TestDisplay }): ReactElement {
  return (
    <div className={`test side-${test.side ?? 'none'}`}>
      <h3>{test.title}</h3>
      <p>
        Base <b>{test.base}</b>
      </p>
      {test.modifiers.map(({ rule, value }) => (
        <p key={`${rule} ${value}`}>
          <RuleName id={rule} /> <b className={value > 0 ? 'good' : 'bad'}>{signed(value)}</b>
        </p>
      ))}
      <strong>{test.total}</strong>
    </div>
  );
}

function Forecast({ preview: { tests = [], chances = [], warnings = [] } }: { preview: Preview }): ReactElement {
  return (
    <>
      <div className="tests">
        {tests.map((test) => (
          <TestSum key={`${test.side} ${test.title}`} test={test} />
        ))}
      </div>
      {chances.map(({ label, chance }) => (
        <p key={label} className="chance">
          <span>{label}</span>
          <meter value={chance} aria-label={label} />
          <b>{percent(chance)}</b>
        </p>
      ))}
      {warnings.map((warning) => (
        <p key={warning} className="warning bad">
          <TriangleAlert size={14} aria-hidden /> {warning}
        </p>
      ))}
    </>
  );
}

/** The other ways to attack the same enemy. */
function Kinds({ battle, answer }: { battle: Battle; answer: Answer }): ReactElement | null {
  const enemy = battle.pieces.find(({ id }) => id === (answer.target ?? battle.decision?.choice.target));
  const kinds = (enemy && currentPointer()?.attacksOn(enemy)) ?? [];
  if (kinds.length < 2 || !kinds.some((kind) => kind.answer.offer === answer.offer)) return null;
  const options = kinds.map(({ label, refusal, answer: { offer } }) => ({ id: offer, label, refusal }));
  const onPick = (offer: string): void => draft(kinds.find((kind) => kind.answer.offer === offer)?.answer ?? answer);
  return <Segments label="Kind of attack" options={options} value={answer.offer} onPick={onPick} />;
}

/** Everything about one attack, from both sides, settled in one place before the dice. */
export function Strip({ battle, decision }: { battle: Battle; decision: Decision }): ReactElement | null {
  const open = useSelection((selection) => selection.draft);
  const isVeiled = useIsVeiled();
  if (!open) return null;
  const { answer, preview = { title: '' } } = open;
  const { refusal } = decision.judge(answer);
  // A line with one option is no decision, but the weapon's name is still worth reading.
  const rows = decision
    .rows(answer)
    .filter((row) => (row.options.length > 1 || !row.foresees) && !(row.secret && isVeiled));
  return (
    <section className="panel strip" aria-label="Attack">
      <header>
        <h2>{preview.title}</h2>
        <p className="note">{preview.detail}</p>
        <button type="button" className="tool close" aria-label="Cancel" onClick={cancel}>
          <X size={16} />
        </button>
      </header>
      <div className="strip-body">
        <Kinds battle={battle} answer={answer} />
        {rows.map((row) => (
          <FormRow key={row.id} row={row} side={decision.choice.side} />
        ))}
        {isVeiled && <PeekButton className="peek" />}
        <Forecast preview={preview} />
      </div>
      {refusal && <p className="warning bad">{refusal}</p>}
      <button type="button" className="primary" aria-disabled={refusal !== undefined} onClick={accept}>
        {preview.verb ?? 'Go'} <kbd>Space</kbd>
      </button>
    </section>
  );
}
