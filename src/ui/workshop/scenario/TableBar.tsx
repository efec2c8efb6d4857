import { range } from 'es-toolkit';
import { Grid3x3, Layers, Maximize, RotateCw } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { fitTable, toggleTopDown, turnTable, useViewpoint } from '../../../store/input/camera';
import { useIsTouch } from '../../../store/input/touch';
import { type Brush, dropPainting, takeBrush, usePainting } from '../../../store/workshop/scenario-editor';
import { IconButton } from '../../parts/IconButton';

const COMMANDS: Record<string, () => void> = {
  ESCAPE: () => (usePainting.getState().anchor ? dropPainting() : takeBrush(undefined)),
  T: toggleTopDown,
  R: turnTable,
  F: fitTable,
};

function onKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const typing = key === 'Escape' ? '[role="dialog"]' : 'input, textarea, select, [role="dialog"]';
  if (ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(typing))) return;
  COMMANDS[key.toUpperCase()]?.();
}

function guidance(brush: Brush | undefined, isOwnTable: boolean, isTouch: boolean): string {
  if (!brush)
    return `Press Paint in the form to mark the table. ${isTouch ? 'Two fingers pinch and orbit.' : 'Drag to orbit.'}`;
  if (brush.paints === 'places')
    return `${isTouch ? 'Tap' : 'Click'} the ground or a roof to add a place, and again to take it away.`;
  return isOwnTable
    ? `${brush.label}: drag over cubes to add them. Start on a painted one to erase.`
    : `${brush.label}: drag out a rectangle on the ground, or across a roof.`;
}

/** The view of the table, and what the brush in hand does. */
export function TableBar({ levels, isOwnTable }: { levels: number; isOwnTable: boolean }): ReactElement {
  const brush = usePainting((painting) => painting.brush);
  const cut = useViewpoint((viewpoint) => viewpoint.cut ?? levels);
  const isTopDown = useViewpoint(({ framing }) => framing.from === 'above');
  const isTouch = useIsTouch();
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      useViewpoint.setState({ cut: undefined });
    };
  }, []);
  return (
    <nav className={`panel view-bar ${brush ? 'is-painting' : ''}`} aria-label="Level and view">
      <Layers size={16} aria-hidden />
      {range(1, levels + 1).map((level) => (
        <IconButton
          key={level}
          label={`Cut away above level ${level}`}
          isOn={level === Math.min(cut, levels)}
          onClick={() => useViewpoint.setState({ cut: level < levels ? level : undefined })}
        >
          {level}
        </IconButton>
      ))}
      <span className="pointing">
        {brush && (
          <button type="button" className="plain" onClick={() => takeBrush(undefined)}>
            Stop painting <kbd>Esc</kbd>
          </button>
        )}
      </span>
      <IconButton label="Top-down view (T)" isOn={isTopDown} onClick={toggleTopDown}>
        <Grid3x3 size={16} />
      </IconButton>
      <IconButton label="Turn the table (R)" onClick={turnTable}>
        <RotateCw size={16} />
      </IconButton>
      <IconButton label="Fit the table (F)" onClick={fitTable}>
        <Maximize size={16} />
      </IconButton>
      <p className="note" role="status">
        {guidance(brush, isOwnTable, isTouch)}
      </p>
    </nav>
  );
}
