import { around, at, extrude, limb, pair, place } from '../../../modelling';
import { BILE, DARK, EMBER, GOLD, GUN, IRON, LEATHER, type Livery, REED, STEEL } from '../../livery';
import { ball, block, fleck, glowing, lamp, points, spike, turned } from '../../pieces';
import { belt, chest, kilt, limbs, type Outfit, pelvis, sash } from './outfit';

function apron({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      pelvis(cloth),
      chest(armour),
      block([0, -0.04, 0.19], [0.42, 0.5, 0.04], LEATHER, { taper: [0.8, 1], lean: [0, -0.03] }),
      block([0, 0.33, 0.16], [0.3, 0.24, 0.07], IRON),
      [-0.07, 0, 0.07].map((x) => lamp([x, 0.33, 0.195], [0.035, 0.13, 0.012], EMBER)),
      belt(DARK, STEEL),
    ],
    shoulder: place({ turn: [0, 0, -20] }, block([0, 0.04, 0], [0.23, 0.13, 0.26], armour, { taper: 0.75 })),
    colours: limbs(skin, cloth, { hand: LEATHER, knee: IRON, shin: armour, boot: GUN }),
  };
}

function bodice({ armour, cloth }: Livery, skin: string): Outfit {
  const panel = extrude(points('-0.13,0.06 0.13,0.06 0.17,-0.3 0,-0.52 -0.17,-0.3'), 0.025, armour);
  return {
    torso: [
      pelvis(cloth),
      block([0, 0.19, 0], [0.27, 0.22, 0.21], cloth, { chamfer: 0 }),
      block([0, 0.38, 0], [0.32, 0.28, 0.27], armour, { taper: [1.45, 1.05], chamfer: 0.05 }),
      [90, 180, 270].map((heading) =>
        place({ turn: [0, heading, 0] }, place({ at: [0, 0, 0.17], turn: [-18, 0, 0] }, panel)),
      ),
      glowing(
        [-0.1, 0, 0.1].map((x) => limb([x, -0.05, 0.17], [x, 0.1, 0.16], { radius: [0.045, 0.025], sides: 4 }, BILE)),
      ),
    ],
    shoulder: ball([0, 0.02, 0], [0.13, 0.12, 0.13], cloth, 6),
    colours: limbs(skin, cloth, { forearm: cloth, hand: cloth, knee: DARK, shin: DARK, boot: DARK }),
  };
}

function ribbed({ armour, cloth }: Livery): Outfit {
  return {
    torso: [
      pelvis(cloth),
      place(
        { scale: [1, 1, 0.76] },
        turned('0.2,0.06 0.26,0.13 0.2,0.2 0.28,0.27 0.22,0.34 0.3,0.42 0.2,0.53', armour),
        turned('0.24,0.5 0.26,0.57', GOLD),
      ),
      lamp([0, 0.4, 0.21], [0.1, 0.08, 0.04], EMBER),
    ],
    shoulder: place({ turn: [0, 0, -55] }, turned('0.12,-0.06 0.15,-0.01 0.09,0.03 0.12,0.08 0.03,0.15', cloth, 6)),
    colours: limbs(armour, cloth, { forearm: cloth, hand: DARK, knee: GOLD, shin: armour, boot: DARK }),
  };
}

function oilskin({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      chest(armour),
      kilt(armour, 0.27),
      place({ scale: [1, 1, 0.7] }, turned('0.42,0.34 0.34,0.52 0.15,0.58', armour)),
      [0.16, 0.26].map((y) => pair(fleck([0.06, y, 0.15], [0.04, 0.04, 0.03], GOLD))),
      belt(REED, DARK),
    ],
    shoulder: undefined,
    colours: limbs(armour, cloth, { hand: skin, thigh: armour }),
    girth: 1.1,
  };
}

function poncho({ armour, cloth }: Livery): Outfit {
  return {
    torso: [
      pelvis(cloth),
      block([0, 0.24, 0], [0.32, 0.4, 0.24], cloth, { chamfer: 0 }),
      [18, -18].map((pitch) =>
        place(
          { at: [0, 0.54, -pitch / 200], turn: [pitch * 0.7, 0, 0] },
          extrude(points('-0.2,0 0.2,0 0.42,-0.16 0,-0.66 -0.42,-0.16'), 0.06, armour),
          extrude(points('-0.3,-0.24 0,-0.42 0.3,-0.24 0,-0.52'), 0.08, cloth),
        ),
      ),
      block([0, 0.48, 0], [0.78, 0.14, 0.26], armour, { taper: [0.55, 0.9] }),
    ],
    shoulder: undefined,
    colours: limbs(cloth, cloth, { hand: DARK, knee: armour, shin: DARK, boot: DARK }),
  };
}

function waders({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      chest(armour),
      block([0, 0.1, 0], [0.42, 0.34, 0.32], cloth),
      sash(cloth, 0.06, 16),
      sash(cloth, 0.06, -16),
    ],
    shoulder: [
      ball([0, 0, 0], 0.115, armour, 6),
      at([0, 0.08, 0], around(5, spike([0, 0.03, 0.03], [0, -0.12, 0.23], 0.065, REED))),
    ],
    colours: limbs(armour, cloth, { forearm: skin, hand: skin, knee: armour, shin: armour }),
    girth: 1.05,
  };
}

export const TRADE_OUTFITS = { apron, bodice, ribbed, oilskin, poncho, waders };
