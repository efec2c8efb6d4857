// Which cubes and edges a click or a drag over the table means.
import { CUBE, type Edge, type Spot } from '../geometry/grid';
import type { CubeSide } from './buildings';
import { edgesRound, type Stack, stacksIn } from './layout';

/** In inches, on the table. A click begins and ends at one spot. */
export interface Stroke {
  from: Spot;
  to: Spot;
  level: number;
}

/** A drag from corner to corner need not stop exactly on them. */
const SLACK = 0.6;

export function stackAt({ x, y }: Spot): Stack {
  return [Math.floor(x / CUBE) + 1, Math.floor(y / CUBE) + 1];
}

/** Inches east and north of its cube's middle. */
export function offCentre({ x, y }: Spot): [number, number] {
  return [(x % CUBE) - CUBE / 2, (y % CUBE) - CUBE / 2];
}

export function edgeTowards([east, north]: readonly [number, number]): Edge {
  return Math.abs(east) > Math.abs(north) ? (east > 0 ? 'E' : 'W') : north > 0 ? 'N' : 'S';
}

export function travelOf({ from, to }: Stroke): [number, number] {
  return [to.x - from.x, to.y - from.y];
}

export function isClick(stroke: Stroke): boolean {
  return travelOf(stroke).every((inches) => Math.abs(inches) < CUBE / 2);
}

export function cornersOf(stroke: Stroke): [Stack, Stack] {
  const { from, to } = stroke;
  const [east = 0, north = 0] = travelOf(stroke).map((inches) =>
    Math.abs(inches) < CUBE / 2 ? 0 : Math.sign(inches) * SLACK,
  );
  const [one, other] = [
    stackAt({ x: from.x + east, y: from.y + north }),
    stackAt({ x: east ? to.x - east : from.x, y: north ? to.y - north : from.y }),
  ];
  const end = (pick: (a: number, b: number) => number): Stack => [pick(one[0], other[0]), pick(one[1], other[1])];
  return [end(Math.min), end(Math.max)];
}

/** The edge nearest a click, a run along the line nearest a straight drag, or the outline of a slanting one. */
export function edgesOf(stroke: Stroke): CubeSide[] {
  const [runsEast, runsNorth] = travelOf(stroke).map((inches) => Math.abs(inches) >= CUBE / 2);
  if (runsEast && runsNorth) return edgesRound(...cornersOf(stroke), stroke.level);
  const [east, north] = offCentre(stroke.from);
  const edge = runsEast ? (north > 0 ? 'N' : 'S') : runsNorth ? (east > 0 ? 'E' : 'W') : edgeTowards([east, north]);
  return stacksIn(...cornersOf(stroke)).map((stack) => ({ at: [...stack, stroke.level], edge }));
}
