import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { type DialogId, openDialog } from '../../store/dialogs';
import { TITLES } from '../dialogs/Dialogs';

export function DialogButton({ id, icon: Picture }: { id: DialogId; icon: LucideIcon }): ReactElement {
  return (
    <button type="button" className="tool" aria-label={TITLES[id]} title={TITLES[id]} onClick={() => openDialog(id)}>
      <Picture size={18} aria-hidden />
    </button>
  );
}
