import { X } from 'lucide-react';
import type { ReactElement } from 'react';

export function RemoveButton({ name, onClick }: { name: string; onClick(): void }): ReactElement {
  return (
    <button type="button" className="slight" aria-label={`Remove ${name}`} onClick={onClick}>
      <X size={14} />
    </button>
  );
}
