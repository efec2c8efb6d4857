import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface ModalProps {
  title: string;
  /** The button that opens it. Without one it is open for as long as it is drawn. */
  opener?: ReactElement;
  onClose?(): void;
  children: ReactNode;
}

export function Modal({ title, opener, onClose, children }: ModalProps): ReactElement {
  return (
    <Dialog.Root open={opener ? undefined : true} onOpenChange={(isOpen) => isOpen || onClose?.()}>
      {opener && <Dialog.Trigger asChild>{opener}</Dialog.Trigger>}
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        {/* Focus left on the opener would make the next Space open the dialog again. */}
        <Dialog.Content
          className="panel modal"
          aria-describedby={undefined}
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
