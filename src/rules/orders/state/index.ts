// The state of a game. Saved games hold it, so a change here needs a migration.

import * as z from 'zod';
import type { View as AnyView } from '../../../engine/rule-set';
import {
  bothSides,
  byIdSchema,
  checkedOnce,
  concealable,
  countSchema,
  idSchema,
  idsSchema,
  MOST_MODELS,
  modelSchema,
  pointSchema,
  resultSchema,
  sideSchema,
  zoneSchema,
} from '../../../engine/schemas';
import { MOST_ROUNDS } from '../../../kit/scenarios/limits';
import { progressSchema } from '../../../kit/scenarios/progress';
import { type Force, MOST_GROUPS } from './force';

export const CONDITIONS = [
  'immobilized-1',
  'immobilized-2',
  'isolated',
  'disabled',
  'burnt',
  'targeted',
  'stunned',
] as const;

/** These last for the Player Turn, unless their cause says otherwise. */
export const ENDS_WITH_TURN: readonly Condition[] = ['targeted', 'stunned'];

const condition = z.enum(CONDITIONS);
const key = z.string().min(1).max(120);
const pieces = z.array(idSchema).max(10_000);

const model = modelSchema.extend({
  kind: z.enum(['trooper', 'mine', 'decoy']),
  /** A mine or decoy has its owner's. */
  unit: concealable(idSchema),
  /** One that is `left-out` found no room to deploy. It is no casualty, and counts for nothing. */
  status: z.enum(['undeployed', 'reserve', 'escaped', 'on-table', 'hidden', 'airborne', 'dead', 'left-out']),
  /** Its Combat Group, counted from 0. Without one it is in the first. */
  group: z
    .int()
    .min(0)
    .max(MOST_GROUPS - 1)
    .optional(),
  silhouette: z.int().min(0).max(8),
  prone: z.boolean(),
  /** Wounds or STR left. At 0 it is Unconscious. */
  wounds: z.int().min(0).max(6),
  marker: z.enum(['camouflage', 'to-camouflage', 'impersonation-1', 'impersonation-2']).nullable(),
  /** What it is called as a secret marker. Markers are numbered as they come into view, so that no gap shows one hidden. */
  markerNumber: z.int().min(1).max(MOST_MODELS).optional(),
  conditions: z.array(condition).max(CONDITIONS.length),
  /** Conditions that go at the end of a numbered Player Turn. */
  expiries: z.array(z.object({ condition, turn: countSchema })).max(CONDITIONS.length),
  /** The weapon with which it lays Suppressive Fire. */
  suppressing: key.nullable(),
  /** An item's key for each use of it that is spent. */
  used: z.array(key).max(100),
  /** An item of the enemy's force. */
  loot: idSchema.nullable(),
  /** Which of its NFB skills and items works. With none named, the first does. */
  nfb: key.nullable(),
  /** Whose mine or decoy it is, and the key of the item that a mine came from. */
  owner: idSchema.nullable(),
  item: key.nullable(),
});

const side = z.object({
  zone: zoneSchema,
  score: countSchema,
  commandTokens: z.int().min(0).max(20),
  lieutenant: idSchema.nullable(),
  isLieutenantKnown: z.boolean(),
  /** Each one's members, the Team Leader first. */
  fireteams: z.array(idsSchema).max(MOST_MODELS).optional(),
  /** The umpire's MOD to its rolls. */
  umpire: z.int().min(-12).max(12).optional(),
});

const turn = z.object({
  /** Player Turns are numbered from 1, two to a round. */
  number: z
    .int()
    .min(0)
    .max(2 * MOST_ROUNDS),
  side: sideSchema,
  /** The Orders in the first Combat Group's pool, and in each of the others'. */
  pool: z.int().min(0).max(MOST_MODELS),
  otherPools: z
    .array(z.int().min(0).max(MOST_MODELS))
    .max(MOST_GROUPS - 1)
    .optional(),
  /** A trooper's id for each Order that only it may spend. */
  own: idsSchema,
  lieutenantOrder: z.boolean(),
  isLeaderless: z.boolean(),
  isRetreating: z.boolean(),
  guided: countSchema,
  /** Attempts that may be made once a turn. */
  tried: z.array(z.object({ action: idSchema, model: idSchema, target: idSchema })).max(10_000),
});

/** A skill or an ARO, declared and not yet rolled. */
const declaration = z.object({
  action: idSchema,
  model: idSchema,
  target: idSchema.optional(),
  /** A weapon's key, a program, or an item to loot. */
  weapon: key.optional(),
  styles: idsSchema.optional(),
  /** Dice of the Burst that go to other targets. */
  split: z
    .array(z.object({ target: idSchema, dice: z.int().min(1).max(5) }))
    .max(5)
    .optional(),
  /** The end of its path that it shoots from, if not the best point. */
  from: z.enum(['start', 'end']).optional(),
  at: pointSchema.optional(),
});

/** One move of the Order, which the mover counts as being all along. */
const trail = z.object({ model: idSchema, path: z.array(pointSchema).min(1).max(1000), prone: z.boolean() });

const order = z.object({
  /** The Spearhead or Team Leader comes first. */
  members: idsSchema,
  /** The members are a Fireteam. Several who are not have a Coordinated Order. */
  isTeam: z.boolean().optional(),
  /** Those who began it as a marker or hidden, and are known to have. */
  concealed: idsSchema,
  skills: idsSchema,
  trails: z.array(trail).max(15),
  declarations: z.array(declaration).max(MOST_MODELS),
  /** Which chance to react is open, and to whom. */
  window: z.enum(['first', 'second', 'alert', 'late']).nullable(),
  asked: idsSchema,
  passed: idsSchema,
  delayed: idsSchema,
});

const smoke = z.object({ at: pointSchema, reflective: z.boolean(), lastTurn: countSchema });
const relay = z.object({
  id: idSchema,
  at: pointSchema,
  holder: sideSchema.nullable(),
  claimedBy: idSchema.optional(),
});

export const stateSchema = z.object({
  result: resultSchema,
  scenario: progressSchema,
  phase: z.enum(['set-up', 'deployment', 'turn-start', 'orders', 'turn-end']),
  /** Who takes the first turn of each round, and who deploys first. */
  first: sideSchema,
  deploysFirst: sideSchema,
  turn: checkedOnce(turn),
  order: checkedOnce(order).nullable(),
  sides: bothSides(checkedOnce(side)),
  models: byIdSchema(model, 'models'),
  smoke: z.array(smoke).max(MOST_MODELS),
  relays: z.array(relay).max(MOST_MODELS),
  /** Doors that are not as the battlefield has them. */
  swung: pieces,
  /** A piece of scenery's id for each point of STR that it has lost, and the pieces that are gone. */
  dents: pieces,
  wrecked: pieces,
});

export type Condition = z.output<typeof condition>;
export type Model = z.output<typeof model>;
export type Turn = z.output<typeof turn>;
export type Declaration = z.output<typeof declaration>;
export type Trail = z.output<typeof trail>;
export type Order = z.output<typeof order>;
export type Smoke = z.output<typeof smoke>;
export type Relay = z.output<typeof relay>;
export type State = z.output<typeof stateSchema>;

/** In a procedure `state` is live: hold ids across a yield, then read afresh. */
export type View = AnyView<Force, State>;
