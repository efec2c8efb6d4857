import { at, icosphere, limb, type Part, pair, place } from '../../../modelling';
import { BONE, DARK, GOLD, GUN, IRON, LEATHER, STEEL, STONE, WHITE, WOOD } from '../../livery';
import { barrel, block, chain, fleck, spike, teeth, turned } from '../../pieces';
import { AT_THE_HIP, AT_THE_PORT, blade, carried, type Grip, LEVELLED, type Wielded } from './grip';

/** The parts rise along +y from the right fist, with their flat to the front, and are held across the chest. */
function hefted(span: number, ...parts: Part[]): Grip {
  return {
    right: [-0.06, 0.1, 0.32],
    left: [-0.06 + span * 0.57, 0.1 + span * 0.82, 0.32],
    twist: 10,
    held: place({ at: [-0.06, 0.1, 0.32], turn: [0, 0, -35] }, parts),
  };
}

/** A long shaft, grounded by the right foot, with the parts at its top. */
function polearm(...parts: Part[]): Grip {
  return {
    right: [-0.32, 0.14, 0.26],
    left: [-0.22, 0.38, 0.3],
    twist: -24,
    held: place({ at: [-0.31, 0.84, 0.33], turn: [5, 0, 2] }, limb([0, -1.38, 0], [0, 0.1, 0], 0.03, WOOD), parts),
  };
}

function bow(reach: number, colour: string): Grip {
  const limbOfBow = [
    chain([0.04, 0.02], colour, [0, 0, 0.54], [0, reach * 0.45, 0.5], [0, reach * 0.85, 0.34], [0, reach, 0.34]),
    limb([0, reach * 0.88, 0.33], [0, 0, 0], { radius: 0.008, sides: 3 }, WHITE),
  ];
  return carried(
    { at: [-0.14, 0.4, 0.2], turn: [-4, 52, 0] },
    0.52,
    limbOfBow,
    place({ scale: [1, -1, 1] }, limbOfBow),
    limb([0, 0.04, 0], [0, 0.04, 0.66], { radius: 0.014, sides: 4 }, BONE),
    spike([0, 0.04, 0.64], [0, 0.04, 0.76], 0.04, STEEL),
  );
}

export const GREAT_WEAPONS = {
  hammer: ({ armour }) =>
    carried(
      AT_THE_PORT,
      0.42,
      limb([0, 0, -0.16], [0, 0, 0.86], 0.034, WOOD),
      block([0, 0, 0.76], [0.22, 0.42, 0.23], IRON, { chamfer: 0.04 }),
      fleck([0, 0, 0.76], [0.235, 0.12, 0.245], armour),
      spike([0, 0.2, 0.76], [0, 0.38, 0.76], 0.09, STEEL),
    ),
  'great-sword': () =>
    hefted(
      0.14,
      limb([0, -0.12, 0], [0, 0.24, 0], 0.032, LEATHER),
      fleck([0, 0.24, 0], [0.38, 0.06, 0.08], GOLD),
      blade('-0.07,0.26 0.07,0.26 0.075,0.98 0,1.14 -0.075,0.98'),
    ),
  'great-axe': () =>
    hefted(
      0.3,
      limb([0, -0.3, 0], [0, 0.98, 0], 0.034, WOOD),
      pair(blade('0,0.72 0.1,0.68 0.2,0.54 0.29,0.78 0.2,1.02 0.1,0.88 0,0.84')),
    ),
  'great-club': () =>
    hefted(
      0.2,
      turned('0.04,-0.16 0.05,0.3 0.15,0.84 0.09,0.96', WOOD, 6),
      [0.58, 0.78].map((y) => pair(spike([0.08, y, 0], [0.27, y + 0.04, 0], 0.045, BONE))),
      turned('0.125,0.62 0.14,0.7', IRON, 6),
    ),
  'great-saw': ({ armour }) =>
    hefted(
      0.2,
      block([0, 0.22, 0], [0.22, 0.28, 0.17], armour),
      limb([0, -0.1, 0], [0, 0.1, 0], 0.035, DARK),
      block([0, 0.68, 0], [0.15, 0.68, 0.06], IRON),
      pair(blade(teeth(0.07, 0.38, 1.02, 5))),
    ),
  'buzz-saw': ({ armour }) =>
    carried(
      AT_THE_HIP,
      0.3,
      block([0, 0.06, 0.12], [0.19, 0.2, 0.38], armour),
      fleck([0, 0.06, 0.42], [0.1, 0.09, 0.3], GUN),
      place({ at: [0, 0.06, 0.54], turn: [0, 0, 90] }, turned('0.2,-0.025 0.27,0 0.2,0.025', STEEL, 9)),
    ),
  pike: ({ armour }) =>
    polearm(blade('0,0.04 0.055,0.14 0,0.46 -0.055,0.14'), turned('0.08,-0.12 0.035,0.06', armour, 5)),
  halberd: () =>
    polearm(blade('0,0.44 -0.04,0.16 -0.22,0.24 -0.27,0.04 -0.2,-0.14 -0.04,-0.02 0.04,-0.02 0.18,0.04 0.04,0.12')),
  glaive: () =>
    polearm(
      blade('0.03,-0.1 0.04,0.24 0.1,0.46 -0.1,0.26 -0.11,0.02 -0.04,-0.1'),
      turned('0.06,-0.15 0.06,-0.1', GOLD, 5),
    ),
  scythe: () =>
    polearm(
      at(
        [0, 0.18, 0],
        limb([0, -0.1, 0], [0, 0.16, 0], 0.03, WOOD),
        blade('-0.06,0.18 0.26,0.22 0.56,0.1 0.76,-0.14 0.48,0.01 0.22,0.07 -0.06,0.04'),
      ),
    ),
  bow: () => bow(0.42, LEATHER),
  longbow: () => bow(0.66, WOOD),
  crossbow: () =>
    carried(
      LEVELLED,
      0.32,
      block([0, 0.08, 0.2], [0.08, 0.1, 0.72], WOOD),
      pair(
        chain([0.04, 0.02], STEEL, [0, 0.12, 0.54], [0.2, 0.12, 0.5], [0.36, 0.12, 0.36]),
        limb([0.36, 0.12, 0.36], [0, 0.14, 0.14], { radius: 0.008, sides: 3 }, WHITE),
      ),
      spike([0, 0.15, 0.2], [0, 0.15, 0.72], 0.028, BONE),
    ),
  blowpipe: ({ armour }) =>
    carried(
      { at: [-0.02, 0.58, 0.28], turn: [-8, 24, 0] },
      0.2,
      at(
        [0, 0.06, 0],
        barrel('0.03,-0.1 0.03,0.5 0.05,0.56', WOOD, 5),
        spike([0, 0, 0.42], [0, -0.22, 0.4], 0.045, armour),
      ),
    ),
  drum: ({ armour }) => ({
    right: [-0.3, 0.46, 0.3],
    left: [0.28, 0.3, 0.36],
    twist: 0,
    held: [
      place(
        { at: [0, 0, 0.36], turn: [16, 0, 0] },
        turned('0.2,-0.16 0.23,0.12', armour),
        turned('0.245,0.1 0.245,0.16', BONE),
      ),
      limb([-0.3, 0.46, 0.3], [-0.16, 0.66, 0.48], [0.02, 0.045], WOOD),
      limb([0.28, 0.3, 0.36], [0.04, 0.2, 0.44], [0.02, 0.045], WOOD),
    ],
  }),
  rock: () => ({
    right: [-0.44, 0.66, 0],
    left: [0.4, 0.3, 0.3],
    twist: -10,
    held: at([-0.42, 0.86, -0.02], icosphere(0.24, STONE)),
  }),
} satisfies Record<string, Wielded>;
