import { Sheet } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { RuleSet } from '../../../engine/rule-set';

const SheetDialog = lazy(async () => ({ default: (await import('./SheetDialog')).SheetDialog }));

export function SheetImport({ rules }: { rules: RuleSet }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="secondary" onClick={() => setOpen(true)}>
        <Sheet size={18} aria-hidden />
        From a spreadsheet
      </button>
      <Suspense>{isOpen && <SheetDialog rules={rules} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
