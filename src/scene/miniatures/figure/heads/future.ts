import { at, extrude, limb, pair, place } from '../../../modelling';
import { BILE, DARK, GOLD, GUN, RED, WHITE } from '../../livery';
import { ball, barrel, block, chain, fleck, glowing, lamp, points, profile, spike, turned } from '../../pieces';
import { burningEyes, face, HAIRS, type Head, scalp } from './face';

export const FUTURE_HEADS = {
  beret: ({ armour }, skin) => [
    face(skin),
    place({ at: [0.02, 0.13, 0], turn: [0, 0, -14] }, turned('0.17,-0.04 0.24,0.03 0.14,0.1', armour)),
    fleck([-0.08, 0.14, 0.19], [0.06, 0.07, 0.03], GOLD),
  ],
  'combat-helmet': ({ helmet, lens }, skin) => [
    face(skin),
    at([0, 0, -0.02], turned('0.225,0.02 0.21,0.14 0.11,0.22', helmet)),
    pair(block([0.17, -0.04, -0.03], [0.08, 0.17, 0.2], GUN, { chamfer: 0 })),
    lamp([0, 0, 0.17], [0.28, 0.055, 0.03], lens),
  ],
  'bush-hat': ({ cloth, armour }, skin) => [
    face(skin),
    turned('0.3,0.03 0.19,0.11 0.16,0.22', cloth),
    fleck([0, -0.13, 0.03], [0.33, 0.12, 0.31], armour),
  ],
  dome: ({ helmet }) => [
    ball([0, 0, -0.03], [0.21, 0.22, 0.22], helmet),
    ball([0, 0, 0.08], [0.175, 0.15, 0.16], DARK),
    lamp([0.05, 0.04, 0.22], [0.07, 0.04, 0.03], WHITE),
    turned('0.2,-0.2 0.2,-0.14', GUN),
  ],
  wedge: ({ helmet, lens }) => [
    profile('-0.18,-0.16 -0.22,0.12 -0.02,0.2 0.26,0.04 0.14,-0.19', 0.3, helmet),
    lamp([0, 0.01, 0.15], [0.315, 0.045, 0.215], lens),
    pair(at([0.17, 0, 0], profile('0.04,-0.06 -0.1,-0.08 -0.3,0.34 -0.04,0.1', 0.04, WHITE))),
  ],
  'tri-lens': ({ cloth }) => [
    ball([0, 0, 0], [0.18, 0.2, 0.19], cloth),
    fleck([0, 0.03, 0.15], [0.26, 0.16, 0.1], DARK),
    glowing(
      pair(at([0.07, -0.01, 0.18], barrel('0.045,0 0.045,0.08', BILE, 5))),
      at([0, 0.09, 0.18], barrel('0.045,0 0.045,0.08', BILE, 5)),
    ),
  ],
  headset: ({ lens }, skin, hair = HAIRS.violet) => [
    face(skin),
    scalp(hair),
    block([0, 0.01, 0.14], [0.38, 0.14, 0.18], WHITE),
    lamp([0, 0.01, 0.23], [0.28, 0.05, 0.014], lens),
    pair(spike([0.19, 0, 0.02], [0.27, 0.38, -0.1], 0.04, WHITE)),
  ],
  cyclops: ({ helmet }) => [
    block([0, 0, 0], [0.34, 0.36, 0.36], helmet, { chamfer: 0.09 }),
    at([0, 0.01, 0.14], barrel('0.12,0 0.11,0.08', DARK), glowing(barrel('0.07,0 0.06,0.1', RED))),
    limb([0.18, 0, -0.06], [0.2, 0.4, -0.12], { radius: 0.02, sides: 4 }, GUN),
  ],
  bunker: ({ helmet, lens }) => [
    block([0, -0.03, 0.02], [0.44, 0.34, 0.42], helmet, { chamfer: 0.06, taper: 0.78 }),
    fleck([0, 0.01, 0.19], [0.3, 0.08, 0.05], DARK),
    lamp([0, 0.01, 0.212], [0.24, 0.03, 0.014], lens),
    block([0, -0.14, 0.2], [0.26, 0.13, 0.12], GUN, { chamfer: 0 }),
  ],
  crescent: ({ helmet, lens }) => [
    at([0, 0, -0.03], turned('0.3,-0.12 0.2,0.06 0.11,0.19', helmet)),
    block([0, -0.07, 0.13], [0.25, 0.22, 0.2], DARK),
    burningEyes(-0.02, 0.235, lens),
    at(
      [0, 0.08, 0.17],
      extrude(points('0,0 0.18,0.1 0.24,0.34 0.12,0.17 0,0.11 -0.12,0.17 -0.24,0.34 -0.18,0.1'), 0.03, GOLD),
    ),
  ],
  halo: ({ lens }) => [
    ball([0, 0, 0], [0.17, 0.21, 0.18], WHITE),
    lamp([0, 0, 0.165], [0.04, 0.24, 0.03], lens),
    glowing(
      chain(
        [0.028, 0.028],
        lens,
        [-0.22, -0.08, -0.1],
        [-0.29, 0.16, -0.1],
        [-0.12, 0.35, -0.1],
        [0.12, 0.35, -0.1],
        [0.29, 0.16, -0.1],
        [0.22, -0.08, -0.1],
      ),
    ),
  ],
  swept: ({ helmet, cloth }) => [
    place({ at: [0, 0.06, -0.08], turn: [24, 0, 0] }, ball([0, 0, 0], [0.18, 0.16, 0.34], helmet)),
    block([0, -0.09, 0.09], [0.16, 0.22, 0.2], cloth, { taper: [1.6, 1] }),
    burningEyes(-0.04, 0.215, BILE),
    pair(spike([0.1, -0.12, 0.1], [0.06, -0.28, 0.26], 0.035, WHITE)),
  ],
  wrapped: ({ cloth, armour }, skin) => [
    block([0, -0.01, 0], [0.33, 0.37, 0.33], cloth, { chamfer: 0.07 }),
    fleck([0, 0.01, 0.16], [0.24, 0.08, 0.02], skin),
    pair(fleck([0.06, 0.01, 0.17], [0.045, 0.04, 0.01], DARK)),
    fleck([0, 0.09, 0], [0.345, 0.06, 0.345], armour),
    pair(spike([0, 0.09, -0.15], [0.16, -0.04, -0.44], 0.05, armour)),
  ],
} satisfies Record<string, Head>;
