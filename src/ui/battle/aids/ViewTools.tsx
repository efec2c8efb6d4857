import { Contrast, Eye, Grid3x3, Layers, Maximize, RotateCw, Ruler, Video } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  cutAbove,
  fitTable,
  toggleFollowing,
  toggleTopDown,
  turnTable,
  useViewpoint,
} from '../../../store/input/camera';
import { toggleRuler, useRuler } from '../../../store/input/ruler';
import { cycleShade, toggleEyes, useSighting } from '../../../store/input/sighting';
import { IconButton } from '../../parts/IconButton';

const SHADES = {
  sight: 'Dark ground is out of the chosen model’s sight.',
  above: 'Hatched cubes are open to fire from above.',
};

function Levels({ levels }: { levels: number }): ReactElement {
  const cut = useViewpoint((viewpoint) => viewpoint.cut ?? levels);
  return (
    <nav className="panel view-tools" aria-label="Levels">
      <Layers size={16} aria-hidden />
      {Array.from({ length: levels }, (_, index) => index + 1).map((level) => (
        <IconButton
          key={level}
          label={level === levels ? 'Show every level' : `Cut away above level ${level}`}
          isOn={level === cut}
          onClick={() => cutAbove(level)}
        >
          {level}
        </IconButton>
      ))}
    </nav>
  );
}

export function ViewTools({ levels }: { levels: number }): ReactElement {
  const { framing, follows } = useViewpoint();
  const { eyesOf, shade } = useSighting();
  const { isOut } = useRuler();
  const legend = eyesOf ? 'Drag to look round. V goes back.' : shade && SHADES[shade];
  return (
    <>
      <nav className="panel view-tools" aria-label="View">
        <IconButton label="Ruler (M)" isOn={isOut} onClick={toggleRuler}>
          <Ruler size={16} />
        </IconButton>
        <IconButton label="Through the model’s eyes (V)" isOn={eyesOf !== undefined} onClick={toggleEyes}>
          <Eye size={16} />
        </IconButton>
        <IconButton label="Shade what it cannot see (S)" isOn={shade !== undefined} onClick={cycleShade}>
          <Contrast size={16} />
        </IconButton>
        <IconButton label="Top-down view (T)" isOn={framing.from === 'above'} onClick={toggleTopDown}>
          <Grid3x3 size={16} />
        </IconButton>
        <IconButton label="Turn the table (R)" onClick={turnTable}>
          <RotateCw size={16} />
        </IconButton>
        <IconButton label="Follow the action (G)" isOn={follows === 'action'} onClick={toggleFollowing}>
          <Video size={16} />
        </IconButton>
        <IconButton label="Show the whole table (F)" isOn={follows === 'table'} onClick={fitTable}>
          <Maximize size={16} />
        </IconButton>
      </nav>
      {levels > 1 && <Levels levels={levels} />}
      {legend && <p className="panel legend">{legend}</p>}
    </>
  );
}
