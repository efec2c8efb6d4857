import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';

interface ModalProps {
  title: string;
  /** The player's work that closing would lose, as in "your corrections". */
  atStake?: string;
  /** A click beside it does nothing, even while nothing is at stake. */
  isSticky?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is drawn. While work is at stake, Esc, the cross and leaving the page all ask first. */
export function Modal({ title, atStake, isSticky, onClose, children }: ModalProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    if (atStake) addEventListener('beforeunload', (event) => event.preventDefault(), { signal: listening.signal });
    return () => listening.abort();
  }, [atStake]);
  return (
    <Dialog.Root open onOpenChange={() => (atStake ? setAsking((was) => !was) : onClose())}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        {/* Focus left on the opener would make the next Space open the dialog again. */}
        <Dialog.Content
          className="panel modal"
          aria-describedby={undefined}
          onOpenAutoFocus={focusSearch}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onInteractOutside={(event) => (isSticky || atStake) && event.preventDefault()}
        >
          <Dialog.Title>{title}</Dialog.Title>
          <Dialog.Close className="tool close" aria-label="Close">
            <X size={18} />
          </Dialog.Close>
          {children}
          {isAsking && (
            <Modal title={`Discard ${atStake}?`} onClose={() => setAsking(false)}>
              <div className="answers">
                <button type="button" className="secondary" onClick={onClose}>
                  Discard
                </button>
                <Dialog.Close className="primary">Keep working</Dialog.Close>
              </div>
            </Modal>
          )}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function focusSearch(event: Event): void {
  const search = event.target instanceof Element && event.target.querySelector<HTMLElement>('[type="search"]');
  if (!search) return;
  event.preventDefault();
  search.focus();
}
