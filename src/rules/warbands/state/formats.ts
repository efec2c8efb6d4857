// The stored shape of a game's state. Saved games hold it, so a change here needs a migration.
import * as z from 'zod';
import type { Formats } from '../../../engine/rule-set';
import {
  bothSides,
  byIdSchema,
  checkedOnce,
  countSchema,
  facingSchema,
  idSchema,
  MOST_MODELS,
  missingFrom,
  pointSchema,
  resultSchema,
  sideSchema,
} from '../../../engine/schemas';
import { SIDES } from '../../../engine/sides';
import { spellNamed } from '../abilities/spells';
import { type Activation, CONDITIONS, EFFECTS, LAYERS, type Model, PHASES, type State, type View } from '.';
import { type Force, forceSchema } from './force';

const few = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item).max(MOST_MODELS);
const ids = few(idSchema);
const cards = few(sideSchema);
const label = z.string().max(400);

const model: z.ZodType<Model> = z.object({
  id: idSchema,
  name: z.string().max(60),
  unit: idSchema,
  owner: sideSchema,
  side: sideSchema,
  troop: idSchema,
  status: z.enum(['undeployed', 'held-back', 'on-table', 'destroyed']),
  at: pointSchema,
  facing: facingSchema,
  layer: z.enum(LAYERS),
  damage: countSchema,
  sp: countSchema,
  states: few(z.enum(CONDITIONS)),
  scorched: z.boolean(),
  summoned: z.boolean(),
  instrument: z.boolean(),
  hasSpied: z.boolean(),
  mirrors: idSchema.nullable(),
  swoopsOn: idSchema.nullable(),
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

const note = z.object({
  rule: idSchema,
  about: idSchema.optional(),
  effect: z.enum(EFFECTS).optional(),
  value: z.int().optional(),
  lasts: z.enum(['fight', 'exchange']).optional(),
});

const slate = z.object({
  model: idSchema,
  label,
  count: countSchema,
  extras: few(z.object({ rule: idSchema, value: z.int() })).optional(),
  aims: few(
    z.object({
      id: idSchema,
      label,
      targets: ids,
      reach: z.boolean().optional(),
      once: z.boolean().optional(),
      immune: ids.optional(),
    }),
  ),
  stances: few(z.object({ rule: idSchema, least: countSchema, most: countSchema })),
  optional: z.boolean(),
});

const activation: z.ZodType<Activation> = z.object({
  side: sideSchema,
  troop: idSchema.nullable(),
  models: ids,
  actions: byIdSchema(ids, 'models'),
  notes: byIdSchema(few(note), 'models'),
  resolved: few(z.enum(['fight', 'shoot'])),
  thralls: ids,
  slates: few(slate),
  step: z
    .object({ model: idSchema, rule: idSchema, inches: z.number(), enemy: idSchema, clearance: z.number().nullable() })
    .nullable(),
});

const state: z.ZodType<State> = z.object({
  result: resultSchema,
  phase: z.enum(PHASES),
  turn: countSchema,
  active: sideSchema,
  rollOffWinner: sideSchema,
  deck: checkedOnce(z.object({ cards, drawn: cards, delayed: cards, due: z.boolean(), faltering: cards })),
  activation: checkedOnce(activation.nullable()),
  sides: checkedOnce(
    bothSides(
      z.object({
        zone: z.literal([0, 1]),
        stones: countSchema,
        marked: idSchema.nullable(),
        umpirePoints: z.int().optional(),
        umpireBonus: z.int().optional(),
      }),
    ),
  ),
  troops: byIdSchema(troop, 'Troops'),
  models: byIdSchema(model, 'models'),
  openDoors: z.array(idSchema).max(10_000),
});

function danglingIn({ setup, state: { models, troops, sides, activation: active } }: View): string[] {
  const all = Object.values(models);
  const hasUnit = ({ owner, unit }: Model): boolean => setup.players[owner].force.units.some(({ id }) => id === unit);
  return [
    ...missingFrom(models, 'model', [
      ...all.flatMap(({ mirrors, swoopsOn }) => [mirrors, swoopsOn]),
      ...Object.values(troops).map(({ leader }) => leader),
      ...SIDES.map((side) => sides[side].marked),
      ...(active ? [...active.models, ...active.thralls, ...Object.keys(active.notes)] : []),
    ]),
    ...missingFrom(troops, 'Troop', [active?.troop, ...all.map((each) => each.troop)]),

    ...all.filter((each) => !hasUnit(each)).map(({ unit }) => `a missing unit, "${unit}"`),
    ...all
      .flatMap(({ charms }) => charms)
      .flatMap(({ spell }) => (spellNamed(spell) ? [] : `a missing spell, "${spell}"`)),
  ];
}

export const formats: Formats<Force, State> = { force: forceSchema, state, danglingIn };
