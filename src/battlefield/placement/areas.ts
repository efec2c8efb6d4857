// Parts of the table of any shape, such as a deployment zone.
import { CUBE, type Cube, cubeHolding, floorCentre, type Point } from '../geometry/grid';
import type { Terrain } from '../terrain/terrain';
import { type Rect, within } from '../terrain/tiles';

/** A rectangle of one level, or without one of them all. */
export interface AreaPart extends Rect {
  level?: number;
}

/** A rectangle, or with `parts` the bounds of some other shape. */
export interface TableArea extends Rect {
  parts?: readonly AreaPart[];
}

export function areaOfParts(parts: readonly AreaPart[]): TableArea {
  const [only, another] = parts;
  if (!only) return { west: 0, east: 0, south: 0, north: 0, parts };
  if (!another && only.level === undefined) return only;
  const all = (side: keyof Rect): number[] => parts.map((part) => part[side]);
  const [west, south] = [Math.min(...all('west')), Math.min(...all('south'))];
  return { west, east: Math.max(...all('east')), south, north: Math.max(...all('north')), parts };
}

export function partsOf(area: TableArea): readonly AreaPart[] {
  return area.parts ?? [area];
}

/** Neighbours in a row become one part. */
export function partsOfCubes(cubes: readonly Cube[]): AreaPart[] {
  const parts: AreaPart[] = [];
  for (const { col, row, level } of cubes.toSorted((a, b) => a.level - b.level || a.row - b.row || a.col - b.col)) {
    const part = { west: (col - 1) * CUBE, east: col * CUBE, south: (row - 1) * CUBE, north: row * CUBE, level };
    const last = parts.at(-1);
    if (last?.level === level && last.south === part.south && last.east >= part.west) last.east = part.east;
    else parts.push(part);
  }
  return parts;
}

export function areaHolds(area: TableArea, at: Point): boolean {
  if (!within(area, at.x, at.y)) return false;
  const { level } = cubeHolding(at);
  return area.parts?.some((part) => (part.level ?? level) === level && within(part, at.x, at.y)) ?? true;
}

/** The floors whose middles lie in it. */
export function floorsIn(terrain: Terrain, area: TableArea): Cube[] {
  return terrain.floored.filter((cube) => areaHolds(area, floorCentre(cube)));
}

/** The middle of its bounds, on the ground. */
export function centreOf({ west, east, south, north }: Rect): Point {
  return { x: (west + east) / 2, y: (south + north) / 2, z: 0 };
}
