import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { DIALOG_TITLES, type DialogId, openDialog } from '../../store/dialogs';

export function DialogButton({ id, icon: Picture }: { id: DialogId; icon: LucideIcon }): ReactElement {
  return (
    <button
      type="button"
      className="tool"
      aria-label={DIALOG_TITLES[id]}
      title={DIALOG_TITLES[id]}
      onClick={() => openDialog(id)}
    >
      <Picture size={18} aria-hidden />
    </button>
  );
}
