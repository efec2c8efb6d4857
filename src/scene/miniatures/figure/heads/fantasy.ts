import { around, at, extrude, icosphere, type Part, pair, place } from '../../../modelling';
import {
  BILE,
  BONE,
  DARK,
  EMBER,
  GOLD,
  IRON,
  LEAF,
  type Livery,
  PELT,
  RED,
  STEEL,
  STONE,
  WHITE,
  WOOD,
} from '../../livery';
import { antlers, ball, block, chain, fleck, lamp, points, profile, spike, turned } from '../../pieces';
import { burningEyes, face, HAIRS, type Head, locks, scalp, skull } from './face';

function greatHelm(): Part {
  return [
    turned('0.2,-0.2 0.2,0.12 0.13,0.19', STEEL),
    fleck([0, 0.02, 0.165], [0.26, 0.05, 0.06], DARK),
    fleck([0, -0.03, 0.19], [0.045, 0.32, 0.03], GOLD),
  ];
}

function crown(): Part {
  return [turned('0.19,0.1 0.21,0.18', GOLD), around(5, spike([0, 0.16, 0.16], [0, 0.36, 0.22], 0.06, GOLD))];
}

function longEars(skin: string): Part {
  return pair(spike([0.13, -0.03, 0], [0.33, 0.13, -0.08], 0.055, skin));
}

function tusked(skin: string): Part {
  return [
    block([0, 0.02, 0], [0.32, 0.26, 0.3], skin, { chamfer: 0.06, taper: 0.85 }),
    block([0, -0.13, 0.06], [0.34, 0.16, 0.32], skin, { chamfer: 0.04, taper: 1.1 }),
    burningEyes(0.02, 0.145, RED),
    fleck([0, 0.06, 0.14], [0.26, 0.035, 0.04], DARK),
    pair(spike([0.11, -0.08, 0.2], [0.15, 0.06, 0.23], 0.038, BONE)),
    longEars(skin),
  ];
}

function goblin(skin: string): Part {
  return [
    block([0, -0.03, 0.01], [0.33, 0.29, 0.3], skin, { chamfer: 0.07 }),
    burningEyes(0.01, 0.16, EMBER),
    spike([0, -0.03, 0.13], [0, -0.09, 0.34], 0.055, skin),
    pair(extrude(points('0.14,-0.1 0.3,-0.04 0.44,0.14 0.14,0.06'), 0.04, skin)),
  ];
}

function cowHorns(): Part {
  return pair(chain([0.065, 0], BONE, [0.15, 0.1, 0], [0.33, 0.16, 0.02], [0.36, 0.36, 0.06]));
}

function lizard(skin: string): Part {
  return [
    block([0, 0, 0], [0.28, 0.28, 0.3], skin, { chamfer: 0.06 }),
    block([0, -0.03, 0.24], [0.22, 0.13, 0.28], skin, { taper: 0.8 }),
    fleck([0, -0.12, 0.2], [0.18, 0.05, 0.3], BONE),
    pair(fleck([0.12, 0.06, 0.1], [0.06, 0.06, 0.08], EMBER)),
  ];
}

function boulder({ lens }: Livery): Part {
  return [
    block([0, -0.01, 0.02], [0.38, 0.36, 0.34], STONE, { chamfer: 0.07, taper: 0.85 }),
    fleck([0, 0.07, 0.17], [0.34, 0.06, 0.08], IRON),
    burningEyes(0, 0.18, lens),
  ];
}

export const FANTASY_HEADS = {
  'great-helm': greatHelm,
  plumed: ({ armour }) => [
    greatHelm(),
    profile('0.04,0.16 0.08,0.34 -0.08,0.43 -0.3,0.34 -0.38,0.06 -0.2,0.24 -0.06,0.16', 0.09, armour),
  ],
  'kettle-hat': (_, skin) => [face(skin), locks(IRON), turned('0.32,0.04 0.19,0.11 0.16,0.2 0.05,0.26', STEEL)],
  'nasal-helm': (_, skin) => [
    face(skin),
    locks(IRON),
    turned('0.205,0.04 0.18,0.17 0,0.34', STEEL),
    fleck([0, 0, 0.19], [0.04, 0.14, 0.03], STEEL),
  ],
  'horned-helm': (_, skin) => [face(skin), turned('0.21,0.04 0.19,0.15 0.08,0.23', IRON), cowHorns()],
  'rune-helm': ({ armour }, skin) => [
    face(skin),
    block([0, 0.12, 0], [0.4, 0.2, 0.38], STEEL, { chamfer: 0.04, taper: 0.8 }),
    pair(block([0.18, -0.06, 0], [0.06, 0.22, 0.28], GOLD, { chamfer: 0 })),
    fleck([0, 0.18, 0], [0.09, 0.2, 0.42], armour),
  ],
  'leaf-helm': (_, skin, hair = HAIRS.blond) => [
    face(skin),
    locks(hair),
    turned('0.2,0.04 0.16,0.2 0,0.42', GOLD, 6),
    pair(
      place({ at: [0.19, 0, 0], turn: [0, 0, -14] }, profile('0.08,-0.08 0.04,0.14 -0.18,0.32 -0.1,0', 0.03, WHITE)),
    ),
  ],
  'spiked-helm': () => [
    turned('0.16,-0.21 0.21,0.04 0.17,0.16', DARK, 6),
    burningEyes(0, 0.18, RED),
    around(5, spike([0, 0.1, 0.13], [0, 0.42, 0.2], 0.06, IRON)),
  ],
  'feathered-cap': ({ cloth }, skin, hair = HAIRS.brown) => [
    face(skin),
    fleck([0, -0.02, -0.13], [0.33, 0.22, 0.09], hair),
    block([0, 0.16, 0.02], [0.37, 0.18, 0.46], cloth, { taper: [0.25, 0.5], lean: [0, -0.08] }),
    spike([0.14, 0.12, 0], [0.26, 0.42, -0.2], 0.05, WHITE),
  ],
  'wizard-hat': ({ armour }, skin) => [
    face(skin),
    turned('0.34,0.06 0.34,0.09 0.17,0.12', armour),
    turned('0.18,0.11 0.16,0.17', GOLD),
    chain([0.16, 0], armour, [0, 0.15, 0], [0, 0.34, -0.03], [0.08, 0.48, -0.14]),
  ],
  mitre: ({ armour }, skin) => [
    face(skin),
    locks(WHITE),
    at([0, 0.07, 0], extrude(points('-0.17,0 0.17,0 0.21,0.18 0,0.4 -0.21,0.18'), 0.3, WHITE)),
    fleck([0, 0.24, 0], [0.07, 0.34, 0.32], armour),
  ],
  turban: ({ armour }, skin) => [
    face(skin),
    ball([0, 0.16, -0.01], [0.25, 0.15, 0.24], WHITE),
    spike([0, 0.14, 0.2], [0, 0.44, 0.16], 0.06, armour),
  ],
  crowned: (_, skin, hair = HAIRS.white) => [face(skin), locks(hair), crown()],
  'long-ears': (_, skin, hair = HAIRS.blond) => [face(skin), scalp(hair), locks(hair), longEars(skin)],
  antlered: (_, skin, hair = HAIRS.brown) => [face(skin), scalp(hair), locks(hair), at([0, 0.12, 0], antlers())],
  'wolf-pelt': (_, skin) => [
    face(skin),
    locks(PELT),
    scalp(PELT),
    block([0, 0.12, 0.2], [0.17, 0.1, 0.2], PELT),
    fleck([0, 0.14, 0.3], [0.07, 0.06, 0.03], DARK),
    pair(spike([0.11, 0.14, -0.02], [0.16, 0.35, -0.04], 0.07, PELT)),
  ],
  headdress: ({ armour }, skin) => [
    face(skin),
    turned('0.2,0.05 0.2,0.14', GOLD),
    [-64, -32, 0, 32, 64].map((roll, index) =>
      place(
        { at: [0, 0, -0.1], turn: [0, 0, roll] },
        extrude(points('0,0.08 0.07,0.3 0,0.46 -0.07,0.3'), 0.03, index % 2 ? WHITE : armour),
      ),
    ),
  ],
  skull: () => skull(BILE),
  'helmed-skull': () => [skull(BILE), turned('0.25,0.07 0.19,0.12 0.15,0.21 0,0.3', IRON)],
  'crowned-skull': () => [skull(BILE), crown()],
  'hooded-skull': ({ armour }) => [
    at([0, -0.01, 0.05], place({ scale: 0.85 }, skull(BILE))),
    ball([0, 0.02, -0.06], [0.24, 0.25, 0.23], armour),
    spike([0, 0.12, -0.04], [0, 0.38, -0.2], 0.15, armour),
  ],
  ghoul: (_, skin) => [
    block([0, 0, 0.02], [0.24, 0.36, 0.3], skin, { chamfer: 0.06, taper: [1.35, 1] }),
    burningEyes(0.03, 0.17, RED),
    fleck([0, -0.1, 0.17], [0.14, 0.1, 0.02], DARK),
    pair(spike([0.045, -0.05, 0.18], [0.045, -0.14, 0.19], 0.022, WHITE)),
    longEars(skin),
  ],
  tusked: (_, skin, hair = HAIRS.black) => [
    tusked(skin),
    chain([0.08, 0], hair, [0, 0.12, 0], [0, 0.3, -0.06], [0, 0.24, -0.26]),
  ],
  'tusked-helm': (_, skin) => [tusked(skin), turned('0.21,0.07 0.17,0.18 0.06,0.24', IRON, 6), cowHorns()],
  goblin: (_, skin) => goblin(skin),
  'goblin-cap': ({ armour }, skin) => [
    goblin(skin),
    chain([0.2, 0], armour, [0, 0.06, 0], [0, 0.26, -0.05], [0, 0.32, -0.3]),
  ],
  bull: (_, skin) => [
    block([0, 0.01, 0], [0.36, 0.34, 0.32], skin, { chamfer: 0.07 }),
    block([0, -0.09, 0.2], [0.24, 0.19, 0.2], PELT),
    fleck([0, -0.19, 0.29], [0.1, 0.08, 0.03], GOLD),
    burningEyes(0.06, 0.16, RED),
    place({ scale: [1.3, 1.1, 1.2] }, cowHorns()),
  ],
  lizard: ({ armour }, skin) => [
    lizard(skin),
    profile('0.1,0.12 0.04,0.32 -0.05,0.2 -0.16,0.33 -0.18,0.14 -0.34,0.14 -0.15,-0.08', 0.04, armour),
  ],
  frilled: ({ armour }, skin) => [
    lizard(skin),
    at(
      [0, 0, -0.08],
      extrude(
        points(
          '0,-0.16 0.3,-0.14 0.26,0 0.36,0.14 0.2,0.19 0.17,0.36 0,0.27 -0.17,0.36 -0.2,0.19 -0.36,0.14 -0.26,0 -0.3,-0.14',
        ),
        0.04,
        armour,
      ),
    ),
  ],
  snout: (_, skin) => [
    block([0, 0, 0], [0.32, 0.3, 0.3], skin, { chamfer: 0.07 }),
    block([0, -0.06, 0.22], [0.17, 0.14, 0.24], skin),
    fleck([0, -0.01, 0.34], [0.07, 0.06, 0.04], DARK),
    burningEyes(0.06, 0.15, EMBER),
    pair(
      spike([0.1, 0.1, -0.03], [0.18, 0.36, -0.06], 0.08, skin),
      spike([0.06, -0.1, 0.29], [0.06, -0.2, 0.3], 0.022, WHITE),
    ),
  ],
  fiend: (_, skin) => [
    block([0, -0.02, 0.01], [0.24, 0.34, 0.3], skin, { chamfer: 0.05, taper: [1.4, 1] }),
    burningEyes(0.01, 0.16, EMBER),
    fleck([0, -0.1, 0.16], [0.14, 0.04, 0.02], WHITE),
    pair(chain([0.075, 0], DARK, [0.1, 0.1, 0.04], [0.22, 0.26, 0], [0.24, 0.38, -0.12], [0.16, 0.44, -0.26])),
    longEars(skin),
  ],
  treetop: () => [
    turned('0.2,-0.22 0.17,0.2', WOOD, 6),
    burningEyes(0, 0.165, BILE),
    fleck([0, -0.12, 0.17], [0.14, 0.05, 0.02], DARK),
    at([0, 0.24, -0.06], icosphere([0.3, 0.18, 0.27], LEAF)),
    pair(at([0.27, 0.15, -0.1], icosphere([0.2, 0.15, 0.2], LEAF))),
  ],
  boulder,
  'horned-boulder': (livery) => [
    boulder(livery),
    pair(
      chain(
        [0.11, 0.03],
        GOLD,
        [0.1, 0.12, 0.06],
        [0.26, 0.24, -0.06],
        [0.38, 0.06, -0.12],
        [0.36, -0.1, 0.06],
        [0.34, 0, 0.2],
      ),
    ),
  ],
  frog: (_, skin) => [
    ball([0, -0.04, 0.03], [0.27, 0.17, 0.23], skin),
    fleck([0, -0.07, 0.16], [0.34, 0.025, 0.17], DARK),
    pair(ball([0.14, 0.12, 0.08], 0.095, EMBER, 6), fleck([0.14, 0.12, 0.16], [0.09, 0.035, 0.03], DARK)),
  ],
  hag: ({ cloth }, skin, hair = HAIRS.white) => [
    face(skin),
    locks(hair),
    spike([0, -0.02, 0.14], [0, -0.12, 0.34], 0.05, skin),
    turned('0.38,0.05 0.36,0.09 0.16,0.13', cloth),
    chain([0.17, 0], cloth, [0, 0.11, 0], [0.02, 0.32, -0.04], [0.22, 0.42, -0.12]),
  ],
  masked: ({ armour }) => [
    ball([0, 0.01, -0.04], [0.22, 0.23, 0.22], armour),
    block([0, -0.03, 0.15], [0.16, 0.34, 0.1], WHITE, { taper: [1.9, 1] }),
    pair(
      fleck([0.065, 0.03, 0.2], [0.075, 0.04, 0.012], DARK),
      spike([0.1, 0.12, 0.12], [0.22, 0.34, 0.08], 0.05, WHITE),
    ),
    fleck([0, -0.1, 0.2], [0.1, 0.025, 0.012], RED),
  ],
  corpse: (_, skin) =>
    place(
      { at: [0.03, 0, 0.04], turn: [8, 0, -20] },
      block([0, 0, 0], [0.3, 0.34, 0.3], skin, { chamfer: 0.06 }),
      fleck([0.07, 0.03, 0.15], [0.08, 0.08, 0.014], DARK),
      lamp([-0.07, 0.03, 0.15], [0.06, 0.06, 0.014], BILE),
      fleck([0, -0.1, 0.15], [0.13, 0.07, 0.014], DARK),
      at([0, 0.17, -0.02], icosphere([0.2, 0.07, 0.2], LEAF)),
    ),
} satisfies Record<string, Head>;
