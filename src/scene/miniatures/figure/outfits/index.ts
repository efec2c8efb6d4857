import type { Figure } from '../../../../display/miniatures';
import type { Livery } from '../../livery';
import { FANTASY_OUTFITS } from './fantasy';
import { MODERN_OUTFITS } from './modern';
import type { Outfit } from './outfit';
import { TRADE_OUTFITS } from './trades';
import { TROOP_OUTFITS } from './troops';

export type { Outfit };

export const OUTFITS: Record<Figure['outfit'], (livery: Livery, skin: string) => Outfit> = {
  ...TROOP_OUTFITS,
  ...TRADE_OUTFITS,
  ...MODERN_OUTFITS,
  ...FANTASY_OUTFITS,
};
