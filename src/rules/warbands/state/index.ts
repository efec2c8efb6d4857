// The state of a game. Saved games hold it, so a change here needs a migration.

import * as z from 'zod';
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
  resultSchema,
  sideSchema,
  zoneSchema,
} from '../../../engine/schemas';
import { progressSchema } from '../../../kit/scenarios/progress';
import type { PendingDamage } from '../abilities/hooks';
import type { MeleeExchange, Swing } from '../queries/combat/melee';
import type { Force } from './force';

export const CONDITIONS = [
  'shaken',
  'stunned',
  'burning',
  'poisoned',
  'cursed',
  'blessed',
  'disabled',
  'held',
] as const;
export const LAYERS = ['ground', 'flying', 'burrowed'] as const;

const few = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item).max(MOST_MODELS);
const label = z.string().max(400);

const model = modelSchema.extend({
  /** The id of a unit in its owner's force. */
  unit: idSchema,
  /** Whose force it is from. Its `side` is whom it fights for, which differs while it is dominated. */
  owner: sideSchema,
  troop: idSchema,
  status: z.enum(['undeployed', 'reserve', 'escaped', 'held-back', 'on-table', 'destroyed']),
  layer: z.enum(LAYERS),
  damage: countSchema,
  /** Spell Points left. */
  sp: countSchema,
  states: few(z.enum(CONDITIONS)),
  /** Its fire has hurt it, so it sets alight whatever it hits. */
  scorched: z.boolean(),
  summoned: z.boolean(),
  /** It carries its Troop's instrument. */
  instrument: z.boolean(),
  hasSpied: z.boolean(),
  /** The enemy whose shape it has taken. */
  mirrors: idSchema.nullable(),
  /** The model on the ground that it touches from the air. */
  swoopsOn: idSchema.nullable(),
  /** Spells that last until the End Phase of a turn. */
  charms: few(z.object({ spell: idSchema, until: countSchema })),
});

const troop = z.object({
  id: idSchema,
  name: z.string().max(60),
  side: sideSchema,
  kind: z.enum(['led', 'solo', 'band']),
  leader: idSchema.nullable(),
  acted: z.boolean(),
});

/** What a note does: the first five add its value to some rolls or to DV, and the rest bind the model. */
const effect = z.enum(['attacks', 'strikes', 'melee', 'shots', 'dv', 'no-fight', 'no-strikes', 'aims-strikes']);

/** What a rule remembers about a model. It lasts the Activation, the Fight, or one exchange of blows. */
const note = z.object({
  rule: idSchema,
  about: idSchema.optional(),
  effect: effect.optional(),
  value: z.int().optional(),
  lasts: z.enum(['fight', 'exchange']).optional(),
});

/** Where one attack can go: at a model, or along a side of the attacker's base. */
const aim = z.object({
  id: idSchema,
  label,
  targets: idsSchema,
  reach: z.boolean().optional(),
  /** Only one attack may go this way. */
  once: z.boolean().optional(),
  /** The abilities whose added attacks cannot go this way. */
  immune: idsSchema.optional(),
});

/** One model's part of a panel: its attacks, where they can go, and the stances that it may take. */
const attackForm = z.object({
  model: idSchema,
  label,
  count: countSchema,
  /** The part of `count` that abilities add, where an aim is immune to one. */
  extras: few(z.object({ rule: idSchema, value: z.int() })).optional(),
  aims: few(aim),
  stances: few(z.object({ rule: idSchema, least: countSchema, most: countSchema })),
  optional: z.boolean(),
});

/** How far an exchange of blows has got when a panel interrupts it. No rule reads it: it is for the panel's odds. */
export interface Underway {
  bout: MeleeExchange;
  /** The early swings that the attackers have declared, once they have. */
  early?: Swing[];
  /** The damage that is waiting to land. */
  harms?: PendingDamage[];
}

/** A short move that a rule grants or demands. */
const freeStep = z.object({
  model: idSchema,
  rule: idSchema,
  inches: z.number(),
  /** The enemy that it is edging towards, or getting away from. */
  enemy: idSchema,
  /** How far from that enemy it must end; none for a move that may be left unmade. */
  clearance: z.number().nullable(),
});

const activation = z.object({
  side: sideSchema,
  /** None until the player has picked one. */
  troop: idSchema.nullable(),
  /** The Troop's models, and any that have joined since. */
  models: idsSchema,
  /** The Actions that each model has spent. */
  actions: byIdSchema(idsSchema, 'models'),
  notes: byIdSchema(few(note), 'models'),
  /** The Troop has had its one Fight, or its one Volley. */
  resolved: few(z.enum(['fight', 'shoot'])),
  /** Dominated models that are still to take their free Action. */
  thralls: idsSchema,
  /** The forms of the panel that is being filled in, in the middle of a Fight or Volley. */
  slates: few(attackForm),
  underway: z.custom<Underway>().nullish(),
  step: freeStep.nullable(),
});

const deck = z.object({
  /** In no order: each draw picks one at random, so a saved game gives nothing away. */
  cards: few(sideSchema),
  drawn: few(sideSchema),
  delayed: few(sideSchema),
  /** A card has been played since the last one was delayed. */
  due: z.boolean(),
  /** Sides whose next card will be delayed. */
  faltering: few(sideSchema),
});

const side = z.object({
  zone: zoneSchema,
  /** What it has scored, but for kills. */
  stones: countSchema,
  /** The model that is hunted or escorted. */
  marked: idSchema.nullable(),
  /** What the umpire has added to its points for enemies destroyed, and to each of its rolls. */
  umpirePoints: z.int().optional(),
  umpireBonus: z.int().optional(),
});

export const stateSchema = z.object({
  result: resultSchema,
  scenario: progressSchema,
  phase: z.enum(['set-up', 'deployment', 'pre-battle', 'initiative', 'activation', 'end']),
  turn: countSchema,
  /** The side that is playing, or played last. */
  active: sideSchema,
  rollOffWinner: sideSchema,
  deck: checkedOnce(deck),
  activation: checkedOnce(activation.nullable()),
  sides: checkedOnce(bothSides(side)),
  troops: byIdSchema(troop, 'Troops'),
  models: byIdSchema(model, 'models'),
  /** The doors that stand open. */
  openDoors: z.array(idSchema).max(10_000),
});

export type Condition = (typeof CONDITIONS)[number];
export type Layer = (typeof LAYERS)[number];
export type Model = z.output<typeof model>;
export type Troop = z.output<typeof troop>;
export type NoteEffect = z.output<typeof effect>;
export type Note = z.output<typeof note>;
export type Aim = z.output<typeof aim>;
export type AttackForm = z.output<typeof attackForm>;
export type FreeStep = z.output<typeof freeStep>;
export type Activation = z.output<typeof activation>;
export type State = z.output<typeof stateSchema>;

/** In a procedure `state` is live: hold ids across a yield, then read afresh. */
export type View = AnyView<Force, State>;
