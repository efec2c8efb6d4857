// Scenery is built in square lots, so that a stroke of the editor or a wrecked wall rebuilds only its own.

import { CUBE, type Cube, cubeAt, type Spot } from '../../battlefield/geometry/grid';
import type { Battlefield, Floor } from '../../battlefield/terrain/format';
import { listSolids, type Solid, standingBarriers } from '../../battlefield/terrain/solids';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { groundOf, isLittered } from './ground/cover';
import { times } from './random';

const CUBES_ACROSS = 8;
export const LOT_INCHES = CUBES_ACROSS * CUBE;

type LotPieces = Pick<Battlefield, 'floors' | 'ramps' | 'barriers' | 'ladders' | 'props' | 'areas'>;

export interface Lot {
  terrain: Terrain;
  middle: Spot;
  holds(cube: Cube): boolean;
  floored: readonly Cube[];
  solids: readonly Solid[];
  /** The pieces on it and within a cube of it: no piece's look depends on one farther off. */
  nearby: LotPieces;
  /** The same for as long as it would be built the same. */
  looks: string;
}

/** Counted from 0 at the table's west or south edge. */
export function lotLine(colOrRow: number): number {
  return Math.floor((colOrRow - 1) / CUBES_ACROSS);
}

/** Sorts things into the lots that they are on, or within `margin` cubes of. */
function byLot<T>(things: readonly T[], cubeOf: (thing: T) => Cube, margin = 0): (east: number, north: number) => T[] {
  const lots: T[][][] = [];
  for (const thing of things) {
    const { col, row } = cubeOf(thing);
    for (let east = Math.max(0, lotLine(col - margin)); east <= lotLine(col + margin); east++)
      for (let north = Math.max(0, lotLine(row - margin)); north <= lotLine(row + margin); north++) {
        const column = lots[east] ?? [];
        const held = column[north] ?? [];
        held.push(thing);
        column[north] = held;
        lots[east] = column;
      }
  }
  return (east, north) => lots[east]?.[north] ?? [];
}

function nearbyPieces(terrain: Terrain): (east: number, north: number) => LotPieces {
  const near = <T extends Pick<Floor, 'at'>>(pieces: T[]): ((east: number, north: number) => T[]) =>
    byLot(pieces, ({ at }) => cubeAt(...at), 1);
  const { battlefield } = terrain;
  const [floors, ramps, barriers] = [
    near(battlefield.floors),
    near(battlefield.ramps),
    near(standingBarriers(terrain)),
  ];
  const [ladders, props, areas] = [near(battlefield.ladders), near(battlefield.props), near(battlefield.areas)];
  return (...lot) => ({
    floors: floors(...lot),
    ramps: ramps(...lot),
    barriers: barriers(...lot),
    ladders: ladders(...lot),
    props: props(...lot),
    areas: areas(...lot),
  });
}

export function lotsOf(terrain: Terrain): Lot[] {
  const { base, patches } = groundOf(terrain.battlefield);
  const floored = byLot(terrain.floored, (cube) => cube);
  const solids = byLot(listSolids(terrain), ({ cube }) => cube);
  const piecesNear = nearbyPieces(terrain);
  const lotAt = (east: number, north: number): Lot => {
    const spans = (line: number, from: number, to: number): boolean =>
      (lotLine(from) - line) * (lotLine(to) - line) <= 0;
    const painted = patches.filter(({ from, to }) => spans(east, from[0], to[0]) && spans(north, from[1], to[1]));
    const nearby = piecesNear(east, north);
    return {
      terrain,
      middle: { x: (east + 0.5) * LOT_INCHES, y: (north + 0.5) * LOT_INCHES },
      holds: ({ col, row }) => lotLine(col) === east && lotLine(row) === north,
      floored: floored(east, north),
      solids: solids(east, north),
      nearby,
      looks: JSON.stringify([terrain.battlefield.size, base, isLittered(terrain) && painted, nearby]),
    };
  };
  return times(lotLine(terrain.rows) + 1, (north) =>
    times(lotLine(terrain.cols) + 1, (east) => lotAt(east, north)),
  ).flat();
}
