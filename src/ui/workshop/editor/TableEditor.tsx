import { CircleCheck, Grid3x3, Layers, Maximize, RotateCw, TriangleAlert } from 'lucide-react';
import { type ReactElement, useLayoutEffect } from 'react';
import { stackAt } from '../../../battlefield/editing/strokes';
import { cubeAt, cubeName } from '../../../battlefield/geometry/grid';
import { type Flaw, flawsOf } from '../../../battlefield/terrain/flaws';
import type { Battlefield } from '../../../battlefield/terrain/format';
import type { RuleSet } from '../../../engine/rule-set';
import { fitTable, toggleTopDown, turnTable, useViewpoint } from '../../../store/input/camera';
import { isByTouch, useIsTouch } from '../../../store/input/touch';
import { pickLevel, startEditing, useEditing } from '../../../store/workshop/table-editor';
import { IconButton } from '../../parts/IconButton';
import { useEditorKeys } from './keys';
import { TablePanel } from './TablePanel';
import { ToolPanel } from './ToolPanel';

const MOST_LISTED = 20;

function Warnings({ battlefield }: { battlefield: Battlefield }): ReactElement {
  const flaws = flawsOf(battlefield);
  const show = (flaw?: Flaw): void => useEditing.setState({ shown: flaw?.cubes });
  return (
    <section
      className="panel warnings"
      aria-label="Checks"
      aria-live="polite"
      onPointerLeave={(event) => isByTouch(event) || show()}
    >
      {flaws.length === 0 && (
        <p className="good">
          <CircleCheck size={16} aria-hidden /> Nothing is cut off, and every ramp and ladder leads somewhere.
        </p>
      )}
      {[...new Map(flaws.map((flaw) => [flaw.text, flaw])).values()].slice(0, MOST_LISTED).map((flaw) => (
        <button
          key={flaw.text}
          type="button"
          onPointerEnter={() => show(flaw)}
          onFocus={() => show(flaw)}
          onBlur={() => show()}
          onClick={() => pickLevel(flaw.cubes[0]?.level ?? 1)}
        >
          <TriangleAlert size={16} className="bad" aria-hidden /> {flaw.text}
        </button>
      ))}
      {flaws.length > MOST_LISTED && <p className="note">And {flaws.length - MOST_LISTED} more.</p>}
    </section>
  );
}

function Pointing(): ReactElement {
  const name = useEditing(({ pointer, level }) => pointer && cubeName(cubeAt(...stackAt(pointer), level)));
  return <output className="pointing">{name}</output>;
}

function ViewBar({ levels }: { levels: number }): ReactElement {
  const level = useEditing((editing) => editing.level);
  const hidesAbove = useEditing((editing) => editing.hidesAbove);
  const isTouch = useIsTouch();
  const isTopDown = useViewpoint(({ framing }) => framing.from === 'above');
  return (
    <nav className="panel view-bar" aria-label="Level and view">
      <h2 className="eyebrow">Level</h2>
      {Array.from({ length: levels }, (_, index) => index + 1).map((each) => (
        <IconButton key={each} label={`Edit level ${each}`} isOn={each === level} onClick={() => pickLevel(each)}>
          {each}
        </IconButton>
      ))}
      <IconButton
        label="Hide the levels above"
        isOn={hidesAbove}
        onClick={() => useEditing.setState({ hidesAbove: !hidesAbove })}
      >
        <Layers size={16} />
      </IconButton>
      <Pointing />
      <IconButton label="Top-down view (T)" isOn={isTopDown} onClick={toggleTopDown}>
        <Grid3x3 size={16} />
      </IconButton>
      <IconButton label="Turn the table (R)" onClick={turnTable}>
        <RotateCw size={16} />
      </IconButton>
      <IconButton label="Fit the table (F)" onClick={fitTable}>
        <Maximize size={16} />
      </IconButton>
      <p className="note">
        {isTouch
          ? 'One finger paints, or pans beside the table. Two pinch and orbit.'
          : 'Drag beside the table to orbit. By keys: I, J, K, L point, Shift drags, Space paints.'}
      </p>
    </nav>
  );
}

export function TableEditor({ rules, battlefield }: { rules: RuleSet; battlefield: Battlefield }): ReactElement {
  useLayoutEffect(startEditing, []);
  useEditorKeys();
  return (
    <div className="editor">
      <div className="editor-side">
        <ToolPanel />
        <Warnings battlefield={battlefield} />
      </div>
      <ViewBar levels={battlefield.size[2]} />
      <div className="editor-side">
        <TablePanel rules={rules} battlefield={battlefield} />
      </div>
    </div>
  );
}
