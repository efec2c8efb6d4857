import { clamp } from 'es-toolkit';
import { baseRadius, outerRadius, type Shape } from '../../geometry/body';
import { boundsFootprint, type Footprint, reachAlong, solidFootprint, TOLERANCE } from '../../geometry/footprint';
import { CUBE, EDGES, neighbour, OPPOSITE } from '../../geometry/grid';
import { derivedFrom, entryOf } from '../../memo';
import { sideOf } from '../../terrain/floors';
import type { Prop } from '../../terrain/format';
import { FLOOR_THICKNESS, PROP_TIERS } from '../../terrain/pieces';
import { solidGridOf } from '../../terrain/solid-grid';
import { isProp, type Solid } from '../../terrain/solids';
import type { Terrain } from '../../terrain/terrain';
import { isRamp, type Rect, surface, type Tile, type Tiles, tilesOf } from '../../terrain/tiles';
import type { Gait } from '../gait';

/** Something in a mover's way, seen from above. */
export interface Hurdle extends Footprint {
  /** How far the mover's centre must keep from the outline. */
  pad: number;
  /** For crossing it; infinite if it cannot be crossed. */
  surcharge: number;
  bottom: number;
  top: number;
  kind: 'terrain' | 'body' | 'keep-out';
  id: string | undefined;
}

export const NEVER = Number.POSITIVE_INFINITY;

/** Every hurdle is made here, field by field, so that the hot loops meet one layout. */
export function hurdleOf(print: Footprint, rest: Omit<Hurdle, keyof Footprint>): Hurdle {
  const { x, y, radius, halfWidth, halfLength, sin, cos } = print;
  const { pad, surcharge, bottom, top, kind, id } = rest;
  return { x, y, radius, halfWidth, halfLength, sin, cos, pad, surcharge, bottom, top, kind, id };
}

export function extentOf(print: Footprint): Rect {
  const [east, north] = [reachAlong(print, 1, 0), reachAlong(print, 0, 1)];
  return { west: print.x - east, east: print.x + east, south: print.y - north, north: print.y + north };
}

/** A ramp meets the wall under its head a little below that wall's top, and must not be stopped by it. */
const HEAD_LIP = 0.2;

/** Whether a mover of this height, with its centre on a tile, is at the hurdle's height where they could meet. */
function inTheWay(hurdle: Hurdle, extent: Rect, tile: Tile, height: number): boolean {
  if (!isRamp(tile)) return hurdle.top > tile.z + TOLERANCE && hurdle.bottom < tile.z + height - TOLERANCE;
  const [one, other] = [surface(tile, extent.west, extent.south), surface(tile, extent.east, extent.north)];
  return hurdle.top > Math.min(one, other) + HEAD_LIP && hurdle.bottom < Math.max(one, other) + height - TOLERANCE;
}

/** Whether a mover with its centre on a tile could touch a hurdle. */
export function hinders(hurdle: Hurdle, tile: Tile, height: number): boolean {
  const extent = extentOf(hurdle);
  const [west, south] = [(tile.cube.col - 1) * CUBE, (tile.cube.row - 1) * CUBE];
  const { pad, bottom, top } = hurdle;
  const isNear =
    extent.east + pad >= west &&
    extent.west - pad < west + CUBE &&
    extent.north + pad >= south &&
    extent.south - pad < south + CUBE;
  return isNear && tile.z < top && tile.z + 2 * CUBE > bottom && inTheWay(hurdle, extent, tile, height);
}

/** The tiles from which a mover could come within `margin` of a hurdle. */
function tilesHindered(tiles: Tiles, hurdle: Hurdle, margin: number, height: number): Tile[] {
  const extent = extentOf(hurdle);
  const found: Tile[] = [];
  const own = Math.floor(hurdle.bottom / CUBE);
  for (let storey = own - 1; storey * CUBE < hurdle.top; storey++)
    for (const tile of tiles.near(extent, margin, storey)) if (inTheWay(hurdle, extent, tile, height)) found.push(tile);
  return found;
}

function surchargeOf(solid: Solid, gait: Gait): number | undefined {
  if (solid.piece === 'floor' || solid.piece === 'walkway' || solid.piece === 'ramp') return undefined;
  if (gait.phase) return 0;
  const z = (solid.cube.level - 1) * CUBE;
  if (solid.piece === 'window' && gait.window !== undefined) {
    // Whoever may use a window ducks under its lintel.
    if (solid.min.z > z) return undefined;
    if (solid.max.z < z + CUBE) return gait.window;
  }
  if (!gait.vault || (solid.piece !== 'low-wall' && !isProp(solid))) return NEVER;
  const tiers = isProp(solid) ? PROP_TIERS[solid.piece as Prop['kind']] : [{ top: solid.max.z - z }];
  const height = Math.max(...tiers.map(({ top }) => top));
  if (height > gait.vault.upTo + TOLERANCE) return NEVER;
  return gait.vault.cost === 'height' ? height : gait.vault.cost;
}

/** A ramp is entered by its foot and left by its head: its sides and back are fences with no thickness. */
function fencesOf(terrain: Terrain, tile: Tile): Footprint[] {
  const { ramp } = terrain.cell(tile.cube);
  if (!ramp) return [];
  return EDGES.filter(
    (edge) => edge === ramp || (edge !== OPPOSITE[ramp] && terrain.cell(neighbour(tile.cube, edge)).ramp !== ramp),
  ).map((edge) => {
    const { west, east, south, north } = sideOf(tile, edge);
    return boundsFootprint({ min: { x: west, y: south, z: 0 }, max: { x: east, y: north, z: 0 } });
  });
}

/** The fixed hurdles of a battlefield for one size of mover. */
export interface HurdleMap {
  all: readonly Hurdle[];
  /** By `Tile.index`: those that a mover could touch with its centre on that tile. */
  byTile: readonly (readonly Hurdle[])[];
}

/** No body meets a ceiling, so that only walls, props and lintels can stop a tall one. */
export function clearHeight(shape: Shape): number {
  return clamp(shape.height, 0, CUBE - FLOOR_THICKNESS);
}

function mapHurdles(terrain: Terrain, shape: Shape, gait: Gait): HurdleMap {
  const tiles = tilesOf(terrain);
  const pad = baseRadius(shape);
  const fixed = (print: Footprint, surcharge: number, bottom: number, top: number): Hurdle =>
    hurdleOf(print, { pad, surcharge, bottom, top, kind: 'terrain', id: undefined });
  const all = [
    ...solidGridOf(terrain).solids.flatMap((solid) => {
      const surcharge = surchargeOf(solid, gait);
      return surcharge === undefined ? [] : [fixed(solidFootprint(solid), surcharge, solid.min.z, solid.max.z)];
    }),
    ...tiles.ramps.flatMap((tile) =>
      fencesOf(terrain, tile).map((print) => fixed(print, NEVER, tile.z, tile.z + CUBE)),
    ),
  ];
  const byTile = tiles.all.map((): Hurdle[] => []);
  for (const hurdle of all)
    for (const tile of tilesHindered(tiles, hurdle, outerRadius(shape), clearHeight(shape)))
      byTile[tile.index]?.push(hurdle);
  return { all, byTile };
}

const mapsOf = derivedFrom((_: Terrain) => new Map<string, HurdleMap>());

export function hurdleMapOf(terrain: Terrain, shape: Shape, gait: Gait): HurdleMap {
  const { vault, phase } = gait;
  const key = [
    baseRadius(shape),
    outerRadius(shape),
    shape.height,
    vault?.upTo,
    vault?.cost,
    gait.window,
    phase,
  ].join();
  return entryOf(mapsOf(terrain), key, () => mapHurdles(terrain, shape, gait));
}
