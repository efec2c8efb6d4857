import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { CUBE } from '../../battlefield/geometry/grid';
import { beginStroke, dropStroke, endStroke, pointAt, useEditing } from '../../store/workshop/table-editor';
import { crossing, rayThrough } from '../input/picking';
import { pointerEvents } from '../input/pointer-events';

/** With a tool in hand, the left button paints on the level being edited. The camera keeps the other buttons. */
export function EditorInput(): null {
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(() => {
    const follow = (event: PointerEvent): void => {
      const floor = { x: 0, y: 0, z: (useEditing.getState().level - 1) * CUBE };
      pointAt(crossing(rayThrough(event, canvas, camera), floor, { x: 0, y: 0, z: 1 }));
    };
    const { on, stop } = pointerEvents(canvas);
    on('pointerdown', (event) => {
      // Or the last button pressed would keep the next Space for itself.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      if (event.button !== 0 || event.shiftKey) return;
      follow(event);
      if (!useEditing.getState().tool || !useEditing.getState().pointer) return;
      event.stopImmediatePropagation();
      canvas.setPointerCapture(event.pointerId);
      beginStroke();
    });
    on('pointermove', (event) =>
      event.buttons === 0 || useEditing.getState().anchor ? follow(event) : pointAt(undefined),
    );
    on('pointerup', () => useEditing.getState().anchor && endStroke());
    on('pointercancel', dropStroke);
    on('pointerleave', () => pointAt(undefined));
    return stop;
  }, [camera, canvas]);
  return null;
}
