import type { ReactElement, ReactNode } from 'react';

export function Field({ label, note, children }: { label: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <div className={`field ${note ? 'noted' : ''}`}>
      <h3 className="eyebrow">{label}</h3>
      {children}
      {note && <p className="note">{note}</p>}
    </div>
  );
}
