import { useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent } from 'react';
import { Raycaster, Vector2 } from 'three';
import type { Pointed } from '../store/pointing';
import { cancel, clickTable, hoverTable } from '../store/selection';
import { type Pickable, pick } from './picking';

/** A press that travels farther than this is a drag of the camera, not a click. */
const CLICK_PIXELS = 5;

/** Turns the pointer on the canvas into hovers and clicks on the table. */
export function TableInput({ pickable }: { pickable: Pickable }): null {
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  const pointedAt = useEffectEvent(({ clientX, clientY }: PointerEvent): Pointed => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const raycaster = new Raycaster();
    camera.updateMatrixWorld();
    raycaster.setFromCamera(
      new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      camera,
    );
    return pick(raycaster.ray, pickable);
  });

  useEffect(() => {
    let press: PointerEvent | undefined;
    const listening = new AbortController();
    const on = (
      type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointerleave',
      listener: (event: PointerEvent) => void,
    ): void => canvas.addEventListener(type, listener, { signal: listening.signal });
    on('pointerdown', (event) => {
      press = event;
    });
    on('pointermove', (event) => {
      if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_PIXELS)
        press = undefined;
      if (!press) hoverTable(event.buttons === 0 ? pointedAt(event) : undefined);
    });
    on('pointerup', (event) => {
      if (press && event.button === 0) clickTable(pointedAt(press), event.shiftKey ? 'always-strip' : 'plain');
      if (press && event.button === 2) cancel();
      press = undefined;
    });
    on('pointerleave', () => hoverTable(undefined));
    return () => listening.abort();
  }, [canvas]);
  return null;
}
