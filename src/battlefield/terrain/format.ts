import * as z from 'zod';
import { EDGES } from '../geometry/grid';
import { listOf } from './bounded-lists';

export const MAX_CUBES_ACROSS = 64;
export const MAX_LEVELS = 8;
export const MOST_PATCHES = 200;
/** Of each kind. The editor puts at most nine props in a cube, and the largest table has 32,768 cubes. */
export const MOST_PIECES = 300_000;
/** In characters. */
export const LONGEST_TABLE_NAME = 60;
export const LONGEST_TABLE_DESCRIPTION = 300;
export const LONGEST_PICTURE = 4_000_000;

const across = z.int().min(1).max(MAX_CUBES_ACROSS);
const stack = z.tuple([across, across]);
const at = z.tuple([across, across, z.int().min(1).max(MAX_LEVELS)]);
const edge = z.enum(EDGES);

// `paint`, `surface`, `style`, `dressing`, `ground` and `picture` change only how a battlefield looks.
const paint = z
  .enum([
    'cream',
    'mint',
    'clay',
    'slate',
    'ochre',
    'chalk',
    'stone',
    'moss',
    'rust',
    'iron',
    'verdigris',
    'teal',
    'maroon',
    'pearl',
    'glass',
    'graphite',
    'sandstone',
    'granite',
    'plaster',
  ])
  .optional();
const surface = z.enum(['plates', 'planks', 'grating', 'flagstones', 'treadplate', 'tiles']).optional();

const ground = z.object({
  base: z.enum(['sand', 'concrete', 'meadow', 'deck', 'plaza', 'heath']),
  /** False leaves the cubes unmarked, for games that measure in inches. */
  grid: z.boolean().optional(),
  /** Rectangles of stacks, painted in order. */
  patches: z
    .array(
      z.object({
        from: stack,
        to: stack,
        paint: z.enum([
          'road',
          'track',
          'paving',
          'grass',
          'bay',
          'grille',
          'vault',
          'street',
          'crossing',
          'lawn',
          'cobbles',
          'flagstones',
          'field',
        ]),
      }),
    )
    .max(MOST_PATCHES)
    .default([]),
});

/** The ground has a full floor wherever the file says nothing; upper levels have none. */
const floor = z.discriminatedUnion('kind', [
  z.object({
    at,
    kind: z.enum(['full', 'pitfall']),
    surface,
    dressing: z.enum(['solar', 'fan', 'skylight']).optional(),
  }),
  z.object({ at, kind: z.literal('partial'), along: edge, width: z.number().min(1).max(2.5).default(1.5), surface }),
]);

/** Hangs in the cube `at`, on the wall of that edge, `shift` inches east or north of the edge's middle. */
const terminal = z.object({ at, edge, shift: z.number().min(-1.25).max(1.25).optional() });

const barrier = z.object({
  at,
  edge,
  kind: z.enum(['wall', 'low-wall', 'window', 'door', 'ductway']),
  door: z.enum(['open', 'shut', 'locked']).optional(),
  /** Where a locked door is worked from, if not from beside it. */
  terminals: z.array(terminal).max(4).optional(),
  /** The end towards which a wall has fallen away in steps. */
  crumbles: edge.optional(),
  paint,
  /** What a low wall is built of. */
  style: z.enum(['parapet', 'sandbags', 'concrete', 'scrap', 'pipeline', 'balustrade', 'hedge', 'drystone']).optional(),
  /** Hangs on the face that looks away from the cube `at`. */
  dressing: z.enum(['awning', 'vent', 'pipes', 'banner', 'ivy', 'mast', 'lamp', 'fan', 'sign', 'torch']).optional(),
});

const prop = z.object({
  at,
  kind: z.enum([
    'crate',
    'barrel',
    'pillar',
    'stack',
    'tank',
    'machine',
    'tree',
    'vat',
    'flue',
    'container',
    'car',
    'hoarding',
    'planter',
    'column',
    'boulder',
    'tomb',
    'statue',
    'well',
    'pine',
    'haystack',
  ]),
  /** The way that its length runs and its front looks: south, unless given. */
  facing: edge.optional(),
  /** Inches east and north of the cube's middle. */
  offset: z.tuple([z.number().min(-1.5).max(1.5), z.number().min(-1.5).max(1.5)]).default([0, 0]),
  paint,
});

/** Nothing but a `data:` address will do, so that a file can never make the browser fetch anything. */
const picture = z
  .string()
  .max(LONGEST_PICTURE, 'the picture is too large')
  .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]+={0,2}$/, 'not a PNG, JPEG or WebP picture in base64');

const area = z.object({ at, kind: z.enum(['rubble', 'woods', 'water', 'dangerous']) });

/** For the editor's palette. */
export const pieceSchemas = { floor, barrier, prop, area, ground };

const pieces = <T>(piece: z.ZodType<T>): z.ZodType<T[]> => listOf(piece, MOST_PIECES, 'pieces').default([]);

const zone = z.object({ edge, depth: across });

export const battlefieldSchema = z.object({
  format: z.literal('parapet-battlefield'),
  version: z.literal(1),
  id: z.string().min(1).max(60),
  name: z.string().min(1).max(LONGEST_TABLE_NAME),
  description: z.string().max(LONGEST_TABLE_DESCRIPTION).default(''),
  /** Columns, rows and levels. */
  size: at,
  floors: pieces(floor),
  ramps: pieces(z.object({ at, rises: edge })),
  barriers: pieces(barrier),
  /** A ladder stands inside its cube, against the edge, and pierces any floor above. */
  ladders: pieces(z.object({ at, edge })),
  props: pieces(prop),
  areas: pieces(area),
  zones: z.tuple([zone, zone]),
  objectives: pieces(stack),
  ground: ground.optional(),
  /** Stretched over the whole table in place of the painted ground, north at the top. */
  picture: picture.optional(),
  /** It had a picture, which a link could not carry. */
  lacksPicture: z.boolean().optional(),
});

export type Battlefield = z.output<typeof battlefieldSchema>;

export type Floor = z.output<typeof floor>;
export type Barrier = z.output<typeof barrier>;
export type Terminal = z.output<typeof terminal>;
export type Prop = z.output<typeof prop>;
export type AreaKind = Battlefield['areas'][number]['kind'];
export type Paint = NonNullable<Barrier['paint']>;
export type Surface = NonNullable<Floor['surface']>;
export type Ground = z.output<typeof ground>;
