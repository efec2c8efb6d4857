import { CUBE, type Cube, cubeAt, EDGES, neighbour, raised } from '../../../battlefield/geometry/grid';
import type { Floor, Surface } from '../../../battlefield/terrain/format';
import { FLOOR_THICKNESS } from '../../../battlefield/terrain/pieces';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { around, at, box, finished, lathe, type Part } from '../../modelling';
import { inCube, strip, towards } from '../blocks';
import { framingOf } from '../ground/cover';
import { FRAME, HAZARD, MORTAR, SCHEMES, SEAM, STEEL } from '../palette';
import { type RandomBetween, spread, times, varied } from '../random';

/** Under a whole roof, with walls on two sides or more. */
export function isIndoors(terrain: Terrain, cube: Cube): boolean {
  const walls = Object.values(terrain.cell(cube).barriers).filter(({ kind }) => kind !== 'low-wall');
  return walls.length >= 2 && terrain.hasFullFloor(raised(cube, 1));
}

const TILES: Record<Surface, { colour: string; along: number; across: number; joint: number }> = {
  plates: { colour: '#b9b4a8', along: 1.5, across: 1.5, joint: 0.05 },
  planks: { colour: '#b08d5e', along: 0.375, across: CUBE, joint: 0.04 },
  grating: { colour: '#8f9aa3', along: 0.25, across: 0.75, joint: 0.07 },
  treadplate: { colour: '#b3ab9a', along: 1, across: 1.5, joint: 0.05 },
  tiles: { colour: '#c3c8c9', along: 1, across: 1, joint: 0.02 },
  flagstones: { colour: '#bdb6a4', along: 1, across: 0.75, joint: 0.035 },
};

/** A slab one cube long in x and `width` in z, centred on the origin, with its top at zero. */
export function deck(surface: Surface, width: number, random: RandomBetween): Part {
  const { colour, along, across, joint } = TILES[surface];
  const rows = Math.max(1, Math.round(width / across));
  const tile = box([along - joint, 0.06, width / rows - joint], colour, { chamfer: 0 });
  return [
    strip(
      [0, -0.02 - FLOOR_THICKNESS / 2, 0],
      [CUBE, FLOOR_THICKNESS, width],
      surface === 'flagstones' ? MORTAR : SEAM,
    ),
    times(CUBE / along, (column) =>
      times(rows, (row) =>
        finished(
          { tone: random(surface === 'plates' || surface === 'tiles' ? 0.9 : 0.78, 1.06), isRelief: true },
          at([(column + 0.5) * along - CUBE / 2, -0.03, ((row + 0.5) / rows - 0.5) * width], tile),
        ),
      ),
    ),
  ];
}

// Models stand on these, so they lie flush with the roof.
const FITTINGS = {
  solar: (random: RandomBetween): Part => [
    strip([0, 0.005, 0], [2.1, 0.03, 1.5], STEEL),
    spread(4, -0.765, 0.765).map((x) =>
      spread(3, -0.48, 0.48).map((z) => varied(random, strip([x, 0.015, z], [0.47, 0.04, 0.44], '#3f5f7c'))),
    ),
  ],
  fan: (): Part => {
    const disc = (radius: number, top: number, colour: string): Part =>
      lathe(
        [
          [radius, 0],
          [radius, top],
        ],
        colour,
        12,
      );
    return at(
      [0.6, 0, -0.6],
      strip([0, 0, 0], [1.1, 0.04, 1.1], '#d5d2c8'),
      disc(0.46, 0.028, SEAM),
      around(5, strip([0.25, 0.025, 0.04], [0.32, 0.02, 0.14], STEEL)),
      disc(0.11, 0.042, HAZARD),
    );
  },
  skylight: (random: RandomBetween): Part => [
    strip([0.4, 0.005, 0.5], [1.5, 0.03, 1.1], FRAME),
    spread(3, -0.06, 0.86).map((x) => varied(random, strip([x, 0.015, 0.5], [0.38, 0.04, 0.9], '#9cc3cc'))),
  ],
};

/** A whole upper floor, with a girder along each side that ends in the air. */
export function fullFloor(terrain: Terrain, floor: Exclude<Floor, { kind: 'partial' }>, random: RandomBetween): Part {
  const cube = cubeAt(...floor.at);
  const surface = floor.surface ?? 'plates';
  const girder = surface === 'flagstones' ? SCHEMES.stone.frame : framingOf(terrain.battlefield);
  const bare = EDGES.filter(
    (edge) => !terrain.hasFullFloor(neighbour(cube, edge)) && !terrain.cell(raised(cube, -1)).barriers[edge],
  );
  return inCube(
    cube,
    deck(surface, CUBE, random),
    bare.map((edge) => towards(edge, at([0, -0.09, CUBE / 2 - 0.06], box([CUBE + 0.06, 0.22, 0.24], girder)))),
    floor.dressing && finished({ wash: 1, isRelief: true }, FITTINGS[floor.dressing](random)),
  );
}
