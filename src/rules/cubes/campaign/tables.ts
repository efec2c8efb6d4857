// The campaign's tables and prices. Those that no source gives are marked as ours.
import type { Item } from './roster';

export const STARTING_POINTS = 140;
export const STARTING_CLEARANCES = 3;
export const TEAM_POINTS = 70;

export const MOST_FOR_VP = 10;
export const FOR_MISSION = 2;
export const FOR_WINNING = 2;
export const FOR_MERCENARY = -3;

/** Ours, as is all that follows. */
export const HIGHEST_RANK = 5;
export const CLEARANCE_PRICE = 5;
/** Points after every battle, won or lost. It about pays for bringing back half a team. */
export const SUPPLY = 10;
export const STAT_COST = 1;
export const VETERAN_DIE_COST = 1;
export const BEST_STAT = 3;
export const BEST_COMMAND = 6;

/** The first rank at which each ability can be had, and what it adds to a model's cost. */
export const ABILITY_COLUMNS: readonly { id: string; rank: number; cost: number }[] = [
  { id: 'marksman', rank: 2, cost: 2 },
  { id: 'brawler', rank: 2, cost: 1 },
  { id: 'agile', rank: 2, cost: 1 },
  { id: 'medic', rank: 2, cost: 1 },
  { id: 'tough', rank: 3, cost: 3 },
  { id: 'fast', rank: 3, cost: 2 },
  { id: 'sentry', rank: 3, cost: 2 },
  { id: 'tactician', rank: 3, cost: 2 },
  { id: 'solid', rank: 4, cost: 1 },
  { id: 'sniper', rank: 4, cost: 4 },
  { id: 'strategist', rank: 5, cost: 3 },
  { id: 'really-tough', rank: 5, cost: 4 },
];

/** All but ordinary ammunition needs a clearance. */
export const ITEM_PRICES: Record<Item, number> = {
  ammo: 1,
  'ap-ammo': 2,
  'frag-grenade': 2,
  'smoke-grenade': 1,
  'medi-pack': 2,
};

export function resurrectionPrice(cost: number): number {
  return Math.max(1, Math.ceil(cost / 4));
}

/** By the d8. A 1 is dead for good, 6 and 7 miss the next battle, and an 8 is as good as new. */
export const INJURIES: Readonly<Record<number, { name: string; stat?: 'shoot' | 'fight' | 'survive' }>> = {
  2: { name: 'Frail', stat: 'survive' },
  3: { name: 'Stiff', stat: 'fight' },
  4: { name: 'Unsteady', stat: 'shoot' },
  5: { name: 'Lost memories' },
};
