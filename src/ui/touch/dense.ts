// A part of the class `dense` has more small things in it than there is room for at a finger's size.
// So it is one target, and a tap enlarges them until something else is tapped.

function unfold({ target }: Event): void {
  const tapped = target instanceof Element ? target : undefined;
  if (tapped?.closest('[role="dialog"], .veil')) return;
  const part = tapped?.closest('[data-touch] .dense');
  for (const other of document.querySelectorAll('[data-unfolded]'))
    if (other !== part) other.removeAttribute('data-unfolded');
  if (!part || part !== tapped) return;
  part.toggleAttribute('data-unfolded');
  // The newest lines of the log stay in view.
  if (part.matches('ol')) part.scrollTop = part.scrollHeight;
}

export function unfoldDenseParts(): void {
  addEventListener('click', unfold);
  addEventListener('pointerup', (event) => event.target instanceof HTMLCanvasElement && unfold(event));
}
