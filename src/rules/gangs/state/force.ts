// A gang's file. It carries whole fighter and weapon profiles, so that a player's own roster fits in it.
import * as z from 'zod';
import { miniatureSchema } from '../../../display/miniatures';
import { notesSchema } from '../../../engine/schemas';
import {
  distinctIds,
  HIGHEST_TALLY,
  headingSchema,
  fileId as id,
  MOST_HELD,
  MOST_UNITS,
} from '../../../forces/force-file';
import { SKILLS, traitFault, WARGEAR } from './abilities';

export const MOST_FIGHTERS = MOST_UNITS;
export const MOST_WEAPONS = 12;
export const MOST_PROFILES = 8;
export const MOST_TRAITS = 12;
export const MOST_ABILITIES = 48;

const name = z.string().min(1).max(60);
const inches = z.number().min(0).max(120);
const tally = z.int().min(0).max(HIGHEST_TALLY).optional();
const bonus = z.int().min(-5).max(5);
/** What a D6 needs, and what 2D6 need. */
const onOneDie = z.int().min(1).max(7);
const onTwoDice = z.int().min(2).max(13);
/** Skills, items and traits that are shown on the card and have no effect. */
const notEnforced = z.array(name).max(40).default([]);

const trait = z.string().superRefine((text, context) => {
  const message = traitFault(text);
  if (message) context.addIssue({ code: 'custom', message });
});

function idsIn(table: typeof SKILLS, what: string): z.ZodDefault<z.ZodArray<z.ZodString>> {
  const known = z.string().superRefine((text, context) => {
    const message = `"${text.slice(0, 40)}" is not ${what}; list it under "notEnforced" to keep it on the card`;
    if (!table.find(text)) context.addIssue({ code: 'custom', message });
  });
  return z.array(known).max(MOST_ABILITIES).default([]);
}

const reach = z.union([inches, z.string().regex(/^Sx[1-9]$/)]);

export const profileSchema = z.object({
  /** Tells apart the profiles of a weapon that has several. */
  name: name.optional(),
  /** Short and Long. "Sx3" is three times the wielder's Strength. Melee and Template profiles need none. */
  range: z.tuple([reach, reach]).default([0, 0]),
  accuracy: z.tuple([bonus, bonus]).default([0, 0]),
  /** "S" and "S+1" count from the wielder's Strength, and so does none at all. */
  strength: z.union([z.int().min(1).max(20), z.string().regex(/^S([+-][1-9])?$/)]).nullable(),
  ap: z.int().min(-6).max(1).default(0),
  damage: z.int().min(0).max(10),
  /** Without one it never runs out. */
  ammo: onOneDie.optional(),
  traits: z.array(trait).max(MOST_TRAITS).default([]),
  notEnforced,
});

export const weaponSchema = z.object({ id, name, profiles: z.array(profileSchema).min(1).max(MOST_PROFILES) });

export const statsSchema = z.object({
  m: z.int().min(0).max(20),
  ws: onOneDie,
  /** None for a fighter that cannot shoot. */
  bs: onOneDie.nullable(),
  s: z.int().min(1).max(10),
  t: z.int().min(1).max(10),
  w: z.int().min(1).max(10),
  i: onOneDie,
  a: z.int().min(1).max(10),
  ld: onTwoDice,
  cl: onTwoDice,
  wil: onTwoDice,
  int: onTwoDice,
});

export const unitSchema = z.object({
  id,
  name,
  rank: z.enum(['leader', 'champion', 'ganger', 'juve']),
  /** What its gang calls that rank. */
  title: name.optional(),
  /** In credits, with all that it carries. */
  cost: z.int().min(0).max(10_000),
  stats: statsSchema,
  armour: z.enum(['none', 'light', 'plate', 'mesh', 'heavy']).default('none'),
  respirator: z.boolean().default(false),
  skills: idsIn(SKILLS, 'a skill'),
  wargear: idsIn(WARGEAR, 'wargear'),
  /** Inches across. */
  base: z.literal([1, 1.25]).default(1),
  /** Weapon ids. One that is listed twice is carried twice. */
  weapons: z.array(id).max(MOST_WEAPONS).default([]),
  notEnforced,
  notes: notesSchema,
  miniature: miniatureSchema,
  /** Lasting injuries, by name. Their effects are already in its stats. */
  injuries: notesSchema,
  /** What it brings to a campaign. No battle reads these. */
  xp: tally,
  advancements: tally,
  kills: tally,
  isSpecialist: z.boolean().optional(),
  isRecovering: z.boolean().optional(),
});

const list = z.array(id).max(MOST_FIGHTERS);

const fileSchema = headingSchema.extend({
  rules: z.literal('gangs'),
  weapons: z.array(weaponSchema).max(200, 'a gang has at most 200 different weapons').superRefine(distinctIds),
  fighters: z.array(unitSchema).max(MOST_FIGHTERS).superRefine(distinctIds),
  lists: z.object({ quick: list, full: list }),
  /** What it brings to a campaign. Its territories and its stash are given by name. */
  credits: tally,
  reputation: tally,
  turf: tally,
  territories: z.array(name).max(MOST_HELD).optional(),
  stash: z.array(name).max(MOST_HELD).optional(),
});

export type Force = z.output<typeof fileSchema>;
/** A fighter as its gang's file gives it. */
export type Unit = z.output<typeof unitSchema>;
export type Stats = z.output<typeof statsSchema>;
export type WeaponEntry = z.output<typeof weaponSchema>;
export type Profile = z.output<typeof profileSchema>;

function repeatedIn(ids: readonly string[]): string[] {
  return ids.filter((each, index) => ids.indexOf(each) !== index);
}

function crossFaults({ weapons, fighters, lists }: Force): string[] {
  const [weaponIds, fighterIds] = [weapons.map((each) => each.id), fighters.map((each) => each.id)];
  return [
    ...fighters.flatMap((fighter) =>
      fighter.weapons
        .filter((each) => !weaponIds.includes(each))
        .map((each) => `${fighter.name} carries "${each}", which is not among the weapons`),
    ),
    ...Object.entries(lists).flatMap(([size, ids]) => [
      ...ids.filter((each) => !fighterIds.includes(each)).map((each) => `the ${size} list has no fighter "${each}"`),
      ...repeatedIn(ids).map((each) => `the ${size} list names "${each}" twice`),
    ]),
  ];
}

export const forceSchema = fileSchema.superRefine((force, context) => {
  for (const message of crossFaults(force)) context.addIssue({ code: 'custom', message });
});
