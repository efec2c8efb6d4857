import { around, at, limb, type Part, pair, place } from '../../../modelling';
import { BILE, DARK, GOLD, GUN, IRON, LEATHER, OLIVE, PLASMA, RED, STEEL, WHITE, WOOD } from '../../livery';
import { ball, barrel, block, chain, flame, fleck, glowing, lamp, spike, teeth, turned } from '../../pieces';
import { AIMED, blade, type HeldItem, haft, LOW, RAISED, THROWN } from './grip';

function lash(colour: string): Part {
  return chain(
    [0.032, 0.014],
    colour,
    [0, 0.14, 0],
    [0.03, 0.42, 0],
    [-0.04, 0.58, -0.06],
    [-0.16, 0.54, -0.12],
    [-0.21, 0.26, -0.14],
    [-0.15, -0.1, -0.1],
    [-0.3, -0.44, 0],
  );
}

export const SIDEARMS = {
  revolver: {
    hand: [-0.46, 0.44, 0.22],
    turn: [-48, -14, 0],
    part: () => at([0, 0.09, 0], barrel('0.07,-0.02 0.07,0.13', GUN, 6), barrel('0.035,0.12 0.035,0.42', STEEL, 6)),
  },
  'machine-pistol': {
    ...AIMED,
    part: () => [
      block([0, 0.1, 0.08], [0.1, 0.14, 0.32], GUN),
      block([0, -0.08, 0.15], [0.05, 0.26, 0.07], STEEL),
      limb([0, 0.11, 0.22], [0, 0.11, 0.36], 0.03, DARK),
    ],
  },
  'beam-pistol': {
    ...AIMED,
    part: () => [
      block([0, 0.09, 0.06], [0.08, 0.11, 0.26], IRON),
      at([0, 0.1, 0], barrel('0.035,0.18 0.055,0.3 0.02,0.38', GOLD, 6)),
      lamp([0, 0.11, 0.1], [0.09, 0.03, 0.14], RED),
    ],
  },
  'plasma-pistol': {
    ...AIMED,
    part: () => [
      block([0, 0.08, 0.08], [0.11, 0.11, 0.3], GUN),
      at([0, 0.14, 0], glowing(barrel('0.07,0.02 0.07,0.2', PLASMA, 6)), barrel('0.085,0.2 0.05,0.34', STEEL, 6)),
    ],
  },
  'quiet-pistol': {
    hand: [-0.42, 0.42, 0.24],
    turn: [-56, -6, 0],
    part: () => [block([0, 0.09, 0.06], [0.08, 0.1, 0.24], WHITE), limb([0, 0.1, 0.17], [0, 0.1, 0.48], 0.045, DARK)],
  },
  'hand-flamer': {
    ...AIMED,
    part: () => [
      at([0, 0.09, 0], barrel('0.05,-0.06 0.05,0.16 0.085,0.28', GOLD, 6)),
      ball([0, 0.2, 0.04], 0.075, RED, 4),
      place({ at: [0, 0.09, 0.26], turn: [40, 0, 0] }, flame([0, 0, 0], 0.2)),
    ],
  },
  knife: { ...LOW, part: () => blade('-0.04,0.06 0.04,0.06 0.04,0.4 -0.05,0.27') },
  'venom-blade': { ...LOW, part: () => glowing(blade('-0.04,0.06 0.04,0.06 0.01,0.26 0.08,0.48 -0.08,0.28', BILE)) },
  cleaver: { ...RAISED, part: () => [haft(0.14), blade('0.04,0.12 0.05,0.6 -0.2,0.64 -0.17,0.14')] },
  'chain-blade': {
    ...RAISED,
    part: ({ armour }) => [
      block([0, 0.12, 0], [0.16, 0.13, 0.11], GUN),
      block([0.01, 0.42, 0], [0.1, 0.52, 0.07], armour),
      place({ scale: [-1, 1, 1] }, blade(teeth(0.03, 0.2, 0.68, 5))),
    ],
  },
  'energy-blade': {
    ...RAISED,
    part: ({ lens }) => [
      fleck([0, 0.09, 0], [0.16, 0.05, 0.08], DARK),
      glowing(blade('-0.04,0.1 0.04,0.1 0.04,0.78 -0.05,0.66', lens)),
    ],
  },
  baton: {
    ...RAISED,
    part: () => [
      limb([0, -0.1, 0], [0, 0.5, 0], 0.035, DARK),
      glowing([0.32, 0.42, 0.52].map((y) => at([0, y, 0], turned('0.07,0 0.07,0.05', PLASMA, 5)))),
    ],
  },
  wrench: {
    ...RAISED,
    part: () =>
      blade(
        '-0.04,-0.12 0.04,-0.12 0.04,0.38 0.14,0.48 0.1,0.66 0.05,0.52 -0.05,0.52 -0.1,0.66 -0.14,0.48 -0.04,0.38',
        IRON,
      ),
  },
  hook: {
    ...RAISED,
    part: () =>
      chain([0.045, 0.01], STEEL, [0, -0.08, 0], [0, 0.4, 0], [-0.06, 0.56, 0], [-0.2, 0.56, 0], [-0.24, 0.38, 0]),
  },
  whip: { ...RAISED, part: () => [haft(0.16), lash(LEATHER)] },
  'shock-whip': { ...RAISED, part: () => [haft(0.16), glowing(lash(PLASMA))] },
  briefcase: {
    hand: [-0.46, 0.06, 0.08],
    turn: [0, 50, 0],
    part: () => [
      block([0, -0.18, 0], [0.36, 0.26, 0.11], LEATHER),
      pair(fleck([0.1, -0.09, 0], [0.04, 0.07, 0.12], GOLD)),
    ],
  },
  'power-fist': {
    hand: [-0.44, 0.24, 0.24],
    turn: [-20, 0, 0],
    part: ({ armour }) => [
      block([0, 0, 0], [0.25, 0.25, 0.3], armour, { chamfer: 0.05 }),
      block([0, 0, 0.18], [0.27, 0.2, 0.12], STEEL),
      lamp([0, 0.125, 0], [0.12, 0.014, 0.14], PLASMA),
    ],
  },
  talons: {
    hand: [-0.46, 0.32, 0.24],
    turn: [48, 0, 10],
    part: () => [-0.06, 0, 0.06].map((x) => spike([x, 0.03, 0], [x * 2.2, 0.34, 0.05], 0.032, STEEL)),
  },
  grenade: {
    ...THROWN,
    part: () => [ball([0, 0.13, 0], [0.1, 0.125, 0.1], OLIVE, 6), fleck([0, 0.27, 0], [0.07, 0.07, 0.07], STEEL)],
  },
  flask: {
    ...THROWN,
    part: () => [glowing(turned('0.12,0.06 0.13,0.14 0.04,0.26', BILE, 6)), turned('0.04,0.26 0.05,0.35', WOOD, 5)],
  },
  mine: {
    hand: [-0.44, 0.14, 0.22],
    turn: [70, -20, 0],
    part: () => [turned('0.18,0.06 0.16,0.14', OLIVE), glowing(turned('0.06,0.14 0.05,0.18', RED, 5))],
  },
  deck: {
    hand: [-0.28, 0.24, 0.34],
    turn: [0, 24, 0],
    part: ({ lens }) => [
      block([0, 0.08, 0.02], [0.32, 0.04, 0.22], DARK),
      place(
        { at: [0, 0.26, 0.17], turn: [18, 0, 0] },
        lamp([0, 0, 0], [0.38, 0.26, 0.012], lens),
        [-0.06, 0, 0.06].map((y) => fleck([y / 2, y, 0], [0.22, 0.02, 0.02], GUN)),
      ),
    ],
  },
  scanner: {
    ...AIMED,
    part: ({ lens }) => [
      block([0, 0.12, 0.04], [0.16, 0.15, 0.2], WHITE),
      lamp([0, 0.12, 0.14], [0.11, 0.09, 0.014], lens),
      at([0, 0.18, 0], around(2, limb([0.04, 0, 0], [0.12, 0.26, 0], { radius: 0.014, sides: 3 }, DARK))),
    ],
  },
} satisfies Record<string, HeldItem>;
