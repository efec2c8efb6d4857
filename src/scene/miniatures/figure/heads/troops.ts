import { at, extrude, limb, type Part, pair, place } from '../../../modelling';
import { BONE, DARK, EMBER, GOLD, GREEN, GUN, IRON, type Livery, OLIVE, STEEL, WHITE } from '../../livery';
import { ball, barrel, block, chain, fleck, glowing, lamp, points, profile, spike, turned } from '../../pieces';

import { face, goggles, HAIRS, type Head } from './face';

function visor({ helmet, trim, lens }: Livery): Part {
  return [
    ball([0, 0.01, 0], [0.215, 0.205, 0.215], helmet),
    block([0, -0.01, 0.14], [0.32, 0.13, 0.15], DARK),
    lamp([0, -0.005, 0.215], [0.24, 0.06, 0.012], lens),
    block([0, -0.13, 0.13], [0.17, 0.1, 0.14], trim),
    limb([-0.23, -0.03, 0], [0.23, -0.03, 0], 0.075, GUN),
  ];
}

export const TROOP_HEADS = {
  visor: (livery) => [visor(livery), block([0, 0.2, 0], [0.07, 0.07, 0.28], livery.trim)],
  winged: (livery) => [
    visor(livery),
    pair(
      place(
        { at: [0.21, 0, 0], turn: [0, 0, -16] },
        profile('0.08,0 0.02,0.2 -0.2,0.36 -0.12,0.14 -0.1,-0.02', 0.035, WHITE),
      ),
    ),
  ],
  crested: ({ helmet, lens }) => [
    turned('0.21,-0.19 0.2,0.1 0.11,0.2', helmet),
    fleck([0, 0.01, 0.17], [0.25, 0.08, 0.06], DARK),
    fleck([0, -0.09, 0.17], [0.06, 0.18, 0.06], DARK),
    lamp([0, 0.01, 0.2], [0.17, 0.035, 0.012], lens),
    extrude(points('-0.16,0.12 -0.3,0.2 -0.19,0.35 0,0.41 0.19,0.35 0.3,0.2 0.16,0.12'), 0.07, WHITE),
  ],
  'peaked-cap': ({ armour }, skin) => [
    face(skin),
    turned('0.18,0.06 0.18,0.13', DARK),
    place({ turn: [-8, 0, 0] }, turned('0.18,0.12 0.26,0.22 0.24,0.26', armour)),
    block([0, 0.075, 0.2], [0.28, 0.03, 0.14], DARK),
    fleck([0, 0.19, 0.2], [0.08, 0.09, 0.04], GOLD),
    fleck([0, -0.1, 0.165], [0.17, 0.035, 0.03], WHITE),
  ],
  brimmed: (_, skin) => [
    face(skin),
    place(
      { turn: [-14, 0, 0] },
      turned('0.31,0.06 0.19,0.11 0.16,0.21 0.07,0.25', WHITE, 10),
      turned('0.2,0.1 0.185,0.16', GREEN, 10),
    ),
  ],
  hood: ({ lens }) => [
    ball([0, 0, -0.02], [0.23, 0.23, 0.24], OLIVE),
    spike([0, 0.08, -0.06], [0, 0.24, -0.36], 0.15, OLIVE),
    block([0, -0.04, 0.14], [0.25, 0.23, 0.15], DARK, { taper: [0.8, 1] }),
    pair(lamp([0.055, -0.01, 0.215], [0.06, 0.045, 0.012], lens)),
  ],
  mohawk: ({ armour }, skin, hair = HAIRS.pink) => [
    face(skin),
    block([0, -0.13, 0.04], [0.33, 0.14, 0.31], armour),
    profile('0.14,0.1 0.23,0.3 0.09,0.25 0.07,0.42 -0.03,0.27 -0.14,0.39 -0.14,0.21 -0.3,0.22 -0.15,0', 0.07, hair),
  ],
  respirator: ({ lens }) => [
    ball([0, 0, 0], 0.2, BONE),
    goggles(0.02, lens),
    place({ at: [0, -0.08, 0.12], turn: [25, 0, 0] }, barrel('0.08,0 0.06,0.13 0.09,0.14 0.09,0.21', GUN, 6)),
    spike([0, 0.17, 0], [0, 0.36, 0], 0.05, STEEL),
  ],
  horned: () => [
    turned('0.17,-0.19 0.21,0.05 0.12,0.2', IRON),
    block([0, -0.07, 0.15], [0.2, 0.25, 0.1], BONE, { taper: [1.4, 1] }),
    pair(
      fleck([0.065, -0.01, 0.2], [0.08, 0.06, 0.012], DARK),
      lamp([0.06, -0.01, 0.205], [0.035, 0.03, 0.012], EMBER),
    ),
    pair(chain([0.075, 0], BONE, [0.14, 0.08, 0], [0.32, 0.15, 0.03], [0.37, 0.31, 0.06], [0.29, 0.46, 0.08])),
  ],
  welder: ({ armour }) => [
    ball([0, 0, -0.02], 0.19, armour, 6),
    block([0, -0.01, 0.11], [0.33, 0.44, 0.2], IRON, { chamfer: 0.05, taper: [1.15, 1], lean: [0, -0.04] }),
    fleck([0, 0.04, 0.185], [0.26, 0.12, 0.03], DARK),
    lamp([0, 0.04, 0.2], [0.2, 0.06, 0.012], EMBER),
  ],
  ponytail: (_, skin, hair = WHITE) => [
    face(skin),
    block([0, -0.13, 0.04], [0.32, 0.13, 0.3], DARK),
    block([0, 0.09, -0.03], [0.35, 0.16, 0.33], hair, { chamfer: 0.06 }),
    limb([0, 0.14, -0.06], [0, 0.26, -0.1], 0.06, GOLD),
    chain([0.12, 0], hair, [0, 0.24, -0.08], [0.03, 0.34, -0.26], [0.1, 0.2, -0.46], [0.2, -0.12, -0.56]),
  ],
  bandana: ({ armour, lens }, skin) => [
    face(skin),
    block([0, 0.11, 0], [0.35, 0.16, 0.34], armour, { chamfer: 0.05, taper: 0.88 }),
    pair(spike([0, 0.08, -0.15], [0.14, -0.08, -0.33], 0.055, armour)),
    goggles(0.11, lens),
  ],
  'iron-jaw': (_, skin, hair = HAIRS.pink) => [
    face(skin),
    block([0, -0.15, 0.06], [0.36, 0.16, 0.32], IRON, { taper: 1.1 }),
    pair(spike([0.12, -0.1, 0.2], [0.16, 0.06, 0.24], 0.04, BONE)),
    profile('0.12,0.1 0.08,0.22 -0.12,0.22 -0.16,0.05', 0.07, hair),
  ],
  'hard-hat': ({ armour }, skin) => [
    face(skin),
    turned('0.25,0.05 0.24,0.09', GOLD),
    turned('0.19,0.09 0.165,0.19 0.07,0.25', armour),
    at([0, 0.16, 0.13], barrel('0.06,0 0.075,0.09', GUN, 6), glowing(barrel('0.052,0 0.052,0.1', WHITE, 6))),
  ],
  stovepipe: ({ armour }, skin) => [
    face(skin),
    turned('0.27,0.07 0.27,0.1 0.16,0.11 0.19,0.4', GUN),
    turned('0.175,0.11 0.182,0.21', armour),
    at([0, 0.22, 0.14], barrel('0.06,0 0.07,0.07', GOLD, 6), glowing(barrel('0.045,0 0.045,0.08', WHITE, 6))),
  ],
  earmuffs: ({ armour, lens }, skin) => [
    face(skin),
    goggles(0.02, lens),
    pair(limb([0.14, 0, 0], [0.26, 0, 0], [0.13, 0.1], armour)),
    chain([0.04, 0.04], armour, [-0.21, 0.05, 0], [-0.12, 0.18, 0], [0.12, 0.18, 0], [0.21, 0.05, 0]),
  ],
  porthole: ({ lens }) => [
    turned('0.25,-0.2 0.25,0 0.18,0.13 0.06,0.19', GOLD),
    at([0, -0.02, 0.16], barrel('0.13,0 0.13,0.11', GUN), glowing(barrel('0.085,0 0.085,0.12', lens))),
  ],
} satisfies Record<string, Head>;
