import { Sheet } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RuleSet } from '../../../engine/rule-set';
import { onDemand } from '../../parts/on-demand';

const SheetDialog = onDemand({
  name: 'The spreadsheet importer',
  load: async () => (await import('./SheetDialog')).SheetDialog,
  retreat: ({ onClose }) => onClose(),
});

export function SheetImport({ rules }: { rules: RuleSet }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="secondary" onClick={() => setOpen(true)}>
        <Sheet size={18} aria-hidden />
        From a spreadsheet
      </button>
      {isOpen && <SheetDialog rules={rules} onClose={() => setOpen(false)} />}
    </>
  );
}
