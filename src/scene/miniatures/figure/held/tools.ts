import { around, at, extrude, limb, type Part, place } from '../../../modelling';
import { DARK, EMBER, GOLD, GREEN, GUN, IRON, type Livery, RED, STEEL, WHITE, WOOD } from '../../livery';
import { barrel, block, chain, flame, fleck, glowing, points, turned } from '../../pieces';
import { blade, type HeldItem, haft } from './grip';

function shield({ armour, trim }: Livery): Part {
  const outline = points('-0.25,0.36 0,0.42 0.25,0.36 0.25,-0.42 0,-0.58 -0.25,-0.42');
  return at(
    [0, 0, 0.09],
    extrude(outline, 0.05, STEEL),
    place({ scale: [0.84, 0.9, 1] }, extrude(outline, 0.08, armour)),
    fleck([0, 0.24, 0.04], [0.24, 0.05, 0.02], DARK),
    extrude(points('-0.2,-0.2 0,0 0.2,-0.2 0.2,-0.05 0,0.15 -0.2,-0.05'), 0.1, trim),
  );
}

export const TOOLS = {
  nothing: { hand: [-0.42, 0.16, 0.22], turn: [0, 0, 0], part: () => undefined },
  pistol: {
    hand: [-0.4, 0.33, 0.32],
    turn: [-8, -8, 0],
    part: () => [block([0, 0.09, 0.08], [0.09, 0.12, 0.3], GUN), limb([0, 0.1, 0.2], [0, 0.1, 0.33], 0.035, STEEL)],
  },
  sword: {
    hand: [-0.52, 0.58, 0.08],
    turn: [8, 0, 14],
    part: () => [
      blade('-0.05,0.08 0.05,0.08 0.06,0.58 0,0.72 -0.06,0.58'),
      block([0, 0.09, 0], [0.26, 0.05, 0.08], GOLD),
    ],
  },
  machete: {
    hand: [-0.5, 0.52, 0.12],
    turn: [14, 0, 20],
    part: () => blade('-0.04,0.05 0.04,0.05 0.05,0.66 -0.13,0.52'),
  },
  sickle: {
    hand: [-0.52, 0.34, 0.12],
    turn: [10, 0, 16],
    part: () => [
      haft(0.14),
      blade('0.04,0.12 -0.08,0.3 -0.07,0.48 0.14,0.66 -0.12,0.6 -0.22,0.44 -0.19,0.24 -0.04,0.1'),
      glowing(blade('0.04,0.12 -0.03,0.3 -0.03,0.47 0.14,0.66 -0.07,0.48 -0.08,0.3', EMBER)),
    ],
  },
  axe: {
    hand: [-0.52, 0.4, 0.14],
    turn: [8, 0, 10],
    part: () => [haft(0.68), blade('0.12,0.52 -0.06,0.44 -0.2,0.27 -0.29,0.5 -0.22,0.74 -0.06,0.6')],
  },
  pick: {
    hand: [-0.52, 0.5, 0.02],
    turn: [-4, 25, 12],
    part: () => [haft(0.64), extrude(points('-0.34,0.42 -0.16,0.58 0,0.63 0.16,0.58 0.34,0.42 0,0.51'), 0.07, STEEL)],
  },
  torch: {
    hand: [-0.5, 0.3, 0.24],
    turn: [8, 0, 10],
    part: () => [haft(0.26), turned('0.04,0.2 0.1,0.32', DARK, 6), flame([0, 0.3, 0], 0.38)],
  },
  lantern: {
    hand: [-0.5, 0.34, 0.22],
    turn: [0, 0, 3],
    part: () => [
      limb([0, -0.66, 0], [0, 0.34, 0], 0.028, WOOD),
      turned('0.05,0.28 0.12,0.34', GOLD, 6),
      glowing(turned('0.09,0.34 0.11,0.52', EMBER, 6)),
      turned('0.15,0.52 0.02,0.64', GOLD, 6),
    ],
  },
  shield: { hand: [-0.26, 0.2, 0.33], turn: [-4, -16, 0], part: shield },
  case: {
    hand: [-0.46, 0.06, 0.08],
    turn: [0, 50, 0],
    part: () => [
      block([0, -0.18, 0], [0.34, 0.25, 0.14], WHITE),
      fleck([0, -0.18, 0], [0.07, 0.19, 0.15], GREEN),
      fleck([0, -0.18, 0], [0.2, 0.07, 0.145], GREEN),
    ],
  },
  dynamite: {
    hand: [-0.5, 0.68, 0.02],
    turn: [-10, 0, 14],
    part: () => [
      around(3, limb([0, -0.08, 0.055], [0, 0.28, 0.055], 0.055, RED)),
      turned('0.115,0.13 0.115,0.18', DARK, 6),
      flame([0, 0.28, 0], 0.18),
    ],
  },
  drill: {
    hand: [-0.42, 0.16, 0.2],
    turn: [8, 6, 0],
    part: () => [
      barrel('0.13,-0.08 0.15,0.08', GOLD),
      barrel('0.14,0.08 0.09,0.17 0.115,0.18 0.05,0.29 0.07,0.3 0,0.44', STEEL),
    ],
  },
  clamp: {
    hand: [-0.44, 0.24, 0.22],
    turn: [70, 0, 0],
    part: () => around(3, chain([0.06, 0.015], IRON, [0, 0, 0.05], [0, 0.14, 0.16], [0, 0.3, 0.07])),
  },
} satisfies Record<string, HeldItem>;
