import {
  ChevronFirst,
  ChevronLeft,
  ChevronRight,
  Cpu,
  Dices,
  ListChecks,
  Pencil,
  Save,
  ScrollText,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { isPlural } from '../../../display/wording';
import { childrenOf, pathTo, stepOf } from '../../../files/studies/study';
import type { StudyInfo } from '../../../host/protocol';
import type { Battle } from '../../../store/battle/battle';
import { openDialog } from '../../../store/dialogs';
import { goToStep, rollAgain, saveAsScenario, startSettingUp } from '../../../store/practice/board';
import { IconButton } from '../../parts/IconButton';
import { Tip } from '../../parts/Tip';
import { Log } from '../log/Log';
import { Lines } from './Lines';
import { Outcomes } from './Outcomes';
import '../../styles/practice.css';

interface ToolProps {
  icon: ReactElement;
  label: string;
  refusal?: string;
  isOn?: boolean;
  onClick(): void;
}

function Tool({ icon, label, refusal, isOn, onClick }: ToolProps): ReactElement {
  return (
    <Tip note={refusal}>
      <button
        type="button"
        className="secondary"
        aria-disabled={refusal !== undefined}
        aria-pressed={isOn}
        onClick={refusal ? undefined : onClick}
      >
        {icon} {label}
      </button>
    </Tip>
  );
}

function Stepper({ study: { steps, at } }: { study: StudyInfo }): ReactElement {
  const ways = [
    { label: 'Back to the start', to: steps[0]?.id, icon: <ChevronFirst size={17} /> },
    { label: 'A step back', to: stepOf(steps, at).parent, icon: <ChevronLeft size={17} /> },
    { label: 'A step on', to: childrenOf(steps, at).at(-1)?.id, icon: <ChevronRight size={17} /> },
  ];
  return (
    <>
      {ways.map(({ label, to = at, icon }) => (
        <IconButton key={label} label={label} isDisabled={to === at} repeats onClick={() => goToStep(to)}>
          {icon}
        </IconButton>
      ))}
    </>
  );
}

/** The result screen would cover the lines, so a line that ends says so here. */
function Ending({ battle: { view } }: { battle: Battle }): ReactElement | null {
  const { result } = view.state;
  if (!result) return null;
  const winner = result.winner && view.setup.players[result.winner];
  return (
    <p className="note" role="status">
      <b className={`name side-${result.winner ?? 'none'}`}>
        {winner ? `${winner.name} ${isPlural(winner) ? 'win' : 'wins'}.` : 'A draw.'}
      </b>{' '}
      {result.reason}
    </p>
  );
}

/** It stands in the log's place, and can show the log below it. */
export function PracticePanel({ battle, study }: { battle: Battle; study: StudyInfo }): ReactElement | null {
  const [showsLog, setShowsLog] = useState(false);
  // The list is of one step's outcomes, and goes when another is on show.
  const [pickingAt, setPickingAt] = useState<number>();
  if (study.isSettingUp) return null;
  const isPicking = pickingAt === study.at;
  const latest = pathTo(study.steps, study.at).findLast(({ hasRolled, isPosition }) => hasRolled ?? isPosition);
  const noRoll = latest?.hasRolled ? undefined : 'Nothing has been rolled yet in this line.';
  const undeployed = battle.status.round < 1 ? 'Deploy first.' : undefined;
  return (
    <>
      <section className="panel practice" aria-label="Practice board">
        <header>
          <h2>Practice</h2>
          <Stepper study={study} />
          <IconButton label="Show the log" isOn={showsLog} onClick={() => setShowsLog(!showsLog)}>
            <ScrollText size={16} />
          </IconButton>
        </header>
        {isPicking ? <Outcomes onPick={() => setPickingAt(undefined)} /> : !showsLog && <Lines study={study} />}
        <Ending battle={battle} />
        <footer>
          <Tool icon={<Dices size={14} />} label="Roll again" refusal={noRoll} onClick={() => rollAgain()} />
          <Tool
            icon={<ListChecks size={14} />}
            label="Pick the outcome"
            refusal={noRoll}
            isOn={isPicking}
            onClick={() => setPickingAt(isPicking ? undefined : study.at)}
          />
          <Tool icon={<Pencil size={14} />} label="Set up" refusal={undeployed} onClick={startSettingUp} />
          <Tool icon={<Cpu size={14} />} label="Who plays" onClick={() => openDialog('players')} />
          <Tool
            icon={<Save size={14} />}
            label="Save as scenario"
            refusal={undeployed}
            onClick={() => saveAsScenario(battle.rules)}
          />
        </footer>
      </section>
      {showsLog && <Log battle={battle} />}
    </>
  );
}
