import { isByTouch } from '../../store/input/touch';

interface PointerEvents {
  on(type: `pointer${'down' | 'move' | 'up' | 'leave' | 'cancel'}`, listener: (event: PointerEvent) => void): void;
  stop(): void;
}

/** Listeners that hear of one kind of pointer before the camera does, and so can keep an event from it. */
export function pointerEvents(canvas: HTMLCanvasElement, kind: 'mouse' | 'touch'): PointerEvents {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  return {
    on: (type, listener) =>
      canvas.addEventListener(type, (event) => isByTouch(event) === (kind === 'touch') && listener(event), options),
    stop: () => listening.abort(),
  };
}
