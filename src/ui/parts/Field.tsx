import type { ReactElement, ReactNode } from 'react';
import { Segments, type SegmentsProps } from './Segments';

export function Field({ label, note, children }: { label: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <div className={`field ${note ? 'noted' : ''}`}>
      <h3 className="eyebrow">{label}</h3>
      {children}
      {note && <p className="note">{note}</p>}
    </div>
  );
}

export function SegmentsField<Id extends string>({
  note,
  ...segments
}: SegmentsProps<Id> & { note?: string }): ReactElement {
  return (
    <Field label={segments.label} note={note}>
      <Segments {...segments} />
    </Field>
  );
}
