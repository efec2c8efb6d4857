import { Cpu, Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SideId } from '../../../engine/sides';
import type { Battle } from '../../../store/battle/battle';
import { togglePause, useOpponent } from '../../../store/battle/computer';
import { PACE_NAMES, type Settings, useSettings } from '../../../store/settings';
import { IconButton } from '../../parts/IconButton';
import { Segments } from '../../parts/Segments';
import { LineText, SideIcon } from '../../parts/sides';

const PACES = Object.entries(PACE_NAMES).map(([id, label]) => ({ id: id as Settings['pace'], label }));

/** What the computer is doing. It stays up for its whole turn, so that its buttons hold still. */
export function ComputerBar({ battle, side }: { battle: Battle; side: SideId }): ReactElement {
  const { isPaused, intention } = useOpponent();
  const pace = useSettings((settings) => settings.pace);
  const name = battle.pieces.find(({ id }) => id === intention?.actor)?.name;
  const title = intention?.preview?.title;
  const deed = title && name && !title.includes(name) ? `${name}: ${title}` : (title ?? (name && `${name} acts`));
  const acted = battle.isPlaying && battle.log.findLast(({ narration }) => narration.rank !== 'result');
  const idle = acted ? <LineText line={acted.narration.line} /> : isPaused ? 'Paused' : 'Thinking…';
  return (
    <section className={`prompt computer side-${side}`} aria-label="Computer">
      <p>
        <b className="decider">
          <SideIcon side={side} /> {battle.view.setup.players[side].name} <Cpu size={16} aria-hidden />
        </b>
        <span>
          {deed ? <b>{deed}. </b> : idle} {deed && intention?.reason}
        </span>
      </p>
      <Segments label="Pace" options={PACES} value={pace} onPick={(id) => useSettings.setState({ pace: id })} />
      <IconButton label={isPaused ? 'Play on (P)' : 'Pause (P)'} isOn={isPaused} onClick={togglePause}>
        {isPaused ? <Play size={16} /> : <Pause size={16} />}
      </IconButton>
    </section>
  );
}
