// Finds room for the notices on whatever screen is on show, so that no screen has to keep a place for them.
import { minBy, range, sumBy } from 'es-toolkit';

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const CONTROLS = 'button, a, input, select, textarea, summary, [role^="menuitem"]';
const WIDTHS = [600, 420, 280];
const [MARGIN, STEP] = [8, 16];
const USUAL_TOP = 66;

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** Only a dialog's own controls can be pressed while it is open. */
function boxesOf(selector: string, notices: HTMLElement): Box[] {
  const within = [...document.querySelectorAll('[role="dialog"]')].at(-1) ?? document;
  return [...within.querySelectorAll(selector)]
    .filter((each) => !notices.contains(each))
    .map((each) => each.getBoundingClientRect());
}

function put(notices: HTMLElement, box: Partial<Box>): void {
  for (const [name, pixels] of Object.entries(box)) notices.style.setProperty(name, `${pixels}px`);
}

/** Clear of every control, and then as far as may be of the panels, and near the top of the middle. */
function bestPlace(notices: HTMLElement, controls: Box[]): Box | undefined {
  const panels = boxesOf('.panel, h2, .logo', notices);
  const places = WIDTHS.filter((width) => width < innerWidth).flatMap((width) => {
    put(notices, { width });
    const height = notices.offsetHeight;
    const lefts = [(innerWidth - width) / 2, ...range(MARGIN, innerWidth - width, STEP)];
    return range(MARGIN, innerHeight - height, STEP).flatMap((top) => {
      const inBand = controls.filter((control) => overlap(control, { left: 0, top, width: innerWidth, height }) > 0);
      return lefts
        .map((left) => ({ left, top, width, height }))
        .filter((place) => inBand.every((control) => overlap(control, place) === 0));
    });
  });
  return minBy(places, (place) => {
    const astray = Math.abs(place.left + (place.width - innerWidth) / 2) / 2 + Math.abs(place.top - USUAL_TOP);
    return sumBy(panels, (panel) => overlap(panel, place)) / 10 + astray - place.width / 4;
  });
}

/**
 * Moves them whenever a control comes up under them. On a screen with no room, they get a band below it.
 * Returns the way to stop.
 */
export function keepClearOfControls(notices: HTMLElement): () => void {
  const { style } = document.documentElement;
  let frame = 0;
  let placed: string | undefined;
  const place = (): void => {
    const controls = boxesOf(CONTROLS, notices);
    const now = notices.getBoundingClientRect();
    const shape = (): string => [notices.offsetHeight, innerWidth, innerHeight].join();
    if (placed === shape() && controls.every((control) => overlap(control, now) === 0)) return;
    style.removeProperty('--notice-band');
    const { left, top, width } = bestPlace(notices, boxesOf(CONTROLS, notices)) ?? {};
    put(notices, { left: left ?? MARGIN, width: width ?? innerWidth - 2 * MARGIN });
    const band = notices.offsetHeight + MARGIN;
    put(notices, { top: top ?? innerHeight - band });
    if (top === undefined) style.setProperty('--notice-band', `${band}px`);
    placed = shape();
  };
  const soon = (): void => {
    cancelAnimationFrame(frame);
    if (notices.firstChild) frame = requestAnimationFrame(place);
    else {
      placed = undefined;
      style.removeProperty('--notice-band');
    }
  };
  const changes = new MutationObserver(soon);
  changes.observe(document.body, { childList: true, subtree: true });
  addEventListener('resize', soon);
  soon();
  return () => {
    changes.disconnect();
    removeEventListener('resize', soon);
    cancelAnimationFrame(frame);
  };
}
