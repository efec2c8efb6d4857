import { isByTouch, useTouch } from '../../store/input/touch';

function setTouch(isTouch: boolean): void {
  document.documentElement.toggleAttribute('data-touch', isTouch);
  if (isTouch !== useTouch.getState().isTouch) useTouch.setState({ isTouch, adding: undefined });
}

/** A laptop may have both a mouse and a touch screen, so the page suits whichever was used last. */
export function followPointerKind(): void {
  let isTouch = matchMedia('(pointer: coarse)').matches;
  setTouch(isTouch);
  // Only once a press has had its effect, or the button would move from under it.
  const settle = (): void => void setTimeout(() => setTouch(isTouch));
  addEventListener('pointerdown', (event) => (isTouch = isByTouch(event)), true);
  addEventListener('click', settle, true);
  addEventListener('pointerup', ({ target }) => target instanceof HTMLCanvasElement && settle(), true);
}
