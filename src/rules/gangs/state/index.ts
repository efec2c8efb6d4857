// The state of a game. Saved games hold it, so a change here needs a migration.

import * as z from 'zod';
import { recordOf } from '../../../battlefield/terrain/bounded-lists';
import { MOST_PIECES } from '../../../battlefield/terrain/format';
import type { View as AnyView } from '../../../engine/rule-set';
import {
  bothSides,
  byIdSchema,
  checkedOnce,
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
import { progressSchema } from '../../../kit/scenarios/progress';
import type { Force } from './force';

export const POSTURES = ['standing', 'pinned', 'seriously-injured'] as const;
const DOOR_STATES = ['open', 'shut', 'locked', 'destroyed'] as const;
const MAGAZINES = ['loaded', 'empty', 'gone'] as const;

const model = modelSchema.extend({
  /** Its id in its gang's file. */
  recruit: idSchema,
  status: z.enum(['undeployed', 'reserve', 'escaped', 'on-table', 'out-of-action', 'fled']),
  /** Being Engaged is not stored: it follows from who touches whom. */
  posture: z.enum(POSTURES),
  wounds: z.int().min(0).max(10),
  fleshWounds: z.int().min(0).max(12),
  ready: z.boolean(),
  broken: z.boolean(),
  burning: z.boolean(),
  concussed: z.boolean(),
  blinded: z.boolean(),
  /** It was blinded after it had acted, and so is not made Ready next round. */
  missesRound: z.boolean(),
  /** By weapon id. A weapon that is not listed is loaded. */
  magazines: recordOf(idSchema, z.enum(MAGAZINES), 1000, 'magazines'),
  /** An ability's id, once for each of its few uses that is gone. */
  spent: idsSchema.optional(),
  /** The abilities whose effect lasts for now. */
  inForce: idsSchema.optional(),
});

const activation = z.object({
  fighter: idSchema,
  /** Actions spent, of two. */
  spent: countSchema,
  /** What it may not do again. */
  used: idsSchema,
});

const side = z.object({
  zone: zoneSchema,
  score: countSchema,
  bottled: z.boolean(),
  /** Added to its checks and saves until the umpire sets it back. */
  umpireBonus: z.int().min(-3).max(3).optional(),
});

/** What the attacker's blows have done to the Reaction attacks that follow them. */
const combat = z.object({
  disarmed: idsSchema,
  entangled: idsSchema,
  /** A fighter's id, once for each Reaction die that a miss has given it. */
  openings: idsSchema.optional(),
});
/** Where a fighter went down, until its friends have tested their nerve. */
const casualty = z.object({ fighter: idSchema, at: pointSchema });
const door = z.object({ state: z.enum(DOOR_STATES), wounds: countSchema });
const casket = z.object({ id: idSchema, kind: z.enum(['casket', 'ammo-cache']), at: pointSchema });

export const stateSchema = z.object({
  result: resultSchema,
  scenario: progressSchema,
  phase: z.enum(['set-up', 'deployment', 'priority', 'action', 'end']),
  round: countSchema,
  priority: sideSchema,
  turn: sideSchema,
  activation: activation.nullable(),
  /** Those of a group activation who have yet to act. */
  group: idsSchema,
  combat,
  casualties: z.array(casualty).max(MOST_MODELS),
  sides: bothSides(side),
  fighters: byIdSchema(model, 'fighters'),
  doors: checkedOnce(recordOf(idSchema, door, MOST_PIECES, 'doors')),
  caskets: z.array(casket).max(MOST_MODELS),
  /** The centre of each cloud. */
  smoke: z.array(pointSchema).max(MOST_MODELS),
});

export type Magazine = (typeof MAGAZINES)[number];
export type Model = z.output<typeof model>;
export type Activation = z.output<typeof activation>;
export type Combat = z.output<typeof combat>;
export type Casualty = z.output<typeof casualty>;
export type DoorState = z.output<typeof door>;
export type Casket = z.output<typeof casket>;
export type State = z.output<typeof stateSchema>;

/** In a procedure `state` is live: hold ids across a yield, then read afresh. */
export type View = AnyView<Force, State>;
