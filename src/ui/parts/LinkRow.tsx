import { Check, Copy } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { LONGEST_LINK } from '../../files/limits';

export function LinkRow({ title, note, link }: { title: string; note: string; link: string }): ReactElement {
  const [outcome, setOutcome] = useState<'copied' | 'selected'>();
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      // A page served over plain HTTP has no clipboard.
      field.current?.select();
      setOutcome('selected');
    }
  };
  const length = `${link.length.toLocaleString('en')} characters`;
  return (
    <section className="share-row" aria-label={title}>
      <h3>{title}</h3>
      <p className="note">
        {note} <b>{length}.</b>
      </p>
      {link.length > LONGEST_LINK ? (
        <p className="bad">That is past the limit of {LONGEST_LINK.toLocaleString('en')}. Send the file.</p>
      ) : (
        <>
          <input
            ref={field}
            readOnly
            aria-label={title}
            value={link}
            onClick={(event) => event.currentTarget.select()}
          />
          <button type="button" className="secondary" onClick={copy}>
            {outcome === 'copied' ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />}
            {outcome === 'copied' ? 'Copied' : outcome === 'selected' ? 'Press Ctrl+C' : 'Copy'}
          </button>
        </>
      )}
    </section>
  );
}
