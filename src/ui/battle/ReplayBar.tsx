import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, GitBranch, Pause, Play } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Battle } from '../../store/battle';
import { branchHere } from '../../store/opening';
import { durationOf } from '../../store/playback';
import { leapReplay, leaveReplay, replayTo, stepReplay } from '../../store/replay';
import { IconButton } from '../parts/IconButton';
import { LineText } from '../parts/sides';

/** Long enough to read a line that has no animation. */
const PAUSE_MILLISECONDS = 350;

export function ReplayBar({ battle: { log, game }, at }: { battle: Battle; at: number }): ReactElement {
  const [wantsToRun, setRunning] = useState(false);
  const entry = log[at];
  const isRunning = wantsToRun && at < log.length - 1;
  useEffect(() => {
    const timer =
      isRunning && entry ? setTimeout(() => stepReplay(1), durationOf(entry) + PAUSE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, entry]);
  const toggle = (): void => {
    if (at === log.length - 1) replayTo(0);
    setRunning(!isRunning);
  };
  return (
    <section className="panel replay" aria-label="Replay">
      <p>
        <b className="eyebrow">Replay</b> {entry && <LineText line={entry.telling.line} />}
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
      <IconButton label={isRunning ? 'Pause' : 'Play'} onClick={toggle}>
        {isRunning ? <Pause size={16} /> : <Play size={16} />}
      </IconButton>
      <IconButton label="Step on (.)" onClick={() => stepReplay(1)}>
        <ChevronRight size={18} />
      </IconButton>
      <IconButton label="Next turn" onClick={() => leapReplay(1)}>
        <ChevronLast size={18} />
      </IconButton>
      <button type="button" className="secondary" onClick={branchHere}>
        <GitBranch size={15} aria-hidden /> Branch from here
      </button>
      <button type="button" className="primary" onClick={leaveReplay}>
        {game.state.result ? 'Back to the result' : 'Back to the game'}
      </button>
    </section>
  );
}
