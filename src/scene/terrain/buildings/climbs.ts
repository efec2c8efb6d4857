import { CUBE, cubeAt, neighbour, raised } from '../../../battlefield/geometry/grid';
import type { Battlefield } from '../../../battlefield/terrain/format';
import { LADDER_SHIFT } from '../../../battlefield/terrain/pieces';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { at, extrude, finished, type Part, pair, place } from '../../modelling';
import { block, inCube, lit, onEdge, strip, towards } from '../blocks';
import { isCountry } from '../ground/cover';
import { FRAME, HAZARD, SCHEMES, SEAM, TIMBER } from '../palette';
import { type RandomBetween, spread, times, varied } from '../random';

const HALF = CUBE / 2;
const SLOPE = CUBE * Math.SQRT2;

/** Stands to one side of its edge, clear of any door or window. */
export function ladder(terrain: Terrain, piece: Battlefield['ladders'][number]): Part {
  const cube = cubeAt(...piece.at);
  const colour = isCountry(terrain.battlefield) ? '#c49a58' : HAZARD;
  const height = CUBE + 0.7;
  const hatch = terrain.hasFloor(raised(cube, 1));
  return onEdge(
    piece,
    at(
      [LADDER_SHIFT, 0, -0.3],
      finished(
        { wash: 0.85 },
        pair(strip([0.29, height / 2, 0], [0.07, height, 0.08], colour)),
        spread(9, 0.3, 3.02).map((y) => strip([0, y, 0], [0.58, 0.055, 0.055], colour)),
        !hatch && pair(strip([0.29, height - 0.03, 0.17], [0.07, 0.07, 0.34], colour)),
      ),
    ),
  );
}

/** The driving surface, lying along z with its top at zero. */
function steelRoadway(random: RandomBetween): Part {
  const blocks = 10;
  return [
    spread(4, -SLOPE * 0.375, SLOPE * 0.375).map((z) =>
      varied(random, strip([0, -0.02, z], [CUBE - 0.5, 0.06, SLOPE / 4 - 0.04], '#c3c6c6')),
    ),
    spread(12, -SLOPE * 0.46, SLOPE * 0.46).map((z) => strip([0, 0.02, z], [CUBE - 0.9, 0.04, 0.07], '#949ba3')),
    pair(
      times(blocks, (index) =>
        strip(
          [HALF - 0.13, 0, ((index + 0.5) / blocks - 0.5) * (SLOPE - 0.14)],
          [0.28, 0.16, (SLOPE - 0.14) / blocks],
          index % 2 ? SEAM : HAZARD,
        ),
      ),
    ),
  ];
}

function tiledRoadway(): Part {
  const { wall, band, accent } = SCHEMES.pearl;
  return [
    strip([0, -0.02, 0], [CUBE - 0.4, 0.06, SLOPE - 0.05], band),
    spread(12, -SLOPE * 0.45, SLOPE * 0.45).map((z) => strip([0, 0.02, z], [CUBE - 0.6, 0.04, 0.24], '#c3c8c9')),
    pair(
      block([HALF - 0.12, -0.02, 0], [0.3, 0.2, SLOPE - 0.14], wall),
      lit(strip([HALF - 0.12, 0.08, 0], [0.06, 0.02, SLOPE - 0.5], accent)),
    ),
  ];
}

function stoneRoadway(random: RandomBetween): Part {
  const { wall, frame } = SCHEMES.stone;
  return [
    spread(8, (-SLOPE * 7) / 16, (SLOPE * 7) / 16).map((z) => [
      spread(4, -0.93, 0.93).map((x) => varied(random, strip([x, -0.01, z], [0.59, 0.06, SLOPE / 8 - 0.04], wall))),
      pair(varied(random, block([HALF - 0.12, -0.02, z * 0.97], [0.3, 0.22, SLOPE / 8 - 0.02], frame))),
    ]),
    pair(strip([0.62, 0.03, 0], [0.3, 0.04, SLOPE - 0.1], TIMBER)),
  ];
}

/** Relief on a wedge's side, which rises towards +z. */
function stoneFlank(random: RandomBetween): Part {
  const { wall, band } = SCHEMES.stone;
  return times(5, (course) => {
    const start = -HALF + (course + 1) * 0.5;
    const count = Math.ceil((HALF - start) / 0.85);
    const length = (HALF - start) / count;
    const stone = (index: number): Part =>
      block(
        [HALF - 0.06, course * 0.5 + 0.25, start + (index + 0.5) * length],
        [0.2, 0.49, length - 0.02],
        course ? wall : band,
      );
    return times(count, (index) => varied(random, stone(index)));
  });
}

function steelFlank(): Part {
  return [
    block([HALF - 0.04, 0.13, 0.15], [0.18, 0.26, CUBE - 0.3], FRAME),
    [-0.4, 0.45, 1.3].map((z) => block([HALF - 0.04, (z + HALF - 0.15) / 2, z], [0.16, z + HALF - 0.15, 0.2], FRAME)),
  ];
}

/** Built of stone or tiled if the floor that it leads onto is, otherwise of steel. */
export function ramp(terrain: Terrain, piece: Battlefield['ramps'][number], random: RandomBetween): Part {
  const cube = cubeAt(...piece.at);
  const surface = terrain.cell(raised(neighbour(cube, piece.rises), 1)).floor?.surface;
  const stone = surface === 'flagstones';
  const wedge = extrude(
    [
      [-HALF, 0],
      [HALF, 0],
      [HALF, CUBE],
    ],
    CUBE,
    stone ? '#7d786c' : '#9aa0a6',
  );
  const roadway = stone ? stoneRoadway(random) : surface === 'tiles' ? tiledRoadway() : steelRoadway(random);
  return inCube(
    cube,
    towards(
      piece.rises,
      place({ turn: [0, -90, 0] }, wedge),
      place({ at: [0, HALF, 0], turn: [-45, 0, 0] }, finished({ wash: 0.92 }, roadway)),
      pair(stone ? stoneFlank(random) : steelFlank()),
    ),
  );
}
