import type { RuleSet } from '../engine/rule-set';
import type { Strategy } from '../engine/strategy';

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
}

export const RULE_SETS: readonly [Listing, ...Listing[]] = [
  {
    id: 'cubes',
    name: 'Cube Skirmish',
    summary: 'Move cube by cube, roll exploding d8s, and call in mortars and armour.',
    quickBattle: 'Tanks, mortars · 30 min',
    load: async () => (await import('./cubes')).cubes,
    strategy: async () => (await import('./cubes/strategy')).strategy,
  },
  {
    id: 'gangs',
    name: 'Gang Fight',
    summary: 'Pin, burn and charge rival gangs through doors, ducts and walkways.',
    quickBattle: '6 a side · 30 min',
    load: async () => (await import('./gangs')).gangs,
    strategy: async () => (await import('./gangs/strategy')).strategy,
  },
  {
    id: 'orders',
    name: 'Orders & Reactions',
    summary: 'Spend Orders on anyone, while every enemy who sees you shoots back.',
    quickBattle: '7 a side · 30 min',
    load: async () => (await import('./orders')).orders,
    strategy: async () => (await import('./orders/strategy')).strategy,
  },
  {
    id: 'warbands',
    name: 'Warbands',
    summary: 'Draw a card, charge whole Troops, and trade blows, volleys and spells.',
    quickBattle: '15 a side · 30 min',
    load: async () => (await import('./warbands')).warbands,
    strategy: async () => (await import('./warbands/strategy')).strategy,
  },
];
