import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  FlaskConical,
  GitBranch,
  Pause,
  Play,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { Battle } from '../../../store/battle/battle';
import { leapReplay, leaveReplay, replayTo, stepReplay, toggleReplay, useReplay } from '../../../store/battle/replay';
import { branchHere } from '../../../store/battle/starting';
import { hasWholeGame } from '../../../store/live/entrances';
import { practiseHere } from '../../../store/practice/entrances';
import { IconButton } from '../../parts/IconButton';
import { LineText } from '../../parts/sides';

export function ReplayBar({ battle, at }: { battle: Battle; at: number }): ReactElement {
  const { log, isOver } = battle;
  const { isRunning } = useReplay();
  const entry = log[at];
  return (
    <section className="panel replay" aria-label="Replay">
      <p>
        <b className="eyebrow">Replay</b> {entry && <LineText line={entry.narration.line} />}
      </p>
      <input
        type="range"
        aria-label="Moment"
        min={0}
        max={log.length - 1}
        value={at}
        onChange={(event) => replayTo(event.target.valueAsNumber)}
      />
      <IconButton label="Previous turn" onClick={() => leapReplay(-1)}>
        <ChevronFirst size={18} />
      </IconButton>
      <IconButton label="Step back (,)" onClick={() => stepReplay(-1)}>
        <ChevronLeft size={18} />
      </IconButton>
      <IconButton label={isRunning ? 'Pause (Space)' : 'Play (Space)'} onClick={toggleReplay}>
        {isRunning ? <Pause size={16} /> : <Play size={16} />}
      </IconButton>
      <IconButton label="Step on (.)" onClick={() => stepReplay(1)}>
        <ChevronRight size={18} />
      </IconButton>
      <IconButton label="Next turn" onClick={() => leapReplay(1)}>
        <ChevronLast size={18} />
      </IconButton>
      {hasWholeGame(battle) && (
        <button type="button" className="secondary" onClick={branchHere}>
          <GitBranch size={15} aria-hidden /> Branch from here
        </button>
      )}
      {!battle.study && hasWholeGame(battle) && (
        <button type="button" className="secondary" onClick={() => practiseHere(battle)}>
          <FlaskConical size={15} aria-hidden /> Practise
        </button>
      )}
      <button type="button" className="primary" onClick={leaveReplay}>
        {isOver && !battle.study ? 'Back to the result' : 'Back to the game'}
      </button>
    </section>
  );
}
