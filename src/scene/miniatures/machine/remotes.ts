import { around, at, jointed, limb, type Part, pair, place, type Vec } from '../../modelling';
import { SKINS } from '../figure/heads';
import { DARK, GUN, IRON, type Livery, REED, STEEL, WHITE } from '../livery';
import { ball, barrel, block, chain, fleck, glowing, lamp, profile, spike, turned, wheel } from '../pieces';
import type { Chassis } from './chassis';

function eye(lens: string): Part {
  return [barrel('0.12,0 0.11,0.08', DARK, 6), glowing(barrel('0.075,0 0.065,0.1', lens, 6))];
}

function strider({ armour, cloth, lens }: Livery): Chassis {
  const leg = (z: number): Part =>
    jointed(
      'leg',
      [[0.2, 0.56, z * 0.6]],
      limb([0.2, 0.56, z * 0.6], [0.44, 0.5, z], 0.06, GUN),
      place({ at: [0.46, 0.36, z], turn: [0, 0, 8] }, block([0, 0, 0], [0.11, 0.42, 0.14], armour, { taper: 1.6 })),
      limb([0.48, 0.2, z], [0.5, 0, z], [0.05, 0.035], DARK),
    );
  return {
    part: [
      pair(leg(0.38), leg(-0.38)),
      block([0, 0.62, -0.02], [0.5, 0.3, 0.86], armour, { chamfer: 0.08, taper: 0.85 }),
      block([0, 0.62, 0.44], [0.32, 0.22, 0.2], cloth, { chamfer: 0.05 }),
      at([0, 0.62, 0.5], eye(lens)),
      turned('0.15,0.74 0.1,0.9', GUN, 6),
    ],
    height: 1.1,
    main: { at: [0, 0.98, -0.16], scale: 0.7 },
    second: { at: [0.24, 0.82, -0.3], scale: 0.42 },
  };
}

function rover({ armour, cloth, lens }: Livery): Chassis {
  return {
    part: [
      pair([-0.4, 0, 0.4].map((z) => wheel([0.38, 0.19, z], 0.19, 0.16, DARK, IRON))),
      at([0, 0.2, 0], profile('-0.58,0.04 0.5,0 0.66,0.18 0.3,0.42 -0.52,0.42', 0.6, armour)),
      pair(block([0.4, 0.44, -0.04], [0.22, 0.07, 1], cloth), lamp([0.17, 0.43, 0.6], [0.14, 0.05, 0.06], lens)),
      block([0, 0.72, -0.14], [0.42, 0.24, 0.46], armour, { chamfer: 0.06, taper: 0.75 }),
    ],
    height: 1.08,
    main: { at: [0, 0.94, -0.24], scale: 0.74 },
    second: { at: [0.28, 0.66, 0.04], scale: 0.42 },
  };
}

function hover({ armour, cloth, lens }: Livery): Chassis {
  const fan = at(
    [0, 0.82, 0.42],
    turned('0.17,-0.05 0.2,0.05', armour),
    turned('0.14,0 0.14,0.055', DARK, 6),
    glowing(turned('0,-0.26 0.1,-0.05', lens, 5)),
  );
  return {
    part: [
      turned('0.14,0 0.03,0.06 0.025,0.6', IRON, 6),
      ball([0, 0.84, 0], [0.27, 0.2, 0.32], armour),
      turned('0.17,0.98 0.1,1.08', cloth, 6),
      at([0, 0.84, 0.25], eye(lens)),
      place({ turn: [0, 60, 0] }, around(3, fan)),
    ],
    height: 1.08,
    main: { at: [0, 0.6, -0.08], scale: 0.52 },
    second: { at: [0, 1.12, -0.1], scale: 0.36 },
  };
}

function scuttler({ armour, cloth, lens }: Livery): Chassis {
  const leg = [limb([0, 0.4, 0.14], [0, 0.56, 0.4], 0.045, GUN), spike([0, 0.6, 0.39], [0, 0, 0.52], 0.07, STEEL)];
  return {
    part: [
      place({ turn: [0, 30, 0] }, around(6, leg)),
      turned('0.14,0.26 0.28,0.4 0.28,0.48', cloth),
      turned('0.32,0.48 0.28,0.68 0.13,0.8', armour),
      at([0, 0.6, 0.24], eye(lens)),
    ],
    height: 0.98,
    main: { at: [0, 0.88, -0.14], scale: 0.56 },
    second: { at: [0, 0.3, 0.08], scale: 0.4 },
  };
}

function carrier({ armour, cloth, lens }: Livery): Chassis {
  return {
    part: [
      pair(
        at([0.44, 0, 0], profile('-0.56,0 0.52,0 0.72,0.18 0.64,0.34 -0.66,0.34 -0.72,0.18', 0.26, DARK)),
        [-0.42, 0, 0.42].map((z) => wheel([0.56, 0.17, z], 0.12, 0.05, IRON, GUN)),
        block([0.44, 0.38, 0], [0.3, 0.08, 1.24], cloth),
        lamp([0.16, 0.38, 0.68], [0.16, 0.06, 0.04], lens),
      ),
      block([0, 0.34, 0], [0.66, 0.36, 1.36], armour, { chamfer: 0.07, taper: [1, 0.85] }),
      at([0, 0, -0.14], turned('0.26,0.5 0.16,0.7', GUN)),
    ],
    height: 1.1,
    main: { at: [0, 0.8, -0.4], scale: 1.05 },
    second: { at: [0.2, 0.62, 0.3], scale: 0.4 },
  };
}

function airboat({ armour, cloth }: Livery): Chassis {
  const ring = Array.from(
    { length: 9 },
    (_, step): Vec => [Math.sin((step * Math.PI) / 4) * 0.38, Math.cos((step * Math.PI) / 4) * 0.38, 0],
  );
  const pilot = [
    block([0, 0.5, 0], [0.28, 0.34, 0.2], armour, { taper: [1.3, 1] }),
    block([0, 0.76, 0.01], [0.19, 0.19, 0.19], SKINS.tan),
    turned('0.25,0.82 0,0.97', REED),
    pair(limb([0.18, 0.62, 0], [0.12, 0.5, 0.24], 0.05, armour)),
  ];
  return {
    part: [
      profile('-0.74,0.02 0.5,0.02 0.82,0.3 -0.74,0.26', 0.84, armour),
      fleck([0, 0.275, -0.06], [0.66, 0.03, 1.2], cloth),
      pair(
        limb([0.44, 0.16, -0.66], [0.44, 0.2, 0.56], 0.08, DARK),
        block([0.16, 0.66, -0.76], [0.03, 0.56, 0.2], armour),
      ),
      at(
        [0, 0.7, -0.56],
        chain([0.05, 0.05], armour, ...ring),
        [30, 120].map((roll) => place({ turn: [0, 0, roll] }, fleck([0, 0, 0], [0.68, 0.1, 0.02], WHITE))),
        barrel('0.08,-0.04 0.13,0.08 0.13,0.26', GUN, 6),
      ),
      at([0, 0, -0.06], pilot),
    ],
    height: 1.1,
    main: { at: [-0.18, 0.46, 0.26], scale: 0.62 },
    second: { at: [0.22, 0.44, 0.32], scale: 0.45 },
  };
}

export const REMOTES = { strider, rover, hover, scuttler, carrier, airboat };
