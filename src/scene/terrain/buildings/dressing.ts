import { CUBE } from '../../../battlefield/geometry/grid';
import type { Barrier } from '../../../battlefield/terrain/format';
import { LOW_WALL_HEIGHT, WINDOW } from '../../../battlefield/terrain/pieces';
import { around, at, decal, extrude, finished, icosphere, limb, type Part, place, sphere } from '../../modelling';
import { block, drum, glowing, lit, strip } from '../blocks';
import { CANVAS, FRAME, HAZARD, LEAVES, type Scheme, SEAM, STEEL, schemeOf } from '../palette';
import { poster } from '../props/industrial';
import { type RandomBetween, spread, times, varied } from '../random';

// Dressing blocks nothing, so it lies flat against solid wall or is too thin to hide behind.

const SURFACE = 0.18;

function awning({ accent }: Scheme): Part {
  return spread(7, -0.78, 0.78).map((x, index) => {
    const colour = index % 2 ? CANVAS : accent;
    return finished(
      { wash: 0.9 },
      place({ at: [x, WINDOW.top + 0.39, 0.35], turn: [-34, 0, 0] }, strip([0, 0, 0], [0.26, 0.62, 0.03], colour)),
      strip([x, WINDOW.top + 0.07, 0.52], [0.26, 0.14, 0.03], colour),
    );
  });
}

function vent(): Part {
  return [
    block([-0.62, 1.9, SURFACE], [0.9, 0.7, 0.16], FRAME),
    strip([-0.62, 1.9, SURFACE + 0.08], [0.72, 0.52, 0.02], SEAM),
    spread(4, 1.72, 2.08).map((y) => strip([-0.62, y, SURFACE + 0.1], [0.72, 0.05, 0.03], STEEL)),
    block([0.6, 1.5, SURFACE], [0.44, 0.56, 0.18], FRAME),
    glowing([0.6, 1.62, SURFACE + 0.09], [0.22, 0.1, 0.02]),
    strip([0.6, 0.75, SURFACE], [0.06, 1, 0.06], SEAM),
  ];
}

function pipes({ accent }: Scheme): Part {
  const run = (x: number, y: number, colour: string): Part => [
    limb([x, 0.1, SURFACE], [x, y, SURFACE], 0.09, colour),
    at([x, y, SURFACE], sphere(0.12, colour, 6)),
    limb([x, y, SURFACE], [1.3, y, SURFACE], 0.09, colour),
    [0.6, 1.5].map((height) => strip([x, height, SURFACE], [0.24, 0.08, 0.21], SEAM)),
  ];
  return [
    run(-0.9, 2.4, accent),
    run(-0.58, 2.08, STEEL),
    limb([-0.9, 1.1, SURFACE + 0.08], [-0.9, 1.1, SURFACE + 0.13], { radius: 0.19, sides: 8 }, HAZARD),
  ];
}

function banner({ accent }: Scheme): Part {
  const cloth = extrude(
    [
      [-0.48, 2.55],
      [-0.48, 0.75],
      [0, 1.05],
      [0.48, 0.75],
      [0.48, 2.55],
    ],
    0.04,
    accent,
  );
  const lozenge = decal(
    [
      [0, 1.5],
      [0.26, 1.85],
      [0, 2.2],
      [-0.26, 1.85],
    ],
    CANVAS,
  );
  return [
    at([0, 0, 0.2], cloth),
    at([0, 0, 0.23], lozenge),
    limb([-0.62, 2.56, 0.22], [0.62, 2.56, 0.22], 0.045, HAZARD),
  ];
}

function ivy(_: Scheme, random: RandomBetween): Part {
  return times(34, () => {
    const y = random(0.1, 2.8);
    const size = random(0.16, 0.3);
    const leaf = icosphere([size, size, 0.09], random(0, 1) < 0.5 ? LEAVES : '#557d3a');
    return varied(random, place({ at: [random(-1.2, 1.1 - y * 0.6), y, SURFACE], turn: [0, 0, random(0, 90)] }, leaf));
  });
}

function mast({ accent }: Scheme, _: RandomBetween, top: number): Part {
  const pennant = extrude(
    [
      [0, 0],
      [0.95, 0.17],
      [0, 0.4],
    ],
    0.02,
    accent,
  );
  return at(
    [-CUBE / 2, top, 0],
    limb([0, 0, 0], [0, 1.7, 0], [0.045, 0.03], STEEL),
    at([0, 1.72, 0], sphere(0.07, HAZARD, 6)),
    at([0.03, 1.22, 0], finished({ wash: 1 }, pennant)),
  );
}

function lamp(_: Scheme, __: RandomBetween, top: number): Part {
  return at(
    [CUBE / 2, top, 0],
    limb([0, 0, 0], [0, 1.7, 0], [0.06, 0.04], FRAME),
    limb([0, 1.68, 0], [0, 1.85, 0.4], 0.035, FRAME),
    strip([0, 1.87, 0.52], [0.22, 0.08, 0.42], FRAME),
    glowing([0, 1.8, 0.54], [0.17, 0.07, 0.3]),
  );
}

function fan(): Part {
  const housing = [drum(0.72, [0, 0.1], FRAME), drum(0.6, [0.1, 0.105], '#0c0e13'), drum(0.14, [0.1, 0.15], HAZARD)];
  const blades = around(6, strip([0.34, 0.12, 0.06], [0.44, 0.02, 0.2], STEEL));
  return place({ at: [0, 1.8, SURFACE], turn: [90, 0, 0] }, housing, blades);
}

function sign(_: Scheme, random: RandomBetween): Part {
  return at([0, 1.62, SURFACE], strip([0, 0, 0], [1.7, 1.5, 0.1], SEAM), at([0, 0, 0.05], poster(1.56, 1.36, random)));
}

function torch(): Part {
  return [-0.7, 0.7].map((x) => [
    limb([x, 1.45, SURFACE], [x, 1.95, 0.34], [0.035, 0.07], SEAM),
    lit(limb([x, 1.95, 0.34], [x, 2.35, 0.34], { radius: [0.12, 0], sides: 5 }, '#ffc24a')),
  ]);
}

const DRESSINGS = { awning, vent, pipes, banner, ivy, mast, lamp, fan, sign, torch };

/** What each dressing can hang on without covering an opening or floating in the air. */
const CARRIERS: Record<keyof typeof DRESSINGS, readonly Barrier['kind'][]> = {
  awning: ['wall', 'window'],
  vent: ['wall'],
  pipes: ['wall'],
  banner: ['wall'],
  ivy: ['wall'],
  fan: ['wall'],
  sign: ['wall'],
  torch: ['wall'],
  mast: ['wall', 'window', 'door', 'ductway', 'low-wall'],
  lamp: ['low-wall'],
};

/** A barrier's dressing, in the frame of its edge. */
export function dressing(barrier: Barrier, random: RandomBetween): Part {
  if (!barrier.dressing || barrier.crumbles || !CARRIERS[barrier.dressing].includes(barrier.kind)) return false;
  return DRESSINGS[barrier.dressing](schemeOf(barrier), random, barrier.kind === 'low-wall' ? LOW_WALL_HEIGHT : CUBE);
}
