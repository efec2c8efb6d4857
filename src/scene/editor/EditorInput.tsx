import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { CUBE } from '../../battlefield/geometry/grid';
import { beginStroke, dropStroke, endStroke, pointAt, useEditing } from '../../store/workshop/table-editor';
import { crossing, rayThrough } from '../input/picking';
import { pointerEvents } from '../input/pointer-events';

type Follow = (event: PointerEvent) => void;

const isPainting = (): boolean => useEditing.getState().anchor !== undefined;

function pressAt(event: PointerEvent, follow: Follow): void {
  // Or the last button pressed would keep the next Space for itself.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (event.button !== 0 || event.shiftKey || event.ctrlKey) return;
  follow(event);
  if (useEditing.getState().tool) beginStroke();
}

/** The left button paints, and the camera keeps the others. */
function listenForMouse(canvas: HTMLCanvasElement, follow: Follow): () => void {
  const { on, stop } = pointerEvents(canvas, 'mouse');
  on('pointerdown', (event) => {
    pressAt(event, follow);
    if (!isPainting()) return;
    event.stopImmediatePropagation();
    canvas.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => (event.buttons === 0 || isPainting() ? follow(event) : pointAt(undefined)));
  on('pointerup', () => isPainting() && endStroke());
  on('pointercancel', dropStroke);
  on('pointerleave', () => pointAt(undefined));
  return stop;
}

/** One finger paints. The camera hears it land, since a second finger makes it the start of a pinch. */
function listenForTouch(canvas: HTMLCanvasElement, follow: Follow): () => void {
  const { on, stop } = pointerEvents(canvas, 'touch');
  const letGo = (): void => {
    dropStroke();
    pointAt(undefined);
    useEditing.setState({ shown: undefined });
  };
  on('pointerdown', (event) => (event.isPrimary ? pressAt(event, follow) : letGo()));
  on('pointermove', (event) => {
    if (!isPainting()) return;
    event.stopImmediatePropagation();
    follow(event);
  });
  on('pointerup', () => {
    if (isPainting()) endStroke();
    letGo();
  });
  on('pointercancel', letGo);
  return stop;
}

/** With a tool in hand, the pointer paints on the level being edited. */
export function EditorInput(): null {
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(() => {
    const follow: Follow = (event) => {
      const floor = { x: 0, y: 0, z: (useEditing.getState().level - 1) * CUBE };
      pointAt(crossing(rayThrough(event, canvas, camera), floor, { x: 0, y: 0, z: 1 }));
    };
    const stops = [listenForMouse(canvas, follow), listenForTouch(canvas, follow)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [camera, canvas]);
  return null;
}
