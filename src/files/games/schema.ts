// The part of a saved game that is the same for every rule set.
import * as z from 'zod';
import { listOf, recordOf } from '../../battlefield/terrain/bounded-lists';
import { KEY_PATTERN } from '../../dice/key';
import { ROLLED_PATTERN } from '../../dice/rolled';
import { type Answer, MOST_WAYPOINTS } from '../../engine/choices';
import type { Fact } from '../../engine/facts';
import type { Checkpoint, Redo } from '../../engine/history';
import {
  bothSides,
  cubeSchema,
  idSchema,
  MOST_MODELS,
  pointSchema,
  sideSchema,
  spotSchema,
} from '../../engine/schemas';
import { computersSchema } from '../../engine/seats';
import { LONGEST_GAME_NAME, MOST_DICE_DRAWN, MOST_FACTS, MOST_INPUTS } from '../limits';
import { GAME_FORMAT, GAME_VERSION } from './game-file';

const words = z.string().max(300);
const number = z.number().min(-1_000_000).max(1_000_000);

const path = listOf(pointSchema, 1000, 'corners');

export const fact: z.ZodType<Fact> = z.object({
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
      faces: z.array(z.int().min(1).max(1000)).max(200),
      need: number.optional(),
      score: number.optional(),
      base: number.optional(),
    })
    .optional(),
  modifiers: z
    .array(z.object({ rule: idSchema, value: number }))
    .max(100)
    .optional(),
  path: path.optional(),
  paths: recordOf(idSchema, path, MOST_MODELS, 'paths').optional(),
  // Whatever JSON it is, the rule set checks it when it is shown.
  detail: z.custom<Fact['detail']>().optional(),
  patch: recordOf(z.string(), z.unknown(), 100, 'keys').optional(),
});

export const answer: z.ZodType<Answer> = z.object({
  offer: idSchema,
  actor: idSchema.optional(),
  target: idSchema.optional(),
  cube: cubeSchema.optional(),
  spot: spotSchema.optional(),
  at: pointSchema.optional(),
  via: listOf(pointSchema, MOST_WAYPOINTS, 'waypoints').optional(),
  facing: number.optional(),
  group: listOf(idSchema, MOST_MODELS, 'models').optional(),
  places: recordOf(idSchema, pointSchema, MOST_MODELS, 'places').optional(),
  rows: recordOf(words, words, 10_000, 'rows').optional(),
  faces: z.array(z.int()).max(200).optional(),
});

const seed = z.union([z.int32(), z.string().regex(KEY_PATTERN), z.string().regex(ROLLED_PATTERN)]);

export const ruling = z.union([
  z.object({ model: idSchema, at: pointSchema, facing: z.int().min(0).max(359) }),
  z.object({ subject: idSchema.optional(), dial: idSchema, value: idSchema }),
]);

const input = z.union([
  z.object({ answer, automatic: z.boolean().optional(), lapsed: z.boolean().optional(), dice: seed.optional() }),
  z.object({ concedes: sideSchema }),
  z.object({ tookBack: sideSchema }),
  z.object({ ruling }),
]);

const dice = z.tuple([seed, z.int().min(0).max(MOST_DICE_DRAWN)]);

const checkpoint: z.ZodType<Checkpoint> = z.object({
  facts: z.int().min(0),
  dice,
  inputs: listOf(input, MOST_INPUTS, 'inputs'),
});

const redo: z.ZodType<Redo> = z.object({
  activation: z
    .object({ facts: listOf(fact, MOST_FACTS, 'facts').refine((facts) => facts.length > 0), dice })
    .optional(),
  inputs: listOf(input, MOST_INPUTS, 'inputs'),
});

export const gameSchema = z.object({
  format: z.literal(GAME_FORMAT),
  // Version 2 added keys for dice, redo and the scenario. A version 1 game is a valid one without them.
  version: z.literal([1, GAME_VERSION]),
  name: z.string().max(LONGEST_GAME_NAME),
  setup: z.object({
    rules: idSchema,
    scenario: z.unknown().optional(),
    battlefield: z.unknown(),
    size: idSchema,
    players: bothSides(z.object({ name: z.string().min(1).max(60), force: z.unknown(), mission: idSchema })),
    deployment: z.enum(['automatic', 'by-hand']),
    secrets: z.enum(['open', 'hidden']),
    terms: recordOf(idSchema, idSchema, 100, 'terms').optional(),
    hasRealDice: z.boolean().optional(),
    isLesson: z.boolean().optional(),
    campaign: z.object({ id: idSchema, battle: idSchema }).optional(),
  }),
  computers: computersSchema.optional(),
  turnOf: z
    .string()
    .regex(/^[\w-]{1,60}~?$/)
    .optional(),
  start: z.unknown(),
  facts: listOf(fact, MOST_FACTS, 'facts'),
  checkpoints: listOf(checkpoint, MOST_FACTS, 'checkpoints'),
  digest: z.int32(),
  redo: listOf(redo, MOST_FACTS, 'steps to redo').optional(),
});
