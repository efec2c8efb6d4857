import * as z from 'zod';
import { recordOf } from '../../../battlefield/terrain/bounded-lists';
import { miniatureSchema } from '../../../display/miniatures';
import { notesSchema } from '../../../engine/schemas';
import { distinctIds, headingSchema, fileId as id, MOST_UNITS } from '../../../forces/force-file';
import type { AbilityGroup } from '../abilities/hooks';
import { MOST, ownSpellSchema } from './own-spells';

const name = z.string().min(1).max(40);
const upTo = (most: number): z.ZodInt => z.int().min(0).max(most);

const trackSchema = z.object({
  mov: upTo(24),
  dis: upTo(20),
  dv: upTo(30),
  md: upTo(30),
  ma: upTo(8),
  mav: upTo(20),
  rng: upTo(48).optional(),
  ra: upTo(6).optional(),
  rav: upTo(20).optional(),
  cp: upTo(20).optional(),
  /** Special MOV, for flying or burrowing. */
  special: upTo(24).optional(),
});

export const ABILITY_GROUPS = ['general', 'magic', 'melee', 'ranged'] as const;

/** What is wrong with an entry such as "fearless", "tough/3" or "smite/undead", if anything. */
type EntryCheck = (entry: string, group: AbilityGroup) => string | undefined;

function abilityList(group: AbilityGroup, entryFault: EntryCheck): z.ZodOptional<z.ZodArray<z.ZodString>> {
  const entry = z
    .string()
    .max(80)
    .superRefine((text, context) => {
      const message = entryFault(text, group);
      if (message) context.addIssue({ code: 'custom', message });
    });
  return z.array(entry).max(20).optional();
}

export const RANKS = ['warlord', 'captain', 'sergeant', 'elite', 'soldier', 'solo'] as const;
export const ALIGNMENTS = ['good', 'neutral', 'evil'] as const;

const alignment = z.enum(ALIGNMENTS);

const unitSchemaWith = (entryFault: EntryCheck) =>
  z.object({
    id,
    name,
    rank: z.enum(RANKS),
    race: id,
    alignment: alignment.optional(),
    cost: z.int().min(0).max(1000),
    base: z.enum(['standard', 'cavalry', 'large', 'giant']).default('standard'),
    unique: z.boolean().optional(),
    /** The fewest and most Soldiers that a Leader takes, and the most Elites. */
    capacity: z.object({ soldiers: z.tuple([upTo(30), upTo(30)]), elites: upTo(10) }).optional(),
    /** Each track after the first gives only what changes. */
    tracks: z
      .array(z.unknown())
      .max(10)
      .pipe(z.tuple([trackSchema], trackSchema.partial())),
    sp: upTo(40).optional(),
    tomes: z
      .array(z.enum(['ruin', 'grace']))
      .max(2)
      .optional(),
    spells: z.array(ownSpellSchema).max(MOST.spells).optional(),
    abilities: z
      .strictObject({
        general: abilityList('general', entryFault),
        magic: abilityList('magic', entryFault),
        melee: abilityList('melee', entryFault),
        ranged: abilityList('ranged', entryFault),
      })
      .optional(),
    notes: notesSchema,
    miniature: miniatureSchema,
  });

const troopSchema = z.object({
  name,
  /** How many of each unit, by its id. */
  models: recordOf(
    id,
    z.int().min(1).max(30, 'a Troop holds at most 30 models of one unit'),
    12,
    'different units in a Troop',
  ),
  /** A Soldier carries the Musician Troop Equipment. */
  musician: z.boolean().optional(),
});

const list = z.array(troopSchema).max(12);

/** The abilities come after the state, so the check of a card's entries is handed in. */
export const forceSchemaWith = (entryFault: EntryCheck) =>
  headingSchema.extend({
    rules: z.literal('warbands'),
    alignment,
    units: z.array(unitSchemaWith(entryFault)).max(MOST_UNITS).superRefine(distinctIds),
    lists: z.object({ quick: list, full: list }),
  });

export type Force = z.output<ReturnType<typeof forceSchemaWith>>;
export type Unit = Force['units'][number];
export type TroopList = z.output<typeof troopSchema>;
export type Track = Required<z.output<typeof trackSchema>>;
