import type { Miniature, Tint } from '../../display/miniatures';
import type { SideId } from '../../engine/sides';

/** The colours that tell the sides apart. */
export interface Livery {
  armour: string;
  cloth: string;
  trim: string;
  helmet: string;
  cape: string;
  lens: string;
  rim: string;
}

export const LIVERIES: Record<SideId, Livery> = {
  a: {
    armour: '#3a8cf2',
    cloth: '#3a4f78',
    trim: '#f1ede0',
    helmet: '#3a8cf2',
    cape: '#2f5fd8',
    lens: '#9ff0ff',
    rim: '#49a8ff',
  },
  b: {
    armour: '#fb8420',
    cloth: '#63443c',
    trim: '#4d4852',
    helmet: '#efe2c8',
    cape: '#d9481c',
    lens: '#ffe98a',
    rim: '#ff9426',
  },
};

export const GUN = '#4e5563';
export const DARK = '#272b35';
export const STEEL = '#b4c0cc';
export const IRON = '#737d8c';
export const GOLD = '#e9b640';
export const LEATHER = '#7a4e2e';
export const WOOD = '#a9763f';
export const BONE = '#efe4c6';
export const WHITE = '#f4f1e8';
export const OLIVE = '#76853f';
export const RED = '#c8322c';
export const GREEN = '#27b36a';
export const BILE = '#b5ee4a';
export const FIRE = '#ff6a1a';
export const EMBER = '#ffd648';
export const PLASMA = '#c98cff';
export const LEAF = '#5f9440';
export const PELT = '#a39a8c';
export const STONE = '#a3a49e';

/** None is near blue or orange, which belong to the sides. */
export const TINTS: Record<Tint, string> = {
  black: '#383a44',
  grey: '#868b94',
  white: '#e9e6dc',
  brown: '#7b5438',
  sand: '#cdb583',
  green: '#4f8a46',
  olive: '#6c7444',
  violet: '#74479c',
  wine: '#8e2c42',
  red: '#c2202f',
  pink: '#ee86b7',
  lime: '#9bcf3e',
};
export const REED = '#c9b26a';

/** A painted model has less of its side's colour, so what is left of it is made to stand out. */
export function liveryOf(miniature: Miniature, side: SideId): Livery {
  const own = LIVERIES[side];
  if (miniature.kind === 'marker') return own;
  const { tint, paint } = miniature;
  return {
    ...own,
    ...(paint && { armour: TINTS[paint], helmet: own.armour, cape: own.armour, trim: own.rim }),
    ...(tint && { cloth: TINTS[tint] }),
  };
}
