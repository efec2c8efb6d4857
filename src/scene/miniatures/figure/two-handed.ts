import { Vector3 } from 'three';
import type { Emplaced, TwoHanded } from '../../../engine/miniature';
import { around, at, limb, type Part, type Placing, pair, place, placingMatrix } from '../../kit';
import { DARK, GOLD, GUN, IRON, type Livery, OLIVE, RED, STEEL, WHITE, WOOD } from '../livery';
import { ball, barrel, block, flame, fleck, lamp, spike, turned } from '../pieces';
import type { Grip } from './grip';

/** The parts point along +z with the right fist at the origin, and the left fist `span` further on. */
function carried(placing: Placing, span: number, ...parts: Part[]): Grip {
  const matrix = placingMatrix(placing);
  const along = (z: number): Grip['right'] => new Vector3(0, 0, z).applyMatrix4(matrix).toArray();
  return { right: along(0), left: along(span), twist: -14, held: place(matrix, parts) };
}

/** The parts stand at the gunner's left hand. */
function tended(...parts: Part[]): Grip {
  return {
    right: [-0.14, 0.2, 0.32],
    left: [0.44, 0.3, 0.2],
    twist: 16,
    standing: at([0.35, 0, 0.06], parts),
  };
}

const LEVELLED: Placing = { at: [-0.2, 0.2, 0.24], turn: [-6, 42, 0] };
const AT_THE_HIP: Placing = { at: [-0.24, 0.1, 0.22], turn: [-4, 34, 0] };

export const BOTH_HANDS: Record<TwoHanded | Emplaced, (livery: Livery) => Grip> = {
  rifle: () =>
    carried(
      LEVELLED,
      0.36,
      block([0, 0.09, 0.12], [0.1, 0.15, 0.62], GUN),
      block([0, 0.12, 0.32], [0.125, 0.11, 0.3], WHITE),
      block([0, -0.05, 0.17], [0.06, 0.18, 0.1], DARK),
      limb([0, 0.11, 0.44], [0, 0.11, 0.72], 0.032, STEEL),
      block([0, 0.11, 0.74], [0.09, 0.09, 0.11], GUN),
    ),
  'long-rifle': ({ lens }) =>
    carried(
      { at: [-0.26, 0.14, 0.27], turn: [-34, 68, 0] },
      0.38,
      block([0, 0.07, 0.08], [0.085, 0.13, 0.74], WOOD),
      limb([0, 0.1, 0.3], [0, 0.1, 1.08], 0.03, STEEL),
      block([0, 0.1, 1.1], [0.08, 0.08, 0.14], GUN),
      limb([0, 0.2, 0.02], [0, 0.2, 0.36], [0.04, 0.058], DARK),
      lamp([0, 0.2, 0.36], [0.06, 0.06, 0.012], lens),
    ),
  'drum-gun': () =>
    carried(
      AT_THE_HIP,
      0.38,
      block([0, 0.08, -0.08], [0.08, 0.13, 0.26], WOOD),
      block([0, 0.1, 0.16], [0.11, 0.14, 0.34], GUN),
      at([0, -0.04, 0.16], barrel('0.15,0 0.15,0.11', GOLD)),
      at([0, 0.11, 0], barrel('0.06,0.3 0.06,0.58 0.035,0.6 0.08,0.72', STEEL, 6)),
    ),
  'rivet-gun': ({ trim }) =>
    carried(
      { ...AT_THE_HIP, at: [-0.24, 0.06, 0.26] },
      0.3,
      block([0, 0.11, 0.12], [0.19, 0.2, 0.42], IRON),
      fleck([0, 0.11, 0.2], [0.2, 0.21, 0.07], trim),
      limb([0, 0.26, -0.02], [0, 0.26, 0.24], 0.06, RED),
      at([0, 0.11, 0], barrel('0.07,0.32 0.07,0.48 0.11,0.5 0.11,0.58', GOLD, 6), barrel('0.04,0.58 0,0.7', STEEL, 6)),
    ),
  flamer: () =>
    carried(
      AT_THE_HIP,
      0.32,
      at([0, 0.09, 0], barrel('0.07,-0.12 0.07,0.2 0.04,0.22 0.04,0.4', GUN, 6), barrel('0.07,0.38 0.115,0.58', GOLD)),
      limb([0, -0.04, 0.08], [0, -0.04, 0.26], 0.07, RED),
      place({ at: [0, 0.09, 0.56], turn: [55, 0, 0] }, flame([0, 0, 0], 0.34)),
    ),
  hammer: ({ armour }) =>
    carried(
      { at: [-0.26, 0.06, 0.28], turn: [-42, 84, 0] },
      0.42,
      limb([0, 0, -0.16], [0, 0, 0.86], 0.034, WOOD),
      block([0, 0, 0.76], [0.22, 0.42, 0.23], IRON, { chamfer: 0.04 }),
      fleck([0, 0, 0.76], [0.235, 0.12, 0.245], armour),
      spike([0, 0.2, 0.76], [0, 0.38, 0.76], 0.09, STEEL),
    ),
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
};
