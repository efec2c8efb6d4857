import { Grid3x3, Layers, Maximize, RotateCw, Video } from 'lucide-react';
import type { ReactElement } from 'react';
import { cutAbove, frameTable, toggleFollowing, toggleTopDown, turnTable, useViewpoint } from '../../store/viewpoint';
import { Tip } from '../parts/Tip';

function Tool({
  label,
  isOn,
  onClick,
  children,
}: {
  label: string;
  isOn?: boolean;
  onClick(): void;
  children: ReactElement | number;
}): ReactElement {
  return (
    <Tip note={label}>
      <button type="button" aria-label={label} aria-pressed={isOn} onClick={onClick}>
        {children}
      </button>
    </Tip>
  );
}

export function ViewTools({ levels }: { levels: number }): ReactElement {
  const { cut = levels, framing, followsTurn } = useViewpoint();
  return (
    <nav className="panel view-tools" aria-label="View">
      <Layers size={16} aria-hidden />
      {Array.from({ length: levels }, (_, index) => index + 1).map((level) => (
        <Tool
          key={level}
          label={level === levels ? 'Show every level' : `Cut away above level ${level}`}
          isOn={level === cut}
          onClick={() => cutAbove(level)}
        >
          {level}
        </Tool>
      ))}
      <hr />
      <Tool label="Camera follows the turn" isOn={followsTurn} onClick={toggleFollowing}>
        <Video size={16} />
      </Tool>
      <Tool label="Top-down view (T)" isOn={framing.from === 'above'} onClick={toggleTopDown}>
        <Grid3x3 size={16} />
      </Tool>
      <Tool label="Turn the table (R)" onClick={turnTable}>
        <RotateCw size={16} />
      </Tool>
      <Tool label="Fit the table (F)" onClick={() => frameTable()}>
        <Maximize size={16} />
      </Tool>
    </nav>
  );
}
