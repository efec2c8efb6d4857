import { Grid3x3, Layers, Maximize, RotateCw, Ruler, Video } from 'lucide-react';
import type { ReactElement } from 'react';
import { toggleRuler, useRuler } from '../../store/ruler';
import { cutAbove, frameTable, toggleFollowing, toggleTopDown, turnTable, useViewpoint } from '../../store/viewpoint';
import { IconButton } from '../parts/IconButton';

export function ViewTools({ levels }: { levels: number }): ReactElement {
  const { cut = levels, framing, followsTurn } = useViewpoint();
  const { isOut } = useRuler();
  return (
    <nav className="panel view-tools" aria-label="View">
      {levels > 1 && <Layers size={16} aria-hidden />}
      {Array.from({ length: levels > 1 ? levels : 0 }, (_, index) => index + 1).map((level) => (
        <IconButton
          key={level}
          label={level === levels ? 'Show every level' : `Cut away above level ${level}`}
          isOn={level === cut}
          onClick={() => cutAbove(level)}
        >
          {level}
        </IconButton>
      ))}
      {levels > 1 && <hr />}
      <IconButton label="Ruler (M)" isOn={isOut} onClick={toggleRuler}>
        <Ruler size={16} />
      </IconButton>
      <IconButton label="Camera follows the turn" isOn={followsTurn} onClick={toggleFollowing}>
        <Video size={16} />
      </IconButton>
      <IconButton label="Top-down view (T)" isOn={framing.from === 'above'} onClick={toggleTopDown}>
        <Grid3x3 size={16} />
      </IconButton>
      <IconButton label="Turn the table (R)" onClick={turnTable}>
        <RotateCw size={16} />
      </IconButton>
      <IconButton label="Fit the table (F)" onClick={() => frameTable()}>
        <Maximize size={16} />
      </IconButton>
    </nav>
  );
}
