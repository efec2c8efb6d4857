import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

/** A note that appears on hover or focus. With nothing to say, it is just its child. */
export function Tip({ note, children }: { note: ReactNode; children: ReactElement }): ReactElement {
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
      {note && (
        <Tooltip.Portal>
          <Tooltip.Content className="tip" sideOffset={6} collisionPadding={12}>
            {note}
            <Tooltip.Arrow className="tip-arrow" />
          </Tooltip.Content>
        </Tooltip.Portal>
      )}
    </Tooltip.Root>
  );
}
