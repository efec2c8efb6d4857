import { CUBE, type Cube, cubeAt, EDGES, neighbour } from '../../../battlefield/geometry/grid';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { at, finished, limb, type Part } from '../../modelling';
import { inCube, strip, towards } from '../blocks';
import { PLINTH_HEIGHT } from '../ground/plinth';
import { HAZARD, SEAM } from '../palette';
import { type RandomBetween, spread } from '../random';

const HALF = CUBE / 2;
const DEPTH = PLINTH_HEIGHT - 0.04;

export function isPit(terrain: Terrain, cube: Cube): boolean {
  return terrain.cell(cube).floor?.kind === 'pitfall' && !terrain.hasFloor(cube);
}

/** One side of a shaft, fading to black so that it seems deeper than the plinth, under a striped kerb. */
function side(random: RandomBetween): Part {
  const stub = (x: number): Part =>
    limb(
      [x, -0.12, HALF],
      [x + random(-0.1, 0.1), -random(0.15, 0.4), HALF - random(0.2, 0.5)],
      { radius: 0.035, sides: 4 },
      '#9a8272',
    );
  return [
    finished(
      { wash: 0 },
      strip([0, -DEPTH / 2 - 0.01, HALF], [CUBE, DEPTH, 0.06], '#77726a'),
      spread(5, -1.2, 1.2).map((x) => strip([x, -DEPTH / 2 - 0.01, HALF - 0.04], [0.12, DEPTH, 0.12], '#4b4f58')),
    ),
    spread(4, -1, 1).map((x) => stub(x + random(-0.2, 0.2))),
    finished(
      { wash: 1 },
      spread(10, -1.35, 1.35).map((x, index) =>
        strip([x, 0, HALF + 0.04], [0.3, 0.05, 0.24], index % 2 ? SEAM : HAZARD),
      ),
    ),
  ];
}

/** The shafts under the holes in the table top. */
export function pits(terrain: Terrain, random: RandomBetween): Part {
  return terrain.battlefield.floors
    .map((floor) => cubeAt(...floor.at))
    .filter((cube) => cube.level === 1 && isPit(terrain, cube))
    .map((cube) =>
      inCube(
        cube,
        strip([0, -DEPTH, 0], [CUBE, 0.02, CUBE], '#000000'),
        // Kerbs overlap at the corners, and would flicker if they were level.
        EDGES.map(
          (edge, index) =>
            !isPit(terrain, neighbour(cube, edge)) && at([0, (index % 2) * 0.006, 0], towards(edge, side(random))),
        ),
      ),
    );
}
