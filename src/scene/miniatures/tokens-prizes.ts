import { around, at, finished, icosphere, limb, type Part, pair, place } from '../modelling';
import { DARK, EMBER, GOLD, GUN, IRON, OLIVE, STEEL, WHITE } from './livery';
import { block, fleck, glowing, lamp, turned } from './pieces';

// What missions are fought over. None wears a side's blue or orange.

const PLUM = '#8a4fb0';
const SCREEN = '#5fe6d0';

export function casket(): Part {
  return finished(
    { wash: 0.82, tone: 1.1 },
    block([0, 0.16, 0], [0.94, 0.32, 0.62], PLUM, { chamfer: 0.04 }),
    block([0, 0.41, 0], [0.98, 0.16, 0.66], PLUM, { chamfer: 0.04, taper: [0.96, 0.72] }),
    fleck([0, 0.32, 0], [1, 0.04, 0.68], DARK),
    pair(
      block([0.3, 0.17, 0], [0.12, 0.34, 0.69], GOLD),
      block([0.3, 0.42, 0], [0.12, 0.17, 0.7], GOLD, { taper: [1, 0.72] }),
    ),
    block([0, 0.29, 0], [0.2, 0.22, 0.72], STEEL),
    lamp([0, 0.29, 0], [0.08, 0.08, 0.74], EMBER),
    lamp([0, 0.495, 0], [0.18, 0.02, 0.18], EMBER),
  );
}

export function ammoCache(): Part {
  const shell = turned('0.075,0.1 0.075,0.38 0.05,0.46 0,0.53', GOLD, 6);
  return finished(
    { wash: 0.82, tone: 1.15 },
    block([0, 0.15, 0], [0.98, 0.3, 0.62], OLIVE, { chamfer: 0.04 }),
    fleck([0, 0.3, 0], [0.86, 0.02, 0.5], DARK),
    fleck([0, 0.15, 0], [0.4, 0.1, 0.64], WHITE),
    pair(block([0.46, 0.16, 0], [0.09, 0.32, 0.66], GUN)),
    [-0.3, -0.1, 0.1, 0.3].map((x) => [-0.11, 0.11].map((z) => at([x, 0, z], shell))),
    place({ at: [0, 0.24, -0.41], turn: [20, 0, 0] }, block([0, 0, 0], [0.98, 0.5, 0.08], OLIVE)),
  );
}

export function relayConsole(): Part {
  return [
    turned('0.49,0 0.49,0.07 0.4,0.12', GUN, 12),
    turned('0.24,0.1 0.17,0.5 0.3,0.6', WHITE, 6),
    around(
      3,
      place(
        { at: [0, 0.66, 0.24], turn: [38, 0, 0] },
        block([0, 0, 0], [0.46, 0.08, 0.34], IRON),
        lamp([0, 0.045, 0], [0.36, 0.02, 0.24], SCREEN),
      ),
    ),
    limb([0, 0.6, 0], [0, 0.85, 0], 0.07, GUN),
    glowing(turned('0,0.8 0.15,0.98 0,1.18', SCREEN, 4)),
  ];
}

export function stone(): Part {
  const rune = '#d9a6ff';
  const glyph = [
    lamp([0, 0.85, 0.2], [0.05, 0.62, 0.06], rune),
    pair(place({ at: [0.08, 0.98, 0.19], turn: [0, 0, -40] }, lamp([0, 0, 0], [0.045, 0.26, 0.06], rune))),
  ];
  return [
    turned('0.5,0 0.48,0.1', '#77746c', 9),
    glowing(turned('0.42,0.1 0.42,0.115', PLUM, 9)),
    block([0, 0.78, 0], [0.58, 1.4, 0.48], '#8d8a94', { chamfer: 0.07, taper: 0.68 }),
    glyph,
    place({ turn: [0, 180, 0] }, glyph),
    around(5, at([0.36, 0.15, 0.1], icosphere(0.11, '#a29d90'))),
    glowing(turned('0,1.44 0.14,1.62 0,1.86', rune, 4)),
  ];
}
