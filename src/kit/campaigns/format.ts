// A campaign's file. Players keep these, so a change here needs a migration.
import * as z from 'zod';
import { recordOf } from '../../battlefield/terrain/bounded-lists';
import { bothSides, countSchema, idSchema, sideSchema } from '../../engine/schemas';
import { LONGEST_FORCE_NAME } from '../../forces/force-file';
import * as limits from './limits';

const MOST_ON_A_SIDE = 120;
const text = z.string().max(limits.LONGEST_LINE);
const amount = z.int32();
const faces = z.array(z.int().min(1).max(1000)).max(60);
const counts = recordOf(idSchema, z.int().min(0).max(1000), 20, 'counts');

const fighterReport = z.object({
  /** One of the report form's fates. */
  fate: idSchema,
  /** The enemy fighter who brought it down. */
  by: idSchema.optional(),
  counts: counts.optional(),
});

export const reportSchema = z.object({
  winner: sideSchema.nullable(),
  sides: bothSides(
    z.object({
      score: countSchema,
      counts: counts.optional(),
      /** By fighter id. Whoever is in the crew and left out here has the usual fate. */
      fighters: recordOf(idSchema, fighterReport, MOST_ON_A_SIDE, 'fighters'),
      /** What it carried off the table. */
      items: z.array(idSchema).max(MOST_ON_A_SIDE).optional(),
    }),
  ),
});

const fixture = z.object({
  id: idSchema,
  round: countSchema,
  forces: bothSides(idSchema),
  scenario: idSchema,
  battlefield: idSchema,
  /** Where each side has its own, the scenario that is its mission. */
  missions: bothSides(idSchema).optional(),
  /** Fighter ids, once the battle has begun. */
  crews: bothSides(z.array(idSchema).max(MOST_ON_A_SIDE)).optional(),
  /** The id of the saved game. */
  game: z.string().max(100).optional(),
});

const battle = fixture.extend({ report: reportSchema });

/** A gain or loss of something that is counted: "credits", "xp", or "item:" and an item's id. */
const change = z.object({
  force: idSchema,
  fighter: idSchema.optional(),
  what: z.string().max(100),
  by: amount,
});

const entry = z.object({
  round: countSchema,
  /** The id of the rule that made it, or "correction". */
  rule: idSchema,
  text,
  force: idSchema.optional(),
  fighter: idSchema.optional(),
  battle: idSchema.optional(),
  tone: z.enum(['good', 'bad']).optional(),
  roll: z.object({ sides: z.int().min(1).max(1000), faces, isTyped: z.boolean().optional() }).optional(),
  changes: z.array(change).max(400).optional(),
});

/** A procedure that is waiting its turn. */
const task = z.object({
  name: idSchema,
  force: idSchema.optional(),
  fighter: idSchema.optional(),
  battle: idSchema.optional(),
  offer: z.string().max(200).optional(),
  wanted: z
    .object({ forces: bothSides(idSchema), scenario: idSchema.optional(), battlefield: idSchema.optional() })
    .optional(),
});

const reply = z.union([
  z.object({ picks: z.array(z.string().max(200)).max(MOST_ON_A_SIDE) }),
  z.object({ faces, isTyped: z.boolean().optional() }),
]);

const force = z.object({
  id: idSchema,
  name: z.string().min(1).max(LONGEST_FORCE_NAME),
  isComputer: z.boolean(),
  /** At the start, and at the end of each round. */
  ratings: z.array(z.int32()).max(limits.MOST_BATTLES + 1),
  /** The rule set's own. */
  roster: z.unknown(),
});

export const campaignSchema = z.object({
  format: z.literal(limits.CAMPAIGN_FORMAT),
  version: z.literal(limits.CAMPAIGN_VERSION),
  rules: idSchema,
  id: idSchema,
  name: z.string().min(1).max(limits.LONGEST_CAMPAIGN_NAME),
  /** How many inputs it has had. Of two copies, the higher is the later. */
  revision: countSchema,
  seed: z.union([z.int32(), z.string().regex(/^[0-9a-f]{64}$/)]),
  /** How many tasks are done. Each has dice of its own, which follow from this and the seed. */
  tasksDone: countSchema,
  hasRealDice: z.boolean(),
  /** How many rounds make a season. */
  rounds: z.int().min(1).max(limits.MOST_ROUNDS),
  /** Counted from the campaign's start. */
  round: countSchema,
  season: z.object({ number: countSchema, firstRound: countSchema, isOver: z.boolean() }),
  forces: z.array(force).min(limits.FEWEST_FORCES).max(limits.MOST_FORCES),
  fixturesMade: countSchema,
  fixtures: z.array(fixture).max(limits.MOST_FIXTURES),
  battles: z.array(battle).max(limits.MOST_BATTLES),
  log: z.array(entry).max(limits.MOST_ENTRIES),
  /** Everything above is as it stood before the first of these. */
  tasks: z.array(task).max(2000),
  /** The rolls and answers that the first task has had. */
  replies: z.array(reply).max(2000),
});

export type Report = z.output<typeof reportSchema>;
export type FighterReport = z.output<typeof fighterReport>;
export type Fixture = z.output<typeof fixture>;
export type Battle = z.output<typeof battle>;
export type Change = z.output<typeof change>;
export type Entry = z.output<typeof entry>;
export type Task = z.output<typeof task>;
export type Reply = z.output<typeof reply>;

export interface Contender<Roster = unknown> extends Omit<z.output<typeof force>, 'roster'> {
  roster: Roster;
}

export interface CampaignFile<Roster = unknown> extends Omit<z.output<typeof campaignSchema>, 'forces'> {
  forces: Contender<Roster>[];
}
