import { around, at, extrude, icosphere, limb, pair, place } from '../../../modelling';
import { BONE, DARK, GOLD, IRON, LEAF, LEATHER, type Livery, PELT, STEEL, STONE, WOOD } from '../../livery';
import { ball, block, chain, fleck, lamp, points, spike, turned } from '../../pieces';
import { belt, chest, flaps, kilt, limbs, type Outfit, pelvis, sash } from './outfit';

function mail({ armour, cloth, trim }: Livery): Outfit {
  return {
    torso: [
      chest(armour),
      kilt(IRON, 0.17),
      place({ scale: [1, 1, 1.4] }, flaps(armour, 0.3)),
      at([0, 0.33, 0], extrude(points('0,-0.12 0.1,0 0,0.12 -0.1,0'), 0.325, trim)),
      belt(LEATHER, GOLD),
    ],
    shoulder: ball([0, 0, 0], 0.125, IRON, 6),
    colours: limbs(IRON, cloth, { hand: LEATHER, shin: LEATHER, boot: LEATHER }),
  };
}

function knight(metal: string, edge: string, { armour }: Livery): Outfit {
  return {
    torso: [
      block([0, 0.32, 0], [0.4, 0.4, 0.33], armour, { taper: [1.25, 1.1], chamfer: 0.06 }),
      block([0, 0.37, 0.15], [0.24, 0.26, 0.12], metal, { taper: [1.5, 1], chamfer: 0.04 }),
      kilt(armour, 0.24),
      belt(DARK, GOLD),
    ],
    shoulder: place(
      { at: [0.02, 0.01, 0], turn: [0, 0, -24] },
      turned('0.17,-0.04 0.15,0.07 0.06,0.13', metal, 6),
      turned('0.185,-0.08 0.185,-0.035', edge, 6),
    ),
    colours: limbs(metal, metal, { upperArm: IRON, thigh: IRON, knee: edge }),
  };
}

function blackPlate(livery: Livery): Outfit {
  const outfit = knight('#454a58', livery.armour, livery);
  return { ...outfit, shoulder: [outfit.shoulder, spike([0.05, 0.08, 0], [0.2, 0.34, 0], 0.06, STEEL)] };
}

function tunic({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [chest(armour), kilt(armour, 0.16), sash(LEATHER, 0.06), belt(LEATHER, GOLD)],
    shoulder: ball([0, 0, 0], 0.11, cloth, 6),
    colours: limbs(cloth, cloth, { forearm: LEATHER, hand: skin, shin: LEATHER, boot: LEATHER }),
  };
}

function leaves({ armour, cloth }: Livery, skin: string): Outfit {
  const leaf = extrude(points('0,0.06 0.11,-0.1 0,-0.34 -0.11,-0.1'), 0.03, armour);
  return {
    torso: [
      chest(armour),
      pelvis(cloth),
      around(6, place({ at: [0, 0.02, 0.16], turn: [-20, 0, 0] }, leaf)),
      sash(cloth, 0.08),
      belt(cloth, GOLD),
    ],
    shoulder: place({ turn: [0, 0, 14] }, spike([-0.08, 0.03, 0], [0.26, 0.05, 0], 0.12, LEAF)),
    colours: limbs(skin, cloth, { forearm: cloth, shin: LEATHER, boot: LEATHER }),
  };
}

function robes({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [chest(armour), pair(fleck([0.08, 0.28, 0.15], [0.07, 0.48, 0.04], cloth)), belt(cloth, GOLD)],
    shoulder: place({ turn: [0, 0, -20] }, ball([0, 0.02, 0], [0.16, 0.1, 0.17], cloth, 6)),
    colours: limbs(armour, armour, { hand: skin, boot: LEATHER }),
    gown: place({ scale: [1, 1, 0.85] }, turned('0.37,0.1 0.2,1.08', armour), turned('0.395,0 0.37,0.14', cloth)),
  };
}

function shroud({ armour, cloth }: Livery): Outfit {
  return {
    torso: [chest(armour), place({ scale: [1, 1, 0.72] }, turned('0.38,0.32 0.32,0.5 0.14,0.57', cloth, 7))],
    shoulder: undefined,
    colours: limbs(armour, armour, { forearm: cloth, hand: BONE }),
    girth: 0.85,
    gown: [
      chain([0.23, 0.03], armour, [0, 1.2, 0], [0, 0.66, -0.04], [0.06, 0.28, -0.16], [-0.04, 0, -0.06]),
      around(6, spike([0, 1.05, 0.12], [0.08, 0.26, 0.34], 0.1, cloth)),
    ],
  };
}

function furs({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      chest(armour),
      kilt(armour, 0.18),
      at([0, 0.5, -0.08], icosphere([0.34, 0.14, 0.22], PELT)),
      belt(DARK, BONE),
      pair(spike([0.06, 0.42, 0.16], [0.04, 0.26, 0.19], 0.03, BONE)),
    ],
    shoulder: at([0, 0.03, 0], icosphere([0.17, 0.14, 0.19], PELT)),
    colours: limbs(skin, cloth, { forearm: LEATHER, shin: PELT, boot: LEATHER }),
  };
}

function scrap({ armour, cloth }: Livery, skin: string): Outfit {
  return {
    torso: [
      chest(armour),
      pelvis(cloth),
      flaps(armour, 0.24),
      place({ at: [0, 0.2, 0.14], turn: [90, 0, 0] }, turned('0.16,0 0.13,0.05 0,0.12', IRON, 6)),
      belt(DARK, IRON),
    ],
    shoulder: place(
      { at: [0.03, 0.04, 0], turn: [0, 0, -26] },
      block([0, 0, 0], [0.28, 0.09, 0.3], IRON),
      spike([0.02, 0.03, 0], [0.04, 0.24, 0], 0.055, BONE),
    ),
    colours: limbs(skin, cloth, { knee: IRON, boot: DARK }),
  };
}

function loincloth({ armour }: Livery, skin: string): Outfit {
  return {
    torso: [chest(skin), ball([0, 0.18, 0.05], [0.21, 0.19, 0.17], skin, 6), kilt(armour, 0.15), sash(armour, 0.17)],
    shoulder: ball([0, 0, 0], 0.135, skin, 6),
    colours: limbs(skin, skin, { forearm: armour }),
  };
}

function collar({ armour }: Livery, skin: string): Outfit {
  return {
    torso: [
      chest(skin),
      pelvis(skin),
      fleck([0, 0.24, 0.14], [0.2, 0.26, 0.03], BONE),
      place(
        { scale: [1, 1, 0.76] },
        turned('0.35,0.33 0.31,0.47 0.14,0.57', armour),
        turned('0.365,0.29 0.355,0.34', GOLD),
      ),
      kilt(armour, 0.18),
      belt(GOLD, armour),
    ],
    shoulder: ball([0, -0.02, 0], 0.11, skin, 6),
    colours: limbs(skin, skin, { forearm: GOLD }),
  };
}

function bones({ armour }: Livery): Outfit {
  return {
    torso: [
      limb([0, 0, -0.03], [0, 0.58, -0.03], 0.05, BONE),
      fleck([0, 0.36, 0], [0.24, 0.26, 0.16], DARK),
      [0, 1, 2].map((row) => block([0, 0.47 - row * 0.1, 0], [0.44 - row * 0.07, 0.055, 0.26], BONE)),
      kilt(armour, 0.16),
      block([0, 0.32, -0.15], [0.3, 0.46, 0.04], armour, { taper: [1.6, 1] }),
    ],
    shoulder: ball([-0.02, 0.01, 0], [0.12, 0.09, 0.13], armour, 6),
    colours: limbs(BONE, BONE, {}),
    girth: 0.6,
  };
}

function bark({ armour }: Livery): Outfit {
  return {
    torso: [
      place({ scale: [1, 1, 0.8] }, turned('0.24,-0.1 0.18,0.14 0.28,0.46 0.18,0.56', WOOD, 7)),
      place({ scale: [1, 1, 1.3] }, sash(armour, 0.16)),
      pair(at([0.12, 0.36, -0.2], icosphere(0.16, armour))),
      flaps(armour, 0.2),
    ],
    shoulder: [
      at([0, 0.05, 0], icosphere([0.18, 0.14, 0.19], armour)),
      spike([0.03, 0.1, 0], [0.17, 0.34, -0.04], 0.04, WOOD),
    ],
    colours: limbs(WOOD, LEATHER, { hand: LEATHER, knee: WOOD }),
  };
}

function stone({ armour, lens }: Livery): Outfit {
  return {
    torso: [
      pelvis(IRON),
      block([0, 0.32, 0], [0.36, 0.44, 0.32], STONE, { taper: [1.5, 1.2], chamfer: 0.07 }),
      place({ at: [0, 0.35, 0.18], turn: [0, 0, 45] }, lamp([0, 0, 0], [0.13, 0.13, 0.03], lens)),
      fleck([0, 0.34, -0.17], [0.3, 0.28, 0.05], armour),
      flaps(armour, 0.28),
      belt(armour, GOLD),
    ],
    shoulder: block([0.02, 0.04, 0], [0.26, 0.24, 0.3], armour, { chamfer: 0.07 }),
    colours: limbs(STONE, STONE, { upperArm: IRON, thigh: IRON }),
    girth: 1.15,
  };
}

export const FANTASY_OUTFITS = {
  mail,
  'full-plate': (livery: Livery): Outfit => knight(STEEL, GOLD, livery),
  'black-plate': blackPlate,
  tunic,
  leaves,
  robes,
  shroud,
  furs,
  scrap,
  loincloth,
  collar,
  bones,
  bark,
  stone,
};
