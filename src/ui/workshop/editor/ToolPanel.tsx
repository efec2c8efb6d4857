import type { ReactElement } from 'react';
import type { ToolOptions } from '../../../battlefield/editing/tools';
import { SCHEMES } from '../../../scene/terrain/palette';
import { changeToolOptions, pickTool, useEditing } from '../../../store/workshop/table-editor';
import { Dropdown } from '../../parts/Dropdown';
import { Field } from '../../parts/Field';
import { Segments } from '../../parts/Segments';
import { Tip } from '../../parts/Tip';
import { usePointerWords } from '../../touch/wording';
import { CHOICES, named, PALETTE } from './palette';

const HEADINGS: Partial<Record<keyof ToolOptions, string>> = {
  facing: 'Towards (Q, W)',
  style: 'Built of',
  dressing: 'Dressing',
  surface: 'Surface',
};

function Swatches({ options }: { options: ToolOptions }): ReactElement {
  return (
    <Field label="Paint">
      <fieldset className="swatches" aria-label="Paint">
        {named(CHOICES.paint).map(({ id, label }) => (
          <Tip key={id} note={label}>
            <button
              type="button"
              aria-label={label}
              aria-pressed={id === options.paint}
              style={{ background: `linear-gradient(${SCHEMES[id].wall} 65%, ${SCHEMES[id].band} 0)` }}
              onClick={() => changeToolOptions({ paint: id })}
            />
          </Tip>
        ))}
      </fieldset>
    </Field>
  );
}

function OptionField({ options, part }: { options: ToolOptions; part: keyof ToolOptions }): ReactElement {
  const worded = usePointerWords();
  if (part === 'paint') return <Swatches options={options} />;
  const label = worded(HEADINGS[part] ?? 'Piece');
  const Picker = HEADINGS[part] && part !== 'facing' ? Dropdown : Segments;
  return (
    <Field label={label}>
      <Picker
        label={label}
        options={named<string>(CHOICES[part])}
        value={options[part]}
        onPick={(id) => changeToolOptions({ [part]: id })}
      />
    </Field>
  );
}

export function ToolPanel(): ReactElement {
  const tool = useEditing((editing) => editing.tool);
  const options = useEditing((editing) => editing.options);
  const worded = usePointerWords();
  const entry = PALETTE.find(({ id }) => id === tool);
  return (
    <section className="panel side-panel" aria-label="Tools">
      <fieldset className="toolbox" aria-label="Tool">
        {PALETTE.map(({ id, label, icon: Icon }, index) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === tool}
            onClick={() => pickTool(id === tool ? undefined : id)}
          >
            <Icon size={20} aria-hidden />
            {label}
            <kbd aria-hidden>{(index + 1) % 10}</kbd>
          </button>
        ))}
      </fieldset>
      <p className="note" aria-live="polite">
        {worded(entry?.hint ?? 'With no tool in hand, a drag moves the camera.')}
      </p>
      {entry?.uses(options).map((part) => part && <OptionField key={part} options={options} part={part} />)}
    </section>
  );
}
