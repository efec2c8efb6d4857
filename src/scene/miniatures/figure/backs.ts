import type { Figure } from '../../../display/miniatures';
import { at, extrude, icosphere, limb, type Part, pair, place, sheet, type Vec } from '../../modelling';
import {
  BILE,
  BONE,
  DARK,
  EMBER,
  GOLD,
  GREEN,
  GUN,
  IRON,
  LEAF,
  LEATHER,
  type Livery,
  OLIVE,
  PELT,
  PLASMA,
  RED,
  REED,
  STEEL,
  WHITE,
  WOOD,
} from '../livery';
import { ball, barrel, block, chain, flame, fleck, glowing, lamp, points, spike, turned } from '../pieces';
import { featheredWings, gauzeWings, leatherWings } from '../wings';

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
  quiver: ({ armour }) =>
    place(
      { at: [0, 0.32, -0.23], turn: [0, 0, 26] },
      turned('0.07,-0.26 0.09,0.26', armour, 6),
      [-0.05, 0, 0.05].map((x) =>
        limb([x, 0.26, 0], [x * 1.8, 0.52, 0], { radius: [0.015, 0.045], sides: 3 }, x ? WHITE : armour),
      ),
    ),
  scabbards: () =>
    pair(
      place(
        { at: [0, 0.34, -0.2], turn: [0, 0, 32] },
        block([0, 0, 0], [0.07, 0.74, 0.05], DARK),
        fleck([0, 0.37, 0], [0.16, 0.04, 0.07], GOLD),
        block([0, 0.48, 0], [0.05, 0.2, 0.05], WHITE),
      ),
    ),
  mantle: ({ cape }) => [drape(cape, -0.4), at([0, 0.53, -0.09], icosphere([0.46, 0.16, 0.26], PELT))],
  'high-collar': ({ cape, cloth }) => [
    drape(cape, -0.5),
    at([0, 0.5, -0.2], extrude(points('-0.16,0 0.16,0 0.38,0.44 0.14,0.34 0,0.4 -0.14,0.34 -0.38,0.44'), 0.04, cloth)),
  ],
  foliage: ({ armour }) => [
    drape(armour, -0.3),
    pair(at([0.26, 0.52, -0.08], icosphere([0.2, 0.13, 0.2], LEAF)), at([0.12, 0.36, -0.25], icosphere(0.14, OLIVE))),
  ],
  trophies: ({ armour }) =>
    pair(
      spike([0.08, 0.1, -0.2], [0.32, 1.16, -0.26], 0.04, WOOD),
      block([0.26, 0.92, -0.24], [0.13, 0.15, 0.14], BONE, { taper: 1.2 }),
      at([0.22, 0.8, -0.26], extrude(points('0,0 0.22,-0.04 0.14,-0.34 0.06,-0.2'), 0.02, armour)),
    ),
  sunburst: () =>
    [-72, -48, -24, 0, 24, 48, 72].map((roll) =>
      place(
        { at: [0, 0.62, -0.24], turn: [0, 0, roll] },
        limb([0, 0, 0], [0, 0.56, 0], { radius: [0.07, 0], sides: 4 }, GOLD),
      ),
    ),
  vats: ({ armour }) => [
    block([0, 0.22, -0.25], [0.42, 0.26, 0.19], armour),
    pair(
      at([0.12, 0.34, -0.27], glowing(turned('0.09,0 0.09,0.36', BILE, 6)), turned('0.105,0.36 0.06,0.44', IRON, 6)),
    ),
  ],
  'ammo-drum': ({ armour }) => [
    at([0, 0.36, -0.4], barrel('0.22,0 0.26,0.04 0.26,0.24', armour), barrel('0.09,-0.02 0.09,0.1', GUN, 6)),
    chain([0.05, 0.05], GOLD, [-0.2, 0.28, -0.28], [-0.42, 0.08, -0.16], [-0.36, 0, 0.12]),
  ],
  uplink: ({ armour, lens }) => [
    block([0, 0.32, -0.24], [0.32, 0.36, 0.17], armour),
    lamp([0, 0.32, -0.33], [0.18, 0.05, 0.014], lens),
    limb([0.12, 0.46, -0.26], [0.26, 0.84, -0.28], { radius: 0.025, sides: 4 }, GUN),
    place(
      { at: [0.27, 0.88, -0.28], turn: [-30, 30, 0] },
      barrel('0.04,-0.04 0.2,0.05', WHITE),
      spike([0, 0, 0.04], [0, 0, 0.2], 0.03, GUN),
    ),
  ],
  vanes: ({ armour, lens }) => [
    block([0, 0.36, -0.24], [0.26, 0.3, 0.16], GUN),
    pair(
      place(
        { at: [0.1, 0.4, -0.28], turn: [0, 22, 0] },
        extrude(points('0,-0.1 0.16,0 0.42,0.6 0.26,0.52 0,0.14'), 0.05, armour),
        extrude(points('0,-0.08 0.3,-0.34 0.16,-0.02'), 0.05, armour),
      ),
      lamp([0.07, 0.24, -0.32], [0.07, 0.1, 0.03], lens),
    ),
  ],
  'missile-pod': ({ armour }) => [
    block([0, 0.34, -0.24], [0.34, 0.34, 0.17], armour),
    place(
      { at: [0.3, 0.74, -0.14], turn: [-14, 0, 0] },
      block([0, 0, 0], [0.26, 0.24, 0.4], GUN),
      [-0.055, 0.055].map((y) => pair(spike([0.06, y, 0.19], [0.06, y, 0.3], 0.05, RED))),
    ),
  ],
  'servo-arm': ({ armour }) => [
    block([0, 0.32, -0.24], [0.32, 0.34, 0.17], armour),
    chain([0.055, 0.04], GOLD, [0.1, 0.44, -0.26], [0.32, 0.84, -0.3], [0.38, 0.98, 0.02]),
    at([0.38, 0.98, 0.02], pair(chain([0.04, 0], STEEL, [0, 0, 0], [0.1, -0.02, 0.12], [0.02, -0.06, 0.26]))),
  ],
  'lamp-pole': ({ armour }) => [
    block([0, 0.3, -0.24], [0.28, 0.3, 0.16], armour),
    chain([0.025, 0.02], IRON, [0.1, 0.4, -0.26], [0.16, 1.14, -0.28], [0.38, 1.2, -0.2]),
    at([0.38, 0.94, -0.2], glowing(turned('0.06,0 0.09,0.16', EMBER, 6)), turned('0.13,0.16 0.02,0.26', GUN, 6)),
  ],
  coils: ({ armour }) => [
    block([0, 0.3, -0.25], [0.42, 0.32, 0.18], armour),
    pair(
      place(
        { at: [0.16, 0.44, -0.27], turn: [0, 0, -18] },
        turned('0.04,0 0.12,0.08 0.04,0.14 0.11,0.22 0.04,0.28 0.09,0.36 0.03,0.42', GOLD, 6),
        glowing(ball([0, 0.5, 0], 0.085, PLASMA, 4)),
      ),
    ),
  ],
  reeds: ({ armour }) => [
    drape(armour, -0.2),
    [-0.3, -0.16, 0.18, 0.32].map((x) => [
      limb([x * 0.4, 0.2, -0.26], [x, 0.9, -0.28], { radius: 0.018, sides: 3 }, REED),
      limb([x, 0.88, -0.28], [x * 1.14, 1.08, -0.285], { radius: 0.04, sides: 4 }, LEATHER),
    ]),
  ],
  lifebuoy: ({ armour }) =>
    at(
      [0, 0.34, -0.24],
      [0, 1, 2, 3, 4, 5, 6, 7].map((step) =>
        place(
          { turn: [0, 0, step * 45] },
          limb([-0.125, 0.25, 0], [0.125, 0.25, 0], { radius: 0.08, sides: 4 }, step % 2 ? WHITE : armour),
        ),
      ),
    ),
  'feathered-wings': (livery) => at([0, 0.42, -0.19], featheredWings(livery)),
  'leather-wings': (livery) => at([0, 0.42, -0.17], leatherWings(livery)),
  'gauze-wings': (livery) => at([0, 0.4, -0.19], gauzeWings(livery)),
};
