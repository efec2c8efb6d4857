import { type Cube, cubeAt, floorCentre } from '../../battlefield/geometry/grid';
import type { Barrier } from '../../battlefield/terrain/format';
import { edgeMiddle, propFoot } from '../../battlefield/terrain/pieces';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Part } from '../modelling';
import { onEdge } from './blocks';
import { ladder, ramp } from './buildings/climbs';
import { dressing } from './buildings/dressing';
import { fullFloor } from './buildings/floors';
import { lowWall } from './buildings/low-walls';
import { post, postsOf } from './buildings/posts';
import { legs, walkway } from './buildings/walkways';
import { wall } from './buildings/walls';
import { isLittered } from './ground/cover';
import type { Lot } from './lots';
import { area, groundLitter } from './props/areas';
import { prop } from './props/props';
import { type RandomBetween, randomAt } from './random';

function barrier(piece: Barrier, random: RandomBetween): Part {
  return onEdge(
    piece,
    piece.kind === 'low-wall' ? lowWall(piece, random) : wall(piece, random),
    dressing(piece, random),
  );
}

function flooring(terrain: Terrain, cube: Cube, random: RandomBetween): Part {
  if (cube.level === 1) return isLittered(terrain) && groundLitter(terrain, cube, random);
  const { floor, ramp } = terrain.cell(cube);
  if (!floor || ramp) return fullFloor(terrain, { at: [cube.col, cube.row, cube.level], kind: 'full' }, random);
  return floor.kind === 'partial' ? walkway(terrain, floor, random) : fullFloor(terrain, floor, random);
}

/** Everything that stands on a level of a lot, with the floors that it stands on and their legs. */
export function levelParts(lot: Lot, level: number): Part {
  const { terrain, floored, nearby } = lot;
  const here = ({ at }: Pick<Barrier, 'at'>): boolean => at[2] === level && lot.holds(cubeAt(...at));
  const chanceIn = (cube: Cube): RandomBetween => randomAt(floorCentre(cube));
  const posts = postsOf(nearby.barriers);
  return [
    floored.filter((cube) => cube.level === level).map((cube) => flooring(terrain, cube, chanceIn(cube))),
    legs(lot, level, posts),
    nearby.barriers.filter(here).map((piece) => barrier(piece, randomAt(edgeMiddle(piece)))),
    [...posts.values()].filter((piece) => here(piece.barrier)).map((piece) => post(piece, randomAt(piece.foot))),
    nearby.ramps.filter(here).map((piece) => ramp(terrain, piece, chanceIn(cubeAt(...piece.at)))),
    nearby.ladders.filter(here).map((piece) => ladder(terrain, piece)),
    nearby.props.filter(here).map((piece) => prop(piece, randomAt(propFoot(piece)))),
    nearby.areas.filter(here).map((piece) => area(terrain.battlefield, piece, chanceIn(cubeAt(...piece.at)))),
  ];
}
