import { clamp } from 'es-toolkit';
import type { Body } from '../geometry/body';
import { bodyFootprint, distanceTo, TOLERANCE } from '../geometry/footprint';
import { CUBE, type Cube, EDGES, type Edge, OFFSET, type Point, roundInches, type Spot } from '../geometry/grid';
import { WALL_THICKNESS } from './pieces';
import type { Terrain } from './terrain';
import { bears, isRamp, type Rect, surface, type Tile, tilesOf } from './tiles';

export interface Landing {
  at: Point;
  cube: Cube;
  pitfall: boolean;
}

export interface Drop {
  /** From the base's edge to the floor's; 0 if it overhangs. */
  gap: number;
  /** Just past the edge, clear of any wall beneath it. */
  over: Point;
  landing: Point;
  height: number;
  pitfall: boolean;
  /** A low wall lines the edge. */
  railed: boolean;
}

export function onTable(terrain: Terrain, { x, y }: Spot): boolean {
  return x >= 0 && y >= 0 && x < terrain.cols * CUBE && y < terrain.rows * CUBE;
}

/** The first floor, ramp or pitfall at or below a point. Off the table, that of the nearest stack. */
export function floorBeneath(terrain: Terrain, point: Point): Landing {
  const tiles = tilesOf(terrain);
  const x = clamp(point.x, 0, terrain.cols * CUBE - TOLERANCE);
  const y = clamp(point.y, 0, terrain.rows * CUBE - TOLERANCE);
  for (let storey = tiles.storeyOf(point); ; storey--) {
    const tile = tiles.at(x, y, storey);
    if (!tile) throw new Error(`No floor lies beneath ${point.x}, ${point.y}, ${point.z}.`);
    const borne = bears(tile, x, y);
    if (borne || tile.floor === 'pitfall' || storey === 0)
      return { at: { x: point.x, y: point.y, z: roundInches(surface(tile, x, y)) }, cube: tile.cube, pitfall: !borne };
  }
}

/** A ray starts at least this far above the floor, which would otherwise stop one that skims it. */
const LIFT = 0.05;

export function aboveFloor(terrain: Terrain, point: Point): Point {
  const least = floorBeneath(terrain, point).at.z + LIFT;
  return point.z >= least ? point : { x: point.x, y: point.y, z: least };
}

export function topFloor(terrain: Terrain, { x, y }: Spot): Point {
  return floorBeneath(terrain, { x, y, z: terrain.levels * CUBE }).at;
}

export function underOpenSky(terrain: Terrain, point: Point): boolean {
  return topFloor(terrain, point).z <= floorBeneath(terrain, point).at.z;
}

/** One side of a rectangle, as a rectangle with no breadth. */
export function sideOf({ west, east, south, north }: Rect, edge: Edge): Rect {
  return {
    west: edge === 'E' ? east : west,
    east: edge === 'W' ? west : east,
    south: edge === 'N' ? north : south,
    north: edge === 'S' ? south : north,
  };
}

/** The edge of a floor may be open along only a part of its length, so it is looked at in pieces this long. */
const BRINK_STEP = 0.25;

function brinksOf(tile: Tile, edge: Edge, near: Spot): Spot[] {
  const side = sideOf(tile, edge);
  const inset = 0.01;
  const [east, north] = OFFSET[edge];
  const slide = (offset: number): Spot => ({
    x: east ? side.west : clamp(near.x + offset, side.west + inset, side.east - inset),
    y: north ? side.south : clamp(near.y + offset, side.south + inset, side.north - inset),
  });
  return [0, -1, 1, -2, 2, -3, 3, -4, 4].map((steps) => slide(steps * BRINK_STEP));
}

function dropOver(terrain: Terrain, tile: Tile, edge: Edge, brink: Spot): Omit<Drop, 'gap'> | undefined {
  const [east, north] = OFFSET[edge];
  const past = (inches: number): Point => ({ x: brink.x + east * inches, y: brink.y + north * inches, z: tile.z });
  const beyond = past(0.01);
  if (!onTable(terrain, beyond) || tilesOf(terrain).place(beyond.x, beyond.y, tile.cube.level - 1)) return undefined;
  const onCubeEdge = (east ? brink.x : brink.y) % CUBE === 0;
  const barrier = onCubeEdge ? terrain.cell(tile.cube).barriers[edge] : undefined;
  if (barrier && barrier.kind !== 'low-wall') return undefined;
  const { x, y } = past(WALL_THICKNESS);
  const over = { x: roundInches(x), y: roundInches(y), z: tile.z };
  const { at: landing, pitfall } = floorBeneath(terrain, over);
  const height = roundInches(tile.z - landing.z);
  // What is left is the head of a ramp.
  if (!pitfall && height <= 2 * WALL_THICKNESS) return undefined;
  return { over, landing, height, pitfall, railed: barrier !== undefined };
}

/** The nearest open edge or pitfall within a distance of a base. A wall, window or door closes an edge. */
export function nearestDrop(terrain: Terrain, body: Body, within: number): Drop | undefined {
  const tiles = tilesOf(terrain);
  const print = bodyFootprint(body);
  const { x, y } = body.at;
  const margin = within + print.radius + print.halfWidth + print.halfLength;
  let nearest: (Drop & { depth: number }) | undefined;
  for (const tile of tiles.near({ west: x, east: x, south: y, north: y }, margin, tiles.storeyOf(body.at))) {
    if (isRamp(tile) || tile.floor === 'none' || tile.floor === 'pitfall') continue;
    for (const edge of EDGES)
      for (const brink of brinksOf(tile, edge, body.at)) {
        const depth = distanceTo(print, brink);
        if (depth > within + TOLERANCE || (nearest && depth >= nearest.depth)) continue;
        const drop = dropOver(terrain, tile, edge, brink);
        if (drop) nearest = { ...drop, gap: Math.max(0, depth), depth };
      }
  }
  if (!nearest) return undefined;
  const { depth: _, ...drop } = nearest;
  return drop;
}
