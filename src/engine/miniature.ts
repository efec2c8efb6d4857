import * as z from 'zod';

// A recipe names parts and never gives a size or a side: the model's body and its owner decide those.
// Saved games hold recipes, so a name that is listed here stays.

const oneHanded = z.enum([
  'nothing',
  'pistol',
  'sword',
  'machete',
  'sickle',
  'axe',
  'pick',
  'torch',
  'lantern',
  'shield',
  'case',
  'dynamite',
  'drill',
  'clamp',
]);
const twoHanded = z.enum(['rifle', 'long-rifle', 'drum-gun', 'rivet-gun', 'flamer', 'hammer', 'shell', 'keg']);
const emplaced = z.enum(['mortar', 'bombard', 'rocket-rack']);

/** Anything that stands and holds things like a person. */
const figureSchema = z.object({
  kind: z.literal('figure'),
  build: z.enum(['average', 'squat', 'hulking']).default('average'),
  outfit: z.enum(['plate', 'leathers', 'overalls', 'ironclad']),
  stance: z.enum(['stand', 'stride', 'lunge', 'kneel']).default('stand'),
  head: z.enum([
    'visor',
    'winged',
    'crested',
    'peaked-cap',
    'brimmed',
    'hood',
    'mohawk',
    'respirator',
    'horned',
    'welder',
    'ponytail',
    'bandana',
    'iron-jaw',
    'hard-hat',
    'stovepipe',
    'earmuffs',
    'porthole',
  ]),
  skin: z.enum(['light', 'tan', 'dark']).default('tan'),
  beard: z.enum(['red', 'black', 'white']).optional(),
  /** One thing for both hands, or what the right and the left hand hold. */
  holds: z.union([twoHanded, emplaced, z.tuple([oneHanded, oneHanded])]),
  back: z
    .enum(['pack', 'radio', 'cape', 'cloak', 'jets', 'tanks', 'banner', 'pennant', 'stakes', 'basket', 'boiler'])
    .optional(),
  coat: z.boolean().optional(),
});

const beastSchema = z.object({
  kind: z.literal('beast'),
  body: z.enum(['hound', 'crawler', 'biped', 'serpent', 'brute', 'toad']),
  head: z.enum(['jaws', 'mandibles', 'beak', 'crown', 'tusks', 'gape', 'eye']),
  arms: z.enum(['claws', 'scythes', 'egg']).optional(),
  back: z.enum(['ridge', 'quills', 'wings', 'sacs', 'shell', 'gourd']).optional(),
  tail: z.enum(['whip', 'stinger']).optional(),
});

const mount = z.enum(['cannon', 'rotary', 'flamer', 'claw', 'drill']);

const machineSchema = z.object({
  kind: z.literal('machine'),
  chassis: z.enum(['tank', 'walker', 'borer', 'drone']),
  main: mount.optional(),
  second: mount.optional(),
});

/** What stands in for a hidden model, or is left on the table by one. */
const markerSchema = z.object({
  kind: z.literal('marker'),
  sign: z.enum(['camouflage', 'impersonation', 'mine', 'charge', 'beacon', 'turret', 'mound']),
});

export const miniatureSchema = z.discriminatedUnion('kind', [figureSchema, beastSchema, machineSchema, markerSchema]);

export type Miniature = z.output<typeof miniatureSchema>;
export type Figure = z.output<typeof figureSchema>;
export type Beast = z.output<typeof beastSchema>;
export type Machine = z.output<typeof machineSchema>;
export type Marker = z.output<typeof markerSchema>;
export type OneHanded = z.output<typeof oneHanded>;
export type TwoHanded = z.output<typeof twoHanded>;
export type Emplaced = z.output<typeof emplaced>;
export type Mount = z.output<typeof mount>;
