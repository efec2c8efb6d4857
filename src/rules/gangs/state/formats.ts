// The stored shape of a game's state. Saved games hold it, so a change here needs a migration.
import * as z from 'zod';
import { recordOf } from '../../../battlefield/terrain/bounded-lists';
import { doorsOf } from '../../../battlefield/terrain/fixtures';
import { onTable } from '../../../battlefield/terrain/floors';
import { MOST_PIECES } from '../../../battlefield/terrain/format';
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
import { terrainIn } from '../queries/table';
import { DOOR_STATES, MAGAZINES, type Model, PHASES, POSTURES, type State, type View, WHEREABOUTS } from '.';
import { type Force, forceSchema } from './force';

const ids = z.array(idSchema).max(MOST_MODELS);

const fighter: z.ZodType<Model> = z.object({
  id: idSchema,
  side: sideSchema,
  recruit: idSchema,
  name: z.string().max(60),
  status: z.enum(WHEREABOUTS),
  at: pointSchema,
  facing: facingSchema,
  posture: z.enum(POSTURES),
  wounds: z.int().min(0).max(10),
  fleshWounds: z.int().min(0).max(10),
  ready: z.boolean(),
  broken: z.boolean(),
  burning: z.boolean(),
  concussed: z.boolean(),
  blinded: z.boolean(),
  missesRound: z.boolean(),
  magazines: recordOf(idSchema, z.enum(MAGAZINES), 1000, 'magazines'),
});

const state: z.ZodType<State> = z.object({
  result: resultSchema,
  phase: z.enum(PHASES),
  round: countSchema,
  priority: sideSchema,
  turn: sideSchema,
  activation: z.object({ fighter: idSchema, spent: countSchema, used: ids }).nullable(),
  group: ids,
  combat: z.object({ disarmed: ids, entangled: ids }),
  casualties: z.array(z.object({ fighter: idSchema, at: pointSchema })).max(MOST_MODELS),
  sides: bothSides(
    z.object({
      zone: z.literal([0, 1]),
      score: countSchema,
      bottled: z.boolean(),
      umpireBonus: z.int().min(-3).max(3).optional(),
    }),
  ),
  fighters: byIdSchema(fighter, 'fighters'),
  doors: checkedOnce(
    recordOf(idSchema, z.object({ state: z.enum(DOOR_STATES), wounds: countSchema }), MOST_PIECES, 'doors'),
  ),
  caskets: z
    .array(z.object({ id: idSchema, kind: z.enum(['casket', 'ammo-cache']), at: pointSchema }))
    .max(MOST_MODELS),
  smoke: z.array(pointSchema).max(MOST_MODELS),
});

function danglingIn(view: View): string[] {
  const { fighters, activation, group, casualties, doors, caskets } = view.state;
  const terrain = terrainIn(view);
  const all = Object.entries(fighters);
  const named = [...(activation ? [activation.fighter] : []), ...group, ...casualties.map((each) => each.fighter)];
  const isListed = ({ side, recruit }: Model): boolean =>
    view.setup.players[side].force.fighters.some(({ id }) => id === recruit);
  const placed = [...Object.values(fighters).filter(({ status }) => status === 'on-table'), ...caskets];
  return [
    ...missingFrom(fighters, 'fighter', named),
    ...all
      .filter(([, each]) => !isListed(each))
      .map(([, { recruit }]) => `a fighter that its gang lacks, "${recruit}"`),
    ...doorsOf(terrain)
      .filter(({ id }) => !Object.hasOwn(doors, id))
      .map(({ id }) => `a door with no state, "${id}"`),
    ...placed.filter(({ at }) => !onTable(terrain, at)).map(({ id }) => `a place off the table for "${id}"`),
  ];
}

export const formats: Formats<Force, State> = { force: forceSchema, state, danglingIn };
