import type { ReactElement } from 'react';
import { pressPeek, releasePeek, useIsCovered } from '../../../store/battle/peeking';

/** Held, it shows the decider's secrets until it is let go. Tapped, it leaves them on show. */
export function PeekButton({ className }: { className?: string }): ReactElement {
  const isCovered = useIsCovered();
  const onPress = (time: number): void => {
    pressPeek(time);
    // The button may have moved or gone by then.
    addEventListener('pointerup', ({ timeStamp }) => releasePeek(timeStamp), { once: true });
  };
  return (
    <button
      type="button"
      className={className}
      onPointerDown={({ timeStamp }) => onPress(timeStamp)}
      onClick={({ detail, timeStamp }) => detail === 0 && pressPeek(timeStamp)}
    >
      {isCovered ? 'Hold to peek' : 'Hide my secrets'} <kbd>C</kbd>
    </button>
  );
}
