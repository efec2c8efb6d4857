import * as z from 'zod';
import { beastArms, beastBack, beastBody, beastHead, beastTail, steed } from './beasts';
import { back, build, hair, head, outfit, skin } from './figures';
import { emplaced, oneHanded, twoHanded } from './held';
import { chassis, mount } from './machines';

// A recipe names parts and never gives a size or a side: the model's body and its owner decide those.
// Saved games hold recipes, so a name that is listed here or in miniature-parts/ stays.

const tint = z.enum([
  'black',
  'grey',
  'white',
  'brown',
  'sand',
  'green',
  'olive',
  'violet',
  'wine',
  'red',
  'pink',
  'lime',
]);

const colours = {
  /** A second colour beside the side's, for cloth or hide. */
  tint: tint.optional(),
  /** Takes the place of the side's colour on armour. The base, helmet, cape and trim then show the side. */
  paint: tint.optional(),
};

const oneInEachHand = z.tuple([oneHanded, oneHanded]);

const person = {
  build: build.default('average'),
  outfit,
  head,
  skin: skin.default('tan'),
  hair: hair.optional(),
  beard: hair.optional(),
  back: back.optional(),
  ...colours,
};

/** Anything that stands and holds things like a person. */
const figureSchema = z.object({
  kind: z.literal('figure'),
  ...person,
  stance: z.enum(['stand', 'stride', 'lunge', 'kneel']).default('stand'),
  /** One thing for both hands, or what the right and the left hand hold. */
  holds: z.union([twoHanded, emplaced, oneInEachHand]),
  coat: z.boolean().optional(),
  tail: z.boolean().optional(),
});

const riderSchema = z.object({
  kind: z.literal('rider'),
  mount: steed,
  ...person,
  holds: z.union([twoHanded, oneInEachHand]),
});

const beastSchema = z.object({
  kind: z.literal('beast'),
  body: beastBody,
  head: beastHead,
  arms: beastArms.optional(),
  back: beastBack.optional(),
  tail: beastTail.optional(),
  ...colours,
});

const machineSchema = z.object({
  kind: z.literal('machine'),
  chassis,
  main: mount.optional(),
  second: mount.optional(),
  ...colours,
});

/** What stands in for a hidden model, or is left on the table by one. */
const markerSchema = z.object({
  kind: z.literal('marker'),
  sign: z.enum(['camouflage', 'shimmer', 'impersonation', 'suspect', 'mine', 'charge', 'beacon', 'turret', 'mound']),
});

export const miniatureSchema = z.discriminatedUnion('kind', [
  figureSchema,
  riderSchema,
  beastSchema,
  machineSchema,
  markerSchema,
]);

export type Miniature = z.output<typeof miniatureSchema>;
export type Figure = z.output<typeof figureSchema>;
export type Rider = z.output<typeof riderSchema>;
export type Beast = z.output<typeof beastSchema>;
export type Machine = z.output<typeof machineSchema>;
export type Marker = z.output<typeof markerSchema>;
export type OneHanded = z.output<typeof oneHanded>;
export type TwoHanded = z.output<typeof twoHanded>;
export type Emplaced = z.output<typeof emplaced>;
export type Mount = z.output<typeof mount>;
export type Tint = z.output<typeof tint>;
