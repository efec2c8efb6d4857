import { at, extrude, icosphere, limb, type Part, pair, place } from '../../modelling';
import { BILE, BONE, DARK, EMBER, GOLD, LEATHER, type Livery, RED, STEEL, WHITE, WOOD } from '../livery';
import { antlers, ball, block, chain, fleck, lamp, points, profile, spike } from '../pieces';
import { featheredWings, leatherWings } from '../wings';

type Feature = (livery: Livery) => Part;

function longFace(colour: string, eye: string): Part {
  return [
    place({ turn: [116, 0, 0] }, block([0, 0.12, 0], [0.21, 0.44, 0.22], colour, { taper: 0.66, chamfer: 0.04 })),
    fleck([0, 0.03, 0.07], [0.215, 0.045, 0.045], eye),
    pair(spike([0.06, 0.08, -0.04], [0.1, 0.24, -0.07], 0.045, colour)),
  ];
}

function muzzle(hide: string, snout: string, length: number): Part {
  return [
    block([0, 0.02, 0], [0.31, 0.27, 0.28], hide, { chamfer: 0.06 }),
    block([0, -0.02, 0.12 + length / 2], [0.17, 0.12, length], snout, { chamfer: 0 }),
    fleck([0, -0.11, 0.1 + length / 2], [0.13, 0.04, length], WHITE),
    fleck([0, 0.03, 0.12 + length], [0.08, 0.06, 0.04], DARK),
    pair(lamp([0.08, 0.08, 0.14], [0.06, 0.035, 0.014], EMBER)),
  ];
}

function saurian({ cloth }: Livery): Part {
  return [
    block([0, 0.03, 0.02], [0.25, 0.2, 0.26], cloth, { chamfer: 0.05 }),
    block([0, 0.02, 0.24], [0.19, 0.11, 0.24], cloth, { chamfer: 0, taper: 0.8 }),
    place(
      { at: [0, -0.06, 0.04], turn: [22, 0, 0] },
      block([0, -0.02, 0.14], [0.16, 0.06, 0.3], BONE),
      fleck([0, 0.02, 0.12], [0.11, 0.03, 0.22], RED),
    ),
    lamp([0, 0.08, 0.1], [0.26, 0.04, 0.06], EMBER),
  ];
}

function dragon(livery: Livery): Part {
  return [saurian(livery), pair(chain([0.05, 0], BONE, [0.08, 0.1, -0.02], [0.14, 0.2, -0.16], [0.14, 0.34, -0.22]))];
}

export const ANIMAL_HEADS = {
  horse: ({ cloth }) => [longFace(cloth, DARK), profile('0,0.14 -0.14,0.1 -0.38,-0.32 -0.2,-0.3', 0.07, DARK)],
  chanfron: ({ armour }) => [longFace(STEEL, DARK), spike([0, 0.08, 0], [0, 0.34, -0.08], 0.06, armour)],
  'horse-skull': () => longFace(BONE, BILE),
  unicorn: ({ cloth, armour }) => [
    longFace(cloth, DARK),
    spike([0, 0.06, 0.1], [0, 0.38, 0.28], 0.04, GOLD),
    profile('0,0.14 -0.14,0.1 -0.38,-0.32 -0.2,-0.3', 0.07, armour),
  ],
  stag: ({ cloth }) => [longFace(cloth, DARK), at([0, 0.06, -0.02], antlers())],
  ram: ({ cloth }) => [
    longFace(cloth, DARK),
    pair(chain([0.08, 0.02], BONE, [0.06, 0.1, 0.02], [0.17, 0.16, -0.12], [0.23, -0.02, -0.16], [0.24, -0.08, 0.04])),
  ],
  wolf: ({ cloth }) => [muzzle(cloth, cloth, 0.2), pair(spike([0.1, 0.12, -0.04], [0.14, 0.33, -0.06], 0.07, cloth))],
  bear: ({ cloth }) => [muzzle(cloth, WOOD, 0.12), pair(ball([0.14, 0.17, -0.03], 0.065, cloth, 4))],
  lion: ({ cloth }) => [muzzle(cloth, BONE, 0.1), at([0, 0, -0.1], icosphere([0.33, 0.34, 0.22], LEATHER))],
  boar: ({ cloth }) => [
    muzzle(cloth, '#c98f86', 0.16),
    pair(
      spike([0.09, -0.08, 0.2], [0.2, 0.14, 0.3], 0.04, BONE),
      spike([0.12, 0.12, -0.04], [0.24, 0.24, -0.08], 0.06, cloth),
    ),
  ],
  bat: ({ cloth }) => [
    muzzle(cloth, DARK, 0.05),
    pair(
      extrude(points('0.04,0.1 0.17,0.04 0.3,0.38 0.12,0.28'), 0.04, cloth),
      spike([0.05, -0.08, 0.16], [0.05, -0.22, 0.17], 0.025, WHITE),
    ),
  ],
  eagle: () => [
    ball([0, 0.02, 0], [0.16, 0.17, 0.19], WHITE, 6),
    profile('0.12,0.08 0.28,0.05 0.34,-0.12 0.25,-0.05 0.12,-0.06', 0.09, GOLD),
    fleck([0, 0.07, 0.09], [0.25, 0.04, 0.05], DARK),
    spike([0, 0.08, -0.08], [0, 0.16, -0.32], 0.08, WHITE),
  ],
  saurian: (livery) => [
    saurian(livery),
    profile('0.14,0.1 0,0.28 -0.08,0.16 -0.24,0.2 -0.12,-0.04', 0.04, livery.armour),
  ],
  dragon,
  'three-heads': (livery) => [
    dragon(livery),
    pair(
      chain([0.13, 0.09], livery.cloth, [0.08, -0.56, -0.08], [0.3, -0.36, -0.08], [0.36, -0.16, -0.02]),
      place({ at: [0.36, -0.14, 0], turn: [0, 18, 0], scale: 0.88 }, saurian(livery)),
    ),
  ],
} satisfies Record<string, Feature>;

export const ANIMAL_BACKS = {
  'feathered-wings': featheredWings,
  'leather-wings': leatherWings,
  howdah: ({ armour }) => [
    block([0, 0.1, -0.04], [0.46, 0.24, 0.46], WOOD, { taper: 1.15 }),
    limb([0, 0.1, -0.04], [0, 0.5, -0.04], 0.03, WOOD),
    block([0, 0.54, -0.04], [0.6, 0.18, 0.6], armour, { taper: 0.15, chamfer: 0 }),
  ],
} satisfies Record<string, Feature>;

export const ANIMAL_TAILS = {
  brush: ({ cloth }) => [
    limb([0, 0, 0.04], [0, 0.14, -0.14], { radius: [0.05, 0.1], sides: 5 }, cloth),
    spike([0, 0.13, -0.13], [0, 0.4, -0.2], 0.1, cloth),
  ],
  switch: () => chain([0.08, 0.02], DARK, [0, 0, 0.04], [0, -0.04, -0.12], [0, -0.46, -0.16]),
  fan: ({ armour }) =>
    place(
      { turn: [52, 0, 0] },
      extrude(points('0,0.08 0.2,-0.3 0.08,-0.28 0,-0.38 -0.08,-0.28 -0.2,-0.3'), 0.04, armour),
    ),
  barbed: ({ cloth, armour }) => [
    chain([0.15, 0.035], cloth, [0, 0.02, 0.08], [0.04, -0.12, -0.16], [0.22, -0.14, -0.26], [0.36, 0.04, -0.2]),
    spike([0.35, 0.02, -0.2], [0.42, 0.26, -0.16], 0.085, armour),
  ],
} satisfies Record<string, Feature>;
