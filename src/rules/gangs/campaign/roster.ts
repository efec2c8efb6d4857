// A gang between battles. Campaign files hold it, so a change here needs a migration.
import * as z from 'zod';
import '../abilities';
import { countSchema, idSchema } from '../../../engine/schemas';
import type { Turn as AnyTurn } from '../../../kit/campaigns/steps';
import { type Stats, statsSchema, type Unit, unitSchema, weaponSchema } from '../state/force';
import { HOUSE_IDS, INJURY_IDS, STATS, TERRITORY_IDS } from './tables';

export const MOST_LIVING = 30;
export const MOST_STASHED = 200;
/** Counting all who have ever been in the gang. */
export const MOST_ENROLLED = 2000;
export const MOST_MARKS = 200;

/** A `sick` fighter is in a recovery that ends only on a roll. A `critical` one dies unless it sees the doctor. */
export const CONDITIONS = ['ready', 'recovering', 'sick', 'critical', 'captive', 'dead', 'gone'] as const;

const line = z.string().min(1).max(200);

const fighter = z.object({
  /** As it fights now, with its injuries, advancements and kit. */
  unit: unitSchema,
  /** What its caps are counted from. */
  start: statsSchema,
  xp: countSchema,
  isSpecialist: z.boolean(),
  advancements: z.array(z.object({ label: line, stat: z.enum(STATS).optional() })).max(MOST_MARKS),
  injuries: z.array(z.enum(INJURY_IDS)).max(MOST_MARKS),
  /** From before this campaign. */
  kills: countSchema,
  condition: z.enum(CONDITIONS),
  /** The force that holds it. */
  captor: idSchema.optional(),
  /** The last battle that put it Out of Action, and the last after which it went into recovery. */
  downIn: idSchema.optional(),
  hurtIn: idSchema.optional(),
});

const recruit = unitSchema.pick({ stats: true, base: true, title: true, miniature: true });

export const rosterSchema = z.object({
  house: z.enum(HOUSE_IDS),
  credits: countSchema,
  reputation: countSchema.min(1),
  turf: countSchema.min(1),
  territories: z.array(z.enum(TERRITORY_IDS)).max(MOST_MARKS),
  /** The wars that it has won. */
  titles: z.array(countSchema).max(500),
  /** It has not fought yet, so whatever it gives back is refunded. */
  isFounding: z.boolean(),
  /** The last round in which it took income. */
  paidIn: countSchema,
  /** What its last search for rare goods found, until its next battle. */
  market: z.object({ rarity: countSchema, discounts: countSchema, favours: countSchema }),
  recruits: z.object({ leader: recruit, champion: recruit, ganger: recruit, juve: recruit }),
  enrolled: countSchema,
  fighters: z.array(fighter).max(MOST_ENROLLED),
  /** Every kind of weapon that it has owned. `stock` is the armoury's id for it. */
  weapons: z.array(z.object({ weapon: weaponSchema, price: countSchema, stock: idSchema.optional() })).max(2000),
  /** Item ids. */
  stash: z.array(idSchema).max(5 * MOST_STASHED),
  /** Imported kit and territories that no rule stands for. */
  keepsakes: z.array(line).max(2 * MOST_STASHED),
  /** Those of its present crew who come by tunnel or vent. */
  infiltrators: z.array(idSchema).max(10),
});

export type Gang = z.output<typeof rosterSchema>;
export type Fighter = z.output<typeof fighter>;
export type Rank = Unit['rank'];
export type Stat = keyof Stats;
export type Turn = AnyTurn<Gang>;

export function isLiving({ condition }: Fighter): boolean {
  return condition !== 'dead' && condition !== 'gone';
}

export function living(gang: Gang): Fighter[] {
  return gang.fighters.filter(isLiving);
}

export function ready(gang: Gang): Fighter[] {
  return gang.fighters.filter(({ condition }) => condition === 'ready');
}

export function fighterOf(gang: Gang, id: string | undefined): Fighter | undefined {
  return gang.fighters.find(({ unit }) => unit.id === id);
}

export function ofRank(fighters: readonly Fighter[], ...ranks: Rank[]): Fighter[] {
  return fighters.filter(({ unit }) => ranks.includes(unit.rank));
}

export function hasSkill({ unit }: Fighter, skill: string): boolean {
  return unit.skills.includes(skill);
}

export function ratingOf(gang: Gang): number {
  return living(gang).reduce((total, { unit }) => total + unit.cost, 0);
}

/** The enemies that a gang holds, each with its own gang's turn. */
export function captivesOf({ campaign, force, battle }: Turn): { owner: Turn; captive: Fighter }[] {
  return campaign.forces.flatMap((other) =>
    other.roster.fighters
      .filter(({ condition, captor }) => condition === 'captive' && captor === force.id)
      .map((captive) => ({ owner: { campaign, force: other, battle }, captive })),
  );
}
