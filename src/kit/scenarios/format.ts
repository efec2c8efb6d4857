// The scenario file, as docs/scenarios.md describes it. No key has a default here, so a file is kept as it was written,
// and the shipped ones need not be parsed before a battle.
import * as z from 'zod';
import { EDGES } from '../../battlefield/geometry/grid';
import { listOf, recordOf } from '../../battlefield/terrain/bounded-lists';
import { type Battlefield, MAX_CUBES_ACROSS, MAX_LEVELS } from '../../battlefield/terrain/format';
import type { AnyForce, AnyState } from '../../engine/rule-set';
import { bothSides, MOST_MODELS, sideSchema } from '../../engine/schemas';
import type { SideId } from '../../engine/sides';
import * as limits from './limits';

const id = z
  .string()
  .max(limits.LONGEST_SCENARIO_ID)
  .regex(/^[a-z0-9][a-z0-9-]*$/i, 'an id has only letters, digits and hyphens')
  // Ids become keys, and every object answers to these.
  .refine((text) => !(text in Object.prototype), 'that word cannot be an id');
const name = z.string().trim().min(1).max(limits.LONGEST_SCENARIO_NAME);
const briefing = z.string().max(limits.LONGEST_BRIEFING);
const round = z.int().min(1).max(limits.MOST_ROUNDS);
const points = z.int().min(0).max(limits.MOST_POINTS);
const inches = z.number().min(3).max(200);

/** Shares of the way across the table and up it, with the battlefield's first zone at the bottom. */
const shares = z.tuple([z.number().min(0).max(1), z.number().min(0).max(1)]);
const across = z.int().min(1).max(MAX_CUBES_ACROSS);
const cube = z.tuple([across, across, z.int().min(1).max(MAX_LEVELS)]);
const offset = z.number().min(-200).max(200);

const shape = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('edge'), edge: z.enum([...EDGES, 'own', 'enemy']), depth: inches.optional() }),
  z.object({ kind: z.literal('square'), at: shares, size: inches }),
  z.object({ kind: z.literal('rect'), from: shares, to: shares, betweenZones: z.boolean().optional() }),
  z.object({ kind: z.literal('roof'), at: shares, cubes: z.int().min(1).max(100) }),
  z.object({ kind: z.literal('cubes'), cubes: listOf(cube, limits.MOST_PAINTED_CUBES, 'cubes') }),
  z.object({ kind: z.literal('zone'), of: z.enum(['own', 'enemy']) }),
  z.object({ kind: z.literal('objectives') }),
  z.object({ kind: z.literal('heights') }),
]);

const area = listOf(shape, limits.MOST_SHAPES, 'shapes').refine((shapes) => shapes.length > 0, 'it has no shapes');

const place = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('spot'), at: shares, shift: z.tuple([offset, offset]).optional() }),
  z.object({ kind: z.literal('roof'), at: shares }),
  z.object({ kind: z.literal('cube'), cube }),
  z.object({ kind: z.literal('objectives') }),
]);

const places = listOf(place, limits.MOST_PLACES, 'places');

const common = {
  id,
  name,
  points,
  side: sideSchema.optional(),
  mission: id.optional(),
  reason: name.optional(),
};

const contested = {
  ...common,
  wins: z.int().min(1).max(MOST_MODELS).optional(),
  denied: points.optional(),
};

const look = z.enum(limits.LOOKS).optional();
const when = z.enum(['now', 'round', 'end']).optional();
const fromRound = round.optional();

const objective = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('kill'),
    ...common,
    bounties: recordOf(id, points, 20, 'bounties').optional(),
    byCost: z.boolean().optional(),
    with: id.optional(),
  }),
  z.object({
    kind: z.literal('hold'),
    ...contested,
    places: places.optional(),
    range: z.number().min(1).max(24).optional(),
    areas: listOf(area, limits.MOST_PLACES, 'areas').optional(),
    by: z.enum(['models', 'cost', 'alone']).optional(),
    only: id.optional(),
    when: z.enum(['round', 'end']).optional(),
    fromRound,
    look,
  }),
  z.object({ kind: z.literal('work'), ...contested, places, when, fromRound, look }),
  z.object({
    kind: z.literal('carry'),
    ...contested,
    places,
    to: area.optional(),
    opened: points.optional(),
    when,
    fromRound,
    look,
  }),
  z.object({ kind: z.literal('destroy'), ...contested, places, hits: z.int().min(1).max(10).optional(), look }),
  z.object({ kind: z.literal('escape'), ...contested, to: area, fromRound }),
  z.object({ kind: z.literal('escort'), ...contested, to: area, fromRound }),
  z.object({ kind: z.literal('hunt'), ...contested, when }),
]);

const wave = z.object({ round: round.min(2), count: z.int().min(1).max(MOST_MODELS), zone: area.optional() });

const side = z.object({
  role: name.optional(),
  briefing: briefing.optional(),
  points: z.int().min(1).max(limits.MOST_FORCE_POINTS).optional(),
  crew: z.int().min(1).max(MOST_MODELS).optional(),
  drawsCrew: z.boolean().optional(),
  zone: area.optional(),
  reinforcements: listOf(wave, limits.MOST_WAVES, 'waves').optional(),
  marks: z.enum(['leader', 'costliest', 'cheapest']).optional(),
  mission: id.optional(),
});

/** The rule set checks the battlefield, the forces and the state, which are its to know. */
export const scenarioSchema = z.object({
  format: z.literal(limits.SCENARIO_FORMAT),
  version: z.literal(limits.SCENARIO_VERSION),
  rules: id,
  id,
  name,
  briefing,
  rounds: round,
  scoreToWin: z.int().min(1).max(1_000_000).optional(),
  mixes: z.boolean().optional(),
  sides: bothSides(side).partial().optional(),
  missions: listOf(z.object({ id, name, briefing }), limits.MOST_MISSIONS, 'missions').optional(),
  objectives: listOf(objective, limits.MOST_OBJECTIVES, 'objectives'),
  size: id.optional(),
  terms: recordOf(id, id, 100, 'terms').optional(),
  battlefield: z.custom<Battlefield>().optional(),
  forces: z
    .custom<Partial<Record<SideId, AnyForce>>>((value) => value instanceof Object, 'it must be an object')
    .optional(),
  start: z.custom<AnyState>().optional(),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioSide = z.output<typeof side>;
export type Wave = z.output<typeof wave>;
export type Mission = NonNullable<Scenario['missions']>[number];
export type AreaShape = z.output<typeof shape>;
/** The ground that its shapes cover between them. */
export type ScenarioArea = readonly AreaShape[];
export type ScenarioPlace = z.output<typeof place>;
export type Objective = z.output<typeof objective>;
export type ObjectiveKind = Objective['kind'];
export type ObjectiveOf<Kind extends ObjectiveKind> = Extract<Objective, { kind: Kind }>;
/** At once, after each round, or when the battle ends. */
export type Timing = NonNullable<z.output<typeof when>>;
