import type { Marker } from '../../display/miniatures';
import { around, at, extrude, finished, icosphere, limb, type Part, pair, place, type Vec2 } from '../modelling';
import { DARK, GUN, IRON, type Livery, OLIVE, RED, STEEL, WHITE } from './livery';
import { ball, barrel, block, chain, fleck, glowing, lamp, points, type Sculpt, spike, turned } from './pieces';

const SOIL = '#8a6c4a';

/** A faceted pillar, so that it reads alike from every side: a marker has no front. */
function camouflage({ armour, cloth, lens }: Livery): Sculpt {
  const patch = (y: number, heading: number, colour: string): Part =>
    place({ at: [0, y, 0], turn: [0, heading, 0] }, around(3, at([0, 0, 0.22], icosphere([0.26, 0.2, 0.13], colour))));
  return {
    part: [
      turned('0.34,0 0.27,0.2 0.31,0.85 0.2,1.02', armour, 6),
      finished({ ink: false }, patch(0.24, 0, cloth), patch(0.5, 60, OLIVE), patch(0.76, 0, WHITE)),
      glowing(turned('0,1.04 0.2,1.27 0,1.5', lens, 4)),
    ],
    height: 1.5,
  };
}

/** Slices with air between them: less there than a camouflage marker. */
function shimmer({ armour, lens }: Livery): Sculpt {
  const slice = (y: number, step: number): Part =>
    place(
      { at: [0, y, 0], turn: [0, step * 22, 0], scale: [1 - step * 0.12, 1, 1 - step * 0.12] },
      turned('0.3,0 0.4,0.07 0.3,0.14', armour, 4),
    );
  return {
    part: [[0.04, 0.34, 0.64, 0.94].map(slice), glowing(turned('0.05,0 0.05,1.16 0.15,1.3 0,1.5', lens, 4))],
    height: 1.5,
  };
}

/** A pawn that wears a mask on each side of its head. A suspect's has slipped. */
function pawn({ armour, trim }: Livery, sign: 'impersonation' | 'suspect'): Sculpt {
  const isSuspect = sign === 'suspect';
  const mask = at(
    [0, 1.24, 0.22],
    extrude(points('0,-0.26 0.15,-0.14 0.21,0.1 0.16,0.24 -0.16,0.24 -0.21,0.1 -0.15,-0.14'), 0.07, WHITE),
    pair(place({ at: [0.09, 0.07, 0.035], turn: [0, 0, 18] }, fleck([0, 0, 0], [0.11, 0.05, 0.02], DARK))),
    fleck([0, -0.11, 0.035], [0.14, 0.035, 0.02], RED),
  );
  return {
    part: [
      turned('0.35,0 0.33,0.12 0.2,0.26 0.13,0.86', armour),
      turned('0.28,0.86 0.28,0.94', trim),
      ball([0, 1.23, 0], 0.25, armour),
      around(2, isSuspect ? place({ at: [0.62, -0.42, 0.04], turn: [0, 0, 30] }, mask) : mask),
      isSuspect && glowing(turned('0.265,1.2 0.265,1.3', RED)),
    ],
    height: 1.5,
  };
}

function mine({ armour }: Livery): Sculpt {
  return {
    part: [
      turned('0.62,0 0.62,0.14 0.5,0.22', GUN, 10),
      turned('0.44,0.2 0.36,0.32', armour, 10),
      around(6, spike([0, 0.14, 0.52], [0, 0.42, 0.8], 0.09, STEEL)),
      glowing(turned('0.15,0.3 0.11,0.46', RED, 6)),
    ],
    height: 0.46,
    radius: 1,
  };
}

function charge({ armour }: Livery): Sculpt {
  return {
    part: [
      [-0.3, 0, 0.3].map((x) => limb([x, 0.15, -0.5], [x, 0.15, 0.5], 0.16, armour)),
      block([0, 0.2, 0], [0.98, 0.4, 0.36], GUN),
      lamp([0, 0.41, 0], [0.5, 0.02, 0.2], RED),
    ],
    height: 0.42,
    radius: 1,
  };
}

function tripod(top: number): Part {
  return around(3, chain([0.05, 0.03], GUN, [0, top, 0], [0, top * 0.6, 0.28], [0, 0, 0.38]));
}

function beacon({ armour, lens }: Livery): Sculpt {
  return {
    part: [
      tripod(0.35),
      turned('0.12,0.2 0.2,0.3 0.2,0.58 0.08,0.68', armour, 6),
      limb([0, 0.6, 0], [0, 0.95, 0], 0.03, STEEL),
      [0.74, 0.84].map((y) => at([0, y, 0], turned('0.16,0 0.16,0.03', STEEL))),
      glowing(ball([0, 0.96, 0], 0.09, lens, 6)),
    ],
    height: 1,
  };
}

function turret({ armour, lens }: Livery): Sculpt {
  return {
    part: [
      tripod(0.55),
      block([0, 0.76, -0.04], [0.42, 0.42, 0.46], armour, { chamfer: 0.07, taper: 0.8 }),
      pair(at([0.09, 0.7, 0], barrel('0.05,0.15 0.04,0.5 0.06,0.51 0.06,0.6', IRON, 6))),
      lamp([0, 0.86, 0.165], [0.2, 0.06, 0.03], lens),
    ],
    height: 0.97,
  };
}

/** The heap over a burrower, with a flag to show whose it is. */
function mound({ armour }: Livery): Sculpt {
  const flag: Vec2[] = points('0,0 0.62,0.17 0,0.4');
  return {
    part: [
      turned('0.82,0 0.62,0.2 0.34,0.4 0.2,0.36', SOIL, 7),
      around(5, at([0.1, 0.14, 0.66], icosphere([0.17, 0.14, 0.15], '#a58a66'))),
      limb([0, 0.3, 0], [0, 1, 0], 0.04, WHITE),
      around(3, at([0, 0.58, 0], extrude(flag, 0.04, armour))),
    ],
    height: 1,
    radius: 1,
  };
}

const SIGNS: Record<Marker['sign'], (livery: Livery) => Sculpt> = {
  camouflage,
  shimmer,
  impersonation: (livery) => pawn(livery, 'impersonation'),
  suspect: (livery) => pawn(livery, 'suspect'),
  mine,
  charge,
  beacon,
  turret,
  mound,
};

export function marker({ sign }: Marker, livery: Livery): Sculpt {
  return SIGNS[sign](livery);
}
