import type { ReactElement } from 'react';
import { togglePeek, useIsVeiled } from '../../store/peeking';

export function PeekButton({ className }: { className?: string }): ReactElement {
  const isVeiled = useIsVeiled();
  return (
    <button type="button" className={className} onClick={togglePeek}>
      {isVeiled ? 'Show my cards' : 'Hide my cards'} <kbd>C</kbd>
    </button>
  );
}
