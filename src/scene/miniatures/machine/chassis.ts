import type { Machine } from '../../../display/miniatures';
import { around, at, jointed, limb, type Part, type Placing, pair, place, type Vec } from '../../modelling';
import { BONE, DARK, EMBER, GOLD, GUN, IRON, LEATHER, type Livery, OLIVE, STEEL, WHITE } from '../livery';
import { ball, barrel, block, flame, fleck, glowing, lamp, profile, type Sculpt, spike, turned } from '../pieces';
import { ENGINES } from './engines';
import { REMOTES } from './remotes';

/** A machine without its weapons, and where they go. */
export interface Chassis extends Sculpt {
  main: Placing;
  second: Placing;
  /** It turns about `pivot`, and carries the main weapon. */
  turret?: { part: Part; pivot: Vec };
}

/** The left track, from z = -1.05 to 1.05. */
function track(): Part {
  const wheel = (z: number): Part =>
    place(
      { at: [0.16, 0.28, z], turn: [0, 90, 0] },
      barrel('0.2,0 0.18,0.05', IRON),
      barrel('0.07,0 0.06,0.08', DARK, 4),
    );
  return at(
    [0.56, 0, 0],
    profile('-0.78,0 0.74,0 1.05,0.32 0.98,0.62 -0.98,0.62 -1.05,0.32', 0.36, '#383d48'),
    [-0.66, -0.22, 0.22, 0.66].map(wheel),
    [0.2, 0.34, 0.48].map((y) => fleck([0, y, 1.05 - Math.abs(y - 0.34) * 0.5], [0.38, 0.05, 0.06], IRON)),
  );
}

function tank({ armour, trim, lens }: Livery): Chassis {
  const hull = [
    pair(track(), block([0.56, 0.7, 0], [0.42, 0.18, 1.96], armour, { chamfer: 0.05, taper: [0.9, 0.92] })),
    pair(fleck([0.57, 0.705, 0.1], [0.42, 0.185, 0.34], trim)),
    block([0, 0.44, 0], [0.8, 0.44, 1.9], armour, { chamfer: 0.05 }),
    block([0, 0.95, -0.04], [1.24, 0.6, 1.9], armour, { chamfer: 0.07, taper: [0.86, 0.7], lean: [0, -0.14] }),
    place(
      { at: [0, 0.97, 0.69], turn: [-35, 0, 0] },
      fleck([0, 0, 0], [0.18, 0.56, 0.04], trim),
      fleck([-0.3, 0.1, 0], [0.26, 0.09, 0.05], DARK),
    ),
    pair(block([0.56, 0.86, 0.78], [0.2, 0.16, 0.14], GUN), lamp([0.56, 0.86, 0.85], [0.13, 0.09, 0.02], EMBER)),
    limb([-0.42, 1.08, -0.98], [0.42, 1.08, -0.98], { radius: 0.15, sides: 8 }, OLIVE),
    pair(block([0.64, 0.9, -0.5], [0.18, 0.24, 0.5], LEATHER)),
  ];
  const turret = [
    turned('0.44,1.22 0.44,1.3', DARK, 10),
    block([0, 1.54, -0.04], [1.08, 0.52, 1.12], armour, { chamfer: 0.11, taper: 0.78 }),
    pair(block([0.52, 1.52, -0.06], [0.14, 0.22, 0.42], trim)),
    at(
      [0.12, 0, -0.1],
      turned('0.25,1.78 0.25,1.88', GUN),
      turned('0.27,1.88 0.15,1.96', trim),
      lamp([0, 1.83, 0.23], [0.16, 0.05, 0.02], lens),
    ),
    limb([-0.32, 1.76, -0.36], [-0.35, 2.18, -0.42], 0.018, DARK),
  ];
  return {
    part: hull,
    turret: { part: at([0, 0, -0.2], turret), pivot: [0, 1.3, -0.2] },
    height: 1.915,
    main: { at: [0, 1.53, 0.22], turn: [-7, 0, 0], scale: [1, 1, 1.12] },
    second: { at: [0.28, 1, 0.6], scale: 0.5 },
  };
}

function walker({ armour, trim }: Livery): Chassis {
  const leg = (z: number): Part =>
    jointed(
      'leg',
      [
        [0.3, 0.98, -0.1],
        [0.46, 0.1, z],
      ],
      limb([0.3, 0.98, -0.1], [0.46, 0.66, z * 0.6 + 0.2], 0.13, GUN),
      place(
        { at: [0.46, 0.72, z * 0.6 + 0.2], turn: [-24, 0, 0] },
        block([0, 0, 0], [0.3, 0.44, 0.28], armour, { chamfer: 0.06 }),
      ),
      limb([0.46, 0.62, z * 0.6 + 0.16], [0.46, 0.36, z - 0.24], 0.09, STEEL),
      ball([0.46, 0.36, z - 0.24], 0.14, GUN, 6),
      limb([0.46, 0.36, z - 0.24], [0.46, 0.1, z - 0.04], 0.1, GUN),
      block([0.46, 0.09, z], [0.4, 0.18, 0.56], armour, { chamfer: 0.05, taper: 0.75 }),
      [0.35, 0.57].map((x) => spike([x, 0.08, z + 0.22], [x, 0.01, z + 0.46], 0.08, STEEL)),
    );
  const furnace = [
    block([0, 0.98, -0.1], [0.62, 0.26, 0.56], GUN),
    block([0, 1.46, 0], [0.94, 0.8, 1.2], armour, { chamfer: 0.15, taper: [1.08, 0.86] }),
    block([0, 1.42, 0.56], [0.58, 0.42, 0.12], DARK),
    [-0.18, -0.06, 0.06, 0.18].map((x) => lamp([x, 1.42, 0.62], [0.07, 0.28, 0.02], EMBER)),
    block([0, 1.16, 0.58], [0.62, 0.14, 0.2], IRON),
    [-0.22, 0, 0.22].map((x) => spike([x, 1.2, 0.66], [x * 1.1, 1.36, 0.72], 0.05, BONE)),
    fleck([0, 1.86, 0.1], [0.24, 0.03, 0.56], trim),
    limb([-0.44, 1.3, -0.78], [0.44, 1.3, -0.78], { radius: 0.27, sides: 8 }, IRON),
    pair(
      at([0.26, 0, -0.6], turned('0.11,1.4 0.11,1.88 0.15,1.9 0.15,2', GUN, 6), flame([0, 1.98, 0], 0.22)),
      block([0.62, 1.62, 0.02], [0.34, 0.36, 0.5], BONE, { chamfer: 0.09 }),
      spike([0.64, 1.76, 0.02], [0.76, 2.04, 0.02], 0.08, STEEL),
      limb([0.64, 1.5, 0], [0.66, 1.2, 0.16], 0.1, IRON),
    ),
  ];
  return {
    part: [leg(0.42), place({ scale: [-1, 1, 1] }, leg(-0.4)), furnace],
    height: 1.915,
    main: { at: [-0.66, 1.18, 0.2] },
    second: { at: [0.66, 1.18, 0.2] },
  };
}

function borer({ armour, trim, lens }: Livery): Chassis {
  const stripes = [-0.7, -0.35, 0, 0.35].map((z) => fleck([0.57, 0.685, z + 0.1], [0.41, 0.125, 0.16], DARK));
  return {
    part: [
      pair(track(), block([0.56, 0.68, 0], [0.4, 0.12, 1.8], GOLD), stripes),
      block([0, 0.42, -0.1], [0.8, 0.4, 1.7], GUN),
      at(
        [0, 1, 0],
        barrel('0.42,-1.08 0.6,-0.9 0.6,0.02 0.52,0.14', armour, 10),
        barrel('0.625,-0.24 0.625,-0.1', trim, 10),
      ),
      block([0, 1.62, -0.42], [0.84, 0.44, 0.78], armour, { chamfer: 0.06, taper: 0.86 }),
      block([0, 1.85, -0.4], [0.86, 0.08, 0.84], trim),
      pair(fleck([0.17, 1.69, -0.06], [0.28, 0.2, 0.04], DARK), lamp([0.17, 1.69, -0.04], [0.21, 0.13, 0.02], lens)),
      pair(lamp([0.385, 1.69, -0.42], [0.02, 0.13, 0.36], lens)),
      pair(
        at(
          [0.54, 1.46, -0.12],
          barrel('0.08,-0.08 0.13,0.12', GUN, 6),
          glowing(barrel('0.095,0.1 0.095,0.13', WHITE, 6)),
        ),
      ),
      pair(at([0.42, 0, -0.92], turned('0.09,1.1 0.09,1.84 0.14,1.92 0.14,2.04', IRON, 6))),
    ],
    height: 1.915,
    main: { at: [0, 1, 0.12], scale: [1.25, 1.25, 1.38] },
    second: { at: [0, 2, -0.46], scale: 0.58 },
  };
}

function drone({ armour, lens }: Livery): Chassis {
  const rotor = [
    limb([0.2, 1.02, 0], [0.46, 1.2, 0], 0.04, GUN),
    at(
      [0.46, 1.2, 0],
      turned('0.06,-0.06 0.07,0.08', armour, 6),
      at([0, 0.1, 0], around(3, block([0, 0, 0.12], [0.09, 0.02, 0.26], STEEL))),
    ),
  ];
  return {
    part: [
      turned('0.14,0 0.03,0.06 0.025,0.6', IRON, 6),
      ball([0, 0.92, 0], [0.32, 0.31, 0.34], armour),
      turned('0.335,0.86 0.335,0.93', GOLD),
      at([0, 1.02, 0.22], barrel('0.13,0 0.13,0.1', DARK), glowing(barrel('0.085,0 0.085,0.115', lens))),
      spike([0, 0.86, 0.28], [0, 0.8, 0.54], 0.085, GOLD),
      profile('-0.24,0.86 -0.58,1.02 -0.54,1.2 -0.22,1.06', 0.05, GOLD),
      profile('0.1,1.2 0.04,1.38 -0.04,1.28 -0.16,1.34 -0.14,1.16', 0.04, GOLD),
      pair(rotor),
    ],
    height: 1.3,
    main: { at: [0, 0.58, 0], scale: 0.48 },
    second: { at: [0.3, 0.7, 0], scale: 0.36 },
  };
}

export const CHASSIS: Record<Machine['chassis'], (livery: Livery) => Chassis> = {
  tank,
  walker,
  borer,
  drone,
  ...REMOTES,
  ...ENGINES,
};
