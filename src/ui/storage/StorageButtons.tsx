import { Archive, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { openDialog } from '../../store/dialogs';
import { reportUnloaded } from '../../store/notices';
import { useListings } from '../../store/storage/collections';
import { TROUBLES, type Trouble } from '../../store/storage/database';

function backUp(): void {
  import('../../store/storage/backup').then(
    ({ backUpEverything }) => backUpEverything(),
    () => reportUnloaded('The backup'),
  );
}

/** Goes under a list of stored things. */
export function StorageButtons(): ReactElement {
  const inBin = useListings().flatMap(({ bin }) => bin).length;
  return (
    <div className="storage-buttons">
      <p className="note">Kept in this browser only.</p>
      <button type="button" className="plain" onClick={backUp}>
        <Archive size={14} aria-hidden /> Back up everything
      </button>
      {inBin > 0 && (
        <button type="button" className="plain" onClick={() => openDialog('storage')}>
          <Trash2 size={14} aria-hidden /> Bin ({inBin})
        </button>
      )}
    </div>
  );
}

export function ReadFailure({ what, trouble }: { what: string; trouble: Trouble }): ReactElement {
  return (
    <p className="bad" role="alert">
      {what} could not be read. {TROUBLES[trouble]} Parapet keeps trying.
    </p>
  );
}
