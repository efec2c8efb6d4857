import type { Figure } from '../../../engine/miniature';
import { at, extrude, icosphere, limb, type Part, pair, place, sheet, type Vec } from '../../kit';
import { BONE, DARK, GOLD, GREEN, GUN, IRON, LEATHER, type Livery, OLIVE, RED, STEEL, WHITE, WOOD } from '../livery';
import { ball, block, flame, fleck, glowing, points, spike, turned } from '../pieces';

// Worn on the torso: hips at the origin, shoulders 0.42 above, the back at z = -0.16.

function drape(colour: string, hem: number): Part {
  const fold = (x: number, z: number): Vec => [x, hem, z];
  return pair(
    sheet(
      [0.12, 0.53, -0.17],
      [[0.3, 0.46, -0.12], fold(0.46, -0.2), fold(0.3, -0.42), fold(0.16, -0.35), fold(0, -0.46), [0, 0.53, -0.19]],
      colour,
    ),
  );
}

export const BACKS: Record<NonNullable<Figure['back']>, (livery: Livery) => Part> = {
  pack: () => [
    block([0, 0.28, -0.24], [0.34, 0.32, 0.17], LEATHER),
    limb([-0.23, 0.5, -0.25], [0.23, 0.5, -0.25], 0.08, OLIVE),
  ],
  radio: () => [
    block([0, 0.32, -0.24], [0.32, 0.38, 0.17], IRON),
    limb([-0.11, 0.5, -0.26], [-0.13, 1.12, -0.3], 0.016, DARK),
    glowing(ball([-0.13, 1.12, -0.3], 0.035, RED, 4)),
  ],
  cape: ({ cape }) => [drape(cape, -0.45), pair(block([0.33, 0.55, 0], [0.22, 0.05, 0.22], GOLD))],
  cloak: ({ armour }) => [
    drape(OLIVE, -0.38),
    place({ scale: [1, 1, 0.72] }, turned('0.47,0.36 0.4,0.53 0.15,0.62', armour)),
  ],
  jets: ({ armour, lens }) => [
    block([0, 0.36, -0.24], [0.3, 0.3, 0.16], GUN),
    pair(
      place(
        { at: [0.26, 0.42, -0.3], turn: [10, 0, 12] },
        turned('0.1,-0.24 0.07,-0.16 0.12,-0.12 0.12,0.18 0.04,0.32', STEEL, 6),
        glowing(turned('0,-0.58 0.08,-0.24', lens, 5)),
        extrude(points('0.1,-0.1 0.38,0.05 0.44,0.34 0.1,0.16'), 0.04, armour),
      ),
    ),
  ],
  tanks: ({ armour }) =>
    pair(
      at(
        [0.16, 0, -0.29],
        turned('0.08,0.02 0.145,0.1 0.145,0.7 0.06,0.8', armour),
        turned('0.155,0.52 0.155,0.6', RED),
        limb([0, 0.78, 0], [0, 0.9, 0], 0.04, STEEL),
      ),
    ),
  banner: ({ armour }) => [
    limb([0, 0, -0.22], [0, 1.28, -0.3], 0.025, WOOD),
    limb([-0.3, 1.2, -0.3], [0.3, 1.2, -0.3], 0.022, WOOD),
    at(
      [0, 1.2, -0.33],
      extrude(points('-0.27,0 -0.27,-0.6 -0.14,-0.48 0,-0.7 0.14,-0.48 0.27,-0.6 0.27,0'), 0.02, armour),
    ),
    at(
      [0, 0.8, -0.33],
      extrude(points('0,0 0.12,0.1 0.1,0.26 0.04,0.19 0,0.36 -0.06,0.2 -0.12,0.24 -0.11,0.08'), 0.035, DARK),
    ),
  ],
  pennant: () => [
    block([0, 0.3, -0.25], [0.38, 0.38, 0.19], WHITE),
    limb([0.17, 0.4, -0.28], [0.17, 1.22, -0.34], 0.018, STEEL),
    at(
      [0.36, 1.06, -0.33],
      block([0, 0, 0], [0.36, 0.3, 0.02], GREEN),
      fleck([0, 0, 0], [0.22, 0.07, 0.03], WHITE),
      fleck([0, 0, 0], [0.07, 0.22, 0.03], WHITE),
    ),
  ],
  stakes: () => [
    block([0, 0.28, -0.21], [0.28, 0.26, 0.13], LEATHER),
    pair(
      limb([0.05, 0.2, -0.24], [0.27, 0.82, -0.3], 0.022, WOOD),
      spike([0.26, 0.79, -0.3], [0.34, 1.02, -0.32], 0.05, BONE),
    ),
  ],
  basket: ({ lens }) => [
    block([0, 0.36, -0.29], [0.32, 0.46, 0.2], WOOD, { taper: 1.3 }),
    glowing(pair(at([0.1, 0.63, -0.3], icosphere([0.1, 0.14, 0.09], lens)))),
  ],
  boiler: () => [
    limb([-0.22, 0.3, -0.25], [0.22, 0.3, -0.25], { radius: 0.15, sides: 8 }, IRON),
    pair(at([0.15, 0, -0.22], turned('0.05,0.4 0.05,0.72 0.08,0.76 0.08,0.82', GUN, 6))),
    flame([0.15, 0.8, -0.22], 0.13),
  ],
};
