import { PROP_TIERS } from '../../../battlefield/terrain/pieces';
import { around, at, box, decal, finished, icosphere, limb, type Part, pair } from '../../modelling';
import { block, bothFaces, drum, glowing, lit, strip } from '../blocks';
import { FRAME, HAZARD, LEAVES, SEAM, SLUDGE, STEEL } from '../palette';
import { type RandomBetween, spread, times, varied } from '../random';

// The props of industry and the city. Their fronts look along +z.

export function vat(colour: string, random: RandomBetween): Part {
  const { across, top } = PROP_TIERS.vat[0];
  const radius = across / 2;
  return [
    drum(radius + 0.03, [0, 0.2], SEAM),
    drum(radius - 0.02, [0.2, top - 0.1], colour),
    drum(radius + 0.01, [0.62, 0.74], HAZARD),
    drum(radius + 0.04, [top - 0.16, top - 0.01], FRAME),
    lit(drum(radius - 0.12, [top - 0.02, top], SLUDGE)),
    times(6, () => at([random(-0.6, 0.6), top, random(-0.6, 0.6)], lit(icosphere([0.11, 0.06, 0.11], '#c6dd74')))),
    around(7, strip([0, top / 2, radius], [0.12, top - 0.1, 0.1], FRAME)),
  ];
}

export function flue(colour: string): Part {
  const { across, top } = PROP_TIERS.flue[0];
  const radius = across / 2;
  return [
    drum(radius - 0.02, [0, top - 0.02], colour),
    [0, 1.1, top - 0.22].map((y) => drum(radius + 0.06, [y, y + 0.2], '#565c68')),
    drum(radius, [2, 2.25], HAZARD),
    drum(radius - 0.1, [top - 0.02, top], '#0c0e13'),
    glowing([0, 0.65, 0], [0.3, 0.16, across - 0.02]),
  ];
}

export function container(colour: string): Part {
  const { across, length, top } = PROP_TIERS.container[0];
  return [
    finished({ tone: 0.75 }, strip([0, top / 2 - 0.02, 0], [across - 0.1, top - 0.04, length - 0.08], colour)),
    spread(9, -1.08, 1.08).map((z) => strip([0, top / 2, z], [across - 0.02, top - 0.01, 0.15], colour)),
    pair([0.06, top - 0.05].map((y) => strip([across / 2 - 0.05, y, 0], [0.12, 0.12, length], colour))),
    pair(strip([across / 2, 1.2, 0.55], [0.02, 0.34, 0.9], '#e9e6dc')),
    bothFaces(
      pair(
        block([across / 2 - 0.06, top / 2, length / 2 - 0.06], [0.15, top + 0.04, 0.15], '#565c68'),
        strip([0.32, top / 2, length / 2 - 0.04], [0.6, top - 0.16, 0.06], colour),
        strip([0.16, top / 2, length / 2], [0.04, top - 0.1, 0.04], STEEL),
      ),
    ),
  ];
}

export function car(colour: string): Part {
  const [body, cabin] = PROP_TIERS.car;
  const height = cabin.top - cabin.bottom;
  return finished(
    { wash: 0.85 },
    strip([0, 0.1, 0], [body.across - 0.1, 0.2, body.length - 0.3], SEAM),
    at([0, 0.39, 0], box([body.across, 0.54, body.length], colour, { chamfer: 0.15 })),
    at(
      [0, cabin.bottom + height / 2 - 0.03, 0],
      box([cabin.across + 0.04, height, cabin.length + 0.25], '#33495a', { taper: [0.84, 0.66] }),
    ),
    block([0, cabin.top - 0.02, 0], [0.96, 0.06, 1.08], colour),
    pair(
      [-0.8, 0.8].map((z) => [
        limb([0.5, 0.25, z], [0.67, 0.25, z], { radius: 0.26, sides: 10 }, SEAM),
        limb([0.6, 0.25, z], [0.685, 0.25, z], 0.13, STEEL),
      ]),
    ),
    glowing([0, 0.44, body.length / 2], [0.9, 0.08, 0.03]),
    lit(strip([0, 0.44, -body.length / 2], [0.9, 0.08, 0.03], '#c8453c')),
  );
}

const INKS = [
  ['#6f5a96', '#f2b9d6'],
  ['#3a807c', '#d6f2c8'],
  ['#96566e', '#ffe2b0'],
] as const;

/** Rising bars, a stack of lozenges or a row of peaks, about an inch across. */
function motif(style: number, ink: string): Part {
  const mark = (index: number): Part => {
    const x = (index - 1) * 0.32;
    if (style === 0)
      return decal(
        [
          [x - 0.11, -0.3],
          [x + 0.11, -0.3],
          [x + 0.11, index * 0.22],
          [x - 0.11, index * 0.22 - 0.1],
        ],
        ink,
      );
    if (style === 1)
      return at(
        [0, x * 0.85, 0],
        decal(
          [
            [-0.45, 0],
            [0, -0.12],
            [0.45, 0],
            [0, 0.12],
          ],
          ink,
        ),
      );
    return decal(
      [
        [x - 0.22, -0.28],
        [x + 0.22, -0.28],
        [x, index === 1 ? 0.42 : 0.12],
      ],
      ink,
    );
  };
  return times(3, mark);
}

/** An advertisement with no words, in the frame of a face that looks along +z. */
export function poster(width: number, height: number, random: RandomBetween): Part {
  const [ground, ink] = INKS[Math.floor(random(0, INKS.length))] ?? INKS[0];
  return lit(
    finished({ wash: 0.5 }, strip([0, 0, 0], [width, height, 0.02], ground)),
    at([0, height * 0.13, 0.025], motif(Math.floor(random(0, 3)), ink)),
    strip([0, -height * 0.26, 0.015], [width * 0.7, height * 0.07, 0.02], '#ffffff'),
    strip([0, -height * 0.38, 0.015], [width * 0.45, height * 0.04, 0.02], ink),
  );
}

export function hoarding(colour: string, random: RandomBetween): Part {
  const { across, length, top } = PROP_TIERS.hoarding[0];
  return [
    block([0, top / 2, 0], [across, top, length], colour),
    block([0, 0.15, 0], [across + 0.08, 0.3, length + 0.16], '#565c68'),
    bothFaces(at([0, top / 2 + 0.14, length / 2], poster(across - 0.24, top - 0.56, random))),
  ];
}

export function planter(colour: string, random: RandomBetween): Part {
  const { across, top } = PROP_TIERS.planter[0];
  const clump = (colour: string, radius: number, y: number): Part =>
    at([random(-0.42, 0.42), y, random(-0.42, 0.42)], varied(random, icosphere(radius, colour)));
  return [
    block([0, 0.3, 0], [across, 0.6, across], colour),
    block([0, top - 0.24, 0], [across - 0.16, 0.36, across - 0.16], '#557d3a'),
    times(9, () => clump(LEAVES, 0.22, top - 0.14)),
    times(6, () => clump('#eeb7d2', 0.07, top + 0.03)),
  ];
}
