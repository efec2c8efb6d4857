/** The side of a cube, in inches. */
export const CUBE = 3;

/** A place in the world, in inches: x east, y north, z up, from the table's south-west corner. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A place seen from above. */
export type Spot = Pick<Point, 'x' | 'y'>;

/** A cube of the grid, counted from 1: col runs east, row north, and the ground is level 1. */
export interface Cube {
  col: number;
  row: number;
  level: number;
}

export const EDGES = ['N', 'E', 'S', 'W'] as const;
export type Edge = (typeof EDGES)[number];

/** Clockwise from north, so a heading's index times 45 is its bearing in degrees. */
export const HEADINGS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export type Heading = (typeof HEADINGS)[number];

export const OFFSET: Record<Heading, readonly [east: number, north: number]> = {
  N: [0, 1],
  NE: [1, 1],
  E: [1, 0],
  SE: [1, -1],
  S: [0, -1],
  SW: [-1, -1],
  W: [-1, 0],
  NW: [-1, 1],
};

export const OPPOSITE: Record<Edge, Edge> = { N: 'S', E: 'W', S: 'N', W: 'E' };

export const EDGE_NAMES: Record<Edge, string> = { N: 'north', E: 'east', S: 'south', W: 'west' };

export function runsEastWest(edge: Edge): boolean {
  return edge === 'N' || edge === 'S';
}

export function cubeAt(col: number, row: number, level: number): Cube {
  return { col, row, level };
}

export function sameStack(a: Cube, b: Cube): boolean {
  return a.col === b.col && a.row === b.row;
}

export function sameCube(a: Cube, b: Cube): boolean {
  return sameStack(a, b) && a.level === b.level;
}

export function cubeKey(cube: Cube): string {
  return `${cube.col},${cube.row},${cube.level}`;
}

export function neighbour(cube: Cube, heading: Heading): Cube {
  const [east, north] = OFFSET[heading];
  return { col: cube.col + east, row: cube.row + north, level: cube.level };
}

export function raised(cube: Cube, levels: number): Cube {
  return { col: cube.col, row: cube.row, level: cube.level + levels };
}

/** Diagonals and levels each count as one cube; walls are ignored. */
export function cubeDistance(a: Cube, b: Cube): number {
  return Math.max(Math.abs(a.col - b.col), Math.abs(a.row - b.row), Math.abs(a.level - b.level));
}

/** The middle of a cube's floor. */
export function floorCentre(cube: Cube): Point {
  return { x: (cube.col - 0.5) * CUBE, y: (cube.row - 0.5) * CUBE, z: (cube.level - 1) * CUBE };
}

export function cubeHolding(point: Point): Cube {
  const count = (inches: number): number => Math.floor(inches / CUBE) + 1;
  return { col: count(point.x), row: count(point.y), level: count(point.z) };
}

/** Whole degrees clockwise from north. Rounded, because browsers differ in the last bits of atan2. */
export function bearing(from: Spot, to: Spot): number {
  return (Math.round((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI) + 360) % 360;
}

export function headingOf(degrees: number): Heading {
  return HEADINGS[Math.round(degrees / 45) % 8] ?? 'N';
}

export function bearingOf(heading: Heading): number {
  return HEADINGS.indexOf(heading) * 45;
}

/** The nearest compass heading from one stack to another; none within a stack. */
export function headingBetween(from: Cube, to: Cube): Heading | undefined {
  return sameStack(from, to) ? undefined : headingOf(bearing(floorCentre(from), floorCentre(to)));
}

/** Stored positions are rounded to a hundredth of an inch, so that every browser agrees on them. */
export function roundInches(inches: number): number {
  return Math.round(inches * 100) / 100 + 0;
}

export function roundedPoint({ x, y, z }: Point): Point {
  return { x: roundInches(x), y: roundInches(y), z: roundInches(z) };
}

export function columnName(col: number): string {
  return (col > 26 ? columnName(Math.floor((col - 1) / 26)) : '') + String.fromCharCode(65 + ((col - 1) % 26));
}

/** As players say it: "C4", or "C4 level 2" above the ground. */
export function cubeName(cube: Cube): string {
  return `${columnName(cube.col)}${cube.row}${cube.level > 1 ? ` level ${cube.level}` : ''}`;
}
