import { Download, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { LONGEST_GAME_NAME } from '../../files/limits';
import { openStored } from '../../store/imports/opening';
import { deleteEntry, exportEntry, rename } from '../../store/storage/collections';
import { completeLabel } from '../../store/storage/relabelling';
import { type SavedGame, savedGames, useSavedGames } from '../../store/storage/saved-games';
import { IconButton } from '../parts/IconButton';
import { ReadFailure, StorageButtons } from '../storage/StorageButtons';
import { Thumbnail } from './Thumbnail';

const WHEN = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

function NameField({ label, onDone }: { label: SavedGame; onDone(): void }): ReactElement {
  const finish = (typed: string): void => {
    if (typed.trim() && typed.trim() !== label.name) void rename(savedGames, label, typed.trim());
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

function StoredGame({ label }: { label: SavedGame }): ReactElement {
  const [isRenaming, setRenaming] = useState(false);
  const { id, name, summary, savedAt, sketch, toMove } = label;
  useEffect(() => {
    if (!sketch) completeLabel(id);
  }, [id, sketch]);
  return (
    <li aria-label={name}>
      {isRenaming ? (
        <NameField label={label} onDone={() => setRenaming(false)} />
      ) : (
        <button type="button" className="stored" onClick={() => openStored(id)}>
          <span className="picture">{sketch && <Thumbnail sketch={sketch} />}</span>
          <b>{name}</b>
          <small>{summary}</small>
          <small>
            {toMove && <span className={`name side-${toMove.side}`}>{toMove.name} to move · </span>}
            {WHEN.format(savedAt)}
          </small>
        </button>
      )}
      <IconButton label="Rename" onClick={() => setRenaming(true)}>
        <Pencil size={15} />
      </IconButton>
      <IconButton label="Export" onClick={() => exportEntry(savedGames, label)}>
        <Download size={15} />
      </IconButton>
      <IconButton label="Delete" onClick={() => deleteEntry(savedGames, label)}>
        <Trash2 size={15} />
      </IconButton>
    </li>
  );
}

export function Library(): ReactElement | null {
  const { entries, bin, readTrouble } = useSavedGames();
  if (entries.length + bin.length === 0 && !readTrouble) return null;
  return (
    <section className="panel library" aria-label="Your games">
      <h2 className="eyebrow">Your games</h2>
      {readTrouble && <ReadFailure what="Your games" trouble={readTrouble} />}
      <ul className="stored-list">
        {entries.map((label) => (
          <StoredGame key={label.id} label={label} />
        ))}
      </ul>
      <StorageButtons />
    </section>
  );
}
