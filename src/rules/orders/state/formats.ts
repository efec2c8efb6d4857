// The stored shape of a game's state. Saved games hold it, so a change here needs a migration.
import * as z from 'zod';
import { CUBE } from '../../../battlefield/geometry/grid';
import { destructiblesOf, doorsOf } from '../../../battlefield/terrain/fixtures';
import { onTable } from '../../../battlefield/terrain/floors';
import { terrainOf } from '../../../battlefield/terrain/terrain';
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
import { CONDITIONS, type Model, type Order, type State, type Turn, type View } from '.';
import { type Force, forceSchema } from './force';

const key = z.string().min(1).max(120);
const ids = z.array(idSchema).max(MOST_MODELS);
const pieces = z.array(idSchema).max(10_000);
const condition = z.enum(CONDITIONS);

const model: z.ZodType<Model> = z.object({
  id: idSchema,
  side: sideSchema,
  kind: z.enum(['trooper', 'mine', 'decoy']),
  unit: idSchema,
  name: z.string().max(60),
  status: z.enum(['undeployed', 'on-table', 'hidden', 'dead', 'left-out']),
  at: pointSchema,
  facing: facingSchema,
  silhouette: z.int().min(0).max(8),
  prone: z.boolean(),
  wounds: z.int().min(0).max(6),
  marker: z.enum(['camouflage', 'to-camouflage', 'impersonation-1', 'impersonation-2']).nullable(),
  conditions: z.array(condition).max(CONDITIONS.length),
  expiries: z.array(z.object({ condition, turn: countSchema })).max(CONDITIONS.length),
  suppressing: key.nullable(),
  used: z.array(key).max(100),
  loot: idSchema.nullable(),
  nfb: key.nullable(),
  owner: idSchema.nullable(),
  item: key.nullable(),
});

const turn: z.ZodType<Turn> = z.object({
  number: z.int().min(0).max(6),
  side: sideSchema,
  pool: z.int().min(0).max(MOST_MODELS),
  own: ids,
  lieutenantOrder: z.boolean(),
  isLeaderless: z.boolean(),
  isRetreating: z.boolean(),
  guided: countSchema,
  tried: z.array(z.object({ action: idSchema, model: idSchema, target: idSchema })).max(10_000),
});

const declaration = z.object({
  action: idSchema,
  model: idSchema,
  target: idSchema.optional(),
  weapon: key.optional(),
  styles: ids.optional(),
  split: z
    .array(z.object({ target: idSchema, dice: z.int().min(1).max(5) }))
    .max(5)
    .optional(),
  from: z.enum(['start', 'end']).optional(),
  at: pointSchema.optional(),
});

const order: z.ZodType<Order> = z.object({
  members: ids,
  concealed: ids,
  skills: ids,
  trails: z
    .array(z.object({ model: idSchema, path: z.array(pointSchema).min(1).max(1000), prone: z.boolean() }))
    .max(8),
  declarations: z.array(declaration).max(MOST_MODELS),
  window: z.enum(['first', 'second', 'alert', 'late']).nullable(),
  asked: ids,
  passed: ids,
  delayed: ids,
});

const side = z.object({
  zone: z.literal([0, 1]),
  score: countSchema,
  commandTokens: z.int().min(0).max(20),
  lieutenant: idSchema.nullable(),
  isLieutenantKnown: z.boolean(),
  umpire: z.int().min(-12).max(12).optional(),
});

const state: z.ZodType<State> = z.object({
  result: resultSchema,
  phase: z.enum(['set-up', 'deployment', 'turn-start', 'orders', 'turn-end']),
  first: sideSchema,
  deploysFirst: sideSchema,
  turn: checkedOnce(turn),
  order: checkedOnce(order).nullable(),
  sides: bothSides(checkedOnce(side)),
  models: byIdSchema(model, 'models'),
  smoke: z.array(z.object({ at: pointSchema, reflective: z.boolean(), lastTurn: countSchema })).max(MOST_MODELS),
  relays: z.array(z.object({ id: idSchema, at: pointSchema, holder: sideSchema.nullable() })).max(3),
  swung: pieces,
  dents: pieces,
  wrecked: pieces,
});

function danglingIn({
  setup,
  state: {
    models,
    sides,
    turn: { own },
    order: open,
    wrecked,
  },
}: View): string[] {
  const terrain = terrainOf(setup.battlefield);
  const all = Object.entries(models);
  const inOrder = open
    ? [...open.members, ...open.asked, ...[...open.trails, ...open.declarations].map((each) => each.model)]
    : [];
  const named = [...own, ...inOrder, sides.a.lieutenant, sides.b.lieutenant, ...all.map(([, { owner }]) => owner)];
  const hasUnit = ({ side: owner, unit }: Model): boolean =>
    setup.players[owner].force.units.some(({ id }) => id === unit);
  const isPiece = (piece: string): boolean =>
    [destructiblesOf(terrain), doorsOf(terrain)].some((list) => list.some(({ id }) => id === piece));
  const isAstray = ({ at }: Model): boolean => !onTable(terrain, at) || at.z < 0 || at.z > terrain.levels * CUBE;
  return [
    ...missingFrom(models, 'model', named),
    ...all.filter(([, each]) => !hasUnit(each)).map(([, { unit }]) => `a missing unit, "${unit}"`),
    ...all.filter(([, each]) => isAstray(each)).map(([id]) => `a model off the table, "${id}"`),
    ...wrecked.filter((id) => !isPiece(id)).map((id) => `a missing piece of scenery, "${id}"`),
  ];
}

export const formats: Formats<Force, State> = { force: forceSchema, state, danglingIn };
