interface PointerEvents {
  on(type: `pointer${'down' | 'move' | 'up' | 'leave' | 'cancel'}`, listener: (event: PointerEvent) => void): void;
  stop(): void;
}

/** Listeners that hear of the pointer before the camera does, and so can keep an event from it. */
export function pointerEvents(canvas: HTMLCanvasElement): PointerEvents {
  const listening = new AbortController();
  return {
    on: (type, listener) => canvas.addEventListener(type, listener, { signal: listening.signal, capture: true }),
    stop: () => listening.abort(),
  };
}
