import type { Beast } from '../../../display/miniatures';
import { jointed, limb, type Part, type Placing, pair, place, type Vec } from '../../modelling';
import { BONE, type Livery } from '../livery';
import { ball, block, chain, spike } from '../pieces';
import { ANIMALS } from './animals';
import { ODDITIES } from './oddities';

/** A trunk and legs, and where the other parts join them. */
export interface BeastBody {
  part: Part;
  head: Placing;
  /** The left one. */
  shoulder: Vec;
  back: Placing;
  tail: Vec;
}

function talons([x, , z]: Vec): Part {
  return [-0.06, 0.06].map((toe) => spike([x + toe / 2, 0.06, z], [x + toe * 1.4, 0.01, z + 0.2], 0.05, BONE));
}

/** A plated thigh over a bare shank, through the joints from hip to foot. */
function leg({ armour, cloth }: Livery, radius: number, [hip, knee, ...rest]: [Vec, Vec, ...Vec[]]): Part {
  return jointed(
    'leg',
    [hip],
    limb(hip, knee, [radius, radius * 0.62], armour),
    ball(hip, radius * 1.08, armour, 6),
    chain([radius * 0.62, radius * 0.45], cloth, knee, ...rest),
    talons(rest.at(-1) ?? knee),
  );
}

function ribs(centre: Vec, width: number): Part {
  return place(
    { at: centre, turn: [14, 0, 0] },
    [0, 1, 2].map((row) => block([0, -row * 0.11, 0], [width * (1 - row * 0.2), 0.09, 0.14], BONE)),
  );
}

function hound(livery: Livery): BeastBody {
  return {
    part: [
      ball([0, 0.78, 0.08], [0.27, 0.32, 0.3], livery.armour),
      limb([0, 0.74, 0], [0, 0.56, -0.36], [0.22, 0.16], livery.cloth),
      limb([0, 0.88, 0.1], [0, 1.12, 0.24], [0.19, 0.14], livery.cloth),
      ribs([0, 0.84, 0.32], 0.26),
      pair(
        leg(livery, 0.14, [
          [0.24, 0.74, 0.14],
          [0.3, 0.38, 0.1],
          [0.26, 0.03, 0.28],
        ]),
        leg(livery, 0.15, [
          [0.17, 0.54, -0.34],
          [0.28, 0.32, -0.18],
          [0.26, 0.2, -0.44],
          [0.26, 0.03, -0.38],
        ]),
      ),
    ],
    head: { at: [0, 1.16, 0.26], scale: 1.1 },
    shoulder: [0.24, 0.9, 0.2],
    back: { at: [0, 0.92, -0.14], turn: [-40, 0, 0] },
    tail: [0, 0.6, -0.4],
  };
}

function crawler({ armour, cloth }: Livery): BeastBody {
  const stilt = (z: number): Part =>
    jointed(
      'leg',
      [[0.12, 0.52, z * 0.3]],
      limb([0.12, 0.52, z * 0.3], [0.46, 0.8, z], [0.06, 0.09], armour),
      limb([0.46, 0.84, z], [0.5, 0.42, z * 1.05], [0.085, 0.06], cloth),
      spike([0.5, 0.44, z * 1.05], [0.42 - Math.abs(z) * 0.2, 0, z * 0.85], 0.07, BONE),
    );
  return {
    part: [
      ball([0, 0.52, 0.08], [0.22, 0.18, 0.26], cloth),
      ball([0, 0.64, -0.16], [0.29, 0.26, 0.32], armour),
      pair([-0.36, 0, 0.36].map(stilt)),
    ],
    head: { at: [0, 0.64, 0.3], scale: 1.1 },
    shoulder: [0.18, 0.55, 0.22],
    back: { at: [0, 0.84, -0.14] },
    tail: [0, 0.72, -0.34],
  };
}

function biped(livery: Livery): BeastBody {
  return {
    part: [
      limb([0, 0.56, -0.14], [0, 0.9, 0], [0.16, 0.13], livery.cloth),
      ball([0, 0.98, 0.02], [0.25, 0.25, 0.22], livery.armour),
      limb([0, 1.1, 0.04], [0, 1.32, 0.12], [0.11, 0.08], livery.cloth),
      ribs([0, 1.02, 0.18], 0.24),
      pair(
        leg(livery, 0.14, [
          [0.15, 0.62, -0.12],
          [0.27, 0.42, 0.14],
          [0.25, 0.22, -0.16],
          [0.26, 0.03, -0.02],
        ]),
      ),
    ],
    head: { at: [0, 1.34, 0.14], scale: 0.95 },
    shoulder: [0.24, 1.06, 0.04],
    back: { at: [0, 1.04, -0.14], turn: [-55, 0, 0], scale: 0.9 },
    tail: [0, 0.6, -0.2],
  };
}

function serpent({ armour, cloth }: Livery): BeastBody {
  const turn = (step: number): Vec => [Math.sin(step * 0.62) * 0.38, 0.19 - step * 0.008, Math.cos(step * 0.62) * 0.38];
  // Each ring starts inside the last, like a lobster's tail.
  const coil = Array.from({ length: 9 }, (_, step): Part => {
    const radius = 0.21 - step * 0.014;
    return [
      limb(turn(step - 0.3), turn(step + 1), [radius * 0.8, radius], armour),
      spike(turn(step + 0.5), [turn(step + 0.9)[0] * 1.2, radius + 0.32, turn(step + 0.9)[2] * 1.2], 0.07, BONE),
    ];
  });
  return {
    part: [
      coil,
      chain([0.25, 0.16], cloth, [0, 0.08, 0.12], [0, 0.46, 0.02], [0, 0.9, -0.02]),
      ball([0, 0.92, 0], [0.28, 0.25, 0.22], armour),
      limb([0, 1.04, 0], [0, 1.24, 0.08], [0.13, 0.1], cloth),
      ribs([0, 0.94, 0.18], 0.28),
      ribs([0, 0.6, 0.18], 0.24),
    ],
    head: { at: [0, 1.26, 0.12] },
    shoulder: [0.27, 0.98, 0.04],
    back: { at: [0, 0.7, -0.16], turn: [-70, 0, 0] },
    tail: [0, 0.25, -0.36],
  };
}

function brute(livery: Livery): BeastBody {
  const { armour, cloth } = livery;
  return {
    part: [
      ball([0, 0.92, 0], [0.42, 0.42, 0.4], cloth),
      ball([0, 0.58, -0.26], [0.3, 0.3, 0.28], cloth, 6),
      pair(
        ball([0.4, 1.04, 0.08], [0.24, 0.25, 0.26], armour),
        spike([0.46, 1.18, 0.06], [0.62, 1.46, 0.04], 0.08, BONE),
        jointed(
          'leg',
          [[0.44, 0.96, 0.14]],
          limb([0.44, 0.96, 0.08], [0.52, 0.56, 0.06], [0.16, 0.13], cloth),
          limb([0.52, 0.62, 0.04], [0.44, 0.14, 0.24], [0.15, 0.21], armour),
          block([0.43, 0.09, 0.28], [0.3, 0.18, 0.28], BONE, { chamfer: 0.05 }),
        ),
        leg(livery, 0.17, [
          [0.22, 0.48, -0.32],
          [0.3, 0.26, -0.2],
          [0.27, 0.03, -0.38],
        ]),
      ),
    ],
    head: { at: [0, 0.92, 0.38], scale: 1.15 },
    shoulder: [0.24, 0.7, 0.26],
    back: { at: [0, 1.2, -0.1], turn: [-22, 0, 0], scale: 1.15 },
    tail: [0, 0.56, -0.46],
  };
}

function toad(livery: Livery): BeastBody {
  return {
    part: [
      ball([0, 0.56, -0.06], [0.42, 0.4, 0.42], livery.armour),
      ball([0, 0.4, 0.12], [0.32, 0.3, 0.3], BONE),
      pair(
        leg(livery, 0.11, [
          [0.3, 0.5, 0.18],
          [0.42, 0.28, 0.2],
          [0.3, 0.03, 0.3],
        ]),
        leg(livery, 0.17, [
          [0.3, 0.28, -0.26],
          [0.52, 0.38, -0.08],
          [0.42, 0.03, -0.2],
        ]),
      ),
    ],
    head: { at: [0, 0.68, 0.3], scale: [1.3, 1.1, 1] },
    shoulder: [0.32, 0.66, 0.14],
    back: { at: [0, 0.84, -0.1], turn: [-10, 0, 0] },
    tail: [0, 0.4, -0.42],
  };
}

export const BODIES: Record<Beast['body'], (livery: Livery) => BeastBody> = {
  hound,
  crawler,
  biped,
  serpent,
  brute,
  toad,
  ...ANIMALS,
  ...ODDITIES,
};
