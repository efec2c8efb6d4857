import { ClipboardPaste, Sheet } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RuleSet } from '../../../engine/rule-set';
import { listingOf } from '../../../rules/registry';
import { onDemand } from '../../parts/on-demand';

const SheetDialog = onDemand({
  name: 'The spreadsheet importer',
  load: async () => (await import('./SheetDialog')).SheetDialog,
  retreat: ({ onClose }) => onClose(),
});

export function SheetImport({ rules }: { rules: RuleSet }): ReactElement {
  const [open, setOpen] = useState<'sheet' | 'list'>();
  return (
    <>
      <button type="button" className="secondary" onClick={() => setOpen('sheet')}>
        <Sheet size={18} aria-hidden />
        From a spreadsheet
      </button>
      {listingOf(rules.id)?.hasTextLists && (
        <button type="button" className="secondary" onClick={() => setOpen('list')}>
          <ClipboardPaste size={18} aria-hidden />
          Paste a list
        </button>
      )}
      {open && <SheetDialog rules={rules} source={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
