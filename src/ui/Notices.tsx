import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { dismiss, useNotices } from '../store/notices';
import { keepClearOfControls } from './notice-placing';
import { PersistenceNote, UnsavedWarning } from './storage/StorageNotices';
import { usePointerWords } from './touch/wording';

export function Notices(): ReactElement {
  const { notices } = useNotices();
  const worded = usePointerWords();
  // Beside the dialogs, so that it can lie over their veil.
  return createPortal(
    <aside className="notices" ref={keepClearOfControls}>
      <UnsavedWarning />
      {notices.map(({ subject, text, tone, action }) => (
        <div key={subject} className={`panel notice ${tone}`} role="alert">
          <p>{subject === 'covered' ? worded(text) : text}</p>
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
      <PersistenceNote />
    </aside>,
    document.body,
  );
}
