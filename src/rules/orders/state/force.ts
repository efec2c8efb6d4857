import { sum } from 'es-toolkit';
import * as z from 'zod';
import { miniatureSchema } from '../../../display/miniatures';
import type { Rule } from '../../../engine/rule-set';
import { notesSchema } from '../../../engine/schemas';
import { distinctIds, headingSchema, fileId as id, MOST_UNITS } from '../../../forces/force-file';
import type { RuleTable } from '../../../kit/rule-table';
import { AMMO_TABLE, SKILL_TABLE, TRAIT_TABLE } from './abilities';

const name = z.string().min(1).max(40);
const attribute = z.int().min(1).max(30);
const protection = z.int().min(0).max(12);
const inches = z.int().min(1).max(12);
const idIn = (table: RuleTable<Rule>): z.ZodType<string, string> =>
  z.lazy(() => z.enum(table.all().map(({ id }) => id)));
const skills = z.array(idIn(SKILL_TABLE)).max(12).default([]);

export function needsTemplate(traits: readonly string[]): boolean {
  return traits.some((trait) => TRAIT_TABLE.find(trait)?.needsTemplate);
}

/** The trait that makes an item count its uses, and how many it usually has. */
export function usesNeededBy(traits: readonly string[]): { id: string; uses: number } | undefined {
  return traits.flatMap((id) => {
    const uses = TRAIT_TABLE.find(id)?.usualUses?.(traits);
    return uses ? { id, uses } : [];
  })[0];
}

/** A weapon or a piece of equipment. */
export const itemSchema = z
  .object({
    id,
    name,
    /** Each band's upper limit in inches, and its MOD. */
    bands: z
      .array(z.tuple([z.int().min(1).max(200), z.int().min(-12).max(12)]))
      .min(1)
      .max(6)
      .refine((bands) => bands.every(([limit], at) => limit > (bands[at - 1]?.[0] ?? 0)), 'bands must get longer')
      .optional(),
    damage: z.union([attribute, z.enum(['PH', 'PH-1', 'PH-2'])]).optional(),
    burst: z.int().min(1).max(5).default(1),
    ammo: z.array(idIn(AMMO_TABLE)).max(3).default([]),
    traits: z.array(idIn(TRAIT_TABLE)).max(12).default([]),
    template: z.enum(['circular', 'small-teardrop', 'large-teardrop']).optional(),
    /** The figures in the brackets of Disposable, State and Duration. */
    uses: z.int().min(1).max(5).optional(),
    state: z.enum(['targeted', 'isolated', 'disabled', 'immobilized-1']).optional(),
    duration: z.literal([1, 2]).optional(),
    /** The skills that equipment gives its bearer. */
    grants: skills,
  })
  .superRefine((item, context) => {
    const { traits, template, uses } = item;
    const check = (isSound: boolean, message: string): void =>
      void (isSound || context.addIssue({ code: 'custom', message }));
    check(!!template || !needsTemplate(traits), 'its traits need a "template"');
    for (const { id: trait, figure } of TRAIT_TABLE.all())
      if (figure) check(!!item[figure] === traits.includes(trait), `"${figure}" and the trait "${trait}" go together`);
    check(!!uses || !usesNeededBy(traits), `a ${usesNeededBy(traits)?.id} needs "uses"`);
  });

const unitSchema = z
  .object({
    id,
    name,
    type: z.enum(['infantry', 'heavy-infantry', 'remote', 'walker', 'vehicle']),
    training: z.enum(['regular', 'irregular']).default('regular'),
    cost: z.int().min(0).max(300),
    mov: z.tuple([inches, inches]),
    cc: attribute,
    bs: attribute,
    ph: attribute,
    wip: attribute,
    arm: protection,
    bts: protection,
    w: z.int().min(1).max(6).optional(),
    str: z.int().min(1).max(6).optional(),
    silhouette: z.int().min(1).max(8),
    items: z.array(id).max(8),
    skills,
    notes: notesSchema,
    miniature: miniatureSchema,
  })
  .refine(({ w, str }) => (w === undefined) !== (str === undefined), 'a unit has either "w" or "str"');

export const MOST_GROUPS = 4;

/** Unit ids. With secrets hidden, the list's Lieutenant is only a suggestion. */
const list = z
  .object({
    lieutenant: id.optional(),
    troopers: z.array(id).max(30),
    /** How many of them, in order, are in each Combat Group. Without this, each group is filled in turn. */
    groups: z.array(z.int().min(1).max(30)).max(MOST_GROUPS).optional(),
  })
  .refine(
    ({ troopers, groups }) => !groups || sum(groups) === troopers.length,
    'its "groups" must add up to the number of its "troopers"',
  );

export const forceSchema = headingSchema
  .extend({
    rules: z.literal('orders'),
    items: z.array(itemSchema).max(100, 'a force has at most 100 different items').superRefine(distinctIds),
    units: z.array(unitSchema).max(MOST_UNITS).superRefine(distinctIds),
    lists: z.object({ quick: list, full: list }),
  })
  .superRefine(({ items, units }, context) => {
    for (const [at, unit] of units.entries())
      for (const missing of unit.items.filter((item) => !items.some((each) => each.id === item)))
        context.addIssue({ code: 'custom', path: ['units', at, 'items'], message: `there is no item "${missing}"` });
  });

export type Force = z.output<typeof forceSchema>;
export type Unit = z.output<typeof unitSchema>;
export type Item = z.output<typeof itemSchema>;
