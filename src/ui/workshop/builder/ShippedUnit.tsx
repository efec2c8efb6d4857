import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AnyForce } from '../../../engine/rule-set';
import { IconButton } from '../../parts/IconButton';
import { useForceEditor } from './context';
import { recruit } from './recruiting';
import { UnitCard } from './UnitCard';
import { UnitPortrait } from './UnitPortrait';

export function ShippedUnit({ force, id }: { force: AnyForce; id: string }): ReactElement | null {
  const editor = useForceEditor();
  const draft = editor.builder.draftOf(force);
  const unit = draft.units.find((each) => each.id === id);
  if (!unit) return null;
  const add = (): void => {
    const own = recruit(editor, unit);
    if (own) editor.show({ unit: own });
  };
  return (
    <section className="panel pane" aria-label="Catalogue card">
      <header className="pane-head">
        <h2>{force.name}</h2>
        <button type="button" className="primary" onClick={add}>
          Add and edit
        </button>
        <IconButton label="Close card" onClick={() => editor.show()}>
          <X size={16} />
        </IconButton>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long card scrolls by the keyboard. */}
      <div className="pane-body" tabIndex={0}>
        <UnitCard force={force} draft={draft} unit={unit}>
          <UnitPortrait force={force} unit={id} size={110} />
        </UnitCard>
      </div>
    </section>
  );
}
