import { at, jointed, limb, type Part, pair, place, type Vec } from '../../modelling';
import { BONE, DARK, GOLD, type Livery } from '../livery';
import { ball, block, chain, fleck, spike } from '../pieces';
import type { BeastBody } from './bodies';

// An animal's hide is the livery's cloth, so that a tint colours it. The side shows on what it wears.

/** A cloth over the back, whose top is at `top`. */
function blanket(top: Vec, [width, drop, length]: Vec, { armour }: Livery): Part {
  return at(
    top,
    block([0, -drop / 2, 0], [width, drop, length], armour, { taper: [0.72, 0.95], chamfer: 0.05 }),
    fleck([0, 0.02 - drop, 0], [width + 0.01, 0.05, length + 0.01], GOLD),
  );
}

function leg(radius: number, hide: string, foot: string, hip: Vec, knee: Vec, [x, y, z]: Vec): Part {
  return jointed(
    'leg',
    [hip],
    chain([radius, radius * 0.45], hide, hip, knee, [x, y + 0.04, z]),
    block([x, y + 0.045, z + 0.02], [radius * 1.15, 0.09, radius * 1.4], foot, { chamfer: 0, taper: 0.8 }),
  );
}

function horseLegs(radius: number, hide: string): Part {
  return [
    leg(radius, hide, DARK, [0.13, 0.7, 0.32], [0.14, 0.5, 0.56], [0.14, 0.2, 0.5]),
    leg(radius, hide, DARK, [-0.13, 0.7, 0.32], [-0.14, 0.36, 0.36], [-0.14, 0, 0.36]),
    pair(leg(radius * 1.15, hide, DARK, [0.13, 0.72, -0.36], [0.16, 0.36, -0.48], [0.16, 0, -0.44])),
  ];
}

const HORSE: Omit<BeastBody, 'part'> = {
  head: { at: [0, 1.26, 0.52] },
  shoulder: [0.2, 0.8, 0.34],
  back: { at: [0, 0.96, 0.12] },
  tail: [0, 0.88, -0.54],
};

function steed(livery: Livery): BeastBody {
  const { cloth } = livery;
  return {
    ...HORSE,
    part: [
      block([0, 0.76, -0.02], [0.42, 0.42, 1.08], cloth, { chamfer: 0.12 }),
      limb([0, 0.8, 0.34], [0, 1.28, 0.52], [0.19, 0.11], cloth),
      horseLegs(0.115, cloth),
      blanket([0, 1, -0.2], [0.54, 0.36, 0.78], livery),
    ],
  };
}

function charger(livery: Livery): BeastBody {
  return {
    ...HORSE,
    part: [
      limb([0, 0.8, 0.34], [0, 1.28, 0.52], [0.21, 0.125], livery.armour),
      horseLegs(0.115, livery.cloth),
      blanket([0, 1, -0.03], [0.58, 0.6, 1.14], livery),
    ],
  };
}

function carcass(livery: Livery): BeastBody {
  return {
    ...HORSE,
    part: [
      chain([0.07, 0.06], BONE, [0, 0.9, -0.54], [0, 0.9, 0.3], [0, 1.28, 0.52]),
      fleck([0, 0.76, 0.14], [0.24, 0.24, 0.5], DARK),
      [0.12, 0.25, 0.38].map((z) => block([0, 0.76, z], [0.3, 0.38, 0.06], BONE, { taper: [1.3, 1] })),
      horseLegs(0.075, BONE),
      blanket([0, 1, -0.24], [0.5, 0.38, 0.6], livery),
    ],
  };
}

function prowler(livery: Livery): BeastBody {
  const { cloth } = livery;
  return {
    part: [
      ball([0, 0.7, 0.2], [0.25, 0.3, 0.28], cloth, 6),
      limb([0, 0.68, 0.1], [0, 0.6, -0.46], [0.22, 0.17], cloth),
      limb([0, 0.76, 0.22], [0, 1, 0.36], [0.21, 0.15], cloth),
      pair(
        leg(0.12, cloth, cloth, [0.16, 0.62, 0.24], [0.19, 0.3, 0.24], [0.19, 0, 0.34]),
        leg(0.14, cloth, cloth, [0.13, 0.6, -0.34], [0.2, 0.28, -0.46], [0.2, 0, -0.4]),
      ),
      blanket([0, 0.9, -0.14], [0.52, 0.32, 0.44], livery),
    ],
    head: { at: [0, 1.04, 0.38] },
    shoulder: [0.22, 0.76, 0.26],
    back: { at: [0, 0.88, 0.02] },
    tail: [0, 0.68, -0.44],
  };
}

function bulk(livery: Livery): BeastBody {
  const { cloth } = livery;
  return {
    part: [
      block([0, 0.62, -0.06], [0.62, 0.56, 0.9], cloth, { chamfer: 0.16 }),
      ball([0, 0.8, 0.18], [0.33, 0.33, 0.28], cloth, 6),
      pair(
        leg(0.18, cloth, DARK, [0.2, 0.52, 0.22], [0.24, 0.26, 0.24], [0.24, 0, 0.26]),
        leg(0.18, cloth, DARK, [0.19, 0.52, -0.32], [0.24, 0.26, -0.38], [0.24, 0, -0.36]),
      ),
      blanket([0, 0.98, -0.2], [0.76, 0.42, 0.52], livery),
    ],
    head: { at: [0, 0.82, 0.42], scale: 1.15 },
    shoulder: [0.3, 0.7, 0.26],
    back: { at: [0, 0.98, -0.12] },
    tail: [0, 0.7, -0.5],
  };
}

function drake({ cloth, armour }: Livery): BeastBody {
  return {
    part: [
      place({ at: [0, 0.58, -0.04], turn: [-38, 0, 0] }, ball([0, 0, 0], [0.27, 0.27, 0.44], cloth)),
      ball([0, 0.68, 0.24], [0.18, 0.25, 0.16], BONE),
      chain([0.19, 0.11], cloth, [0, 0.76, 0.12], [0, 1.06, 0.1], [0, 1.3, 0.2]),
      [0, 1, 2, 3].map((row) =>
        spike([0, 1.14 - row * 0.19, 0.04 - row * 0.12], [0, 1.26 - row * 0.17, -0.18 - row * 0.12], 0.075, armour),
      ),
      pair(
        leg(0.13, cloth, BONE, [0.2, 0.68, 0.14], [0.27, 0.36, 0.18], [0.25, 0, 0.32]),
        leg(0.18, cloth, BONE, [0.16, 0.42, -0.26], [0.34, 0.3, -0.08], [0.33, 0, -0.2]),
      ),
    ],
    head: { at: [0, 1.32, 0.22] },
    shoulder: [0.24, 0.84, 0.14],
    back: { at: [0, 0.88, -0.08] },
    tail: [0, 0.36, -0.34],
  };
}

function raptor(livery: Livery): BeastBody {
  const { cloth } = livery;
  return {
    part: [
      ball([0, 0.74, -0.04], [0.24, 0.24, 0.44], cloth),
      limb([0, 0.78, 0.24], [0, 1.14, 0.44], [0.17, 0.11], cloth),
      pair(
        leg(0.17, cloth, BONE, [0.17, 0.72, -0.14], [0.25, 0.42, 0.06], [0.23, 0, -0.1]),
        chain([0.06, 0.02], cloth, [0.16, 0.74, 0.28], [0.2, 0.58, 0.38], [0.16, 0.6, 0.54]),
      ),
      blanket([0, 1, -0.1], [0.54, 0.28, 0.46], livery),
    ],
    head: { at: [0, 1.16, 0.44] },
    shoulder: [0.2, 0.8, 0.24],
    back: { at: [0, 0.96, -0.04] },
    tail: [0, 0.72, -0.4],
  };
}

function bird({ cloth, armour }: Livery): BeastBody {
  return {
    part: [
      place({ at: [0, 0.66, 0], turn: [24, 0, 0] }, ball([0, 0, 0], [0.22, 0.36, 0.22], cloth)),
      limb([0, 0.9, 0.1], [0, 0.98, 0.13], [0.18, 0.16], armour),
      pair(leg(0.09, GOLD, GOLD, [0.1, 0.46, -0.02], [0.13, 0.24, -0.06], [0.13, 0, 0.04])),
    ],
    head: { at: [0, 1.1, 0.16] },
    shoulder: [0.2, 0.8, 0.1],
    back: { at: [0, 0.8, -0.06], scale: 1.05 },
    tail: [0, 0.44, -0.18],
  };
}

export const ANIMALS = { steed, charger, carcass, prowler, bulk, drake, raptor, bird };
