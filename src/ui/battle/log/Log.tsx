import { ChevronDown, ChevronUp, History, Redo2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { redo, undo } from '../../../store/battle/answering';
import type { Battle } from '../../../store/battle/battle';
import { leaveReplay, replayTo } from '../../../store/battle/replay';
import { IconButton } from '../../parts/IconButton';
import { LogLines } from './LogLines';
import { TurnRecap } from './TurnRecap';

export function Log({ battle }: { battle: Battle }): ReactElement {
  const { log, canUndo, canRedo, replayAt } = battle;
  const [isTall, setTall] = useState(false);
  const isReplaying = replayAt !== undefined;
  return (
    <>
      <section className={`panel log ${isTall ? 'tall' : ''}`} aria-label="Log">
        <header>
          <h2 className="eyebrow">Log</h2>
          <IconButton label="Undo (Ctrl+Z)" repeats isDisabled={isReplaying || !canUndo} onClick={undo}>
            <Undo2 size={16} />
          </IconButton>
          <IconButton label="Redo (Ctrl+Shift+Z)" repeats isDisabled={isReplaying || !canRedo} onClick={redo}>
            <Redo2 size={16} />
          </IconButton>
          <IconButton
            label="Replay"
            isOn={isReplaying}
            onClick={isReplaying ? leaveReplay : () => replayTo(log.length)}
          >
            <History size={16} />
          </IconButton>
          <IconButton label={isTall ? 'Shorter log' : 'Taller log'} onClick={() => setTall(!isTall)}>
            {isTall ? <ChevronUp size={16} /> : <ChevronDown size={16} />}
          </IconButton>
        </header>
        <LogLines log={log} replayAt={replayAt} isTall={isTall} />
      </section>
      <TurnRecap battle={battle} />
    </>
  );
}
