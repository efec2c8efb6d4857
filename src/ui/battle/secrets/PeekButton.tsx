import type { PointerEvent, ReactElement } from 'react';
import { pressPeek, releasePeek, useIsCovered } from '../../../store/battle/peeking';

/** Held, it shows the decider's secrets until it is let go. Tapped, it leaves them on show. */
export function PeekButton({ className }: { className?: string }): ReactElement {
  const isCovered = useIsCovered();
  const onPress = ({ timeStamp, pointerId, currentTarget }: PointerEvent): void => {
    pressPeek(timeStamp);
    // The button may have moved or gone by then, and another finger may have tapped the table.
    const listening = new AbortController();
    const onRelease = (release: globalThis.PointerEvent): void => {
      if (release.pointerId !== pointerId) return;
      listening.abort();
      releasePeek(release.timeStamp);
    };
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, onRelease, { signal: listening.signal });
    // Or a tap would go on to click whatever has taken the button's place.
    currentTarget.addEventListener('touchend', (event) => event.preventDefault(), { once: true });
  };
  return (
    <button
      type="button"
      className={className}
      style={{ touchAction: 'none' }}
      onPointerDown={onPress}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail, timeStamp }) => detail === 0 && pressPeek(timeStamp)}
    >
      {isCovered ? 'Hold to peek' : 'Hide my secrets'} <kbd>C</kbd>
    </button>
  );
}
