import type { ReactElement } from 'react';
import type { MissingPick } from '../../store/lobby/custom-battle';
import { restoreFromBin } from '../../store/storage/collections';
import { savedWorks, useSavedWorks } from '../../store/storage/saved-works';

/** A shipped force or table stands in for one that is gone only once the player has said so. */
export function MissingPicks({ picks }: { picks: readonly MissingPick[] }): ReactElement[] {
  const { bin, isRead, readTrouble } = useSavedWorks();
  if (!isRead && !readTrouble) return [];
  return picks.map(({ id, role, standIn, accept }) => {
    const deleted = bin.find((entry) => entry.id === id);
    const isUnread = !isRead || savedWorks.find(id);
    const fate = deleted ? `, "${deleted.name}", is in the bin` : isUnread ? ' could not be read' : ' has been deleted';
    return (
      <div key={role} className="panel storage-buttons missing-pick" role="alert">
        <p className="bad">{`${role}${fate}.`}</p>
        {deleted && (
          <button type="button" className="plain" onClick={() => restoreFromBin(savedWorks, deleted)}>
            Restore it
          </button>
        )}
        <button type="button" className="plain" onClick={accept}>
          Use {standIn}
        </button>
      </div>
    );
  });
}
