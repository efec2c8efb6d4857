// The scenario's part of a state. Saved games hold it, so a change here needs a migration. Every key is optional: a state
// holds only what has changed since the set-up, and so any position can be played under any scenario.
import * as z from 'zod';
import { recordOf } from '../../battlefield/terrain/bounded-lists';
import {
  bothSides,
  concealable,
  countSchema,
  idSchema,
  MOST_MODELS,
  pointSchema,
  sideSchema,
} from '../../engine/schemas';

const thing = z
  .object({
    at: pointSchema,
    /** The side that has worked, delivered or destroyed it. */
    holder: sideSchema.nullable(),
    /** The model that did so, which is credited with the points. */
    claimedBy: idSchema,
    carrier: idSchema.nullable(),
    hits: countSchema,
    isGone: z.boolean(),
  })
  .partial();

export const progressSchema = z
  .object({
    things: recordOf(idSchema, thing, MOST_MODELS, 'things'),
    /** Each side's model that is hunted or escorted. */
    marked: bothSides(idSchema).partial(),
    /** The objectives for which each side's hunt has been scored. */
    hunted: bothSides(z.array(idSchema).max(MOST_MODELS)).partial(),
    /** By the model's id: which of its side's waves it comes with. */
    waves: recordOf(idSchema, countSchema, MOST_MODELS, 'reinforcements'),
    /** By the model's id: the objective that it left the table for. */
    exits: recordOf(idSchema, idSchema, MOST_MODELS, 'exits'),
    /** The missions that were drawn, and the points that a secret one has earned. */
    missions: bothSides(concealable(idSchema).nullable()).partial(),
    secretScores: bothSides(concealable(countSchema).nullable()).partial(),
  })
  .partial()
  .optional();

export type Progress = NonNullable<z.output<typeof progressSchema>>;
export type ThingState = z.output<typeof thing>;
