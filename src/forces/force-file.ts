// The part of a force's file that is the same for every rule set.
import * as z from 'zod';
import type { AnyForce } from '../engine/rule-set';

export const FORCE_FORMAT = 'parapet-force';
export const FORCE_VERSION = 1;
export const LONGEST_FORCE_NAME = 40;
export const LONGEST_DESCRIPTION = 300;
export const MOST_UNITS = 60;
/** Of what a force brings to a campaign: the items in its stash, and any figure. */
export const MOST_HELD = 200;
export const HIGHEST_TALLY = 100_000;

export const fileId = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, 'an id is up to 40 of a-z, 0-9 and -, and starts with a letter');

export const headingSchema = z.object({
  format: z.literal(FORCE_FORMAT),
  version: z.literal(FORCE_VERSION),
  rules: z.string(),
  id: fileId,
  name: z.string().min(1).max(LONGEST_FORCE_NAME),
  description: z.string().max(LONGEST_DESCRIPTION).default(''),
});

export function headingOf(rules: string, { id, name, description }: AnyForce): z.output<typeof headingSchema> {
  return { format: FORCE_FORMAT, version: FORCE_VERSION, rules, id, name, description };
}

/** For `superRefine`. Of two with one id, the second could never be named. */
export function distinctIds(things: readonly { id: string }[], context: z.RefinementCtx): void {
  for (const [at, { id }] of things.entries())
    if (things.findIndex((each) => each.id === id) < at)
      context.addIssue({ code: 'custom', path: [at, 'id'], message: `an earlier one also has the id "${id}"` });
}
