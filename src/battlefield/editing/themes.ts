// The looks that go together, by the ground that they stand on.
import type { AreaKind, Barrier, Ground, Paint, Prop, Surface } from '../terrain/format';
import type { PaintPatch } from './layout';

type NonEmpty<T> = readonly [T, ...T[]];

export interface Theme {
  name: string;
  paints: NonEmpty<Paint>;
  parapet: NonNullable<Barrier['style']>;
  fences: NonEmpty<NonNullable<Barrier['style']>>;
  roofs: NonEmpty<Surface>;
  catwalk: Surface;
  /** For whole walls. */
  dressings: NonEmpty<NonNullable<Barrier['dressing']>>;
  /** Small enough for a corner. */
  clutter: NonEmpty<Prop['kind']>;
  /** Each takes up much of a cube. */
  landmarks: NonEmpty<Prop['kind']>;
  areas: NonEmpty<AreaKind>;
  road: PaintPatch['paint'];
  yards: NonEmpty<PaintPatch['paint']>;
  /** Shares of the table that are built on and that are area terrain, and of buildings that are ruins. */
  built: number;
  wild: number;
  ruined: number;
}

const OUTPOST: Theme = {
  name: 'Outpost',
  paints: ['cream', 'mint', 'clay'],
  parapet: 'parapet',
  fences: ['sandbags', 'concrete'],
  roofs: ['plates'],
  catwalk: 'planks',
  dressings: ['awning', 'vent', 'pipes', 'fan', 'sign'],
  clutter: ['crate', 'barrel', 'stack', 'machine'],
  landmarks: ['tree', 'tank'],
  areas: ['rubble', 'woods'],
  road: 'road',
  yards: ['grass', 'paving'],
  built: 0.26,
  wild: 0.05,
  ruined: 0.1,
};

export const THEMES: Record<Ground['base'], Theme> = {
  sand: OUTPOST,
  concrete: {
    ...OUTPOST,
    name: 'Depot',
    paints: ['slate', 'chalk', 'ochre'],
    parapet: 'concrete',
    catwalk: 'grating',
    landmarks: ['tank'],
    areas: ['water', 'rubble'],
    yards: ['bay', 'paving', 'grass'],
  },
  meadow: {
    ...OUTPOST,
    name: 'Garrison',
    paints: ['stone', 'moss'],
    fences: ['drystone', 'hedge'],
    roofs: ['flagstones', 'planks'],
    dressings: ['ivy', 'banner'],
    clutter: ['crate', 'barrel', 'stack'],
    landmarks: ['tree'],
    areas: ['woods', 'water', 'rubble'],
    road: 'track',
    yards: ['paving'],
    wild: 0.09,
    ruined: 0.2,
  },
  deck: {
    name: 'Underworks',
    paints: ['rust', 'verdigris', 'iron'],
    parapet: 'scrap',
    fences: ['pipeline', 'scrap'],
    roofs: ['treadplate', 'grating'],
    catwalk: 'grating',
    dressings: ['pipes', 'vent', 'fan'],
    clutter: ['barrel', 'crate', 'machine', 'stack'],
    landmarks: ['vat', 'tank', 'flue'],
    areas: ['rubble', 'dangerous'],
    road: 'grille',
    yards: ['grille'],
    built: 0.26,
    wild: 0.05,
    ruined: 0.1,
  },
  plaza: {
    name: 'District',
    paints: ['pearl', 'glass', 'graphite', 'teal', 'maroon'],
    parapet: 'balustrade',
    fences: ['concrete', 'hedge'],
    roofs: ['tiles', 'treadplate'],
    catwalk: 'grating',
    dressings: ['sign', 'vent', 'fan'],
    clutter: ['planter', 'crate', 'machine', 'stack'],
    landmarks: ['container', 'car', 'hoarding', 'tree', 'container'],
    areas: ['water', 'woods'],
    road: 'street',
    yards: ['lawn', 'bay'],
    built: 0.26,
    wild: 0.03,
    ruined: 0,
  },
  heath: {
    name: 'Borderland',
    paints: ['sandstone', 'granite', 'plaster'],
    parapet: 'parapet',
    fences: ['drystone', 'hedge'],
    roofs: ['flagstones', 'planks'],
    catwalk: 'planks',
    dressings: ['ivy', 'banner', 'torch'],
    clutter: ['boulder', 'barrel', 'column'],
    landmarks: ['pine', 'tree', 'haystack', 'well', 'statue', 'tomb', 'pine'],
    areas: ['woods', 'woods', 'water', 'rubble'],
    road: 'track',
    yards: ['field', 'cobbles', 'field'],
    built: 0.09,
    wild: 0.13,
    ruined: 0.5,
  },
};
