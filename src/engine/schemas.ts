// Pieces of schema that every rule set's stored state shares.
import * as z from 'zod';
import { recordOf } from '../battlefield/terrain/bounded-lists';
import { MAX_CUBES_ACROSS, MAX_LEVELS } from '../battlefield/terrain/format';
import { SIDES } from './sides';

export const MOST_MODELS = 300;

export const sideSchema = z.enum(SIDES);
export const idSchema = z.string().min(1).max(60);
export const idsSchema = z.array(idSchema).max(MOST_MODELS);
export const countSchema = z.int().min(0).max(1_000_000);

export const MOST_NOTES = 60;
export const LONGEST_NOTE = 200;
/** What a unit's card says and the rules do not enforce. */
export const notesSchema = z.array(z.string().min(1).max(LONGEST_NOTE)).max(MOST_NOTES).optional();

/** One step beyond the table is allowed, since models leave it and shells scatter off it. */
const across = z
  .int()
  .min(0)
  .max(MAX_CUBES_ACROSS + 1);
export const cubeSchema = z.object({ col: across, row: across, level: z.int().min(1).max(MAX_LEVELS) });

const inches = z.number().min(-1000).max(1000);
export const spotSchema = z.object({ x: inches, y: inches });
export const pointSchema = spotSchema.extend({ z: inches });

const facingSchema = z.int().min(0).max(359);

/** Which of the battlefield's two zones a side deploys in. */
export const zoneSchema = z.literal([0, 1]);
export type Zone = z.output<typeof zoneSchema>;

/** What a model has in every rule set. */
export const modelSchema = z.object({
  id: idSchema,
  side: sideSchema,
  name: z.string().max(60),
  at: pointSchema,
  facing: facingSchema,
});

export const resultSchema = z.object({ winner: sideSchema.nullable(), reason: z.string().max(300) }).nullable();

/** A secret: null in a view that may not know it, though never in a stored state. */
export function concealable<T>(schema: z.ZodType<T>): z.ZodType<T | null> {
  return schema;
}

export function bothSides<T extends z.ZodType>(schema: T): z.ZodObject<{ a: T; b: T }> {
  return z.object({ a: schema, b: schema });
}

/**
 * Skips objects that it has passed before. One state shares nearly everything with the last,
 * so checking every state of a long game costs little more than checking what changed.
 */
export function checkedOnce<T>(schema: z.ZodType<T>): z.ZodType<T> {
  const passed = new WeakSet<object>();
  return z.custom<T>().superRefine((value, context) => {
    if (value instanceof Object && passed.has(value)) return;
    const { error } = schema.safeParse(value);
    for (const { path, message } of error?.issues ?? []) context.addIssue({ code: 'custom', path, message });
    if (!error && value instanceof Object) passed.add(value);
  });
}

/** Models, or whatever else a state keeps by id. `things` names them in the refusal of too many. */
export function byIdSchema<T>(schema: z.ZodType<T>, things: string): z.ZodType<Record<string, T>> {
  return checkedOnce(recordOf(idSchema, checkedOnce(schema), MOST_MODELS, things));
}

/** For `danglingIn`: the ids that a table does not answer to, among those `named` and its entries' own. */
export function missingFrom(
  table: Readonly<Record<string, { id: string }>>,
  thing: string,
  named: readonly (string | null | undefined)[],
): string[] {
  const misfiled = Object.entries(table).filter(([key, { id }]) => key !== id);
  const lacking = named.filter((id) => typeof id === 'string' && !Object.hasOwn(table, id));
  return [...lacking, ...misfiled.map(([, { id }]) => id)].map((id) => `a missing ${thing}, "${id}"`);
}
