import { around, at, limb, type Part, pair, place } from '../../../modelling';
import { DARK, GOLD, GUN, IRON, OLIVE, RED, WHITE, WOOD } from '../../livery';
import { ball, barrel, block, flame, fleck, turned } from '../../pieces';
import { carried, type Grip, type Wielded } from './grip';

/** The parts stand at the gunner's left hand. */
function tended(...parts: Part[]): Grip {
  return {
    right: [-0.14, 0.2, 0.32],
    left: [0.44, 0.3, 0.2],
    twist: 16,
    standing: at([0.35, 0, 0.06], parts),
  };
}

export const CREWED = {
  shell: () =>
    carried(
      { at: [-0.18, 0.12, 0.33], turn: [-32, 88, 0] },
      0.42,
      at(
        [0, 0.08, 0],
        barrel('0.04,-0.1 0.06,0.06 0.13,0.2 0.13,0.36 0.06,0.52', GOLD),
        barrel('0.06,0.52 0,0.62', RED),
        place(
          { turn: [90, 0, 0] },
          around(2, fleck([0, -0.06, 0.07], [0.02, 0.16, 0.14], RED)),
          fleck([0, -0.06, 0], [0.28, 0.16, 0.02], RED),
        ),
      ),
    ),
  keg: () =>
    carried(
      { at: [-0.27, 0.2, 0.36], turn: [0, 90, 0] },
      0.54,
      barrel('0.16,0.04 0.21,0.27 0.16,0.5', WOOD),
      [0.11, 0.38].map((z) => at([0, 0, z], barrel('0.2,0 0.2,0.05', DARK))),
      flame([0, 0.2, 0.27], 0.2),
    ),
  mortar: () =>
    tended(
      at([0, 0, -0.08], turned('0.21,0 0.17,0.07', GUN)),
      place(
        { at: [0, 0.05, -0.1], turn: [27, 10, 0] },
        turned('0.07,0 0.11,0.08 0.11,0.9', OLIVE),
        turned('0.135,0.86 0.135,1.06', WHITE),
        turned('0.095,1 0.095,1.065', DARK),
        turned('0.13,0.5 0.13,0.59', GUN),
      ),
      at([0.04, 0, 0], pair(limb([0.03, 0.52, 0.18], [0.15, 0, 0.34], 0.03, GUN))),
    ),
  bombard: ({ armour }) =>
    tended(
      block([0, 0.1, 0.06], [0.4, 0.16, 0.5], WOOD),
      pair(limb([0.2, 0.15, 0.14], [0.27, 0.15, 0.14], { radius: 0.16, sides: 8 }, GUN)),
      place(
        { at: [0, 0.2, 0], turn: [26, 8, 0] },
        turned('0.12,0 0.25,0.14 0.25,0.36 0.17,0.54 0.24,0.68', IRON),
        turned('0.265,0.2 0.265,0.31', armour),
        turned('0.19,0.6 0.19,0.685', DARK),
        flame([0, 0.66, 0], 0.36),
      ),
    ),
  'rocket-rack': ({ armour }) =>
    tended(
      around(3, limb([0, 0.5, 0], [0, 0, 0.26], 0.035, GUN)),
      ball([0, 0.5, 0], 0.09, GOLD, 6),
      place(
        { at: [0.08, 0.78, 0.08], turn: [-42, 0, 0] },
        block([0, 0, 0], [0.36, 0.36, 0.56], IRON),
        fleck([0, 0, 0.08], [0.375, 0.375, 0.14], armour),
        [-0.085, 0.085].map((y) => pair(at([0.085, y, 0.27], barrel('0.07,0 0.07,0.08 0,0.22', RED, 6)))),
      ),
    ),
} satisfies Record<string, Wielded>;
