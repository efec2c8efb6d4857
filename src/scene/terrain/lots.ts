// Scenery is built in square lots, so that a stroke of the editor or a wrecked wall rebuilds only its own.
import type { Battlefield } from '../../battlefield/format';
import type { Cube } from '../../battlefield/grid';
import { listSolids, type Solid, standingBarriers } from '../../battlefield/solids';
import type { Terrain } from '../../battlefield/terrain';
import { times } from './chance';
import { groundOf } from './ground-cover';

const CUBES_ACROSS = 8;

type Pieces = Pick<Battlefield, 'floors' | 'ramps' | 'barriers' | 'ladders' | 'props' | 'areas'>;

export interface Lot {
  terrain: Terrain;
  /** Its south-west stack. */
  corner: string;
  holds(cube: Cube): boolean;
  floored: readonly Cube[];
  solids: readonly Solid[];
  /** The pieces on it and within a cube of it: no piece's look depends on one farther off. */
  nearby: Pieces;
  /** The same for as long as it would be built the same. */
  looks: string;
}

function lotAt(terrain: Terrain, west: number, south: number, whole: Pieces & { solids: Solid[] }): Lot {
  const [east, north] = [west + CUBES_ACROSS - 1, south + CUBES_ACROSS - 1];
  const holds = ({ col, row }: Cube): boolean => col >= west && col <= east && row >= south && row <= north;
  const isNear = ({ at }: { at: [number, number, number] }): boolean =>
    at[0] >= west - 1 && at[0] <= east + 1 && at[1] >= south - 1 && at[1] <= north + 1;
  const nearby = {
    floors: whole.floors.filter(isNear),
    ramps: whole.ramps.filter(isNear),
    barriers: whole.barriers.filter(isNear),
    ladders: whole.ladders.filter(isNear),
    props: whole.props.filter(isNear),
    areas: whole.areas.filter(isNear),
  };
  const { base, patches } = groundOf(terrain.battlefield);
  const painted = patches.filter(
    ({ from, to }) =>
      Math.max(from[0], to[0]) >= west &&
      Math.min(from[0], to[0]) <= east &&
      Math.max(from[1], to[1]) >= south &&
      Math.min(from[1], to[1]) <= north,
  );
  return {
    terrain,
    corner: `${west},${south}`,
    holds,
    floored: terrain.floored.filter(holds),
    solids: whole.solids.filter(({ cube }) => holds(cube)),
    nearby,
    looks: JSON.stringify([terrain.battlefield.size, base, painted, nearby]),
  };
}

export function lotsOf(terrain: Terrain): Lot[] {
  const whole = { ...terrain.battlefield, barriers: standingBarriers(terrain), solids: listSolids(terrain) };
  const starts = (cubes: number): number[] => times(Math.ceil(cubes / CUBES_ACROSS), (step) => step * CUBES_ACROSS + 1);
  return starts(terrain.rows).flatMap((south) =>
    starts(terrain.cols).map((west) => lotAt(terrain, west, south, whole)),
  );
}
