import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

/** A dialog and the button that opens it. */
export function Modal({
  title,
  opener,
  children,
}: {
  title: string;
  opener: ReactElement;
  children: ReactNode;
}): ReactElement {
  return (
    <Dialog.Root>
      <Dialog.Trigger asChild>{opener}</Dialog.Trigger>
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
