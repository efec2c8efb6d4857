// A double click or tap, or a key that is held or tapped twice, must not act on whatever its first press brought up.
import type { Decision } from '../engine/decision';
import { useBattle } from '../store/battle/battle';
import { type Framing, useViewpoint } from '../store/input/camera';
import { useSelection } from '../store/input/selection';
import { DOUBLE_TAP_MILLISECONDS, isByTouch } from '../store/input/touch';

/** A little more than any system allows between the two presses of a double click. */
const SAME_SPOT_PIXELS = 16;
const SAME_FINGER_PIXELS = 30;
const ANSWERING_KEY = /^(Space|Enter|NumpadEnter|Delete|(Digit|Numpad)\d|e|p)$/;
const CONTROL = 'button, a, input, select, textarea, label, summary, [role^="menuitem"]';

/** What a press would act on. */
interface PressTarget {
  element: Element;
  face: string;
  /** How many children each of a button's ancestors has. */
  company: number[];
  decision?: Decision;
  hasStrip: boolean;
  /** If it is the table, the camera's place, which decides what lies under the pointer. */
  framing?: Framing;
  /** It is marked `data-repeats`, as Undo is, to be pressed again whatever it has changed. */
  repeats: boolean;
}

function aimOf({ target }: Event): PressTarget {
  const element = target instanceof Element ? (target.closest(CONTROL) ?? target) : document.body;
  const isButton = element.matches('button');
  const marks = ['aria-label', 'aria-pressed', 'aria-checked'].map((name) => element.getAttribute(name));
  const company = [];
  for (let up = element.parentElement; isButton && up && up !== document.body; up = up.parentElement)
    company.push(up.childElementCount);
  const face = isButton ? [element.textContent, ...marks].join() : '';
  const repeats = element.matches('[data-repeats]');
  const hasStrip = useSelection.getState().draft !== undefined;
  const framing = element.matches('canvas') ? useViewpoint.getState().framing : undefined;
  return { element, face, company, repeats, hasStrip, framing, decision: useBattle.getState().battle?.decision };
}

function hasChanged(before: PressTarget, now: PressTarget): boolean {
  if (now.element !== before.element) return true;
  // When a list loses a line, React may hand that line's button on to the next.
  const hasShrunk = now.company.some((count, depth) => count < (before.company[depth] ?? 0));
  const hasMovedOn =
    now.decision !== before.decision || now.hasStrip !== before.hasStrip || now.framing !== before.framing;
  const isOther = now.face !== before.face || hasMovedOn || hasShrunk;
  return isOther && !before.repeats;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** It goes by the system's own click count, so two separate clicks are never lost however quick they are. */
function guardClicks(options: AddEventListenerOptions): void {
  let last: { press: PointerEvent; aim: PressTarget } | undefined;
  let doubtful: PointerEvent | undefined;
  let isSwallowing = false;
  const onPointerDown = (press: PointerEvent): void => {
    if (!press.isTrusted) return;
    const aim = aimOf(press);
    const isNear =
      last && Math.hypot(press.clientX - last.press.clientX, press.clientY - last.press.clientY) < SAME_SPOT_PIXELS;
    const isLeftButton = press.pointerType === 'mouse' && press.button === 0;
    isSwallowing = false;
    doubtful = last && isNear && isLeftButton && hasChanged(last.aim, aim) ? press : undefined;
    // Only the mousedown that follows has the count, and menus, dialogs and the table all act before that.
    if (doubtful) press.stopImmediatePropagation();
    else last = { press, aim };
  };
  const onMouseDown = (event: MouseEvent): void => {
    if (!doubtful) return;
    isSwallowing = event.detail > 1;
    if (!isSwallowing) last = { press: doubtful, aim: aimOf(event) };
    if (isSwallowing || !event.target?.dispatchEvent(new PointerEvent('pointerdown', doubtful))) swallow(event);
  };
  const onRelease = (event: MouseEvent): void => {
    const isByKey = event.type === 'click' && event.detail === 0;
    if (isSwallowing && !isByKey) swallow(event);
  };
  addEventListener('pointerdown', onPointerDown, options);
  addEventListener('mousedown', onMouseDown, options);
  for (const type of ['pointerup', 'mouseup', 'click'] as const) addEventListener(type, onRelease, options);
}

/** Fingers have no click count that every browser agrees on. */
function guardTaps(options: AddEventListenerOptions): void {
  let last: { press: PointerEvent; aim: PressTarget } | undefined;
  let isSwallowing = false;
  const onPointerDown = (press: PointerEvent): void => {
    const aim = aimOf(press);
    isSwallowing =
      last !== undefined &&
      isByTouch(press) &&
      press.timeStamp - last.press.timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(press.clientX - last.press.clientX, press.clientY - last.press.clientY) < SAME_FINGER_PIXELS &&
      hasChanged(last.aim, aim);
    if (isSwallowing) swallow(press);
    else last = isByTouch(press) ? { press, aim } : undefined;
  };
  addEventListener('pointerdown', onPointerDown, options);
  addEventListener('touchend', (event) => isSwallowing && event.cancelable && event.preventDefault(), options);
}

function guardKeys(options: AddEventListenerOptions): void {
  let last: { code: string; time: number; aim: PressTarget } | undefined;
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, key, repeat, timeStamp: time } = event;
    const aim = aimOf(event);
    const answers = ANSWERING_KEY.test(code) || ANSWERING_KEY.test(key.toLowerCase());
    const isAgain = repeat
      ? answers || key === 'Escape'
      : answers && last && time - last.time < DOUBLE_TAP_MILLISECONDS;
    if (last?.code === code && isAgain && hasChanged(last.aim, aim)) {
      last.time = time;
      swallow(event);
    } else last = { code, time, aim };
  };
  const forget = (): void => {
    last = undefined;
  };
  // A form that the browser fills in sends key events that have no key.
  addEventListener('keydown', (event) => event instanceof KeyboardEvent && onKeyDown(event), options);
  addEventListener('beforeinput', forget, options);
  addEventListener('click', ({ detail }) => detail > 0 && forget(), options);
}

/** Returns the way to stop. It has to be listening before anything that it guards. */
export function stopCarryOver(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  guardClicks(options);
  guardTaps(options);
  guardKeys(options);
  // On a Mac this is a right-click, for which Safari sends a click as well.
  addEventListener(
    'click',
    (event) => event.ctrlKey && aimOf(event).element.matches('button') && swallow(event),
    options,
  );
  return () => listening.abort();
}
