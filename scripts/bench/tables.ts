// The two tables that are measured on, both made from the densest one that is shipped.
import glassDistrict from '../../assets/battlefields/glass-district.json' with { type: 'json' };
import { type At, filtered, joined, type Layout, laidOut, layoutOf } from '../../src/battlefield/editing/layout';
import { placed } from '../../src/battlefield/editing/turning';
import { cubeAt, type Edge, neighbour } from '../../src/battlefield/geometry/grid';
import {
  type Battlefield,
  battlefieldSchema,
  MAX_CUBES_ACROSS,
  MAX_LEVELS,
} from '../../src/battlefield/terrain/format';
import { terrainOf } from '../../src/battlefield/terrain/terrain';

const DISTRICT = battlefieldSchema.parse(glassDistrict);
const [ACROSS, , ROOF] = DISTRICT.size;

function shifted(layout: Layout, col: number, row: number, lift: number): Layout {
  return placed(layout, { east: 'E', north: 'N', corner: [col, row], lift });
}

/** The district with each tower's top storey repeated, until its roof is on this level. */
function withTowersUpTo(levels: number): Layout {
  const terrain = terrainOf(DISTRICT);
  const isOfTower = ({ at: [col, row], edge }: { at: At; edge?: Edge }): boolean => {
    const roof = cubeAt(col, row, ROOF);
    return terrain.hasFloor(roof) || (edge !== undefined && terrain.hasFloor(neighbour(roof, edge)));
  };
  const whole = layoutOf(DISTRICT);
  const pieces = { ...whole, objectives: [], patches: [] };
  const roofs = filtered(pieces, (all) => all.filter(({ at }) => at[2] === ROOF));
  const storey = filtered(pieces, (all) => all.filter((piece) => piece.at[2] === ROOF - 1 && isOfTower(piece)));
  return joined(
    filtered(whole, (all) => all.filter(({ at }) => at[2] < ROOF)),
    ...Array.from({ length: levels - ROOF }, (_, added) => shifted(storey, 1, 1, added + 1)),
    shifted(roofs, 1, 1, levels - ROOF),
  );
}

/** 16 by 16 cubes, with 4 levels. */
export function usualTable(): Battlefield {
  return laidOut({ ...DISTRICT, id: 'usual', size: [ACROSS, ACROSS, 4] }, withTowersUpTo(4));
}

/** Sixteen districts, with 8 levels. */
export function limitTable(): Battlefield {
  const district = withTowersUpTo(MAX_LEVELS);
  const corners = Array.from({ length: MAX_CUBES_ACROSS / ACROSS }, (_, step) => step * ACROSS + 1);
  const layout = joined(...corners.flatMap((row) => corners.map((col) => shifted(district, col, row, 0))));
  const middle = MAX_CUBES_ACROSS / 2;
  return laidOut(
    { ...DISTRICT, id: 'limit', size: [MAX_CUBES_ACROSS, MAX_CUBES_ACROSS, MAX_LEVELS] },
    { ...layout, objectives: [[middle, middle]] },
  );
}
