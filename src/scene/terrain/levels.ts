import { type Cube, cubeAt, floorCentre } from '../../battlefield/geometry/grid';
import type { Barrier } from '../../battlefield/terrain/format';
import { edgeMiddle, propFoot } from '../../battlefield/terrain/pieces';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Part } from '../kit';
import { area, groundLitter } from './areas';
import { onEdge } from './blocks';
import { type Chance, chanceAt } from './chance';
import { ladder, ramp } from './climbs';
import { dressing } from './dressing';
import { fullFloor } from './floors';
import { isLittered } from './ground-cover';
import type { Lot } from './lots';
import { lowWall } from './low-walls';
import { post, postsOf } from './posts';
import { prop } from './props';
import { legs, walkway } from './walkways';
import { wall } from './walls';

function barrier(piece: Barrier, chance: Chance): Part {
  return onEdge(
    piece,
    piece.kind === 'low-wall' ? lowWall(piece, chance) : wall(piece, chance),
    dressing(piece, chance),
  );
}

function flooring(terrain: Terrain, cube: Cube, chance: Chance): Part {
  if (cube.level === 1) return isLittered(terrain) && groundLitter(terrain, cube, chance);
  const { floor, ramp } = terrain.cell(cube);
  if (!floor || ramp) return fullFloor(terrain, { at: [cube.col, cube.row, cube.level], kind: 'full' }, chance);
  return floor.kind === 'partial' ? walkway(terrain, floor, chance) : fullFloor(terrain, floor, chance);
}

/** Everything that stands on a level of a lot, with the floors that it stands on and their legs. */
export function levelParts(lot: Lot, level: number): Part {
  const { terrain, floored, nearby } = lot;
  const here = ({ at }: Pick<Barrier, 'at'>): boolean => at[2] === level && lot.holds(cubeAt(...at));
  const chanceIn = (cube: Cube): Chance => chanceAt(floorCentre(cube));
  const posts = postsOf(nearby.barriers);
  return [
    floored.filter((cube) => cube.level === level).map((cube) => flooring(terrain, cube, chanceIn(cube))),
    legs(lot, level, posts),
    nearby.barriers.filter(here).map((piece) => barrier(piece, chanceAt(edgeMiddle(piece)))),
    [...posts.values()].filter((piece) => here(piece.barrier)).map((piece) => post(piece, chanceAt(piece.foot))),
    nearby.ramps.filter(here).map((piece) => ramp(terrain, piece, chanceIn(cubeAt(...piece.at)))),
    nearby.ladders.filter(here).map((piece) => ladder(terrain, piece)),
    nearby.props.filter(here).map((piece) => prop(piece, chanceAt(propFoot(piece)))),
    nearby.areas.filter(here).map((piece) => area(terrain.battlefield, piece, chanceIn(cubeAt(...piece.at)))),
  ];
}
