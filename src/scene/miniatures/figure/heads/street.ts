import { around, at, limb, pair, place } from '../../../modelling';
import { BILE, BONE, DARK, EMBER, GOLD, GUN, IRON, LEATHER, RED, REED, STEEL, WHITE } from '../../livery';
import { ball, barrel, block, chain, flame, fleck, glowing, lamp, profile, spike, turned } from '../../pieces';
import { face, goggles, HAIRS, type Head, locks, scalp, skull } from './face';

export const STREET_HEADS = {
  bald: (_, skin) => [
    face(skin),
    ball([0, 0.07, 0], [0.17, 0.12, 0.17], skin, 6),
    fleck([0, 0.04, 0.16], [0.24, 0.03, 0.03], DARK),
  ],
  cropped: (_, skin, hair = HAIRS.brown) => [
    face(skin),
    scalp(hair),
    fleck([0, -0.02, -0.13], [0.32, 0.2, 0.08], hair),
  ],
  'long-hair': (_, skin, hair = HAIRS.black) => [face(skin), scalp(hair), locks(hair)],
  spiked: (_, skin, hair = HAIRS.green) => [
    face(skin),
    scalp(hair),
    spike([0, 0.1, 0], [0, 0.42, 0], 0.08, hair),
    around(6, spike([0, 0.1, 0.08], [0, 0.33, 0.27], 0.075, hair)),
  ],
  topknot: (_, skin, hair = HAIRS.black) => [
    face(skin),
    turned('0.07,0.1 0.055,0.22', GOLD, 6),
    chain([0.1, 0], hair, [0, 0.2, 0], [0, 0.36, -0.08], [0, 0.34, -0.26], [0, 0.06, -0.36]),
  ],
  braids: ({ armour }, skin, hair = HAIRS.black) => [
    face(skin),
    scalp(hair),
    fleck([0, 0.07, 0], [0.365, 0.05, 0.38], armour),
    pair(
      chain([0.065, 0.04], hair, [0.14, 0.12, 0], [0.27, 0.02, -0.02], [0.3, -0.24, 0]),
      chain([0.065, 0.04], hair, [0.07, 0.14, -0.12], [0.16, 0.06, -0.26], [0.18, -0.26, -0.3]),
    ),
  ],
  bunches: (_, skin, hair = HAIRS.pink) => [
    face(skin),
    scalp(hair),
    pair(chain([0.11, 0], hair, [0.14, 0.14, -0.03], [0.3, 0.26, -0.05], [0.42, 0.1, -0.07], [0.38, -0.14, -0.07])),
  ],
  quiff: (_, skin, hair = HAIRS.violet) => [
    face(skin),
    profile('-0.19,-0.06 -0.2,0.16 0,0.3 0.3,0.34 0.24,0.16 0.14,0.09 -0.08,0.07', 0.3, hair),
    fleck([0, 0, 0.165], [0.3, 0.07, 0.03], DARK),
  ],
  'flat-cap': ({ cloth }, skin) => [
    face(skin),
    block([0, 0.13, 0.02], [0.39, 0.13, 0.4], cloth, { chamfer: 0.05, taper: 0.85, lean: [0, -0.02] }),
    block([0, 0.08, 0.22], [0.3, 0.03, 0.14], cloth),
  ],
  bowler: ({ armour }, skin) => [
    face(skin),
    turned('0.26,0.07 0.26,0.1 0.18,0.11 0.18,0.24 0.1,0.32', DARK),
    turned('0.19,0.1 0.19,0.16', armour),
  ],
  'wide-hat': ({ armour, cloth }, skin) => [
    face(skin),
    fleck([0, -0.12, 0.03], [0.33, 0.13, 0.3], armour),
    place({ turn: [-8, 0, 0] }, turned('0.38,0.07 0.38,0.1 0.18,0.12 0.15,0.3', cloth, 10)),
  ],
  'gas-mask': ({ cloth }) => [
    ball([0, 0, 0], [0.2, 0.21, 0.2], cloth),
    goggles(0.03, BILE),
    chain([0.065, 0.045], GUN, [0, -0.08, 0.13], [0, -0.17, 0.27], [0, -0.36, 0.24]),
    pair(limb([0.1, -0.11, 0.1], [0.22, -0.17, 0.18], 0.07, IRON)),
  ],
  beaked: ({ cloth }) => [
    ball([0, 0, -0.02], [0.21, 0.22, 0.21], cloth),
    goggles(0.04, EMBER),
    chain([0.1, 0], BONE, [0, -0.06, 0.12], [0, -0.1, 0.3], [0, -0.22, 0.46]),
    turned('0.3,0.12 0.3,0.15 0.16,0.16 0.15,0.27', DARK),
  ],
  'skull-mask': ({ cloth }) => [at([0, 0, 0.04], skull(RED)), ball([0, 0.02, -0.05], [0.23, 0.23, 0.22], cloth)],
  caged: (_, skin) => [
    face(skin),
    turned('0.22,0.08 0.19,0.17 0.08,0.22', IRON),
    turned('0.22,-0.21 0.22,-0.15', IRON),
    around(7, limb([0.08, -0.18, 0.2], [0.08, 0.1, 0.2], { radius: 0.016, sides: 3 }, STEEL)),
    spike([0, 0.2, 0], [0, 0.36, 0], 0.05, STEEL),
  ],
  bionic: (_, skin) => [
    face(skin),
    block([0.09, 0.04, 0], [0.19, 0.26, 0.35], STEEL, { chamfer: 0.04 }),
    at([0.08, 0.01, 0.16], barrel('0.06,0 0.06,0.08', DARK, 6), glowing(barrel('0.04,0 0.04,0.09', RED, 6))),
    limb([0.17, 0.1, -0.06], [0.22, 0.38, -0.1], { radius: 0.018, sides: 4 }, DARK),
  ],
  cowl: ({ armour }, skin) => [
    at([0, -0.01, 0.04], place({ scale: 0.88 }, face(skin))),
    ball([0, 0.01, -0.06], [0.23, 0.24, 0.22], armour),
    block([0, 0.13, 0.09], [0.34, 0.09, 0.22], armour, { taper: 0.7 }),
    spike([0, 0.08, -0.1], [0, 0.1, -0.42], 0.13, armour),
  ],
  candles: ({ cloth }, skin) => [
    face(skin),
    locks(cloth),
    turned('0.2,0.07 0.22,0.14', DARK),
    [-0.15, 0, 0.15].map((x) => [
      limb([x, 0.12, 0], [x, 0.29 - Math.abs(x) / 3, 0], { radius: 0.04, sides: 4 }, WHITE),
      glowing(spike([x, 0.29 - Math.abs(x) / 3, 0], [x, 0.43 - Math.abs(x) / 3, 0], 0.045, EMBER)),
    ]),
  ],
  'lamp-hat': ({ armour }, skin) => [
    face(skin),
    fleck([0, -0.12, 0.04], [0.33, 0.13, 0.29], armour),
    scalp(LEATHER),
    pair(fleck([0.17, -0.04, -0.01], [0.04, 0.22, 0.16], LEATHER)),
    at([0, 0.15, 0.1], barrel('0.08,0 0.1,0.11', GUN, 6), glowing(barrel('0.07,0 0.07,0.12', WHITE, 6))),
  ],
  brazier: () => [
    turned('0.17,-0.2 0.22,0.14', IRON, 6),
    [-0.08, 0, 0.08].map((x) => lamp([x, -0.02, 0.172], [0.035, 0.15, 0.03], EMBER)),
    flame([0, 0.12, 0], 0.32),
  ],
  veiled: ({ armour, cloth }, skin) => [
    face(skin),
    locks(cloth),
    block([0, -0.17, 0.13], [0.1, 0.28, 0.12], armour, { taper: [3.4, 1], chamfer: 0 }),
    place({ at: [0, 0.06, -0.02], turn: [-24, 0, 0] }, turned('0.21,0 0.13,0.22 0,0.44', cloth, 6)),
  ],
  beehive: (_, skin, hair = HAIRS.white) => [
    face(skin),
    scalp(hair),
    at([0, 0, -0.04], turned('0.16,0.12 0.22,0.24 0.17,0.38 0.06,0.46', hair, 7)),
    pair(spike([0, 0.24, -0.04], [0.38, 0.38, -0.04], 0.025, GOLD)),
  ],
  'sou-wester': ({ armour }, skin) => [
    face(skin),
    place(
      { at: [0, 0.01, -0.03], turn: [-24, 0, 0], scale: [1, 1, 1.15] },
      turned('0.3,0.02 0.19,0.1 0.17,0.19 0.08,0.25', armour),
    ),
  ],
  tricorn: ({ cloth }, skin) => [
    face(skin),
    fleck([0.07, 0, 0.165], [0.1, 0.09, 0.014], DARK),
    place({ turn: [0, 60, 0] }, turned('0.28,0.08 0.42,0.235', cloth, 3), turned('0.44,0.19 0.46,0.225', GOLD, 3)),
    turned('0.17,0.1 0.16,0.26 0.08,0.31', cloth, 6),
  ],
  'reed-hat': (_, skin) => [
    face(skin),
    limb([0, -0.09, 0.12], [0, -0.15, 0.26], 0.08, GUN),
    place({ turn: [-10, 0, 0] }, turned('0.4,0.06 0.14,0.2 0,0.3', REED, 10)),
  ],
  bulb: ({ cloth }, skin) => [
    face(skin),
    goggles(0.01, EMBER),
    turned('0.21,0.06 0.18,0.15 0.08,0.2', cloth),
    glowing(turned('0.05,0.19 0.11,0.3 0.05,0.4', EMBER, 6)),
  ],
  'coil-helm': ({ cloth }) => [
    turned('0.2,-0.2 0.21,0.08 0.12,0.19', cloth),
    fleck([0, 0, 0.17], [0.28, 0.12, 0.07], DARK),
    lamp([0, 0, 0.205], [0.22, 0.05, 0.012], EMBER),
    pair(
      limb([0.18, 0, 0], [0.27, 0.3, 0], { radius: 0.025, sides: 4 }, GOLD),
      glowing(ball([0.28, 0.33, 0], 0.06, EMBER, 4)),
    ),
  ],
} satisfies Record<string, Head>;
