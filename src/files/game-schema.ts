// The part of a saved game that is the same for every rule set.
import * as z from 'zod';
import { KEY_PATTERN } from '../dice/key';
import { type Answer, MOST_WAYPOINTS } from '../engine/choices';
import type { Fact } from '../engine/facts';
import type { Checkpoint, Redo } from '../engine/history';
import { bothSides, cubeSchema, idSchema, MOST_MODELS, pointSchema, sideSchema, spotSchema } from '../engine/schemas';
import { computersSchema } from '../engine/seats';
import { LONGEST_GAME_NAME, MOST_DICE_DRAWN, MOST_FACTS, MOST_INPUTS } from './limits';

export const GAME_FORMAT = 'parapet-game';
export const GAME_VERSION = 2;

const words = z.string().max(300);
const number = z.number().min(-1_000_000).max(1_000_000);

/** Checks the length first, so that a list past its limit is refused without being read. */
function atMost<T>(most: number, what: string, item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .custom<unknown>((value) => !Array.isArray(value) || value.length <= most, `more than the limit of ${most} ${what}`)
    .pipe(z.array(item));
}

const path = atMost(1000, 'corners', pointSchema);

const fact: z.ZodType<Fact> = z.object({
  name: idSchema,
  rule: idSchema,
  side: sideSchema.optional(),
  model: idSchema.optional(),
  target: idSchema.optional(),
  cube: cubeSchema.optional(),
  at: pointSchema.optional(),
  count: number.optional(),
  thing: words.optional(),
  secret: sideSchema.optional(),
  roll: z
    .object({
      label: words,
      faces: atMost(200, 'dice', z.int().min(1).max(1000)),
      need: number.optional(),
      score: number.optional(),
      base: number.optional(),
    })
    .optional(),
  modifiers: atMost(100, 'modifiers', z.object({ rule: idSchema, value: number })).optional(),
  path: path.optional(),
  paths: z.record(idSchema, path).optional(),
  detail: z.json().optional(),
  patch: z.record(z.string(), z.unknown()).optional(),
});

const answer: z.ZodType<Answer> = z.object({
  offer: idSchema,
  actor: idSchema.optional(),
  target: idSchema.optional(),
  cube: cubeSchema.optional(),
  spot: spotSchema.optional(),
  at: pointSchema.optional(),
  via: atMost(MOST_WAYPOINTS, 'waypoints', pointSchema).optional(),
  facing: number.optional(),
  group: atMost(MOST_MODELS, 'models', idSchema).optional(),
  places: z.record(idSchema, pointSchema).optional(),
  rows: z.record(words, words).optional(),
  faces: atMost(200, 'dice', z.int()).optional(),
});

const input = z.union([
  z.object({ answer, automatic: z.boolean().optional() }),
  z.object({ concedes: sideSchema }),
  z.object({ tookBack: sideSchema }),
  z.object({ ruling: z.object({ model: idSchema, at: pointSchema, facing: z.int().min(0).max(359) }) }),
  z.object({ ruling: z.object({ subject: idSchema.optional(), dial: idSchema, value: idSchema }) }),
]);

const dice = z.tuple([z.union([z.int32(), z.string().regex(KEY_PATTERN)]), z.int().min(0).max(MOST_DICE_DRAWN)]);

const checkpoint: z.ZodType<Checkpoint> = z.object({
  facts: z.int().min(0),
  dice,
  inputs: atMost(MOST_INPUTS, 'inputs', input),
});

const redo: z.ZodType<Redo> = z.object({
  activation: z
    .object({ facts: atMost(MOST_FACTS, 'facts', fact).refine((facts) => facts.length > 0), dice })
    .optional(),
  inputs: atMost(MOST_INPUTS, 'inputs', input),
});

export const gameSchema = z.object({
  format: z.literal(GAME_FORMAT),
  // Version 2 added keys for dice, and redo. A version 1 game is a valid one without them.
  version: z.literal([1, GAME_VERSION]),
  name: z.string().max(LONGEST_GAME_NAME),
  setup: z.object({
    rules: idSchema,
    battlefield: z.unknown(),
    size: idSchema,
    players: bothSides(z.object({ name: z.string().min(1).max(60), force: z.unknown(), mission: idSchema })),
    deployment: z.enum(['automatic', 'by-hand']),
    secrets: z.enum(['open', 'hidden']),
    terms: z.record(idSchema, idSchema).optional(),
    hasRealDice: z.boolean().optional(),
    isLesson: z.boolean().optional(),
  }),
  computers: computersSchema.optional(),
  start: z.unknown(),
  facts: atMost(MOST_FACTS, 'facts', fact),
  checkpoints: atMost(MOST_FACTS, 'checkpoints', checkpoint),
  digest: z.int32(),
  redo: atMost(MOST_FACTS, 'steps to redo', redo).optional(),
});
