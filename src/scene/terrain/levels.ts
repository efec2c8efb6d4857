import type { Barrier } from '../../battlefield/format';
import type { Cube } from '../../battlefield/grid';
import { edgeMiddle, propFoot } from '../../battlefield/pieces';
import { standingBarriers } from '../../battlefield/solids';
import type { Terrain } from '../../battlefield/terrain';
import type { Part } from '../kit';
import { area, groundLitter } from './areas';
import { onEdge } from './blocks';
import { type Chance, chanceAt, seededChance } from './chance';
import { ladder, ramp } from './climbs';
import { dressing } from './dressing';
import { fullFloor } from './floors';
import { lowWall } from './low-walls';
import { post, postsOf } from './posts';
import { prop } from './props';
import { legs, walkway } from './walkways';
import { wall } from './walls';

/** Past this many cubes of ground, tufts and pebbles would cost more than the buildings. */
const MOST_LITTERED = 400;

function barrier(piece: Barrier, chance: Chance): Part {
  return onEdge(
    piece,
    piece.kind === 'low-wall' ? lowWall(piece, chance) : wall(piece, chance),
    dressing(piece, chance),
  );
}

function flooring(terrain: Terrain, cube: Cube, chance: Chance): Part {
  if (cube.level === 1) return terrain.cols * terrain.rows <= MOST_LITTERED && groundLitter(terrain, cube, chance);
  const { floor, ramp } = terrain.cell(cube);
  if (!floor || ramp) return fullFloor(terrain, { at: [cube.col, cube.row, cube.level], kind: 'full' }, chance);
  return floor.kind === 'partial' ? walkway(terrain, floor, chance) : fullFloor(terrain, floor, chance);
}

/** Everything that stands on a level, with the floors that it stands on and their legs. */
export function levelParts(terrain: Terrain, level: number): Part {
  const chance = seededChance(level);
  const here = ({ at }: Pick<Barrier, 'at'>): boolean => at[2] === level;
  const { ramps, ladders, props, areas } = terrain.battlefield;
  const barriers = standingBarriers(terrain);
  const posts = postsOf(barriers);
  return [
    terrain.floored.filter((cube) => cube.level === level).map((cube) => flooring(terrain, cube, chance)),
    legs(terrain, level, posts),
    barriers.filter(here).map((piece) => barrier(piece, chanceAt(edgeMiddle(piece)))),
    [...posts.values()].filter((piece) => here(piece.barrier)).map((piece) => post(piece, chanceAt(piece.foot))),
    ramps.filter(here).map((piece) => ramp(terrain, piece, chance)),
    ladders.filter(here).map((piece) => ladder(terrain, piece)),
    props.filter(here).map((piece) => prop(piece, chanceAt(propFoot(piece)))),
    areas.filter(here).map((piece) => area(terrain.battlefield, piece, chance)),
  ];
}
