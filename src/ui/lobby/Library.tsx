import { Download, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { LONGEST_GAME_NAME } from '../../files/limits';
import { deleteStored, exportStored, refreshLibrary, renameStored, useLibrary } from '../../store/library';
import { openStored } from '../../store/opening';
import type { Label } from '../../store/shelf';
import { IconButton } from '../parts/IconButton';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function NameField({ label, onDone }: { label: Label; onDone(): void }): ReactElement {
  const finish = (typed: string): void => {
    if (typed.trim() && typed.trim() !== label.name) void renameStored(label.id, typed.trim());
    onDone();
  };
  return (
    <input
      aria-label="Name"
      ref={(field) => field?.select()}
      defaultValue={label.name}
      maxLength={LONGEST_GAME_NAME}
      onBlur={(event) => finish(event.target.value)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = label.name;
        if (key === 'Escape' || key === 'Enter') currentTarget.blur();
      }}
    />
  );
}

function StoredGame({ label }: { label: Label }): ReactElement {
  const [isRenaming, setRenaming] = useState(false);
  const { id, name, summary, savedAt } = label;
  return (
    <li aria-label={name}>
      {isRenaming ? (
        <NameField label={label} onDone={() => setRenaming(false)} />
      ) : (
        <button type="button" className="stored" onClick={() => openStored(id)}>
          <b>{name}</b>
          <small>
            {summary} · {WHEN.format(savedAt)}
          </small>
        </button>
      )}
      <IconButton label="Rename" onClick={() => setRenaming(true)}>
        <Pencil size={15} />
      </IconButton>
      <IconButton label="Export" onClick={() => exportStored(id)}>
        <Download size={15} />
      </IconButton>
      <IconButton label="Delete" onClick={() => deleteStored(id)}>
        <Trash2 size={15} />
      </IconButton>
    </li>
  );
}

export function Library(): ReactElement | null {
  const { labels } = useLibrary();
  useEffect(() => {
    void refreshLibrary();
    // Another tab may have played in the meantime.
    addEventListener('focus', refreshLibrary);
    return () => removeEventListener('focus', refreshLibrary);
  }, []);
  if (labels.length === 0) return null;
  return (
    <section className="panel library" aria-label="Your games">
      <h2 className="eyebrow">Your games</h2>
      <ul className="stored-list">
        {labels.map((label) => (
          <StoredGame key={label.id} label={label} />
        ))}
      </ul>
      <p className="note">
        Kept in this browser only. Safari may erase them after seven days away, so export any you care about.
      </p>
    </section>
  );
}
