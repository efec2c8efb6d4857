import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface ModalProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is drawn. */
export function Modal({ title, onClose, children }: ModalProps): ReactElement {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        {/* Focus left on the opener would make the next Space open the dialog again. */}
        <Dialog.Content
          className="panel modal"
          aria-describedby={undefined}
          onOpenAutoFocus={focusSearch}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <Dialog.Title>{title}</Dialog.Title>
          <Dialog.Close className="tool close" aria-label="Close">
            <X size={18} />
          </Dialog.Close>
          {children}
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
