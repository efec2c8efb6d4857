import type { Paint } from '../../battlefield/terrain/format';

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
  build: 'panels' | 'masonry' | 'bulkhead' | 'corrugated' | 'curtain' | 'cladding' | 'ashlar' | 'half-timber';
}

export const FRAME = '#737d8d';
export const SEAM = '#2b303a';
export const MORTAR = '#66635a';
export const STEEL = '#aab4c0';
export const HAZARD = '#e0b544';
export const CANVAS = '#efe7d2';
export const TIMBER = '#a88254';
export const LEAVES = '#6f9a45';
export const NEEDLES = '#467348';
export const MOSS = '#8a9a62';
export const OAK = '#6f5640';
export const BARK = '#7a5a3a';
export const SLUDGE = '#7a9c45';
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
  rust: { wall: '#a58a7c', band: '#77706e', frame: '#737680', accent: '#8a4a40', goods: '#8f7166', build: 'bulkhead' },
  iron: { wall: '#b0b5bc', band: '#707784', frame: '#948a70', accent: '#a08a48', goods: '#939ba6', build: 'bulkhead' },
  verdigris: {
    wall: '#86a89c',
    band: '#667876',
    frame: '#707a80',
    accent: '#8a4a40',
    goods: '#5f8878',
    build: 'bulkhead',
  },
  teal: {
    wall: '#5f9792',
    band: '#e6e3d8',
    frame: '#7b858f',
    accent: '#3f6f6c',
    goods: '#4f8a86',
    build: 'corrugated',
  },
  maroon: {
    wall: '#96606a',
    band: '#e6e3d8',
    frame: '#7b858f',
    accent: '#6f444e',
    goods: '#8c5560',
    build: 'corrugated',
  },
  pearl: { wall: '#eef0ee', band: '#9aa7b0', frame: '#d3d8db', accent: '#63d0c0', goods: '#e4e7e6', build: 'cladding' },
  glass: { wall: '#79c0c8', band: '#cfe3e6', frame: '#66788a', accent: '#63d0c0', goods: '#8fb0b6', build: 'curtain' },
  graphite: {
    wall: '#7f8798',
    band: '#454b57',
    frame: '#b4bbc2',
    accent: '#d98ac0',
    goods: '#7f8796',
    build: 'cladding',
  },
  sandstone: {
    wall: '#cdbd9a',
    band: '#b0a080',
    frame: '#bfb08e',
    accent: '#7d3a52',
    goods: '#c4b594',
    build: 'ashlar',
  },
  granite: { wall: '#adaca8', band: '#8f908e', frame: '#9c9b96', accent: '#4f6a45', goods: '#a3a29e', build: 'ashlar' },
  plaster: { wall: '#e6dbbf', band: '#9c988c', frame: OAK, accent: '#7d3a52', goods: '#d8cdb0', build: 'half-timber' },
};

export function schemeOf(piece: { paint?: Paint }): Scheme {
  return SCHEMES[piece.paint ?? 'cream'];
}

/** Built of stone or timber, with no steel, paint or lamps. */
export function isRustic({ build }: Scheme): boolean {
  return build === 'masonry' || build === 'ashlar' || build === 'half-timber';
}
