import type { Figure } from '../../../../display/miniatures';
import { at, extrude, type Part, pair } from '../../../modelling';
import { BONE, DARK, type Livery } from '../../livery';
import { barrel, block, fleck, glowing, lamp, points, spike } from '../../pieces';

/** About 0.4 across and centred on the origin. A head that shows hair has a colour of its own to fall back on. */
export type Head = (livery: Livery, skin: string, hair?: string) => Part;

export const SKINS: Record<Figure['skin'], string> = {
  light: '#f2bd94',
  tan: '#d9966a',
  dark: '#96603e',
  pale: '#dcdde2',
  green: '#79a843',
  grey: '#8f969c',
  red: '#a83244',
  violet: '#9a7cb8',
  sallow: '#aab78c',
  fur: '#74513a',
};

export const HAIRS: Record<NonNullable<Figure['hair']>, string> = {
  red: '#b8481e',
  black: '#35302f',
  white: '#eeeae2',
  brown: '#6b4226',
  blond: '#ecd070',
  pink: '#e62e5c',
  green: '#5fd35a',
  violet: '#9d4fe0',
};

export function face(skin: string): Part {
  return [
    block([0, -0.03, 0.01], [0.31, 0.32, 0.3], skin, { chamfer: 0.05 }),
    pair(fleck([0.07, -0.005, 0.16], [0.045, 0.055, 0.01], DARK)),
    fleck([0, -0.05, 0.17], [0.05, 0.06, 0.04], skin),
  ];
}

/** Hair over the crown and the back of a face. */
export function scalp(hair: string): Part {
  return block([0, 0.09, -0.02], [0.35, 0.16, 0.35], hair, { chamfer: 0.06 });
}

/** Hair or cloth that hangs behind a face to the shoulders. */
export function locks(colour: string): Part {
  return block([0, -0.1, -0.11], [0.44, 0.4, 0.2], colour, { taper: [0.8, 0.9], chamfer: 0.04 });
}

export function goggles(y: number, lens: string): Part {
  return pair(
    at([0.08, y, 0.13], barrel('0.072,0 0.072,0.07', DARK, 6), glowing(barrel('0.046,0 0.046,0.08', lens, 6))),
  );
}

export function burningEyes(y: number, z: number, colour: string): Part {
  return pair(lamp([0.068, y, z], [0.06, 0.04, 0.014], colour));
}

export function skull(eyes: string): Part {
  return [
    block([0, 0.03, 0], [0.33, 0.27, 0.32], BONE, { chamfer: 0.07 }),
    block([0, -0.15, 0.05], [0.2, 0.13, 0.2], BONE, { chamfer: 0 }),
    pair(fleck([0.07, 0.01, 0.158], [0.09, 0.09, 0.012], DARK), lamp([0.07, 0.01, 0.165], [0.035, 0.035, 0.012], eyes)),
    fleck([0, -0.14, 0.15], [0.16, 0.025, 0.012], DARK),
  ];
}

export function beard(colour: NonNullable<Figure['beard']>): Part {
  const hair = HAIRS[colour];
  return [
    at(
      [0, 0, 0.16],
      extrude(
        points('-0.17,-0.05 -0.18,-0.22 -0.08,-0.35 0,-0.42 0.08,-0.35 0.18,-0.22 0.17,-0.05 0,-0.11'),
        0.12,
        hair,
      ),
    ),
    pair(spike([0, -0.09, 0.22], [0.19, -0.17, 0.24], 0.04, hair)),
  ];
}
