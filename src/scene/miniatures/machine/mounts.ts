import type { Mount } from '../../../display/miniatures';
import { around, at, limb, type Part, pair, place } from '../../modelling';
import { DARK, GOLD, GUN, IRON, type Livery, OLIVE, RED, STEEL, WHITE } from '../livery';
import { barrel, block, chain, flame, lamp, spike } from '../pieces';

/** Parts that stand on y, spread round the z axis instead. */
function roundTheBore(count: number, ...parts: Part[]): Part {
  return place({ turn: [90, 0, 0] }, around(count, parts));
}

/** Each starts at the origin and points along +z for about an inch. */
export const MOUNTS: Record<Mount, (livery: Livery) => Part> = {
  cannon: () => [
    block([0, 0, 0.08], [0.42, 0.36, 0.26], GUN, { chamfer: 0.05 }),
    barrel('0.135,0.2 0.135,0.45 0.095,0.48 0.095,0.9', STEEL),
    block([0, 0, 0.96], [0.28, 0.22, 0.22], GUN, { chamfer: 0.04 }),
    barrel('0.07,1 0.07,1.075', DARK),
  ],
  rotary: () => [
    block([0, 0, 0.14], [0.34, 0.34, 0.42], GUN, { chamfer: 0.05 }),
    roundTheBore(5, limb([0, 0.3, 0.095], [0, 0.95, 0.095], { radius: 0.045, sides: 4 }, STEEL)),
    barrel('0.165,0.72 0.165,0.82', DARK),
    limb([-0.14, -0.24, 0.14], [0.14, -0.24, 0.14], { radius: 0.17, sides: 8 }, GOLD),
  ],
  flamer: () => [
    block([0, 0, 0.12], [0.32, 0.32, 0.38], GUN, { chamfer: 0.05 }),
    barrel('0.08,0.3 0.08,0.48 0.12,0.5 0.19,0.76', GOLD),
    barrel('0.15,0.7 0.15,0.765', DARK),
    limb([0, -0.24, -0.04], [0, -0.24, 0.42], 0.12, RED),
    place({ at: [0, 0, 0.74], turn: [60, 0, 0] }, flame([0, 0, 0], 0.42)),
  ],
  gun: () => [
    block([0, 0, 0.2], [0.26, 0.28, 0.56], GUN, { chamfer: 0.05 }),
    barrel('0.08,0.46 0.08,0.74 0.045,0.76 0.045,0.96 0.075,0.97 0.075,1.06', STEEL, 6),
    block([0.2, -0.02, 0.16], [0.16, 0.22, 0.26], OLIVE),
  ],
  beam: ({ lens }) => [
    block([0, 0, 0.16], [0.3, 0.3, 0.5], WHITE, { chamfer: 0.06 }),
    pair(block([0.09, 0, 0.72], [0.07, 0.14, 0.68], GUN)),
    lamp([0, 0, 0.66], [0.08, 0.08, 0.56], lens),
  ],
  missiles: ({ armour }) =>
    place(
      { at: [0, 0.04, 0.24], turn: [-20, 0, 0] },
      block([0, 0, 0], [0.62, 0.4, 0.62], armour, { chamfer: 0.05 }),
      [-0.09, 0.09].map((y) => [-0.18, 0, 0.18].map((x) => spike([x, y, 0.3], [x, y, 0.52], 0.08, WHITE))),
    ),
  dish: ({ lens }) =>
    place(
      { at: [0, 0.08, 0.16], turn: [-28, 0, 0] },
      barrel('0.08,-0.16 0.14,0 0.42,0.16', WHITE, 10),
      limb([0, 0, 0.1], [0, 0, 0.42], 0.025, GUN),
      lamp([0, 0, 0.44], [0.1, 0.1, 0.1], lens),
    ),
  claw: ({ armour }) => [
    block([0, 0, 0.2], [0.32, 0.32, 0.5], armour, { chamfer: 0.05 }),
    roundTheBore(3, chain([0.1, 0.01], STEEL, [0, 0.42, 0.08], [0, 0.66, 0.24], [0, 0.95, 0.08])),
  ],
  drill: () => [
    barrel('0.42,0 0.46,0.04 0.46,0.14', GOLD, 10),
    barrel('0.42,0.14 0.3,0.34 0.34,0.36 0.18,0.58 0.22,0.6 0,0.95', STEEL, 10),
    roundTheBore(6, spike([0, 0.18, 0.34], [0.1, 0.36, 0.46], 0.07, IRON)),
    at([0, 0, 0.24], roundTheBore(4, spike([0, 0.18, 0.22], [0.08, 0.34, 0.32], 0.06, IRON))),
  ],
};
