import { at, pair, place } from '../../../modelling';
import { BONE, DARK, EMBER, GOLD, GUN, IRON, LEATHER, type Livery, STEEL } from '../../livery';
import { ball, barrel, block, fleck, lamp, spike, turned } from '../../pieces';
import { belt, type Outfit } from './outfit';

const WORK_GLOVE = '#c9a060';

function plate({ armour, cloth, trim }: Livery): Outfit {
  return {
    torso: [
      block([0, 0.04, 0], [0.36, 0.24, 0.26], cloth),
      block([0, 0.33, 0], [0.42, 0.38, 0.32], armour, { taper: [1.25, 1.12], chamfer: 0.05 }),
      block([0, 0.36, 0.17], [0.26, 0.17, 0.08], trim, { taper: [1.2, 1] }),
      belt(LEATHER, GOLD),
      pair(block([0.16, 0.01, 0.15], [0.1, 0.13, 0.07], LEATHER)),
    ],
    shoulder: place(
      { at: [0.02, 0.03, 0], turn: [0, 0, -18] },
      block([0, 0, 0], [0.25, 0.2, 0.29], armour, { chamfer: 0.06, taper: 0.85 }),
      fleck([0.01, -0.075, 0], [0.25, 0.04, 0.28], trim),
    ),
    colours: { upperArm: cloth, forearm: armour, hand: GUN, thigh: cloth, knee: trim, shin: armour, boot: GUN },
  };
}

function leathers({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      block([0, 0.02, 0], [0.35, 0.2, 0.25], cloth),
      block([0, 0.31, 0], [0.36, 0.42, 0.27], armour, { taper: [1.35, 1.15], chamfer: 0.04 }),
      place(
        { at: [0, 0.31, 0], turn: [0, 0, 38] },
        fleck([0, 0, 0], [0.08, 0.54, 0.325], DARK),
        [-0.12, 0, 0.12].map((y) => fleck([0, y, 0.165], [0.09, 0.045, 0.03], GOLD)),
      ),
      belt(DARK, BONE),
      block([0, -0.12, 0.15], [0.12, 0.28, 0.03], armour, { taper: [1.7, 1] }),
    ],
    shoulder: [
      ball([0, 0.02, 0], [0.135, 0.115, 0.14], armour, 6),
      spike([0.03, 0.08, 0.04], [0.13, 0.29, 0.07], 0.045, BONE),
      spike([0.08, 0.04, -0.03], [0.25, 0.17, -0.06], 0.045, BONE),
    ],
    colours: { upperArm: skin, forearm: skin, hand: DARK, thigh: cloth, knee: IRON, shin: LEATHER, boot: DARK },
  };
}

function overalls({ armour, cloth }: Livery): Outfit {
  return {
    torso: [
      block([0, 0.02, 0], [0.38, 0.2, 0.28], armour),
      block([0, 0.3, 0], [0.45, 0.42, 0.33], armour, { taper: [1.05, 0.95], chamfer: 0.07 }),
      pair(fleck([0.15, 0.33, 0], [0.06, 0.39, 0.335], LEATHER)),
      place({ scale: [1.12, 1.2, 1.12] }, belt(LEATHER, GOLD)),
      pair(block([0.22, 0.02, 0.08], [0.09, 0.16, 0.13], LEATHER, { chamfer: 0 })),
    ],
    shoulder: place(
      { turn: [0, 0, -28] },
      turned('0.14,-0.03 0.12,0.06 0.05,0.11', armour, 6),
      turned('0.155,-0.06 0.155,-0.02', GOLD, 6),
    ),
    colours: {
      upperArm: cloth,
      forearm: armour,
      hand: WORK_GLOVE,
      thigh: armour,
      knee: IRON,
      shin: cloth,
      boot: LEATHER,
    },
  };
}

function ironclad({ armour, trim }: Livery): Outfit {
  return {
    torso: [
      block([0, 0.02, 0], [0.3, 0.18, 0.22], GUN),
      place({ scale: [1, 1, 0.8] }, turned('0.17,0.08 0.27,0.2 0.28,0.44 0.2,0.53', armour)),
      place({ scale: [1, 1, 0.8] }, turned('0.29,0.42 0.29,0.46', GOLD)),
      at([0, 0.28, 0.19], barrel('0.125,0 0.115,0.05', DARK)),
      [-0.055, 0, 0.055].map((x) => lamp([x, 0.28, 0.24], [0.03, 0.15 - Math.abs(x), 0.01], EMBER)),
    ],
    shoulder: [
      block([0.02, 0.04, 0], [0.22, 0.22, 0.27], armour, { chamfer: 0.04 }),
      fleck([0.02, 0.05, 0], [0.07, 0.215, 0.28], trim),
    ],
    colours: { upperArm: STEEL, forearm: armour, hand: GUN, thigh: IRON, knee: GOLD, shin: armour, boot: GUN },
  };
}

export const TROOP_OUTFITS = { plate, leathers, overalls, ironclad };
