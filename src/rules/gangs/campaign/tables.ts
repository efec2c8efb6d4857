// The campaign's tables and prices.
import type { SKILL_SETS } from '../abilities';
import type { Rank, Stat } from './roster';

export const STARTING_CREDITS = 1000;
export const DOWNTIME_CREDITS = 250;
export const MOST_IN_CREW = 10;
export const FEWEST_IN_GANG = 3;

export const STATS = ['m', 'ws', 'bs', 's', 't', 'w', 'i', 'a', 'ld', 'cl', 'wil', 'int'] as const;

export const STAT_NAMES: Record<Stat, string> = {
  m: 'Movement',
  ws: 'Weapon Skill',
  bs: 'Ballistic Skill',
  s: 'Strength',
  t: 'Toughness',
  w: 'Wounds',
  i: 'Initiative',
  a: 'Attacks',
  ld: 'Leadership',
  cl: 'Cool',
  wil: 'Willpower',
  int: 'Intelligence',
};

const ON_ONE_DIE = { step: -1, best: () => 2, worst: 6 };
const ON_TWO_DICE = { step: -1, best: () => 3, worst: 12 };
const upTo = (gain: number, most = 10) => ({
  step: 1,
  best: (start: number) => Math.min(most, start + gain),
  worst: 1,
});

/** `step` is what an improvement adds. `xp` and `cost` are the price of choosing one. */
export const STAT_RULES: Record<
  Stat,
  { step: number; best(start: number): number; worst: number; xp: number; cost: number }
> = {
  wil: { ...ON_TWO_DICE, xp: 3, cost: 5 },
  int: { ...ON_TWO_DICE, xp: 3, cost: 5 },
  ld: { ...ON_TWO_DICE, xp: 4, cost: 10 },
  cl: { ...ON_TWO_DICE, xp: 4, cost: 10 },
  i: { ...ON_ONE_DIE, xp: 5, cost: 10 },
  m: { ...upTo(2, 20), xp: 5, cost: 10 },
  ws: { ...ON_ONE_DIE, xp: 6, cost: 20 },
  bs: { ...ON_ONE_DIE, xp: 6, cost: 20 },
  s: { ...upTo(2), xp: 8, cost: 30 },
  t: { ...upTo(2), xp: 8, cost: 30 },
  w: { ...upTo(1), xp: 12, cost: 45 },
  a: { ...upTo(1), xp: 12, cost: 45 },
};

export const GANGER_XP = 6;

/** By the highest roll of 2D6 for each. No stats make a Specialist. */
export const GANGER_ADVANCES: readonly { upTo: number; stats: Stat[] }[] = [
  { upTo: 2, stats: [] },
  { upTo: 4, stats: ['ws', 'bs'] },
  { upTo: 6, stats: ['s', 't'] },
  { upTo: 7, stats: ['m', 'i'] },
  { upTo: 9, stats: ['wil', 'int'] },
  { upTo: 11, stats: ['ld', 'cl'] },
  { upTo: 12, stats: [] },
];

export const INJURY_IDS = ['humiliated', 'head', 'eye', 'hand', 'hobbled', 'spinal', 'enfeebled'] as const;
export type InjuryId = (typeof INJURY_IDS)[number];

/** Those that last. */
export const INJURIES: Record<InjuryId, { roll: number; name: string; stats: Stat[] }> = {
  humiliated: { roll: 46, name: 'Humiliated', stats: ['ld', 'cl'] },
  head: { roll: 51, name: 'Head Injury', stats: ['int', 'wil'] },
  eye: { roll: 52, name: 'Eye Injury', stats: ['bs'] },
  hand: { roll: 53, name: 'Hand Injury', stats: ['ws'] },
  hobbled: { roll: 54, name: 'Hobbled', stats: ['m'] },
  spinal: { roll: 55, name: 'Spinal Injury', stats: ['s'] },
  enfeebled: { roll: 56, name: 'Enfeebled', stats: ['t'] },
};

/** In the order of 2D6, from 2 to 12. */
export const TERRITORY_IDS = [
  'chem-pit',
  'spore-cave',
  'tunnels',
  'friendly-doc',
  'mine-workings',
  'settlement',
  'gambling-den',
  'workshop',
  'vents',
  'slaver-contact',
  'drinking-hole',
] as const;
export type TerritoryId = (typeof TERRITORY_IDS)[number];

export const TERRITORIES: Record<TerritoryId, { name: string; text: string; alias?: string }> = {
  'chem-pit': { name: 'Chem-pit', text: 'A Ganger may earn 2D6 × 10. A double earns nothing, and a lasting injury.' },
  'spore-cave': {
    name: 'Spore cave',
    text: 'A Ganger may earn D6 × 20. A 1 earns nothing, and a recovery that ends only on 4+.',
  },
  tunnels: { name: 'Tunnels', text: 'Two fighters of each crew may Infiltrate.' },
  'friendly-doc': { name: 'Friendly doc', text: 'The doctor costs 10 credits less.' },
  'mine-workings': {
    name: 'Mine workings',
    text: 'Up to three Gangers or captives earn D6 × 10 each. A 1 earns nothing, and puts a Ganger into recovery.',
  },
  settlement: { name: 'Settlement', text: 'With each income, a free Juve or 10 credits.' },
  'gambling-den': {
    name: 'Gambling den',
    text: 'Roll up to five D6. Each 1 to 4 earns that × 10. Three or more 5s and 6s lose the den.',
  },
  workshop: { name: 'Workshop', text: 'After each search for rare goods, one item may be up to 2 rarer.' },
  vents: { name: 'Vents', text: 'Two fighters of each crew may Infiltrate.' },
  'slaver-contact': {
    name: 'Slaver contact',
    alias: 'Guilder contact',
    text: 'Captives sell at their full cost. A fighter of its own who is sold comes back on 4+.',
  },
  'drinking-hole': { name: 'Drinking hole', text: 'It earns Reputation × 10, up to 80.' },
};

export type SkillSet = keyof typeof SKILL_SETS;

export const HOUSE_IDS = ['nimble', 'brawny', 'canny'] as const;
export type HouseId = (typeof HOUSE_IDS)[number];

interface Calling {
  price: number;
  primary: SkillSet[];
  secondary: SkillSet[];
}

const calling = (price: number, primary: SkillSet[] = [], secondary: SkillSet[] = []): Calling => ({
  price,
  primary,
  secondary,
});

/** `model` is the shipped gang whose profiles a house's recruits have. The canny house is our own. */
export const HOUSES: Record<HouseId, { name: string; model: string } & Record<Rank, Calling>> = {
  nimble: {
    name: 'Nimble',
    model: 'nightshade-choir',
    leader: calling(120, ['Agility', 'Combat', 'Leadership'], ['Cunning', 'Ferocity']),
    champion: calling(95, ['Agility', 'Combat'], ['Cunning', 'Ferocity', 'Leadership']),
    ganger: calling(50),
    juve: calling(20, ['Agility'], ['Combat', 'Cunning']),
  },
  brawny: {
    name: 'Brawny',
    model: 'furnace-kin',
    leader: calling(145, ['Brawn', 'Ferocity', 'Leadership'], ['Combat', 'Shooting']),
    champion: calling(110, ['Brawn', 'Ferocity'], ['Combat', 'Leadership', 'Shooting']),
    ganger: calling(60),
    juve: calling(25, ['Ferocity'], ['Agility', 'Brawn']),
  },
  canny: {
    name: 'Canny',
    model: 'culvert-tollmen',
    leader: calling(125, ['Leadership', 'Savant', 'Shooting'], ['Cunning', 'Ferocity']),
    champion: calling(100, ['Savant', 'Shooting'], ['Cunning', 'Ferocity', 'Leadership']),
    ganger: calling(55),
    juve: calling(25, ['Shooting'], ['Cunning', 'Savant']),
  },
};
