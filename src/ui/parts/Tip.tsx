import { Tooltip } from 'radix-ui';
import { type PointerEvent, type ReactElement, type ReactNode, useState } from 'react';
import { isByTouch, LONG_PRESS_MILLISECONDS } from '../../store/input/touch';
import { usePointerWords } from '../touch/wording';

/** Shows the note for a long press, which then presses nothing, and for a tap on what cannot be pressed. */
function followFinger(press: PointerEvent<Element>, show: (isShown: boolean) => void): void {
  const element = press.currentTarget;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const timer = setTimeout(() => show(true), LONG_PRESS_MILLISECONDS);
  const finish = (isShown: boolean): void => {
    clearTimeout(timer);
    listening.abort();
    show(isShown);
    if (isShown) addEventListener('pointerdown', () => show(false), { once: true, capture: true });
  };
  const onEnd = (end: Event): void => {
    const isLong = end.timeStamp - press.timeStamp > LONG_PRESS_MILLISECONDS;
    const isRead = isLong || !element.matches('button:not([aria-disabled="true"]), a, label, input, select');
    if (isRead && end.cancelable) end.preventDefault();
    finish(isRead);
  };
  element.addEventListener('touchend', onEnd, options);
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  // The finger has begun to scroll.
  element.addEventListener('pointercancel', () => finish(false), options);
}

/** A note that appears on hover, on focus or for a long press. With nothing to say, it is just its child. */
export function Tip({ note, children }: { note: ReactNode; children: ReactElement }): ReactElement {
  const [isHovered, setHovered] = useState(false);
  const [isHeld, setHeld] = useState(false);
  const worded = usePointerWords();
  return (
    <Tooltip.Root open={isHovered || isHeld} onOpenChange={setHovered}>
      <Tooltip.Trigger asChild onPointerDown={(press) => note && isByTouch(press) && followFinger(press, setHeld)}>
        {children}
      </Tooltip.Trigger>
      {note && (
        <Tooltip.Portal>
          <Tooltip.Content className="tip" sideOffset={isHeld ? 18 : 6} collisionPadding={12}>
            {typeof note === 'string' ? worded(note) : note}
            <Tooltip.Arrow className="tip-arrow" />
          </Tooltip.Content>
        </Tooltip.Portal>
      )}
    </Tooltip.Root>
  );
}
