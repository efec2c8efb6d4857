import { CUBE, type Cube, cubeAt } from '../../../battlefield/geometry/grid';
import type { Battlefield } from '../../../battlefield/terrain/format';
import { WOODS_HEIGHT } from '../../../battlefield/terrain/pieces';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { at, finished, icosphere, limb, type Part, place } from '../../modelling';
import { block, inCube, lit, strip } from '../blocks';
import { isIndoors } from '../buildings/floors';
import { groundAt, groundOf, WATER } from '../ground/cover';
import { BARK, LEAVES, SLUDGE } from '../palette';
import { type RandomBetween, times, varied } from '../random';
import { fir } from './country';

// Area terrain stops no ray and no base, so it is ankle high, or slender and kept to the corners.

function strewn(count: number, random: RandomBetween, make: () => Part): Part {
  return times(count, () =>
    varied(random, place({ at: [random(-1.3, 1.3), 0, random(-1.3, 1.3)], turn: [0, random(0, 360), 0] }, make())),
  );
}

function tuft(random: RandomBetween, height: number, colour: string): Part {
  return times(3, () =>
    limb(
      [0, 0, 0],
      [random(-0.13, 0.13), height * random(0.6, 1), random(-0.13, 0.13)],
      { radius: [0.035, 0], sides: 3 },
      colour,
    ),
  );
}

function shrub(random: RandomBetween): Part {
  return times(3, () =>
    at([random(-0.18, 0.18), 0.07, random(-0.18, 0.18)], varied(random, icosphere(random(0.18, 0.28), LEAVES))),
  );
}

function rubble(random: RandomBetween): Part {
  const brick = (): Part =>
    place(
      { turn: [random(-20, 20), 0, random(-20, 20)] },
      block([0, 0.05, 0], [random(0.25, 0.55), 0.17, random(0.18, 0.32)], random(0, 1) < 0.7 ? '#d3cab5' : '#8f9096'),
    );
  return [strewn(20, random, brick), strewn(16, random, () => icosphere(random(0.06, 0.14), '#a39c8c'))];
}

function sapling(random: RandomBetween): Part {
  const height = WOODS_HEIGHT * random(0.75, 0.95);
  const sprig = (index: number): Part => {
    const [angle, y] = [index * 2.4, height * (1 - index * 0.06)];
    const reach = index === 0 ? 0 : random(0.2, 0.42);
    const tip = [Math.cos(angle) * reach, y, Math.sin(angle) * reach] as const;
    return [
      limb([0, y - 0.4, 0], tip, { radius: 0.02, sides: 3 }, '#d8d2c0'),
      at(tip, varied(random, icosphere([0.27, 0.2, 0.27], index % 2 ? LEAVES : '#93b356'))),
    ];
  };
  return [limb([0, 0, 0], [0, height - 0.2, 0], [0.07, 0.03], '#d8d2c0'), times(8, sprig), shrub(random)];
}

function woods(random: RandomBetween): Part {
  return [
    [-1.1, 1.1].map((x) => [-1.1, 1.1].map((z) => at([x * random(0.8, 1), 0, z * random(0.8, 1)], sapling(random)))),
    strewn(8, random, () => tuft(random, 0.35, '#557d3a')),
  ];
}

function broadleaf(random: RandomBetween): Part {
  const height = WOODS_HEIGHT * random(0.85, 1);
  const colour = random(0, 1) < 0.25 ? '#a3a648' : LEAVES;
  const bough = (index: number): Part =>
    place(
      { turn: [0, index * 72, 0] },
      at([0.36, height - random(0.6, 1.05), 0], varied(random, icosphere(random(0.36, 0.46), colour))),
    );
  return [
    limb([0, 0, 0], [0, height - 0.6, 0], [0.1, 0.05], BARK),
    finished({ wash: 0.5 }, times(5, bough), at([0, height - 0.42, 0], icosphere(0.5, colour))),
  ];
}

function wildwood(random: RandomBetween): Part {
  const tree = (): Part => (random(0, 1) < 0.35 ? fir(WOODS_HEIGHT * random(0.8, 1), 0.5, random) : broadleaf(random));
  return [
    [-1, 1].map((x) => [-1, 1].map((z) => at([x * random(0.65, 1.15), 0, z * random(0.65, 1.15)], tree()))),
    strewn(2, random, () => shrub(random)),
    strewn(6, random, () => tuft(random, 0.35, '#557d3a')),
  ];
}

/** The pool itself is painted on the table. */
function bubbles(random: RandomBetween): Part {
  return place(
    { scale: [0.85, 1, 0.85] },
    strewn(9, random, () => lit(icosphere([0.13, 0.09, 0.13], SLUDGE))),
  );
}

function dangerous(random: RandomBetween): Part {
  const spike = (): Part => limb([0, 0, 0], [0.12, random(0.2, 0.35), 0], { radius: [0.06, 0], sides: 4 }, '#8a5a44');
  return strewn(26, random, spike);
}

export function area(battlefield: Battlefield, piece: Battlefield['areas'][number], random: RandomBetween): Part {
  const cube = cubeAt(...piece.at);
  // Water on the ground is painted on the table.
  const water = (): Part => cube.level > 1 && strip([0, 0.01, 0], [CUBE - 0.2, 0.02, CUBE - 0.2], WATER);
  const { base } = groundOf(battlefield);
  const looks = {
    rubble,
    water,
    woods: base === 'heath' ? wildwood : woods,
    dangerous: base === 'deck' && cube.level === 1 ? bubbles : dangerous,
  };
  return inCube(cube, looks[piece.kind](random));
}

/** Tufts and pebbles on an open ground cube. */
export function groundLitter(terrain: Terrain, cube: Cube, random: RandomBetween): Part {
  const { area, ramp } = terrain.cell(cube);
  if (ramp || isIndoors(terrain, cube)) return false;
  const cover = groundAt(terrain.battlefield, cube);
  const green = cover === 'grass' || cover === 'meadow' || cover === 'heath';
  // Heaths are wide, and crowded with models that litter would only obscure.
  const plenty = cover === 'heath' ? 0.3 : 1;
  const pebble = (): Part => icosphere([random(0.06, 0.14), 0.06, random(0.06, 0.12)], '#a9a08c');
  if (area === 'water')
    return (
      green &&
      inCube(
        cube,
        strewn(2, random, () => tuft(random, 0.45, '#8aa551')),
      )
    );
  const corner = (): number => (random(0, 1) < 0.5 ? -1.15 : 1.15);
  return inCube(
    cube,
    green &&
      finished(
        { wash: 0.6 },
        strewn(Math.round(5 * plenty), random, () => tuft(random, 0.28, '#9ab857')),
      ),
    green && random(0, 1) < 0.6 * plenty ** 2 && at([corner(), 0, corner()], shrub(random)),
    cover === 'sand' && strewn(1, random, () => tuft(random, 0.22, '#a9a562')),
    (green || cover === 'sand' || cover === 'track') && strewn(Math.floor(3 * plenty), random, pebble),
  );
}
