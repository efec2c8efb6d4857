/** Reports how far two fingers turn about each other, clockwise in radians. camera-controls has only their drag and pinch. */
export function listenForTwist(canvas: HTMLElement, onTwist: (radians: number) => void, signal: AbortSignal): void {
  let angle: number | undefined;
  const follow = ({ type, targetTouches: [a, b, third] }: TouchEvent): void => {
    const before = angle;
    angle = a && b && !third ? Math.atan2(b.clientY - a.clientY, b.clientX - a.clientX) : undefined;
    if (type === 'touchmove' && angle !== undefined && before !== undefined)
      onTwist(Math.atan2(Math.sin(angle - before), Math.cos(angle - before)));
  };
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
    canvas.addEventListener(type, follow, { signal, passive: true });
}
