import type { RuleSet } from '../engine/rule-set';
import type { Builder } from '../forces/builder';
import type { Importer } from '../forces/roster';
import type { Practice } from '../kit/aids/practice';
import type { Campaigns } from '../kit/campaigns/campaign';
import type { Strategy } from '../kit/strategy';

export interface Listing {
  id: string;
  name: string;
  summary: string;
  /** What the one-click battle is like. */
  quickBattle: string;
  /** Each rule set is its own chunk, fetched when it is first needed. */
  load(): Promise<RuleSet>;
  /** Apart from the rules, since only the computer player needs it. */
  strategy(): Promise<Strategy>;
  /** Apart too, since only the workshop needs it. */
  builder(): Promise<Builder>;
  /** And this, for the practice board. */
  practice(): Promise<Practice>;
  /** And this, for a campaign. */
  campaigns(): Promise<Campaigns>;
  /** If other programs make lists for this game. */
  importer?(): Promise<Importer>;
  /** Its players pass lists round as plain text, which its importer reads. */
  hasTextLists?: boolean;
}

export const RULE_SETS: readonly [Listing, ...Listing[]] = [
  {
    id: 'cubes',
    name: 'Cube Skirmish',
    summary: 'Move cube by cube, roll exploding d8s, and call in mortars and armour.',
    quickBattle: 'Tanks, mortars · 30 min',
    load: async () => (await import('./cubes')).cubes,
    strategy: async () => (await import('./cubes/strategy')).strategy,
    builder: async () => (await import('./cubes/builder')).builder,
    campaigns: async () => (await import('./cubes/campaign')).campaigns,
    practice: async () => (await import('./cubes/practice')).practice,
    importer: async () => (await import('./cubes/builder/imports')).importer,
  },
  {
    id: 'gangs',
    name: 'Gang Fight',
    summary: 'Pin, burn and charge rival gangs through doors, ducts and walkways.',
    quickBattle: '6 a side · 30 min',
    load: async () => (await import('./gangs')).gangs,
    strategy: async () => (await import('./gangs/strategy')).strategy,
    builder: async () => (await import('./gangs/builder')).builder,
    campaigns: async () => (await import('./gangs/campaign')).campaigns,
    practice: async () => (await import('./gangs/practice')).practice,
    importer: async () => (await import('./gangs/builder/imports')).importer,
  },
  {
    id: 'orders',
    name: 'Orders & Reactions',
    summary: 'Spend Orders on anyone, while every enemy who sees you shoots back.',
    quickBattle: '7 a side · 30 min',
    load: async () => (await import('./orders')).orders,
    strategy: async () => (await import('./orders/strategy')).strategy,
    builder: async () => (await import('./orders/builder')).builder,
    campaigns: async () => (await import('./orders/campaign')).campaigns,
    practice: async () => (await import('./orders/practice')).practice,
    importer: async () => (await import('./orders/builder/imports')).importer,
    hasTextLists: true,
  },
  {
    id: 'warbands',
    name: 'Warbands',
    summary: 'Draw a card, charge whole Troops, and trade blows, volleys and spells.',
    quickBattle: '15 a side · 30 min',
    load: async () => (await import('./warbands')).warbands,
    strategy: async () => (await import('./warbands/strategy')).strategy,
    builder: async () => (await import('./warbands/builder')).builder,
    campaigns: async () => (await import('./warbands/campaign')).campaigns,
    practice: async () => (await import('./warbands/practice')).practice,
  },
];

export function listingOf(id: unknown): Listing | undefined {
  return RULE_SETS.find((listing) => listing.id === id);
}
