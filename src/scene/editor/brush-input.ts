// Painting on the table with the left button or one finger. The camera keeps every other gesture.
import { pointerEvents } from '../input/pointer-events';

export interface Painter {
  /** Points at what is under the event, or without one at nothing. */
  follow(event?: PointerEvent): void;
  /** Does nothing with no tool in hand, or off the table. */
  begin(): void;
  isPainting(): boolean;
  end(): void;
  drop(): void;
  /** The last finger has left the glass. */
  onLift?(): void;
}

function pressAt(event: PointerEvent, painter: Painter): void {
  // Or the last button pressed would keep the next Space for itself.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (event.button !== 0 || event.shiftKey || event.ctrlKey) return;
  painter.follow(event);
  painter.begin();
}

function listenForMouse(canvas: HTMLCanvasElement, painter: Painter): () => void {
  const { on, stop } = pointerEvents(canvas, 'mouse');
  on('pointerdown', (event) => {
    pressAt(event, painter);
    if (!painter.isPainting()) return;
    event.stopImmediatePropagation();
    canvas.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => painter.follow(event.buttons === 0 || painter.isPainting() ? event : undefined));
  on('pointerup', () => painter.isPainting() && painter.end());
  on('pointercancel', painter.drop);
  on('pointerleave', () => painter.follow());
  return stop;
}

/** The camera hears a finger land, since a second one makes it the start of a pinch. */
function listenForTouch(canvas: HTMLCanvasElement, painter: Painter): () => void {
  const { on, stop } = pointerEvents(canvas, 'touch');
  const letGo = (): void => {
    painter.drop();
    painter.follow();
    painter.onLift?.();
  };
  on('pointerdown', (event) => (event.isPrimary ? pressAt(event, painter) : letGo()));
  on('pointermove', (event) => {
    if (!painter.isPainting()) return;
    event.stopImmediatePropagation();
    painter.follow(event);
  });
  on('pointerup', () => {
    if (painter.isPainting()) painter.end();
    letGo();
  });
  on('pointercancel', letGo);
  return stop;
}

/** Returns the way to stop. */
export function listenForStrokes(canvas: HTMLCanvasElement, painter: Painter): () => void {
  const stops = [listenForMouse(canvas, painter), listenForTouch(canvas, painter)];
  return () => {
    for (const stop of stops) stop();
  };
}
