import type { Beast } from '../../../display/miniatures';
import { around, at, extrude, limb, type Part, pair, place, sheet, type Vec } from '../../modelling';
import { BILE, BONE, DARK, type Livery } from '../livery';
import { ball, barrel, block, chain, fleck, glowing, lamp, points, profile, spike, turned } from '../pieces';
import { ANIMAL_BACKS, ANIMAL_HEADS, ANIMAL_TAILS } from './animal-features';
import { ghostFace } from './oddities';

/** Each feature joins the body at the origin. */
type Features<Slot extends keyof Beast> = Record<NonNullable<Beast[Slot]>, (livery: Livery) => Part>;

const MAW = '#a82c48';

function eyes(centre: Vec): Part {
  return pair(fleck(centre, [0.085, 0.075, 0.085], DARK), lamp(centre, [0.1, 0.04, 0.1], BILE));
}

function jaws({ armour }: Livery): Part {
  const teeth = (root: number, tip: number): Part =>
    pair([0.2, 0.32].map((z) => spike([0.085, root, z], [0.085, tip, z + 0.01], 0.032, BONE)));
  return [
    block([0, 0.04, 0], [0.32, 0.26, 0.28], armour, { chamfer: 0.06 }),
    block([0, 0.06, 0.23], [0.25, 0.13, 0.3], BONE, { taper: 0.8, chamfer: 0.04 }),
    teeth(0.02, -0.1),
    place(
      { at: [0, -0.08, 0], turn: [24, 0, 0] },
      block([0, -0.02, 0.18], [0.22, 0.08, 0.34], BONE),
      fleck([0, 0.03, 0.16], [0.15, 0.04, 0.28], MAW),
    ),
    eyes([0.115, 0.11, 0.1]),
    pair(spike([0.1, 0.12, -0.04], [0.2, 0.32, -0.18], 0.065, armour)),
  ];
}

export const HEADS: Features<'head'> = {
  ...ANIMAL_HEADS,
  ghost: ghostFace,
  jaws,
  mandibles: ({ armour }) => [
    block([0, 0, 0.06], [0.2, 0.24, 0.24], BONE, { taper: [1.6, 1.1], chamfer: 0.05 }),
    block([0, 0.12, 0], [0.2, 0.08, 0.32], armour),
    pair(
      glowing(ball([0.13, 0.04, 0.15], 0.07, BILE, 6)),
      chain([0.05, 0], DARK, [0.07, -0.08, 0.14], [0.15, -0.14, 0.27], [0.03, -0.18, 0.38]),
      chain([0.025, 0], armour, [0.06, 0.14, 0.1], [0.14, 0.28, 0.14], [0.26, 0.3, 0.24]),
    ),
  ],
  beak: ({ armour }) => [
    ball([0, 0.02, 0.02], [0.15, 0.15, 0.17], armour),
    profile('0.1,0.1 0.32,0.05 0.48,-0.14 0.28,-0.06 0.1,-0.08', 0.11, BONE),
    profile('0.06,0.13 -0.3,0.3 -0.12,0', 0.05, BONE),
    eyes([0.1, 0.06, 0.09]),
  ],
  crown: ({ armour }) => [
    block([0, -0.02, 0.08], [0.14, 0.3, 0.24], BONE, { taper: [2, 1.1], chamfer: 0.04 }),
    eyes([0.075, 0.03, 0.18]),
    pair(spike([0.045, -0.12, 0.17], [0.03, -0.28, 0.2], 0.03, BONE)),
    place(
      { at: [0, 0.02, -0.02], turn: [-20, 0, 0] },
      extrude(points('0,-0.12 0.26,-0.06 0.33,0.12 0.18,0.27 0,0.31 -0.18,0.27 -0.33,0.12 -0.26,-0.06'), 0.06, armour),
      [-72, -36, 0, 36, 72].map((roll) =>
        place({ turn: [0, 0, roll] }, spike([0, 0.1, 0.04], [0, 0.47, 0.02], 0.05, BONE)),
      ),
    ),
  ],
  tusks: ({ armour }) => [
    block([0, 0, 0.04], [0.3, 0.28, 0.3], BONE, { taper: [1.15, 0.9], chamfer: 0.06 }),
    block([0, 0.14, 0.02], [0.36, 0.1, 0.3], armour),
    fleck([0, -0.08, 0.19], [0.18, 0.05, 0.02], MAW),
    eyes([0.1, 0.04, 0.15]),
    pair(chain([0.07, 0], BONE, [0.12, -0.1, 0.08], [0.26, -0.14, 0.22], [0.3, 0.02, 0.32], [0.24, 0.22, 0.34])),
  ],
  gape: ({ armour }) => [
    block([0, 0.05, 0.05], [0.42, 0.15, 0.32], armour, { taper: 0.8, chamfer: 0.05 }),
    fleck([0, -0.05, 0.04], [0.36, 0.1, 0.28], MAW),
    block([0, -0.13, 0.06], [0.36, 0.1, 0.3], BONE, { taper: 1.2 }),
    pair(
      spike([0.13, -0.1, 0.2], [0.14, 0.04, 0.23], 0.03, BONE),
      glowing(ball([0.13, 0.16, 0.08], 0.08, BILE, 6)),
      fleck([0.13, 0.17, 0.145], [0.08, 0.03, 0.03], DARK),
    ),
  ],
  eye: ({ armour }) => [
    ball([0, 0.02, 0.02], [0.19, 0.19, 0.19], armour),
    at([0, 0.02, 0.12], barrel('0.14,0 0.13,0.07', BONE), glowing(barrel('0.1,0.05 0.06,0.11', BILE))),
    fleck([0, 0.02, 0.23], [0.03, 0.11, 0.012], DARK),
    [-0.08, 0, 0.08].map((x) => spike([x, -0.1, 0.12], [x * 1.5, -0.3, 0.2], 0.04, MAW)),
  ],
};

/** The left arm. */
export const ARMS: Features<'arms'> = {
  claws: ({ armour, cloth }) =>
    [0, -0.26].map((drop) =>
      place(
        { at: [drop / 3, drop, 0], turn: [0, 0, drop * 110], scale: 1 + drop },
        ball([0, 0, 0], 0.11, armour, 6),
        limb([0, 0, 0], [0.22, -0.1, 0.04], 0.055, cloth),
        limb([0.22, -0.1, 0.04], [0.3, 0.08, 0.2], [0.055, 0.08], armour),
        [-0.08, 0, 0.08].map((x) => spike([0.3 + x / 2, 0.07, 0.19], [0.3 + x * 1.4, 0.22, 0.38], 0.035, BONE)),
      ),
    ),
  scythes: ({ armour, cloth }) => [
    ball([0, 0, 0], 0.11, armour, 6),
    limb([0, 0, 0], [0.16, -0.16, 0.08], 0.055, cloth),
    limb([0.16, -0.16, 0.08], [0.2, 0.3, 0.16], [0.06, 0.08], armour),
    place(
      { at: [0.2, 0.3, 0.16], turn: [0, 52, 0] },
      profile('-0.08,0.1 0.14,0.08 0.34,-0.14 0.4,-0.44 0.3,-0.78 0.25,-0.4 0.15,-0.16 -0.04,-0.06', 0.05, BONE),
    ),
  ],
  egg: ({ cloth }) => [
    chain([0.07, 0.045], cloth, [0, 0, 0], [0.1, -0.24, 0.1], [-0.02, -0.3, 0.32]),
    glowing(ball([-0.235, -0.2, 0.32], [0.19, 0.22, 0.18], BILE, 6)),
  ],
};

function wing({ armour, cloth }: Livery): Part {
  const wrist: Vec = [0.42, 0.1, 0.42];
  const tips: Vec[] = [
    [0.98, 0.1, 0.5],
    [0.92, 0.06, -0.06],
    [0.56, 0.04, -0.4],
  ];
  const edge: Vec[] = [
    [0.98, 0.1, 0.5],
    [0.8, 0.1, 0.22],
    [0.92, 0.06, -0.06],
    [0.64, 0.08, -0.08],
    [0.56, 0.04, -0.4],
    [0.32, 0.04, -0.2],
    [0.04, 0, -0.24],
    [0.08, 0, 0],
  ];
  return [
    limb([0.08, 0, 0], wrist, [0.06, 0.045], cloth),
    spike(wrist, [0.4, 0.1, 0.62], 0.045, BONE),
    tips.map((tip) => spike(wrist, tip, 0.035, BONE)),
    sheet(wrist, edge, armour),
  ];
}

/** Up, here, is straight out of the back, and +z is towards the head. */
export const BACKS: Features<'back'> = {
  ...ANIMAL_BACKS,
  ridge: () =>
    profile('0.26,-0.06 0.2,0.26 0.1,0.06 0,0.3 -0.08,0.04 -0.2,0.22 -0.24,0 -0.38,0.12 -0.36,-0.12', 0.06, BONE),
  quills: ({ cloth }) => [
    ball([0, -0.02, 0], [0.3, 0.16, 0.3], cloth),
    spike([0, 0, 0], [0, 0.66, 0], 0.07, BONE),
    around(6, spike([0, 0, 0.1], [0, 0.56, 0.32], 0.06, BONE)),
    around(7, spike([0.04, -0.08, 0.2], [0.14, 0.26, 0.54], 0.06, BONE)),
  ],
  wings: (livery) => place({ turn: [-25, 0, 0] }, pair(wing(livery))),
  sacs: () => glowing(pair(ball([0.16, 0.08, 0.06], 0.15, BILE, 6), ball([0.12, 0.16, -0.18], 0.17, BILE, 6))),
  shell: ({ armour }) =>
    [0.16, -0.06, -0.26].map((z, row) =>
      place(
        { at: [0, -row * row * 0.04, z], turn: [-row * 18, 0, 0], scale: 1 - row * 0.1 },
        block([0, 0.04, 0], [0.56, 0.2, 0.28], armour, { taper: [0.6, 0.9], chamfer: 0.05 }),
        spike([0, 0.1, 0], [0, 0.3, -0.05], 0.075, BONE),
      ),
    ),
  gourd: ({ cloth }) =>
    place(
      { at: [0, -0.1, -0.08], turn: [26, 0, 0] },
      turned('0.18,0 0.3,0.16 0.26,0.32 0.13,0.46 0.13,0.62', cloth),
      turned('0.14,0.58 0.22,0.76', BONE),
      glowing(turned('0.16,0.7 0.12,0.8', BILE), around(5, ball([0, 0.22, 0.24], 0.085, BILE, 4))),
    ),
};

export const TAILS: Features<'tail'> = {
  ...ANIMAL_TAILS,
  whip: ({ cloth }) => [
    chain([0.09, 0.03], cloth, [0, 0, 0.04], [0.06, -0.04, -0.18], [0.2, 0.12, -0.28], [0.28, 0.34, -0.22]),
    spike([0.28, 0.32, -0.22], [0.3, 0.56, -0.14], 0.065, BONE),
  ],
  stinger: ({ armour }) => [
    chain([0.13, 0.07], armour, [0, -0.04, 0.04], [0, 0.18, -0.16], [0, 0.44, -0.14], [0, 0.6, 0.08]),
    glowing(ball([0, 0.6, 0.16], [0.12, 0.12, 0.15], BILE, 6)),
    spike([0, 0.6, 0.26], [0, 0.46, 0.52], 0.06, BONE),
  ],
};
