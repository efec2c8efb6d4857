// The state of a game. Saved games hold it, so a change here needs a migration.

import * as z from 'zod';
import { recordOf } from '../../../battlefield/terrain/bounded-lists';
import type { View as AnyView } from '../../../engine/rule-set';
import {
  bothSides,
  byIdSchema,
  checkedOnce,
  concealable,
  countSchema,
  cubeSchema,
  idSchema,
  MOST_MODELS,
  modelSchema,
  resultSchema,
  sideSchema,
  zoneSchema,
} from '../../../engine/schemas';
import { progressSchema } from '../../../kit/scenarios/progress';
import { type Force, KIT } from './force';

/** From lowest to highest. */
export const AGGRESSION = ['suppressed', 'pinned', 'alert', 'enraged'] as const;
export const MOST_UMPIRE_DICE = 3;

const action = z.enum([
  'move',
  'sprint',
  'climb',
  'aim',
  'get-mean',
  'shoot',
  'blaze-away',
  'throw-grenade',
  'fight',
  'break-away',
  'command',
  'overwatch',
  'reload',
  'heal',
  'put-out-fire',
  'objective',
]);
const card = z.enum(['steady', 'ferocity', 'duck', 'weak-spot', 'dash', 'nerve', 'distract']);
const itemKind = z.enum([...KIT, 'intel']);
/** The Catastrophic Damage results that last. */
const fault = z.enum(['engines', 'weapons', 'scanners', 'panic', 'immobilised', 'fire']);

const weapon = z.object({
  /** Thrown, or destroyed. */
  gone: z.boolean(),
  reloadCounter: z.boolean(),
  /** The last Round in which it fired under Long Reload. */
  firedIn: countSchema.nullable(),
});

const crew = z.object({
  mate: idSchema,
  /** A sole survivor is always the gunner. */
  role: z.enum(['gunner', 'loader']),
  /** Where the weapon lies, if its gunner died away from his loader. */
  weaponIn: cubeSchema.nullable(),
});

const model = modelSchema.extend({
  /** The id of a unit in its side's force. */
  unit: idSchema,
  status: z.enum(['undeployed', 'reserve', 'on-table', 'dead', 'wreck', 'escaped']),
  cube: cubeSchema,
  aggression: z.enum(AGGRESSION),
  injuries: countSchema,
  burning: z.boolean(),
  overwatch: z.boolean(),
  activated: z.boolean(),
  item: itemKind.nullable(),
  weapons: recordOf(idSchema, weapon, 100, 'weapons'),
  crew: crew.nullable(),
  faults: z.array(fault).max(6),
  veteranDiceSpent: countSchema.optional(),
});

const item = z.object({ cube: cubeSchema, kind: concealable(itemKind), faceUp: z.boolean() });
const cards = z.array(concealable(card)).max(100);

const side = z.object({
  zone: zoneSchema,
  score: countSchema,
  hand: cards,
  deck: cards,
  /** Drawn at the end of a Round, and not yet kept or put back. */
  drawn: cards,
  playedCard: z.boolean(),
  commandsUsed: countSchema,
  commander: idSchema.nullable(),
  /** Dice that the umpire adds to each of its tests. */
  umpireDice: z.int().min(-MOST_UMPIRE_DICE).max(MOST_UMPIRE_DICE).optional(),
  /** The part of its score that the umpire gave, or took away. */
  umpireScore: z.int().optional(),
});

const activation = z.object({
  model: idSchema,
  /** A short action counts one and a long action two. */
  spent: countSchema,
  used: z.array(action).max(1000),
  /** Abilities that have already made an action short. */
  shortenedBy: z.array(idSchema).max(1000),
  /** Models that have had their one card. */
  carded: z.array(idSchema).max(1000),
  /** Free actions that Fights have earned. */
  earned: z.array(z.object({ model: idSchema, action })).max(1000),
  over: z.boolean(),
});

export const stateSchema = z.object({
  result: resultSchema,
  scenario: progressSchema,
  phase: z.enum(['set-up', 'deployment', 'round-start', 'turns', 'round-end']),
  round: countSchema,
  initiative: sideSchema,
  /** Whose Turn, or deployment, it is. */
  turn: z.object({ side: sideSchema, activations: countSchema }),
  finishedFirst: sideSchema.nullable(),
  activation: activation.nullable(),
  sides: bothSides(checkedOnce(side)),
  models: byIdSchema(model, 'models'),
  items: checkedOnce(z.array(item).max(MOST_MODELS)),
  smoke: z.array(cubeSchema).max(MOST_MODELS),
});

export type Aggression = (typeof AGGRESSION)[number];
export type RangedKind = 'shoot' | 'blaze-away' | 'throw-grenade' | 'indirect';
export type ActionId = z.output<typeof action>;
export type CardId = z.output<typeof card>;
export type ItemKind = z.output<typeof itemKind>;
export type Fault = z.output<typeof fault>;
export type WeaponState = z.output<typeof weapon>;
export type Model = z.output<typeof model>;
export type Item = z.output<typeof item>;
export type SideState = z.output<typeof side>;
export type Activation = z.output<typeof activation>;
export type State = z.output<typeof stateSchema>;

/** In a procedure `state` is live: hold ids across a yield, then read afresh. */
export type View = AnyView<Force, State>;
