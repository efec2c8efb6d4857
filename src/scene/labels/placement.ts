// Where each label goes on the screen, so that none lies on another or under a panel.
import { countBy, minBy, sortBy } from 'es-toolkit';

export interface Pixel {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Pixel & Size;

interface Manner {
  /** Where it would like its top left corner, from its point. */
  offset(size: Size): Pixel;
  /** How many pixels it may be moved from there. If that finds no room, it is hidden. */
  reach: number;
  /** It shows whatever happens: wherever its point is, and in place of other labels if it must. */
  insists?: boolean;
  keepsOffModels?: boolean;
}

const over = ({ width, height }: Size): Pixel => ({ x: -width / 2, y: -height });
const centred = ({ width, height }: Size): Pixel => ({ x: -width / 2, y: -height / 2 });

/** In the order of placing. Those that stay put come first, so that a hover never shuffles them. */
const MANNERS = {
  plate: { offset: over, reach: 34 },
  marks: { offset: over, reach: 60, keepsOffModels: true },
  'edge-marker': { offset: centred, reach: 130, keepsOffModels: true },
  'lesson-arrow': { offset: over, reach: 70, insists: true },
  callout: { offset: over, reach: 110, insists: true },
  caption: { offset: centred, reach: 140, keepsOffModels: true },
  // Under its point, where the ghost of a move stands.
  measure: { offset: ({ width }) => ({ x: -width / 2, y: 30 }), reach: 70, insists: true },
  exposure: { offset: ({ width }) => ({ x: -width / 2, y: 12 }), reach: 44 },
  hint: { offset: () => ({ x: 30, y: 12 }), reach: 190, insists: true, keepsOffModels: true },
  'hint above': {
    offset: ({ height }) => ({ x: 30, y: -height - 32 }),
    reach: 190,
    insists: true,
    keepsOffModels: true,
  },
} satisfies Record<string, Manner>;

export type LabelKind = keyof typeof MANNERS;
const KINDS = Object.keys(MANNERS) as LabelKind[];

/** A label's first classes say what it is. */
export function kindOf(className: string): LabelKind {
  return KINDS.findLast((kind) => `${className} `.startsWith(`${kind} `)) ?? 'caption';
}

export interface Request extends Size {
  kind: LabelKind;
  point: Pixel;
  /** The model that it belongs to. */
  model?: Box;
  /** Among labels of one kind, the higher has first pick. */
  urgency?: number;
  /** Edge markers of one group may stand for each other. */
  group?: string;
}

/** `count` is the number of models that an edge marker stands for, if several. */
export type Place = Box & { count?: number };

const GAP = 2;
/** Kept clear inside the window's edge, where the side's colour runs. */
const BORDER = 6;
const [FEW_TRIES, MANY_TRIES] = [14, 60];
/** Where a group has more edge markers than this, those that would touch become one. */
const MOST_SINGLE_MARKERS = 4;
/** After this many, an edge marker that would have to move aside is left out, since its neighbour points the same way. */
const MOST_JOSTLING_MARKERS = 14;

function overlap(a: Box, b: Box, gap = GAP - 0.5): boolean {
  return (
    a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap && b.y < a.y + a.height + gap
  );
}

function inside(screen: Size, { x, y, width, height }: Box): Box {
  const within = (value: number, most: number): number => Math.round(Math.max(BORDER, Math.min(value, most - BORDER)));
  return { x: within(x, screen.width - width), y: within(y, screen.height - height), width, height };
}

/** The nearest free place, found by stepping to each side of whatever is in the way. */
function freePlace(wish: Box, reach: number, obstacles: readonly Box[], screen: Size): Box | undefined {
  const first = inside(screen, wish);
  if (!obstacles.some((obstacle) => overlap(first, obstacle))) return first;
  if (reach === 0) return undefined;
  const near = obstacles.filter((obstacle) => overlap(wish, obstacle, reach + GAP));
  const shiftOf = ({ x, y }: Pixel): number => Math.hypot(x - wish.x, y - wish.y);
  const open = new Set([first]);
  const tried = new Set<number>();
  while (tried.size < (reach < 50 ? FEW_TRIES : MANY_TRIES)) {
    // Upwards is a little cheaper, since what a label is about lies below it.
    const box = minBy([...open], (each) => shiftOf(each) + 0.3 * (each.y - wish.y));
    if (!box) break;
    open.delete(box);
    const key = box.x * screen.height + box.y;
    if (tried.has(key) || shiftOf(box) > reach) continue;
    tried.add(key);
    const blocker = near.find((obstacle) => overlap(box, obstacle));
    if (!blocker) return box;
    for (const x of [blocker.x - box.width - GAP, blocker.x + blocker.width + GAP])
      open.add(inside(screen, { ...box, x }));
    for (const y of [blocker.y - box.height - GAP, blocker.y + blocker.height + GAP])
      open.add(inside(screen, { ...box, y }));
  }
  return undefined;
}

const middleOf = ({ x, y, width, height }: Box): Pixel => ({ x: x + width / 2, y: y + height / 2 });

function isInView({ x, y }: Pixel, panels: readonly Box[], screen: Size): boolean {
  const isInWindow = x > BORDER && y > BORDER && x < screen.width - BORDER && y < screen.height - BORDER;
  return isInWindow && !panels.some((panel) => overlap({ x, y, width: 0, height: 0 }, panel, BORDER));
}

/** The last place that is clear of the panels, on the way from the middle of the window out to a box. */
function towards(box: Box, panels: readonly Box[], screen: Size): Box {
  const from = { x: (screen.width - box.width) / 2, y: (screen.height - box.height) / 2 };
  const [across, down] = [box.x - from.x, box.y - from.y];
  const edge = Math.min(1, (from.x - BORDER) / Math.abs(across), (from.y - BORDER) / Math.abs(down));
  const step = 4 / Math.max(1, Math.hypot(across, down));
  for (let share = edge; share > 0; share -= step) {
    const place = { ...box, x: from.x + across * share, y: from.y + down * share };
    if (!panels.some((panel) => overlap(place, panel))) return place;
  }
  return { ...box, ...from };
}

/** A label that gets no place is hidden. An edge marker gets one only while its model is out of view. */
export function placeLabels<T extends Request>(
  requests: readonly T[],
  panels: readonly Box[],
  screen: Size,
): Map<T, Place> {
  const placed = new Map<T, Place>();
  const models = requests.flatMap(({ kind, model }) => (kind === 'plate' && model) || []);
  const isSeenNow = ({ model, point }: Request): boolean => isInView(model ? middleOf(model) : point, panels, screen);
  const beyond = countBy(
    requests.filter((each) => each.kind === 'edge-marker' && !isSeenNow(each)),
    ({ group = '' }) => group,
  );
  const markers: [group: string, place: Place][] = [];
  let taken = [...panels];
  for (const request of sortBy(requests, [({ kind }) => KINDS.indexOf(kind), ({ urgency = 0 }) => -urgency])) {
    const { kind, point, width, height, model, group = '' } = request;
    const { offset, insists, keepsOffModels, ...manner }: Manner = MANNERS[kind];
    const isSeen = isSeenNow(request);
    if (width === 0 || (kind === 'edge-marker' ? isSeen : !isSeen && !insists)) continue;
    const { x, y } = offset(request);
    const own = { x: point.x + x, y: point.y + y, width, height };
    const wish = isSeen ? own : towards(own, panels, screen);
    if (kind === 'edge-marker' && (beyond[group] ?? 0) > MOST_SINGLE_MARKERS) {
      const [, twin] = markers.find(([other, place]) => other === group && overlap(place, wish, width / 2)) ?? [];
      if (twin) twin.count = (twin.count ?? 1) + 1;
      if (twin) continue;
    }
    const reach = kind === 'edge-marker' && markers.length >= MOST_JOSTLING_MARKERS ? 0 : manner.reach;
    let box = keepsOffModels && reach > 0 ? freePlace(wish, 0.6 * reach, [...taken, ...models], screen) : undefined;
    box ??= freePlace(wish, reach, taken, screen);
    // With no room over a model's head, under its base will do.
    if (kind === 'plate' && model) box ??= freePlace({ ...own, y: model.y + model.height }, reach / 2, taken, screen);
    if (!box && insists) {
      const firm = [...placed].filter(([other]) => 'insists' in MANNERS[other.kind]).map(([, each]) => each);
      box = freePlace(wish, screen.width, [...panels, ...firm], screen);
      for (const [other, each] of placed) if (box && overlap(box, each)) placed.delete(other);
      taken = [...panels, ...placed.values()];
    }
    if (!box) continue;
    placed.set(request, box);
    taken.push(box);
    if (kind === 'edge-marker') markers.push([group, box]);
  }
  return placed;
}
