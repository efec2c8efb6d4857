import { around, at, extrude, icosphere, limb, type Part, pair, place } from '../../../modelling';
import { BILE, BONE, DARK, GOLD, GUN, IRON, LEAF, LEATHER, PLASMA, RED, STEEL, STONE, WHITE, WOOD } from '../../livery';
import { ball, barrel, block, chain, flame, fleck, glowing, lamp, points, spike, teeth, turned } from '../../pieces';
import { AIMED, blade, GROUNDED, GUARDING, type HeldItem, haft, RAISED, THROWN } from './grip';

/** A shaft from the ground, with the parts at its top. */
function staff(colour: string, ...parts: Part[]): Part {
  return [limb([0, -0.8, 0], [0, 0.66, 0], 0.03, colour), at([0, 0.66, 0], parts)];
}

/** A board in the side's colour, inside a rim. */
function board(outline: string, rim: string, field: string, ...device: Part[]): Part {
  const shape = points(outline);
  return at(
    [0, 0, 0.09],
    extrude(shape, 0.04, rim),
    place({ scale: [0.82, 0.86, 1] }, extrude(shape, 0.07, field)),
    device,
  );
}

function disc(radius: number, rim: string, field: string): Part {
  return place(
    { at: [0, 0, 0.07], scale: [radius, radius, 1] },
    barrel('1,0 1,0.04', rim, 10),
    barrel('0.84,-0.01 0.84,0.055', field, 10),
    barrel('0.3,0.05 0.12,0.12', STEEL, 6),
  );
}

export const HAND_WEAPONS = {
  scimitar: {
    ...RAISED,
    part: () => [
      fleck([0, 0.08, 0], [0.2, 0.04, 0.07], GOLD),
      blade('0.03,0.08 0,0.36 0.04,0.56 0.16,0.74 -0.07,0.6 -0.11,0.36 -0.04,0.08'),
    ],
  },
  mace: {
    ...RAISED,
    part: () => [
      haft(0.42),
      ball([0, 0.48, 0], 0.11, IRON, 6),
      at([0, 0.48, 0], around(5, spike([0, 0, 0.07], [0, 0.02, 0.2], 0.045, STEEL))),
    ],
  },
  club: {
    ...RAISED,
    part: () => [
      turned('0.035,-0.1 0.04,0.14 0.11,0.52 0.06,0.6', WOOD, 6),
      pair(spike([0.05, 0.44, 0], [0.2, 0.48, 0], 0.03, STEEL)),
    ],
  },
  'toothed-club': {
    ...RAISED,
    part: () => [
      haft(0.2),
      block([0, 0.42, 0], [0.12, 0.52, 0.05], WOOD),
      pair(blade(teeth(0.05, 0.2, 0.66, 4), DARK)),
    ],
  },
  warhammer: {
    ...RAISED,
    part: () => [haft(0.5), block([0, 0.5, 0], [0.34, 0.19, 0.18], STEEL), fleck([0, 0.5, 0], [0.08, 0.2, 0.19], GOLD)],
  },
  flail: {
    ...RAISED,
    part: () => [
      haft(0.34),
      chain([0.02, 0.02], STEEL, [0, 0.34, 0], [0, 0.5, -0.1], [-0.04, 0.5, -0.26]),
      at([-0.06, 0.44, -0.34], icosphere(0.12, IRON), around(4, spike([0, 0, 0.06], [0, 0, 0.2], 0.04, STEEL))),
    ],
  },
  spear: { ...GROUNDED, part: () => staff(WOOD, blade('0,-0.02 0.08,0.1 0,0.36 -0.08,0.1')) },
  trident: {
    ...GROUNDED,
    part: () => staff(DARK, pair(blade('0,-0.04 0.16,0.04 0.15,0.3 0.1,0.08 0.03,0.06 0,0.36'))),
  },
  javelin: {
    hand: [-0.46, 0.66, -0.04],
    turn: [72, 8, 0],
    part: () => [limb([0, -0.46, 0], [0, 0.46, 0], 0.024, WOOD), spike([0, 0.44, 0], [0, 0.68, 0], 0.055, STEEL)],
  },
  lance: {
    hand: [-0.42, 0.16, 0.16],
    turn: [44, -6, 0],
    part: ({ armour }) => [
      turned('0.03,-0.36 0.03,0.06 0.12,0.08 0.05,0.24 0.025,1.16', WHITE, 6),
      spike([0, 1.14, 0], [0, 1.36, 0], 0.045, STEEL),
      place({ at: [0, 0.9, 0], turn: [0, 90, 0] }, extrude(points('0,0 0.34,0 0.22,0.1 0.34,0.2 0,0.2'), 0.02, armour)),
    ],
  },
  sling: {
    ...THROWN,
    part: () => [
      chain([0.016, 0.016], LEATHER, [0, 0, 0], [0.06, 0.26, -0.06], [0.2, 0.38, -0.2]),
      ball([0.22, 0.39, -0.22], 0.08, STONE, 4),
    ],
  },
  'hand-crossbow': {
    ...AIMED,
    part: () => [
      fleck([0, 0.09, 0.12], [0.06, 0.07, 0.38], WOOD),
      pair(chain([0.03, 0.015], STEEL, [0, 0.11, 0.3], [0.12, 0.11, 0.27], [0.2, 0.11, 0.17])),
    ],
  },
  'boat-hook': {
    ...GROUNDED,
    part: () =>
      staff(
        WOOD,
        spike([0, 0, 0], [0, 0.34, 0], 0.04, STEEL),
        chain([0.04, 0.01], STEEL, [0, 0.04, 0], [-0.12, 0.16, 0], [-0.22, 0.08, 0], [-0.2, -0.08, 0]),
      ),
  },
  'long-spear': {
    hand: [-0.4, 0.2, 0.14],
    turn: [18, 0, 8],
    part: ({ armour }) => [
      limb([0, -0.8, 0], [0, 0.9, 0], 0.028, WOOD),
      turned('0.08,0.72 0.035,0.88', armour, 5),
      blade('0,0.86 0.05,0.94 0,1.2 -0.05,0.94'),
    ],
  },
  'fire-pot': {
    ...THROWN,
    part: () => [turned('0.08,0.04 0.16,0.15 0.08,0.28', LEATHER, 6), flame([0, 0.27, 0], 0.22)],
  },
} satisfies Record<string, HeldItem>;

export const REGALIA = {
  staff: {
    ...GROUNDED,
    part: ({ lens }) =>
      staff(
        WOOD,
        pair(chain([0.03, 0.015], GOLD, [0, -0.02, 0], [0.13, 0.12, 0], [0.08, 0.28, 0])),
        glowing(turned('0,0.04 0.085,0.18 0,0.34', lens, 4)),
      ),
  },
  'skull-staff': {
    ...GROUNDED,
    part: () =>
      staff(
        DARK,
        block([0, 0.08, 0], [0.16, 0.2, 0.17], BONE, { taper: 1.25, chamfer: 0.04 }),
        pair(lamp([0.042, 0.1, 0.09], [0.045, 0.05, 0.02], BILE), spike([0.07, 0.14, 0], [0.2, 0.32, 0], 0.04, BONE)),
      ),
  },
  branch: {
    ...GROUNDED,
    part: () =>
      staff(
        LEATHER,
        chain([0.04, 0.02], LEATHER, [0, -0.02, 0], [-0.12, 0.12, 0], [-0.04, 0.28, 0], [0.1, 0.2, 0]),
        pair(at([0.1, 0.04, 0], icosphere(0.08, LEAF))),
        glowing(ball([0, 0.15, 0], 0.055, BILE, 4)),
      ),
  },
  'sun-staff': {
    ...GROUNDED,
    part: () =>
      staff(
        WHITE,
        place(
          { at: [0, 0.14, 0], turn: [90, 0, 0] },
          turned('0.11,-0.025 0.11,0.025', GOLD),
          around(8, limb([0, 0, 0.09], [0, 0, 0.22], { radius: [0.04, 0], sides: 3 }, GOLD)),
        ),
      ),
  },
  standard: {
    ...GROUNDED,
    part: ({ armour, trim }) =>
      staff(
        WOOD,
        turned('0.03,0 0.03,0.3 0.055,0.33 0,0.4', GOLD, 5),
        place(
          { turn: [0, 50, 0] },
          extrude(points('0,-0.16 0.56,-0.14 0.4,0.06 0.56,0.26 0,0.28'), 0.025, armour),
          extrude(points('0.08,0.06 0.19,-0.06 0.3,0.06 0.19,0.18'), 0.04, trim),
        ),
      ),
  },
  horn: {
    hand: [-0.2, 0.56, 0.32],
    turn: [0, -30, 0],
    part: () => [
      chain([0.025, 0.08], BONE, [0.1, 0.06, -0.16], [0, 0.06, 0.06], [0, 0.16, 0.22]),
      limb([0, 0.15, 0.21], [0, 0.28, 0.28], [0.08, 0.13], GOLD),
    ],
  },
  book: {
    hand: [-0.36, 0.24, 0.3],
    turn: [-24, 0, 0],
    part: () =>
      pair(
        place(
          { at: [0, 0.08, 0], turn: [0, 0, 16] },
          block([0.1, 0, 0], [0.2, 0.03, 0.28], RED),
          fleck([0.09, 0.03, 0], [0.17, 0.04, 0.24], WHITE),
        ),
      ),
  },
  orb: { hand: [-0.46, 0.34, 0.26], turn: [0, 0, 0], part: () => glowing(at([0, 0.22, 0], icosphere(0.14, PLASMA))) },
  spellfire: { hand: [-0.48, 0.4, 0.24], turn: [0, 0, 0], part: () => flame([0, 0.08, 0], 0.4) },
  censer: {
    hand: [-0.48, 0.38, 0.24],
    turn: [-14, 0, -10],
    part: () => [
      limb([0, 0, 0], [0, -0.32, 0], { radius: 0.014, sides: 3 }, STEEL),
      turned('0.04,-0.54 0.12,-0.44 0.03,-0.3', GOLD, 6),
      glowing(turned('0.125,-0.45 0.115,-0.42', BILE, 6)),
    ],
  },
} satisfies Record<string, HeldItem>;

export const SHIELDS = {
  buckler: { ...GUARDING, part: ({ armour }) => disc(0.2, STEEL, armour) },
  'round-shield': { ...GUARDING, part: ({ armour }) => disc(0.33, IRON, armour) },
  'kite-shield': {
    ...GUARDING,
    part: ({ armour }) =>
      board(
        '-0.25,0.3 0.25,0.3 0.23,-0.1 0,-0.44 -0.23,-0.1',
        GOLD,
        armour,
        fleck([0, -0.02, 0.035], [0.06, 0.46, 0.014], WHITE),
        fleck([0, 0.08, 0.035], [0.32, 0.06, 0.016], WHITE),
      ),
  },
  'leaf-shield': {
    ...GUARDING,
    part: ({ armour }) =>
      board(
        '0,0.46 0.19,0.18 0.19,-0.12 0,-0.5 -0.19,-0.12 -0.19,0.18',
        GOLD,
        armour,
        fleck([0, 0, 0.035], [0.03, 0.6, 0.014], GOLD),
      ),
  },
  'coffin-shield': {
    ...GUARDING,
    part: ({ armour }) =>
      board(
        '-0.13,0.38 0.13,0.38 0.24,0.16 0.13,-0.46 -0.13,-0.46 -0.24,0.16',
        DARK,
        armour,
        ball([0, 0.1, 0.04], [0.08, 0.1, 0.04], BONE, 6),
      ),
  },
  'spiked-shield': {
    ...GUARDING,
    part: ({ armour }) =>
      board(
        '-0.27,0.34 -0.1,0.25 0,0.38 0.1,0.25 0.27,0.34 0.22,-0.28 0,-0.36 -0.22,-0.28',
        IRON,
        armour,
        spike([0, 0, 0.02], [0, 0, 0.22], 0.07, BONE),
      ),
  },
  'riot-shield': {
    ...GUARDING,
    part: ({ armour, lens }) =>
      board(
        '-0.16,0.44 0.16,0.44 0.24,0.34 0.24,-0.4 0.16,-0.5 -0.16,-0.5 -0.24,-0.4 -0.24,0.34',
        GUN,
        armour,
        lamp([0, 0.26, 0.035], [0.26, 0.06, 0.014], lens),
      ),
  },
} satisfies Record<string, HeldItem>;
