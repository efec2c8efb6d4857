import { useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent } from 'react';
import type { Ray } from 'three';
import type { Point } from '../../battlefield/geometry/grid';
import { dropCursor } from '../../store/input/cursor';
import { backOut, clickTable, holdToTurn, hoverTable, turnTowards } from '../../store/input/gestures';
import type { Pointed } from '../../store/input/pointing';
import { useRuler } from '../../store/input/ruler';
import { useSelection } from '../../store/input/selection';
import { crossing, type Pickable, type Pixel, pick, rayThrough } from './picking';
import { pointerEvents } from './pointer-events';
import { listenForTouch, type Sight } from './touch-input';

/** A press that travels farther than this is a drag, not a click. */
const CLICK_PIXELS = 5;
/** A drag that starts after the button has been held this long turns the model, in place of the camera. */
const HOLD_MILLISECONDS = 300;

/** With Ctrl it is a Mac's right-click. */
const isLeft = ({ button, ctrlKey }: PointerEvent): boolean => button === 0 && !ctrlKey;

/** Returns the way to stop. */
function listenForMouse({ canvas, rayOf, pointedAt }: Sight): () => void {
  let press: PointerEvent | undefined;
  let pivot: Point | undefined;
  const { on, stop } = pointerEvents(canvas, 'mouse');
  on('pointerdown', (event) => {
    press = event;
  });
  on('pointermove', (event) => {
    dropCursor();
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_PIXELS) {
      if (isLeft(press) && event.timeStamp - press.timeStamp > HOLD_MILLISECONDS) pivot = holdToTurn(pointedAt(press));
      press = undefined;
    }
    // The camera must not hear of a press that may yet be a click, nor of a turn.
    if (press || pivot) event.stopImmediatePropagation();
    const towards = pivot && crossing(rayOf(event), pivot, { x: 0, y: 0, z: 1 });
    if (towards) turnTowards(towards);
    else if (!press) hoverTable(event.buttons === 0 ? pointedAt(event) : undefined);
  });
  on('pointerup', (event) => {
    if (press && isLeft(press)) clickTable(pointedAt(press), event.shiftKey ? 'shifted' : 'plain');
    else if (press && [0, 2].includes(press.button)) backOut();
    press = undefined;
    pivot = undefined;
  });
  on('pointerleave', () => hoverTable(undefined));
  return stop;
}

/** Turns the pointer on the canvas into hovers, clicks, taps and drags on the table. */
export function TableInput({ pickable }: { pickable: Pickable }): null {
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  const rayOf = useEffectEvent((pixel: Pixel): Ray => rayThrough(pixel, canvas, camera));
  const pointedAt = useEffectEvent((pixel: Pixel): Pointed => pick(rayOf(pixel), pickable));
  const isRulerOut = useRuler(({ isOut }) => isOut);
  const wouldAct = useSelection(({ hover }) => Boolean(hover?.answer || hover?.selects));

  useEffect(() => {
    canvas.style.cursor = isRulerOut ? 'crosshair' : wouldAct ? 'pointer' : '';
  }, [canvas, isRulerOut, wouldAct]);

  useEffect(() => listenForMouse({ canvas, camera, rayOf, pointedAt }), [canvas, camera]);
  useEffect(() => listenForTouch({ canvas, camera, rayOf, pointedAt }), [canvas, camera]);
  return null;
}
