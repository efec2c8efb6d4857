// The stored shape of a game's state. Saved games hold it, so a change here needs a migration.
import * as z from 'zod';
import { cubeName } from '../../../battlefield/geometry/grid';
import { recordOf } from '../../../battlefield/terrain/bounded-lists';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Formats } from '../../../engine/rule-set';
import {
  bothSides,
  byIdSchema,
  checkedOnce,
  countSchema,
  cubeSchema,
  facingSchema,
  idSchema,
  MOST_MODELS,
  missingFrom,
  pointSchema,
  resultSchema,
  sideSchema,
} from '../../../engine/schemas';
import { SIDES } from '../../../engine/sides';
import { MOST_UMPIRE_DICE } from '../procedures/dice';
import { type Activation, AGGRESSION, type Item, type Model, type SideState, type State, type View } from '.';
import { type Force, forceSchema } from './force';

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
]);
const itemKind = z.enum(['ammo', 'ap-ammo', 'frag-grenade', 'smoke-grenade', 'medi-pack', 'intel']);
const cards = z.array(z.enum(['steady', 'ferocity', 'duck', 'weak-spot', 'dash', 'nerve', 'distract'])).max(100);

const model: z.ZodType<Model> = z.object({
  id: idSchema,
  side: sideSchema,
  unit: idSchema,
  name: z.string().max(60),
  status: z.enum(['undeployed', 'on-table', 'dead', 'wreck', 'escaped']),
  cube: cubeSchema,
  at: pointSchema,
  facing: facingSchema,
  aggression: z.enum(AGGRESSION),
  injuries: countSchema,
  burning: z.boolean(),
  overwatch: z.boolean(),
  activated: z.boolean(),
  item: itemKind.nullable(),
  weapons: recordOf(
    idSchema,
    z.object({ gone: z.boolean(), reloadCounter: z.boolean(), firedIn: countSchema.nullable() }),
    100,
    'weapons',
  ),
  crew: z.object({ mate: idSchema, role: z.enum(['gunner', 'loader']), weaponIn: cubeSchema.nullable() }).nullable(),
  faults: z.array(z.enum(['engines', 'weapons', 'scanners', 'panic', 'immobilised', 'fire'])).max(6),
});

const side: z.ZodType<SideState> = z.object({
  zone: z.literal([0, 1]),
  score: countSchema,
  hand: cards,
  deck: cards,
  drawn: cards,
  playedCard: z.boolean(),
  commandsUsed: countSchema,
  commander: idSchema.nullable(),
  umpireDice: z.int().min(-MOST_UMPIRE_DICE).max(MOST_UMPIRE_DICE).optional(),
  umpireScore: z.int().optional(),
});

const activation: z.ZodType<Activation> = z.object({
  model: idSchema,
  spent: countSchema,
  used: z.array(action).max(1000),
  shortenedBy: z.array(idSchema).max(1000),
  carded: z.array(idSchema).max(1000),
  earned: z.array(z.object({ model: idSchema, action })).max(1000),
  over: z.boolean(),
});

const items: z.ZodType<Item[]> = z
  .array(z.object({ cube: cubeSchema, kind: itemKind, faceUp: z.boolean() }))
  .max(MOST_MODELS);

const state: z.ZodType<State> = z.object({
  result: resultSchema,
  phase: z.enum(['set-up', 'deployment', 'round-start', 'turns', 'round-end']),
  round: countSchema,
  initiative: sideSchema,
  turn: z.object({ side: sideSchema, activations: countSchema }),
  finishedFirst: sideSchema.nullable(),
  activation: activation.nullable(),
  sides: bothSides(checkedOnce(side)),
  models: byIdSchema(model, 'models'),
  items: checkedOnce(items),
  smoke: z.array(cubeSchema).max(MOST_MODELS),
});

function danglingIn({ setup, state: { models, sides, activation: active, items: lying, smoke } }: View): string[] {
  const terrain = terrainOf(setup.battlefield);
  const all = Object.entries(models);
  const named = [
    active?.model,
    ...SIDES.map((each) => sides[each].commander),
    ...all.map(([, { crew }]) => crew?.mate),
  ];
  const cubes = [
    ...all.flatMap(([, { cube, crew }]) => [cube, crew?.weaponIn ?? cube]),
    ...lying.map(({ cube }) => cube),
    ...smoke,
  ];
  const hasUnit = ({ side: owner, unit }: Model): boolean =>
    setup.players[owner].force.units.some(({ id }) => id === unit);
  return [
    ...missingFrom(models, 'model', named),
    ...all.filter(([, each]) => !hasUnit(each)).map(([, { unit }]) => `a missing unit, "${unit}"`),
    ...cubes.filter((cube) => !terrain.contains(cube)).map((cube) => `a cube off the table, ${cubeName(cube)}`),
  ];
}

export const formats: Formats<Force, State> = { force: forceSchema, state, danglingIn };
