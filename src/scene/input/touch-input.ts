// Tells taps and long presses from the drags and pinches that belong to the camera.
import { type Camera, type Ray, Vector3 } from 'three';
import type { Point } from '../../battlefield/geometry/grid';
import { holdToTurn, hoverTable, turnTowards } from '../../store/input/gestures';
import type { Pointed } from '../../store/input/pointing';
import { type Previewed, type Tap, tapTable } from '../../store/input/taps';
import { LONG_PRESS_MILLISECONDS, TAP_PIXELS } from '../../store/input/touch';
import { toScene } from '../axes';
import { crossing, type Pixel } from './picking';
import { pointerEvents } from './pointer-events';

/** Half of a 44 pixel target. */
const FINGERTIP_PIXELS = 22;
/** A second tap that lands farther off than this moves the preview, which is the harmless mistake. */
const SAME_SPOT_PIXELS = 18;
const RING = Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4);

export interface Sight {
  canvas: HTMLCanvasElement;
  camera: Camera;
  rayOf(pixel: Pixel): Ray;
  pointedAt(pixel: Pixel): Pointed;
}

const apart = (a: Pixel, b: Pixel): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function tapOf(press: PointerEvent, { canvas, camera, pointedAt }: Sight): Tap {
  const around = [FINGERTIP_PIXELS / 2, FINGERTIP_PIXELS].flatMap((radius) =>
    RING.map((angle) =>
      pointedAt({
        clientX: press.clientX + radius * Math.cos(angle),
        clientY: press.clientY + radius * Math.sin(angle),
      }),
    ),
  );
  const covers = (point: Point): boolean => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const { x, y } = new Vector3(...toScene(point)).project(camera);
    const pixel = { clientX: left + ((x + 1) * width) / 2, clientY: top + ((1 - y) * height) / 2 };
    return apart(press, pixel) < SAME_SPOT_PIXELS;
  };
  return { pointed: pointedAt(press), around, covers, time: press.timeStamp };
}

/** A long press is a hover. Dragging on from it turns the move that ends there, or else moves the hover. Returns the way to stop. */
export function listenForTouch(sight: Sight): () => void {
  const { canvas, rayOf, pointedAt } = sight;
  /** The only finger on the table, for as long as it has not moved. */
  let press: PointerEvent | undefined;
  let drag: { pivot?: Point } | undefined;
  let previewed: Previewed | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  // By the events' own times, since a slow frame may hold up their handlers.
  const isLong = (from: PointerEvent, to: PointerEvent): boolean =>
    to.timeStamp - from.timeStamp > LONG_PRESS_MILLISECONDS;
  const letGo = (): void => {
    clearTimeout(timer);
    press = undefined;
    drag = undefined;
  };
  const { on, stop } = pointerEvents(canvas, 'touch');
  on('pointerdown', (event) => {
    letGo();
    if (!event.isPrimary) return;
    press = event;
    timer = setTimeout(() => hoverTable(pointedAt(event)), LONG_PRESS_MILLISECONDS);
  });
  on('pointermove', (event) => {
    if (press && apart(event, press) > TAP_PIXELS) {
      const start = press;
      letGo();
      if (isLong(start, event)) drag = { pivot: holdToTurn(pointedAt(start)) };
      else hoverTable(undefined);
    }
    // The camera must not hear of a press that may yet be a tap, nor of a turn.
    if (press || drag) event.stopImmediatePropagation();
    const towards = drag?.pivot && crossing(rayOf(event), drag.pivot, { x: 0, y: 0, z: 1 });
    if (towards) turnTowards(towards);
    else if (drag) hoverTable(pointedAt(event));
  });
  on('pointerup', (event) => {
    if (press && isLong(press, event)) hoverTable(pointedAt(press));
    else if (press) previewed = tapTable(tapOf(press, sight), previewed);
    letGo();
  });
  on('pointercancel', letGo);
  return () => {
    letGo();
    stop();
  };
}
