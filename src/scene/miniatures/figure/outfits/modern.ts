import { around, at, limb, pair, place } from '../../../modelling';
import { BILE, BONE, DARK, GOLD, GUN, IRON, LEATHER, type Livery, STEEL, WHITE } from '../../livery';
import { ball, barrel, block, fleck, glowing, lamp, spike, turned } from '../../pieces';
import { belt, chest, flaps, kilt, limbs, type Outfit, pelvis, sash } from './outfit';

function harness({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      pelvis(cloth),
      chest(skin),
      sash(armour, 0.12),
      sash(armour, 0.12, -38),
      block([0, 0.08, 0], [0.44, 0.18, 0.33], armour),
      at([0, 0.08, 0.15], barrel('0.1,0 0.08,0.05', STEEL, 6)),
    ],
    shoulder: place(
      { at: [0.02, 0.03, 0], turn: [0, 0, -24] },
      block([0, 0, 0], [0.26, 0.15, 0.29], armour, { chamfer: 0.04, taper: 0.8 }),
      [-0.07, 0.07].map((z) => spike([0, 0.06, z], [0, 0.2, z], 0.04, STEEL)),
    ),
    colours: limbs(skin, cloth, { hand: GUN, knee: IRON, shin: armour, boot: GUN }),
  };
}

function jacket({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      pelvis(cloth),
      block([0, 0.18, 0], [0.28, 0.2, 0.21], skin, { chamfer: 0 }),
      block([0, 0.37, 0], [0.38, 0.3, 0.29], armour, { taper: [1.25, 1.05], chamfer: 0.04 }),
      fleck([0, 0.35, 0.14], [0.13, 0.26, 0.04], cloth),
      place(
        { at: [0, 0.52, -0.04], turn: [16, 0, 0], scale: [1, 1, 0.85] },
        turned('0.2,-0.05 0.29,0.02 0.22,0.09', WHITE, 7),
      ),
      belt(DARK, STEEL),
    ],
    shoulder: ball([0, 0, 0], 0.115, armour, 6),
    colours: limbs(armour, cloth, { forearm: skin, hand: DARK, knee: DARK, shin: DARK, boot: DARK }),
  };
}

function duster({ armour, cloth }: Livery): Outfit {
  return {
    torso: [
      chest(armour),
      kilt(armour, 0.36),
      fleck([0, 0.3, 0.14], [0.13, 0.42, 0.05], cloth),
      place({ at: [0, -0.14, 0.22], turn: [-15, 0, 0] }, fleck([0, 0, 0], [0.14, 0.44, 0.02], DARK)),
      block([0, 0.58, -0.1], [0.36, 0.2, 0.2], cloth, { taper: [1.35, 1], lean: [0, -0.05] }),
      belt(DARK, GOLD),
    ],
    shoulder: place({ turn: [0, 0, -22] }, block([0, 0.03, 0], [0.26, 0.11, 0.32], cloth)),
    colours: limbs(armour, cloth, { hand: DARK, thigh: armour, knee: armour, shin: DARK, boot: DARK }),
  };
}

function waistcoat({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      pelvis(cloth),
      chest(armour),
      block([0, 0.4, 0.15], [0.04, 0.22, 0.03], WHITE, { taper: [5, 1] }),
      fleck([0, 0.46, 0.17], [0.12, 0.05, 0.03], DARK),
      [0.15, 0.24].map((y) => fleck([0, y, 0.15], [0.04, 0.04, 0.02], GOLD)),
      belt(DARK, GOLD),
    ],
    shoulder: ball([0, 0, 0], 0.11, WHITE, 6),
    colours: limbs(WHITE, cloth, { hand: skin, boot: DARK }),
  };
}

function rags({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      chest(cloth),
      pelvis(cloth),
      place({ scale: [1, 1, 0.72] }, turned('0.37,0.27 0.33,0.48 0.14,0.57', armour, 7)),
      place({ scale: [1, 1, 0.72] }, around(7, spike([0, 0.3, 0.27], [0, 0.06, 0.31], 0.09, armour))),
      place({ scale: [1, 1, 0.8] }, around(6, spike([0, 0.06, 0.15], [0, -0.32, 0.27], 0.11, cloth))),
    ],
    shoulder: undefined,
    colours: limbs(skin, skin, { forearm: BONE, thigh: cloth, shin: BONE, boot: LEATHER }),
    girth: 0.88,
  };
}

function hazmat({ armour, cloth }: Livery): Outfit {
  return {
    torso: [
      ball([0, 0.26, 0], [0.3, 0.34, 0.23], armour),
      turned('0.23,0.48 0.23,0.56', STEEL),
      block([0, 0.02, 0.17], [0.34, 0.56, 0.05], cloth, { taper: [0.75, 1], lean: [0, 0.04] }),
      block([0, 0.34, 0.21], [0.18, 0.13, 0.08], GUN, { chamfer: 0 }),
      lamp([0, 0.34, 0.25], [0.11, 0.05, 0.014], BILE),
    ],
    shoulder: ball([0, -0.01, 0], 0.13, armour, 6),
    colours: limbs(armour, armour, { forearm: cloth, hand: cloth, shin: cloth, boot: DARK }),
    girth: 1.1,
  };
}

function fatigues({ armour, cloth }: Livery): Outfit {
  return {
    torso: [
      pelvis(cloth),
      block([0, 0.32, 0], [0.41, 0.39, 0.32], armour, { taper: [1.1, 1], chamfer: 0.04 }),
      [-0.12, 0, 0.12].map((x) => block([x, 0.22, 0.18], [0.1, 0.14, 0.07], cloth, { chamfer: 0 })),
      pair(fleck([0.14, 0.44, 0], [0.06, 0.16, 0.33], GUN)),
      belt(GUN, STEEL),
    ],
    shoulder: [ball([0, 0, 0], 0.11, cloth, 6), fleck([0.08, -0.02, 0], [0.08, 0.12, 0.17], armour)],
    colours: limbs(cloth, cloth, { hand: DARK, knee: armour, boot: DARK }),
  };
}

function bodysuit({ armour, cloth, lens }: Livery): Outfit {
  return {
    torso: [
      pelvis(cloth),
      block([0, 0.2, 0], [0.29, 0.24, 0.21], cloth, { chamfer: 0 }),
      block([0, 0.38, 0], [0.32, 0.3, 0.28], armour, { taper: [1.5, 1.1], chamfer: 0.05 }),
      lamp([0, 0.34, 0], [0.035, 0.24, 0.315], lens),
      pair(block([0.19, 0.03, 0], [0.07, 0.17, 0.2], armour, { chamfer: 0 })),
    ],
    shoulder: place({ turn: [0, 0, -30] }, ball([0, 0.02, 0], [0.14, 0.085, 0.12], armour, 6)),
    colours: limbs(cloth, cloth, { forearm: armour, shin: armour }),
    girth: 0.9,
  };
}

function powered({ armour, cloth, lens }: Livery): Outfit {
  return {
    torso: [
      block([0, 0.08, 0], [0.3, 0.3, 0.24], GUN, { chamfer: 0 }),
      block([0, 0.36, 0], [0.38, 0.36, 0.36], armour, { taper: [1.45, 1.15], chamfer: 0.06 }),
      block([0, 0.36, 0.19], [0.14, 0.24, 0.1], cloth, { taper: [2.4, 1] }),
      lamp([0, 0.39, 0.24], [0.1, 0.05, 0.014], lens),
      pair(place({ at: [0.21, -0.02, 0], turn: [0, 0, 18] }, block([0, 0, 0], [0.08, 0.26, 0.28], armour))),
    ],
    shoulder: place(
      { at: [0.05, 0.06, 0], turn: [0, 0, 12] },
      block([0, 0, 0], [0.22, 0.24, 0.32], armour, { chamfer: 0.04, taper: [1.3, 0.8], lean: [0.03, 0] }),
      fleck([0.02, 0.02, 0], [0.27, 0.06, 0.3], cloth),
    ),
    colours: limbs(GUN, cloth, { forearm: armour, knee: armour, shin: armour, boot: GUN }),
    girth: 1.15,
  };
}

function lamellar({ armour, cloth }: Livery): Outfit {
  return {
    torso: [
      chest(armour),
      [0.22, 0.34].map((y) => fleck([0, y, 0], [0.36 + y * 0.3, 0.03, 0.315], cloth)),
      belt(cloth, GOLD),
      around(4, place({ at: [0, -0.1, 0.2], turn: [-20, 0, 0] }, block([0, 0, 0], [0.26, 0.26, 0.04], armour))),
    ],
    shoulder: place(
      { at: [0.08, 0, 0], turn: [0, 0, -52] },
      block([0, 0.03, 0], [0.34, 0.06, 0.3], armour),
      [0, 0.14].map((x) => fleck([x, 0.035, 0], [0.04, 0.07, 0.31], GOLD)),
    ),
    colours: limbs(cloth, cloth, { forearm: GUN, hand: DARK, shin: GUN, boot: DARK }),
  };
}

function carapace({ armour, cloth }: Livery): Outfit {
  return {
    torso: [
      limb([0, -0.06, 0], [0, 0.3, 0], [0.17, 0.13], cloth),
      ball([0, 0.38, -0.02], [0.28, 0.22, 0.22], armour),
      glowing(ball([0, 0.36, 0.18], 0.065, BILE, 4)),
      [0.26, 0.42].map((y) => spike([0, y, -0.16], [0, y + 0.14, -0.38], 0.06, BONE)),
      flaps(armour, 0.18),
    ],
    shoulder: [
      ball([0.01, 0.02, 0], [0.14, 0.12, 0.16], armour, 6),
      spike([0.05, 0.05, 0], [0.2, 0.3, -0.08], 0.08, armour),
    ],
    colours: limbs(cloth, cloth, { forearm: armour, knee: BONE, shin: armour }),
  };
}

export const MODERN_OUTFITS = {
  harness,
  jacket,
  duster,
  waistcoat,
  rags,
  hazmat,
  fatigues,
  bodysuit,
  powered,
  lamellar,
  carapace,
};
