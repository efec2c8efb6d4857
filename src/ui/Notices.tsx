import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { exportGame, useAutosave } from '../store/autosave';
import { useBattle } from '../store/battle';
import { useCollection } from '../store/collection';
import { dismiss, useNotices } from '../store/notices';

/** Cannot be dismissed: it goes when a save succeeds. */
function StorageWarning(): ReactElement | null {
  const trouble = useAutosave((state) => state.trouble);
  const game = useBattle((state) => state.battle?.game);
  if (!trouble || !game) return null;
  return (
    <div className="panel notice bad" role="alert">
      <p>Not saved. {trouble} Play on, and export the game to keep it.</p>
      <button
        type="button"
        className="primary"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => exportGame(game)}
      >
        Export
      </button>
    </div>
  );
}

function WorkshopWarning(): ReactElement | null {
  const trouble = useCollection((collection) => collection.trouble);
  return trouble ? (
    <p className="panel notice bad" role="alert">
      The workshop cannot store anything ({trouble}). Export your work to keep it.
    </p>
  ) : null;
}

export function Notices(): ReactElement {
  const { notices } = useNotices();
  return (
    <aside className="notices">
      <StorageWarning />
      <WorkshopWarning />
      {notices.map(({ subject, text, tone, action }) => (
        <div key={subject} className={`panel notice ${tone}`} role="alert">
          <p>{text}</p>
          {action && (
            <button type="button" className="primary" onClick={action.run}>
              {action.label}
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => dismiss(subject)}>
            <X size={16} />
          </button>
        </div>
      ))}
    </aside>
  );
}
