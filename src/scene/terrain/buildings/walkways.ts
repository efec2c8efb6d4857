import { CUBE, type Cube, cubeAt, neighbour, type Point, raised } from '../../../battlefield/geometry/grid';
import type { Floor } from '../../../battlefield/terrain/format';
import { cubeBounds, propFoot } from '../../../battlefield/terrain/pieces';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { toScene } from '../../axes';
import { at, limb, type Part, pair } from '../../modelling';
import { inCube, strip, towards } from '../blocks';
import { framingOf } from '../ground/cover';
import type { Lot } from '../lots';
import { FRAME, HAZARD, STEEL } from '../palette';
import { type RandomBetween, spread } from '../random';
import { deck } from './floors';
import { cornerKey, type Post } from './posts';

const RAIL_HEIGHT = 0.75;
const HALF = CUBE / 2;

function rail(z: number, colour: string): Part {
  return [
    spread(4, -HALF + 0.06, HALF - 0.06).map((x) => strip([x, RAIL_HEIGHT / 2, z], [0.06, RAIL_HEIGHT, 0.06], FRAME)),
    strip([0, RAIL_HEIGHT, z], [CUBE, 0.06, 0.07], colour),
    strip([0, RAIL_HEIGHT / 2, z], [CUBE, 0.035, 0.035], colour),
  ];
}

/** A partial floor. Its outer side has a rail only where it ends in the air. */
export function walkway(terrain: Terrain, floor: Extract<Floor, { kind: 'partial' }>, random: RandomBetween): Part {
  const cube = cubeAt(...floor.at);
  const { along, width, surface = 'planks' } = floor;
  const beyond = neighbour(cube, along);
  const open = !terrain.cell(cube).barriers[along] && !terrain.hasFullFloor(beyond);
  const colour = surface === 'grating' ? HAZARD : STEEL;
  const [inner, outer] = [HALF - width + 0.04, HALF - 0.04];
  return inCube(
    cube,
    towards(
      along,
      at([0, 0, HALF - width / 2], deck(surface, width, random)),
      [inner, outer].map((z) => strip([0, -0.09, z], [CUBE, 0.21, 0.1], FRAME)),
      pair(limb([HALF - 0.05, -0.9, outer], [HALF - 0.05, -0.12, inner + 0.2], 0.04, FRAME)),
      rail(inner, colour),
      open && rail(outer, colour),
    ),
  );
}

function bearingCorners(terrain: Terrain, cube: Cube): Point[] {
  const { floor } = terrain.cell(cube);
  const { min, max } = cubeBounds([cube.col, cube.row, cube.level - 1]);
  const along = floor?.kind === 'partial' ? floor.along : undefined;
  const xs = [along !== 'E' && min.x, along !== 'W' && max.x].filter((x) => x !== false);
  const ys = [along !== 'N' && min.y, along !== 'S' && max.y].filter((y) => y !== false);
  return xs.flatMap((x) => ys.map((y) => ({ x, y, z: min.z })));
}

/** Thin legs under the corners of a level's floors where no wall or pillar carries them. */
export function legs({ terrain, floored, nearby }: Lot, level: number, posts: ReadonlyMap<string, Post>): Part {
  const colour = framingOf(terrain.battlefield);
  const pillars = nearby.props.filter(({ kind }) => kind === 'pillar').map(propFoot);
  const carried = (foot: Point): boolean =>
    posts.get(cornerKey(foot))?.height === CUBE ||
    pillars.some(({ x, y, z }) => z === foot.z && Math.hypot(x - foot.x, y - foot.y) < 1);
  const feet = floored
    .filter((cube) => cube.level === level && terrain.hasFloor(raised(cube, -1)))
    .flatMap((cube) => bearingCorners(terrain, cube))
    .filter((foot) => !carried(foot));
  return [...new Map(feet.map((foot) => [cornerKey(foot), foot])).values()].map((foot) =>
    at(
      toScene(foot),
      strip([0, HALF - 0.02, 0], [0.14, CUBE, 0.14], colour),
      strip([0, 0.04, 0], [0.36, 0.08, 0.36], colour),
    ),
  );
}
