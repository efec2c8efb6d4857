// What each of the editor's tools makes of a stroke.

import { CUBE, cubeAt, type Edge, OPPOSITE } from '../geometry/grid';
import {
  type AreaKind,
  type Barrier,
  type Battlefield,
  MAX_LEVELS,
  type Paint,
  type Prop,
  type Surface,
} from '../terrain/format';
import { terrainOf } from '../terrain/terrain';
import { beyond, building, type CubeSide, type Plot, ruin, vault } from './buildings';
import {
  type At,
  edgeKey,
  edgesRound,
  filtered,
  joined,
  type Layout,
  layoutOf,
  type PaintPatch,
  propIn,
  type Stack,
  stacksIn,
  withLayout,
  withoutLayout,
} from './layout';
import { type DieRoller, Random } from './random';
import { cornersOf, edgesOf, edgeTowards, isClick, offCentre, type Stroke, stackAt, travelOf } from './strokes';
import { THEMES } from './themes';
import { type Mirror, mirrored, placed } from './turning';

export const BARRIERS = {
  wall: { kind: 'wall' },
  'low-wall': { kind: 'low-wall' },
  window: { kind: 'window' },
  'crumbling-wall': { kind: 'wall' },
  'shut-door': { kind: 'door' },
  'open-door': { kind: 'door', door: 'open' },
  'locked-door': { kind: 'door', door: 'locked' },
  ductway: { kind: 'ductway' },
} as const satisfies Record<string, Partial<Barrier>>;

export const STAMPS = ['house', 'house-with-ramp', 'house-with-tower', 'roofless-room', 'ruin', 'vault'] as const;
export const ERASERS = ['this-level', 'every-level', 'ground-paint'] as const;

/** The piece that each tool has in hand, and how it is to look. */
export interface ToolOptions {
  building: (typeof STAMPS)[number];
  wall: keyof typeof BARRIERS;
  floor: 'floor' | 'walkway' | 'pitfall';
  prop: Prop['kind'];
  area: AreaKind;
  ground: PaintPatch['paint'];
  erase: (typeof ERASERS)[number];
  facing: Edge;
  paint: Paint;
  style: NonNullable<Barrier['style']>;
  surface: Surface;
  dressing: NonNullable<Barrier['dressing']> | 'none';
}

export interface Change {
  adds?: Layout;
  takes?: Layout;
}

/** `dice` vary the windows and doors of a building. */
export type ToolUse = Stroke & { options: ToolOptions; battlefield: Battlefield; dice: DieRoller };

/** A click this near to an edge means what stands on the edge. */
const ON_THE_EDGE = 0.6;

function cubesOf(use: ToolUse): At[] {
  return stacksIn(...cornersOf(use)).map((stack) => [...stack, use.level]);
}

function headingOf(use: ToolUse): Edge {
  return isClick(use) ? use.options.facing : edgeTowards(travelOf(use));
}

function stamp(use: ToolUse): Layout {
  const { options, battlefield, dice, level } = use;
  const [from, far] = cornersOf(use);
  const to: Stack = isClick(use) ? [from[0] + 1, from[1] + 1] : far;
  const terrain = terrainOf(battlefield);
  const style = { theme: THEMES[battlefield.ground?.base ?? 'sand'], paint: options.paint, random: new Random(dice) };
  const opensOnto = (stack: Stack): boolean =>
    terrain.hasFloor(cubeAt(...stack, level)) &&
    !terrain.cell(cubeAt(...stack, level)).ramp &&
    !terrain.hasFloor(cubeAt(...stack, level + 1));
  const plot: Plot = { from, to, storeys: 1, opensOnto };
  const ramp = edgesRound(from, to, 1).find(({ edge }) => edge === OPPOSITE[options.facing]);
  const layouts: Record<ToolOptions['building'], () => Layout> = {
    house: () => building(style, plot),
    'house-with-ramp': () => building(style, { ...plot, ramp }),
    'house-with-tower': () => building(style, { ...plot, storeys: 2 }),
    'roofless-room': () => building(style, { ...plot, storeys: 0 }),
    ruin: () => ruin(style, plot),
    vault: () => vault(from, to),
  };
  return placed(layouts[options.building](), { east: 'E', north: 'N', corner: [1, 1], lift: level - 1 });
}

function walls(use: ToolUse): Barrier[] {
  const { wall, paint, style, dressing } = use.options;
  const heading = headingOf(use);
  const isForwards = heading === 'N' || heading === 'E';
  const endOf = ({ edge }: CubeSide): Edge =>
    edge === 'N' || edge === 'S' ? (isForwards ? 'E' : 'W') : isForwards ? 'N' : 'S';
  return edgesOf(use).map((side) => ({
    ...side,
    ...BARRIERS[wall],
    paint,
    ...(wall === 'low-wall' && { style }),
    ...(wall === 'crumbling-wall' && { crumbles: endOf(side) }),
    ...(dressing !== 'none' && { dressing }),
  }));
}

function floors(use: ToolUse): Battlefield['floors'] {
  const { floor, surface } = use.options;
  const along = edgesOf(use)[0]?.edge ?? 'S';
  return cubesOf(use).map((at) =>
    floor === 'walkway'
      ? { at, kind: 'partial', along, width: 1.5, surface }
      : { at, kind: floor === 'floor' ? 'full' : 'pitfall', surface },
  );
}

/** It opens any parapet at its top, which would stop a vehicle. */
function ramp(use: ToolUse): Change {
  const [stack, rises] = [stackAt(use.from), headingOf(use)];
  const head = beyond({ at: [...stack, 1], edge: rises });
  const parapet = terrainOf(use.battlefield).cell(cubeAt(...head, use.level + 1)).barriers[OPPOSITE[rises]];
  return {
    adds: { ramps: [{ at: [...stack, use.level], rises }] },
    takes: { barriers: parapet?.kind === 'low-wall' ? [parapet] : [] },
  };
}

function props(use: ToolUse): Prop[] {
  const { prop, facing, paint } = use.options;
  const [east = 0, north = 0] = offCentre(use.from).map((inches) => Math.round(inches / (CUBE / 3)));
  return cubesOf(use).map((at) => ({ ...propIn(at, prop, [Math.sign(east), Math.sign(north)], facing), paint }));
}

function objective({ to, battlefield }: ToolUse): Change {
  const objectives = [stackAt(to)];
  return battlefield.objectives.some((each) => `${each}` === `${objectives}`)
    ? { takes: { objectives } }
    : { adds: { objectives } };
}

/** A drag takes all that it covers, and a click one thing: the nearest edge's, or else the uppermost in the cube. */
function erased(use: ToolUse): Layout {
  const { options, battlefield, level, from } = use;
  const [[west, south], [east, north]] = cornersOf(use);
  const covers = ([col, row]: Stack | At): boolean => col >= west && col <= east && row >= south && row <= north;
  const whole = layoutOf(battlefield);
  if (options.erase === 'ground-paint') {
    const patches = whole.patches.filter((patch) => stacksIn(patch.from, patch.to).some(covers));
    return { patches: isClick(use) ? patches.slice(-1) : patches };
  }
  const isLevel = (at: At): boolean => options.erase === 'every-level' || at[2] === level;
  const all = {
    ...filtered(whole, (pieces) => pieces.filter(({ at }) => isLevel(at) && covers(at))),
    barriers: whole.barriers.filter(
      (barrier) => isLevel(barrier.at) && (covers(barrier.at) || covers(beyond(barrier))),
    ),
    objectives: whole.objectives.filter(covers),
    patches: [],
  };
  if (!isClick(use) || options.erase === 'every-level') return all;
  const [x, y] = offCentre(from);
  const isOnEdge = Math.max(Math.abs(x), Math.abs(y)) > CUBE / 2 - ON_THE_EDGE;
  const isNearest = (side: CubeSide): boolean => edgesOf(use).some((each) => edgeKey(each) === edgeKey(side));
  const gapTo = ({ offset }: Prop): number => Math.abs(offset[0] - x) + Math.abs(offset[1] - y);
  const onEdge = [{ ladders: all.ladders.filter(isNearest) }, { barriers: all.barriers.filter(isNearest) }];
  const inCube = [
    { props: all.props.toSorted((a, b) => gapTo(a) - gapTo(b)).slice(0, 1) },
    { objectives: all.objectives },
    { areas: all.areas },
    { ramps: all.ramps },
    { floors: all.floors },
  ];
  return (
    (isOnEdge ? [...onEdge, ...inCube] : [...inCube, ...onEdge]).find(
      (layout) => Object.values(layout).flat().length > 0,
    ) ?? {}
  );
}

export const TOOLS = {
  building: (use) => ({ adds: stamp(use) }),
  wall: (use) => ({ adds: { barriers: walls(use) } }),
  floor: (use) => ({ adds: { floors: floors(use) } }),
  ramp,
  ladder: (use) => ({ adds: { ladders: edgesOf(use) } }),
  prop: (use) => ({ adds: { props: props(use) } }),
  area: (use) => ({ adds: { areas: cubesOf(use).map((at) => ({ at, kind: use.options.area })) } }),
  ground: (use) => {
    const [from, to] = cornersOf(use);
    return { adds: { patches: [{ from, to, paint: use.options.ground }] } };
  },
  objective,
  erase: (use) => ({ takes: erased(use) }),
} as const satisfies Record<string, (use: ToolUse) => Change>;

export type ToolId = keyof typeof TOOLS;

/** Where a piece and its image want the same slot, the piece itself gets it. */
export function changeBy(tool: ToolId, use: ToolUse, mirror: Mirror | undefined): Required<Change> {
  const { adds = {}, takes = {} }: Change = TOOLS[tool](use);
  const both = (layout: Layout): Layout =>
    mirror ? joined(mirrored(layout, mirror, use.battlefield.size), layout) : layout;
  return { adds: both(adds), takes: both(takes) };
}

/** The table grows a level where a piece needs one. */
export function changed(battlefield: Battlefield, { adds, takes }: Required<Change>): Battlefield {
  const [cols, rows, levels] = battlefield.size;
  const needed = [...(adds.floors ?? []).map(({ at }) => at[2]), ...(adds.ramps ?? []).map(({ at }) => at[2] + 1)];
  const size: At = [cols, rows, Math.min(MAX_LEVELS, Math.max(levels, ...new Set(needed)))];
  return withLayout(withoutLayout({ ...battlefield, size }, takes), adds);
}
