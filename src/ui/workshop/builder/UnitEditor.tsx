import { Copy, Trash2, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { capitalised } from '../../../display/wording';
import type { UnitSheet } from '../../../forces/builder';
import { withCopy, withoutUnit, withUnitChanged } from '../../../forces/drafts';
import { type Field, fieldsFor, nameOn } from '../../../forces/sheets';
import { notify } from '../../../store/notices';
import { IconButton } from '../../parts/IconButton';
import { Segments } from '../../parts/Segments';
import { useForceEditor, type Write } from './context';
import { MiniatureEditor } from './MiniatureEditor';
import { Rows, Weapons } from './Parts';
import { SheetFields } from './SheetFields';
import { UnitCard } from './UnitCard';
import { UnitPortrait } from './UnitPortrait';

const PAGES = [
  { id: 'profile', label: 'Profile' },
  { id: 'miniature', label: 'Miniature' },
  { id: 'card', label: 'Card' },
] as const;

function Profile({ unit, write }: { unit: UnitSheet; write: Write }): ReactElement {
  const { unit: form } = useForceEditor().builder;
  const fields = fieldsFor(form, unit);
  const labelOf = ({ key, label }: Field): string => (key === 'name' ? `${capitalised(form.noun)} name` : label);
  const some = (...kinds: Field['kind'][]): ReactElement => (
    <SheetFields
      fields={fields.filter(({ kind }) => kinds.includes(kind))}
      sheet={unit}
      labelOf={labelOf}
      write={write}
    />
  );
  return (
    <>
      {some('text', 'number', 'choice', 'flag')}
      {form.parts?.map((part) => (
        <section key={part.key} className="sheet ruled" aria-label={part.label}>
          <h3 className="eyebrow">{part.label}</h3>
          {part.isTable ? (
            <Rows part={part} owner={unit} write={write} />
          ) : (
            <Weapons part={part} owner={unit} write={write} />
          )}
        </section>
      ))}
      <div className="sheet ruled">{some('rules', 'notes')}</div>
    </>
  );
}

export function UnitEditor({ unit }: { unit: UnitSheet }): ReactElement {
  const { builder, force, draft, shown, show, attempt, change } = useForceEditor();
  const [page, setPage] = useState('profile');
  const { noun } = builder.unit;
  const body = useRef<HTMLDivElement>(null);
  const isNew = shown?.isNew;
  useEffect(() => {
    const name = isNew ? body.current?.querySelector('input') : undefined;
    name?.focus();
    name?.select();
  }, [isNew]);
  const write: Write = (sheet, topic) => {
    const fault = attempt(withUnitChanged(draft, { ...sheet, id: unit.id }), topic);
    if (fault && !topic) notify({ subject: 'builder', tone: 'bad', text: fault });
    return fault;
  };
  const duplicate = (): void => {
    const copy = withCopy(draft, unit);
    if (change(copy.draft)) show({ unit: copy.id, isNew: true });
  };
  return (
    <section className="panel pane" aria-label={`${capitalised(noun)} editor`}>
      <header className="pane-head">
        <UnitPortrait force={force} unit={unit.id} size={44} />
        <h2>{nameOn(unit)}</h2>
        <Segments label="Page" options={PAGES} value={page} onPick={setPage} />
        <IconButton label={`Duplicate ${noun}`} onClick={duplicate}>
          <Copy size={16} />
        </IconButton>
        <IconButton label={`Delete ${noun}`} onClick={() => change(withoutUnit(draft, unit.id))}>
          <Trash2 size={16} />
        </IconButton>
        <IconButton label={`Close ${noun}`} onClick={() => show()}>
          <X size={16} />
        </IconButton>
      </header>
      <div ref={body} className="pane-body sheet" tabIndex={page === 'card' ? 0 : undefined}>
        {page === 'profile' && <Profile unit={unit} write={write} />}
        {page === 'miniature' && <MiniatureEditor unit={unit} write={write} />}
        {page === 'card' && (
          <UnitCard force={force} draft={draft} unit={unit}>
            <UnitPortrait force={force} unit={unit.id} size={110} />
          </UnitCard>
        )}
      </div>
    </section>
  );
}
