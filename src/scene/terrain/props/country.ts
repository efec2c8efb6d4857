import { PROP_TIERS } from '../../../battlefield/terrain/pieces';
import { around, at, box, finished, icosphere, lathe, limb, type Part, pair, place, sphere } from '../../modelling';
import { block, drum, strip } from '../blocks';
import { WATER } from '../ground/cover';
import { BARK, MOSS, NEEDLES, OAK } from '../palette';
import { type RandomBetween, spread, times, varied } from '../random';

// The props of ruins and open country. Their fronts look along +z.

export function column(colour: string, random: RandomBetween): Part {
  const { across, top } = PROP_TIERS.column[0];
  return finished(
    { wash: 0.82 },
    times(5, (index) =>
      varied(random, drum(across / 2 + random(-0.02, 0.01), [0.3 + index * 0.45, 0.74 + index * 0.45], colour)),
    ),
    block([0, 0.1, 0], [across + 0.18, 0.2, across + 0.18], colour),
    lathe(
      [
        [0.44, 0.2],
        [0.35, 0.34],
      ],
      colour,
      10,
    ),
    lathe(
      [
        [0.34, top - 0.42],
        [0.45, top - 0.18],
      ],
      colour,
      10,
    ),
    block([0, top - 0.1, 0], [across + 0.18, 0.2, across + 0.18], colour),
    at([0.12, top, 0.1], icosphere([0.28, 0.07, 0.25], MOSS)),
  );
}

export function boulder(colour: string, random: RandomBetween): Part {
  const { across, top } = PROP_TIERS.boulder[0];
  const radius = across / 2;
  const rock = lathe(
    [
      [radius, 0],
      [radius + 0.07, top * 0.4],
      [radius - 0.04, top * 0.82],
      [radius * 0.5, top + 0.04],
    ],
    colour,
    7,
  );
  return place(
    { turn: [random(-5, 5), random(0, 360), random(-5, 5)] },
    at([0, -0.04, 0], rock),
    at([0.16, top - 0.05, 0.1], icosphere([0.4, 0.12, 0.34], MOSS)),
    around(3, at([radius, 0.06, 0], varied(random, icosphere(0.17, colour)))),
  );
}

/** A chest tomb with a sword carved on its lid. */
export function tomb(colour: string): Part {
  const { across, length, top } = PROP_TIERS.tomb[0];
  return [
    finished(
      { tone: 0.8 },
      block([0, 0.08, 0], [across + 0.1, 0.16, length + 0.1], colour),
      block([0, 0.36, 0], [across - 0.1, 0.5, length - 0.1], colour),
    ),
    pair(spread(4, -0.8, 0.8).map((z) => strip([across / 2 - 0.05, 0.38, z], [0.1, 0.46, 0.12], colour))),
    block([0, top - 0.09, 0], [across + 0.06, 0.18, length + 0.06], colour),
    finished(
      { tone: 0.6, wash: 1 },
      strip([0, top, 0], [0.1, 0.05, 1.35], colour),
      strip([0, top, -0.35], [0.46, 0.055, 0.09], colour),
    ),
    at([0.3, top - 0.02, 0.68], icosphere([0.2, 0.06, 0.24], MOSS)),
  ];
}

/** A hooded warden leaning on a sword, in bare stone so that it is not taken for a model. */
export function statue(colour: string): Part {
  const [plinth, figure] = PROP_TIERS.statue;
  return [
    block([0, plinth.top / 2, 0], [plinth.across - 0.08, plinth.top, plinth.across - 0.08], colour),
    [0.1, plinth.top - 0.07].map((y) => block([0, y, 0], [plinth.across + 0.08, 0.18, plinth.across + 0.08], colour)),
    finished(
      { tone: 1.2 },
      lathe(
        [
          [0.37, figure.bottom],
          [0.25, 1.7],
          [0.34, 2.1],
          [0.13, 2.25],
        ],
        colour,
      ),
      at([0, figure.top - 0.22, 0], sphere([0.2, 0.25, 0.22], colour)),
      pair(
        limb([0.3, 2.08, 0], [0.28, 1.78, 0.14], 0.1, colour),
        limb([0.28, 1.78, 0.14], [0, 1.8, 0.34], 0.08, colour),
      ),
      at([0, 1.35, 0.36], box([0.07, 0.9, 0.05], colour, { taper: [2, 1] })),
      strip([0, 1.68, 0.36], [0.42, 0.06, 0.07], colour),
    ),
    finished({ tone: 0.35 }, at([0, figure.top - 0.25, 0.13], sphere([0.11, 0.14, 0.1], colour, 6))),
  ];
}

export function well(colour: string, random: RandomBetween): Part {
  const { across, top } = PROP_TIERS.well[0];
  const ring = (course: number): Part =>
    times(9, (index) =>
      place(
        { turn: [0, index * 40 + course * 20, 0] },
        varied(random, block([0, (course + 0.5) * (top / 2), across / 2 - 0.13], [0.48, top / 2, 0.26], colour)),
      ),
    );
  return [
    times(2, ring),
    finished({ tone: 0.45 }, drum(0.52, [0, top - 0.25], WATER)),
    pair(strip([0.58, top + 0.3, 0], [0.08, 0.7, 0.08], OAK)),
    limb([-0.68, top + 0.55, 0], [0.68, top + 0.55, 0], 0.05, OAK),
    limb([0, top - 0.25, 0], [0, top + 0.55, 0], 0.018, '#d8cdb0'),
  ];
}

/** A fir of any height: `radius` is that of its lowest boughs. */
export function fir(height: number, radius: number, random: RandomBetween): Part {
  const tiers = 5;
  const bough = (tier: number): Part => {
    const [foot, reach] = [height * (0.2 + tier * 0.14), radius * (1 - tier * 0.16)];
    const cone = lathe(
      [
        [reach, foot],
        [tier === tiers - 1 ? 0 : reach * 0.42, foot + height * 0.24],
      ],
      NEEDLES,
      7,
    );
    return place({ turn: [0, random(0, 90), 0] }, finished({ tone: 0.9 + tier * 0.1, wash: 0.6 }, cone));
  };
  return [limb([0, 0, 0], [0, height * 0.25, 0], radius * 0.17, BARK), times(tiers, bough)];
}

export function pine(_: string, random: RandomBetween): Part {
  const [, lowest, , highest] = PROP_TIERS.pine;
  return fir(highest.top + 0.1, lowest.across / 2 + 0.12, random);
}

export function haystack(): Part {
  const [body, cap] = PROP_TIERS.haystack;
  const radius = body.across / 2;
  return [
    lathe(
      [
        [radius - 0.05, 0],
        [radius + 0.02, 0.4],
        [radius - 0.04, body.top - 0.1],
      ],
      '#c2a453',
      10,
    ),
    lathe(
      [
        [radius + 0.08, body.top - 0.22],
        [cap.across / 2, cap.top - 0.2],
        [0.08, cap.top + 0.08],
      ],
      '#d6bd6c',
      10,
    ),
    drum(radius + 0.03, [0.4, 0.45], OAK),
    limb([0, cap.top, 0], [0.03, cap.top + 0.4, 0], 0.03, OAK),
  ];
}
