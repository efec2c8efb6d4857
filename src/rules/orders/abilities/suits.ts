// The kinds of item that traits suit.
import type { ItemKind } from './hooks';

export const AIMED: ItemKind[] = ['gun', 'blast'];
export const FIREARMS: ItemKind[] = [...AIMED, 'spray'];
export const HARMFUL: ItemKind[] = [...FIREARMS, 'mine', 'signal', 'blade'];
export const USED: ItemKind[] = [...HARMFUL, 'smoke'];
export const ANY: ItemKind[] = [...USED, 'equipment'];
