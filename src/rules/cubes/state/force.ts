import * as z from 'zod';
import { listOf } from '../../../battlefield/terrain/bounded-lists';
import { miniatureSchema } from '../../../display/miniatures';
import { notesSchema } from '../../../engine/schemas';
import { distinctIds, headingSchema, fileId as id, MOST_UNITS } from '../../../forces/force-file';
import { ABILITIES, TRAITS } from './abilities';

const name = z.string().min(1).max(40);
/** The number that each die needs. */
const stat = z.int().min(2).max(8);

/** Far more than there are, since a file may name one twice. */
const MOST_NAMED = 1000;

function idIn(table: { all(): readonly { id: string }[] }): z.ZodType<string, string> {
  return z.lazy(() => z.enum(table.all().map((entry) => entry.id)));
}

/** The actions that a card may allow from Overwatch. */
export const REACTIONS = [
  'shoot',
  'blaze-away',
  'throw-grenade',
  'indirect',
  'move',
  'sprint',
  'climb',
  'get-mean',
] as const;

const weaponSchema = z.object({
  id,
  name,
  /** In cubes, or F for a weapon used only in a Fight. */
  range: z.union([z.int().min(1).max(24), z.literal('F')]),
  ap: z.int().min(0).max(6).default(0),
  traits: listOf(idIn(TRAITS), MOST_NAMED, 'traits').default([]),
});

/** The items that a model can begin a battle with. */
export const KIT = ['ammo', 'ap-ammo', 'frag-grenade', 'smoke-grenade', 'medi-pack'] as const;
export const MOST_VETERAN_DICE = 4;

export const unitSchema = z.object({
  id,
  name,
  type: z.enum(['leader', 'trooper', 'specialist', 'rare', 'unique']),
  cost: z.int().min(0).max(200),
  shoot: stat.nullable(),
  fight: stat.nullable(),
  survive: stat,
  armour: z.int().min(0).max(5),
  size: z.int().min(1).max(4),
  command: z.tuple([z.int().min(1).max(6), z.int().min(1).max(6)]).nullable(),
  overwatch: listOf(z.enum(REACTIONS), MOST_NAMED, 'actions'),
  weapons: z.array(weaponSchema).max(6).superRefine(distinctIds),
  abilities: listOf(idIn(ABILITIES), MOST_NAMED, 'abilities').default([]),
  /** The number in a Vehicle's brackets: the injuries that destroy it. */
  hull: z.int().min(1).max(12).optional(),
  /** What a campaign has given it. */
  veteranDice: z.int().min(0).max(MOST_VETERAN_DICE).optional(),
  item: z.enum(KIT).optional(),
  /** Its rank and its injuries, whose effects are already in its stats. */
  history: notesSchema,
  notes: notesSchema,
  miniature: miniatureSchema,
  /** A weapon crew's second figure. */
  loaderMiniature: miniatureSchema.optional(),
});

/** Unit ids, one entry for each model or crew. */
const list = z.array(id).max(150);

export const forceSchema = headingSchema.extend({
  rules: z.literal('cubes'),
  units: z.array(unitSchema).max(MOST_UNITS).superRefine(distinctIds),
  lists: z.object({ quick: list, full: list }),
});

export type Force = z.output<typeof forceSchema>;
export type Unit = z.output<typeof unitSchema>;
export type WeaponProfile = z.output<typeof weaponSchema>;
