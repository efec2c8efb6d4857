import type { MouseEvent, ReactElement } from 'react';
import { openDialog } from '../../store/dialogs';
import { exportItem, useListings } from '../../store/storage/collections';
import { TROUBLES } from '../../store/storage/database';
import { usePersistence } from '../../store/storage/persistence';

const MOST_NAMES = 3;

/** Focus left on a button would take the Space that is meant for the battle. */
const keepFocusOff = (event: MouseEvent): void => event.preventDefault();

/** Cannot be dismissed: it goes when all that is pending has been written. */
export function UnsavedWarning(): ReactElement | null {
  const listings = useListings();
  const failing = listings.filter(({ writeTrouble, pending }) => writeTrouble && pending.length > 0);
  const trouble = failing[0]?.writeTrouble;
  if (!trouble) return null;
  const unsaved = failing.flatMap(({ collection, pending }) => pending.map((item) => ({ collection, item })));
  const names = unsaved.slice(0, MOST_NAMES).map(({ item }) => `"${item.entry.name}"`);
  const more = unsaved.length > MOST_NAMES ? ` and ${unsaved.length - MOST_NAMES} more` : '';
  const hasBin = trouble === 'full' && listings.some(({ bin }) => bin.length > 0);
  const remedy = hasBin ? 'Empty the bin to make room. ' : 'Delete a game or work to make room. ';
  const exportAll = (): void => {
    for (const { collection, item } of unsaved) void exportItem(collection, item);
  };
  return (
    <div className="panel notice bad" role="alert">
      <p>
        <b>Not saved: {names.join(', ') + more}.</b> {TROUBLES[trouble]} {trouble === 'full' && remedy}
        Parapet keeps trying while this tab is open.
      </p>
      {hasBin && (
        <button type="button" className="primary" onMouseDown={keepFocusOff} onClick={() => openDialog('storage')}>
          Open the bin
        </button>
      )}
      <button type="button" className="primary" onMouseDown={keepFocusOff} onClick={exportAll}>
        Export
      </button>
    </div>
  );
}

/** Takes no click, since it may come up in the middle of a move. */
export function PersistenceNote(): ReactElement | null {
  return usePersistence(({ isAsking }) => isAsking) ? (
    <p className="panel notice passing" role="note">
      Parapet is asking this browser not to erase what you have saved, even if the disk runs low.
    </p>
  ) : null;
}
