// What the editor's palette offers, in a player's words.

import {
  BrickWall,
  Building2,
  Eraser,
  Flag,
  Grid2x2,
  type LucideIcon,
  Package,
  PaintRoller,
  Rows4,
  Trees,
  TriangleRight,
} from 'lucide-react';
import { BARRIERS, ERASERS, STAMPS, type ToolId, type ToolOptions } from '../../../battlefield/editing/tools';
import { pieceSchemas } from '../../../battlefield/terrain/format';
import { labelled } from '../../../forces/field-text';

const { prop, area, floor, ground } = pieceSchemas;
const barrier = pieceSchemas.barrier.shape;

export const GROUNDS = ground.shape.base.options;

export const CHOICES: { [Key in keyof ToolOptions]: readonly ToolOptions[Key][] } = {
  building: STAMPS,
  wall: Object.keys(BARRIERS) as ToolOptions['wall'][],
  floor: ['floor', 'walkway', 'pitfall'],
  prop: prop.shape.kind.options,
  area: area.shape.kind.options,
  ground: ground.shape.patches.unwrap().element.shape.paint.options,
  erase: ERASERS,
  facing: ['N', 'E', 'S', 'W'],
  paint: barrier.paint.unwrap().options,
  style: barrier.style.unwrap().options,
  surface: floor.options[0].shape.surface.unwrap().options,
  dressing: ['none', ...barrier.dressing.unwrap().options],
};

const COMPASS: Record<string, string> = { N: 'North', E: 'East', S: 'South', W: 'West' };

export function named<Id extends string>(ids: readonly Id[]): { id: Id; label: string }[] {
  return ids.map((id) => ({ id, label: COMPASS[id] ?? labelled(id).label }));
}

export interface ToolEntry {
  id: ToolId;
  label: string;
  icon: LucideIcon;
  hint: string;
  /** The options that matter to it now. */
  uses(options: ToolOptions): (keyof ToolOptions | false)[];
}

/** In the order of their keys, 1 to 0. */
export const PALETTE: readonly ToolEntry[] = [
  {
    id: 'building',
    label: 'Building',
    icon: Building2,
    hint: 'Click to stamp one, or drag out its size.',
    uses: ({ building }) => ['building', building === 'house-with-ramp' && 'facing', building !== 'vault' && 'paint'],
  },
  {
    id: 'wall',
    label: 'Wall',
    icon: BrickWall,
    hint: 'Click an edge, drag along a line, or drag across for a whole room.',
    uses: ({ wall }) => [
      'wall',
      wall === 'crumbling-wall' && 'facing',
      wall === 'low-wall' && 'style',
      'dressing',
      'paint',
    ],
  },
  {
    id: 'floor',
    label: 'Floor',
    icon: Grid2x2,
    hint: 'Drag over cubes. A roof is the floor of the level above, and a walkway keeps to the side where you start.',
    uses: () => ['floor', 'surface'],
  },
  {
    id: 'ramp',
    label: 'Ramp',
    icon: TriangleRight,
    hint: 'Press in a cube and drag the way that it rises, towards a floor one level up.',
    uses: () => ['facing'],
  },
  {
    id: 'ladder',
    label: 'Ladder',
    icon: Rows4,
    hint: 'Click just inside the cube where it stands, by the edge that it leans on.',
    uses: () => [],
  },
  {
    id: 'prop',
    label: 'Prop',
    icon: Package,
    hint: 'Click a cube’s middle, side or corner, or drag for one in each cube.',
    uses: () => ['prop', 'facing', 'paint'],
  },
  { id: 'area', label: 'Area', icon: Trees, hint: 'Drag over cubes.', uses: () => ['area'] },
  {
    id: 'ground',
    label: 'Ground',
    icon: PaintRoller,
    hint: 'Drag over cubes. It changes only how they look.',
    uses: () => ['ground'],
  },
  {
    id: 'objective',
    label: 'Objective',
    icon: Flag,
    hint: 'Click to place or remove one. Cube Skirmish holds them, and in Gang Fight they are the vault.',
    uses: () => [],
  },
  { id: 'erase', label: 'Erase', icon: Eraser, hint: 'Click one piece, or drag over many.', uses: () => ['erase'] },
];
