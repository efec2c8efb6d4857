import type { Paint } from '../../battlefield/format';

// Terrain is muted, so that the teams' colours stand out against it.

export interface Scheme {
  wall: string;
  band: string;
  /** Posts, beams and sills. */
  frame: string;
  /** Doors, awnings and banners. */
  accent: string;
  /** A crate, barrel or tank in this paint. */
  goods: string;
  build: 'panels' | 'masonry';
}

export const FRAME = '#737d8d';
export const SEAM = '#2b303a';
export const MORTAR = '#66635a';
export const STEEL = '#aab4c0';
export const HAZARD = '#e0b544';
export const CANVAS = '#efe7d2';
export const TIMBER = '#a88254';
export const LEAVES = '#6f9a45';
export const LAMP = '#ffe9a8';

export const SCHEMES: Record<Paint, Scheme> = {
  cream: { wall: '#ece2ca', band: '#7aa69f', frame: FRAME, accent: '#b5604f', goods: '#d8cdb0', build: 'panels' },
  mint: { wall: '#7fb0a8', band: '#ece2ca', frame: FRAME, accent: '#b5604f', goods: '#5a948b', build: 'panels' },
  clay: { wall: '#d8bfa0', band: '#a3766c', frame: FRAME, accent: '#4f968c', goods: '#a8594a', build: 'panels' },
  slate: { wall: '#a3b5c0', band: '#cdb772', frame: '#667180', accent: '#9c5f52', goods: '#66798a', build: 'panels' },
  ochre: { wall: '#d2bd7e', band: '#66737f', frame: '#667180', accent: '#5d8580', goods: '#d1a93f', build: 'panels' },
  chalk: { wall: '#dcdfdb', band: '#5f918c', frame: '#667180', accent: '#9c5f52', goods: '#ccd1cf', build: 'panels' },
  stone: { wall: '#c4bca9', band: '#9da08a', frame: '#928c82', accent: '#7d4a63', goods: '#b3ab99', build: 'masonry' },
  moss: { wall: '#b0b596', band: '#8d9878', frame: '#928c82', accent: '#7d4a63', goods: '#687a4c', build: 'masonry' },
};

export function schemeOf(piece: { paint?: Paint }): Scheme {
  return SCHEMES[piece.paint ?? 'cream'];
}
