import { Archive, FolderOpen } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { backUpEverything } from '../../store/storage/backup';
import { BIN_DAYS, DAY } from '../../store/storage/collection';
import { type AnyCollection, eraseFromBin, restoreFromBin, useListings } from '../../store/storage/collections';
import type { StoredEntry } from '../../store/storage/kind';
import { askForPersistence, checkPersistence, usePersistence } from '../../store/storage/persistence';
import { FileButton } from '../parts/FileButton';
import { ReadFailure } from './StorageButtons';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function Persistence(): ReactElement {
  const isGranted = usePersistence((state) => state.isGranted);
  const [hasAsked, setAsked] = useState(false);
  useEffect(() => void checkPersistence(), []);
  if (isGranted) return <p className="note">This browser has agreed to keep them, unless you clear the site’s data.</p>;
  return (
    <div className="storage-buttons">
      <p className="note" aria-live="polite">
        This browser {hasAsked ? 'has just declined' : 'has not agreed'} to keep them. It may erase them when its disk
        runs low, and Safari after seven days away.
      </p>
      {isGranted === false && !hasAsked && (
        <button type="button" className="plain" onClick={() => askForPersistence().then(() => setAsked(true))}>
          Ask it to keep them
        </button>
      )}
    </div>
  );
}

function Backup(): ReactElement {
  return (
    <section aria-label="Backup">
      <p>One file holds all your games, forces, battlefields and settings. Restoring it overwrites nothing.</p>
      <div className="storage-buttons">
        <button type="button" className="primary" onClick={backUpEverything}>
          <Archive size={16} aria-hidden /> Back up everything
        </button>
        <FileButton>
          {(pick) => (
            <button type="button" className="secondary" onClick={pick}>
              <FolderOpen size={16} aria-hidden /> Restore a backup
            </button>
          )}
        </FileButton>
      </div>
      <Persistence />
    </section>
  );
}

function Deleted({ collection, entry }: { collection: AnyCollection; entry: StoredEntry }): ReactElement {
  const { name, deletedAt = 0 } = entry;
  return (
    <li aria-label={name}>
      <span className="stored">
        <b>{name}</b>
        <small>
          {collection.kind.describe(entry)} · kept until {DATE.format(deletedAt + BIN_DAYS * DAY)}
        </small>
      </span>
      <button type="button" className="plain" onClick={() => restoreFromBin(collection, entry)}>
        Restore
      </button>
    </li>
  );
}

function Bin(): ReactElement {
  const listings = useListings();
  const trouble = listings.find(({ readTrouble }) => readTrouble)?.readTrouble;
  const deleted = listings
    .flatMap(({ collection, bin }) => bin.map((entry) => ({ collection, entry })))
    .sort((a, b) => (b.entry.deletedAt ?? 0) - (a.entry.deletedAt ?? 0));
  const empty = (): void => {
    if (!confirm('Erase everything in the bin for good?')) return;
    for (const { collection, bin } of listings) void eraseFromBin(collection, bin);
  };
  return (
    <section aria-label="Bin">
      <h3 className="eyebrow">Bin</h3>
      {trouble && <ReadFailure what="The bin" trouble={trouble} />}
      <ul className="stored-list">
        {deleted.map((each) => (
          <Deleted key={each.entry.id} {...each} />
        ))}
      </ul>
      <div className="storage-buttons">
        <p className="note">
          {deleted.length === 0 && !trouble && 'It is empty. '}What you delete stays here for {BIN_DAYS} days, and takes
          up room until then.
        </p>
        {deleted.length > 0 && (
          <button type="button" className="plain" onClick={empty}>
            Empty the bin
          </button>
        )}
      </div>
    </section>
  );
}

export function BackupAndBin(): ReactElement {
  return (
    <div className="backup-and-bin">
      <Backup />
      <Bin />
    </div>
  );
}
