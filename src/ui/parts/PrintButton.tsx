import { Printer } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';

interface PrintButtonProps {
  label: string;
  className: 'secondary' | 'plain';
  isDisabled: boolean;
  /** What goes on paper, in an element of the class `printed`. */
  children: ReactNode;
}

/** While it is on show, the browser's own Print gives the same. */
export function PrintButton({ label, className, isDisabled, children }: PrintButtonProps): ReactElement {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listening);
    addEventListener('afterprint', () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  const print = async (): Promise<void> => {
    flushSync(() => setPrinting(true));
    await Promise.allSettled(
      [...document.querySelectorAll<HTMLImageElement>('.printed img')].map((image) => image.decode()),
    );
    window.print();
  };
  return (
    <>
      <button type="button" className={className} aria-disabled={isDisabled} onClick={isDisabled ? undefined : print}>
        <Printer size={className === 'plain' ? 14 : 18} aria-hidden /> {label}
      </button>
      {isPrinting && createPortal(children, document.body)}
    </>
  );
}
