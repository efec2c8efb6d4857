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
import { beyond, building, type Plot, ruin, type Side, vault } from './buildings';
import {
  type At,
  edgeKey,
  edgesRound,
  joined,
  type Layout,
  layoutOf,
  type Patch,
  propIn,
  type Stack,
  sifted,
  stacksIn,
  withLayout,
  withoutLayout,
} from './layout';
import { Luck, type Roller } from './luck';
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
export interface Kit {
  building: (typeof STAMPS)[number];
  wall: keyof typeof BARRIERS;
  floor: 'floor' | 'walkway' | 'pitfall';
  prop: Prop['kind'];
  area: AreaKind;
  ground: Patch['paint'];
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
export type Hand = Stroke & { kit: Kit; battlefield: Battlefield; dice: Roller };

/** A click this near to an edge means what stands on the edge. */
const ON_THE_EDGE = 0.6;

function cubesOf(hand: Hand): At[] {
  return stacksIn(...cornersOf(hand)).map((stack) => [...stack, hand.level]);
}

function headingOf(hand: Hand): Edge {
  return isClick(hand) ? hand.kit.facing : edgeTowards(travelOf(hand));
}

function stamp(hand: Hand): Layout {
  const { kit, battlefield, dice, level } = hand;
  const [from, far] = cornersOf(hand);
  const to: Stack = isClick(hand) ? [from[0] + 1, from[1] + 1] : far;
  const terrain = terrainOf(battlefield);
  const mason = { theme: THEMES[battlefield.ground?.base ?? 'sand'], paint: kit.paint, luck: new Luck(dice) };
  const opensOnto = (stack: Stack): boolean =>
    terrain.hasFloor(cubeAt(...stack, level)) &&
    !terrain.cell(cubeAt(...stack, level)).ramp &&
    !terrain.hasFloor(cubeAt(...stack, level + 1));
  const plot: Plot = { from, to, storeys: 1, opensOnto };
  const ramp = edgesRound(from, to, 1).find(({ edge }) => edge === OPPOSITE[kit.facing]);
  const layouts: Record<Kit['building'], () => Layout> = {
    house: () => building(mason, plot),
    'house-with-ramp': () => building(mason, { ...plot, ramp }),
    'house-with-tower': () => building(mason, { ...plot, storeys: 2 }),
    'roofless-room': () => building(mason, { ...plot, storeys: 0 }),
    ruin: () => ruin(mason, plot),
    vault: () => vault(from, to),
  };
  return placed(layouts[kit.building](), { east: 'E', north: 'N', corner: [1, 1], lift: level - 1 });
}

function walls(hand: Hand): Barrier[] {
  const { wall, paint, style, dressing } = hand.kit;
  const heading = headingOf(hand);
  const isForwards = heading === 'N' || heading === 'E';
  const endOf = ({ edge }: Side): Edge =>
    edge === 'N' || edge === 'S' ? (isForwards ? 'E' : 'W') : isForwards ? 'N' : 'S';
  return edgesOf(hand).map((side) => ({
    ...side,
    ...BARRIERS[wall],
    paint,
    ...(wall === 'low-wall' && { style }),
    ...(wall === 'crumbling-wall' && { crumbles: endOf(side) }),
    ...(dressing !== 'none' && { dressing }),
  }));
}

function floors(hand: Hand): Battlefield['floors'] {
  const { floor, surface } = hand.kit;
  const along = edgesOf(hand)[0]?.edge ?? 'S';
  return cubesOf(hand).map((at) =>
    floor === 'walkway'
      ? { at, kind: 'partial', along, width: 1.5, surface }
      : { at, kind: floor === 'floor' ? 'full' : 'pitfall', surface },
  );
}

/** It opens any parapet at its top, which would stop a vehicle. */
function ramp(hand: Hand): Change {
  const [stack, rises] = [stackAt(hand.from), headingOf(hand)];
  const head = beyond({ at: [...stack, 1], edge: rises });
  const parapet = terrainOf(hand.battlefield).cell(cubeAt(...head, hand.level + 1)).barriers[OPPOSITE[rises]];
  return {
    adds: { ramps: [{ at: [...stack, hand.level], rises }] },
    takes: { barriers: parapet?.kind === 'low-wall' ? [parapet] : [] },
  };
}

function props(hand: Hand): Prop[] {
  const { prop, facing, paint } = hand.kit;
  const [east = 0, north = 0] = offCentre(hand.from).map((inches) => Math.round(inches / (CUBE / 3)));
  return cubesOf(hand).map((at) => ({ ...propIn(at, prop, [Math.sign(east), Math.sign(north)], facing), paint }));
}

function objective({ to, battlefield }: Hand): Change {
  const objectives = [stackAt(to)];
  return battlefield.objectives.some((each) => `${each}` === `${objectives}`)
    ? { takes: { objectives } }
    : { adds: { objectives } };
}

/** A drag takes all that it covers, and a click one thing: the nearest edge's, or else the uppermost in the cube. */
function erased(hand: Hand): Layout {
  const { kit, battlefield, level, from } = hand;
  const [[west, south], [east, north]] = cornersOf(hand);
  const covers = ([col, row]: Stack | At): boolean => col >= west && col <= east && row >= south && row <= north;
  const whole = layoutOf(battlefield);
  if (kit.erase === 'ground-paint') {
    const patches = whole.patches.filter((patch) => stacksIn(patch.from, patch.to).some(covers));
    return { patches: isClick(hand) ? patches.slice(-1) : patches };
  }
  const isLevel = (at: At): boolean => kit.erase === 'every-level' || at[2] === level;
  const all = {
    ...sifted(whole, (pieces) => pieces.filter(({ at }) => isLevel(at) && covers(at))),
    barriers: whole.barriers.filter(
      (barrier) => isLevel(barrier.at) && (covers(barrier.at) || covers(beyond(barrier))),
    ),
    objectives: whole.objectives.filter(covers),
    patches: [],
  };
  if (!isClick(hand) || kit.erase === 'every-level') return all;
  const [x, y] = offCentre(from);
  const isOnEdge = Math.max(Math.abs(x), Math.abs(y)) > CUBE / 2 - ON_THE_EDGE;
  const isNearest = (side: Side): boolean => edgesOf(hand).some((each) => edgeKey(each) === edgeKey(side));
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
  building: (hand) => ({ adds: stamp(hand) }),
  wall: (hand) => ({ adds: { barriers: walls(hand) } }),
  floor: (hand) => ({ adds: { floors: floors(hand) } }),
  ramp,
  ladder: (hand) => ({ adds: { ladders: edgesOf(hand) } }),
  prop: (hand) => ({ adds: { props: props(hand) } }),
  area: (hand) => ({ adds: { areas: cubesOf(hand).map((at) => ({ at, kind: hand.kit.area })) } }),
  ground: (hand) => {
    const [from, to] = cornersOf(hand);
    return { adds: { patches: [{ from, to, paint: hand.kit.ground }] } };
  },
  objective,
  erase: (hand) => ({ takes: erased(hand) }),
} as const satisfies Record<string, (hand: Hand) => Change>;

export type ToolId = keyof typeof TOOLS;

/** Where a piece and its image want the same slot, the piece itself gets it. */
export function changeBy(tool: ToolId, hand: Hand, mirror: Mirror | undefined): Required<Change> {
  const { adds = {}, takes = {} }: Change = TOOLS[tool](hand);
  const both = (layout: Layout): Layout =>
    mirror ? joined(mirrored(layout, mirror, hand.battlefield.size), layout) : layout;
  return { adds: both(adds), takes: both(takes) };
}

/** The table grows a level where a piece needs one. */
export function changed(battlefield: Battlefield, { adds, takes }: Required<Change>): Battlefield {
  const [cols, rows, levels] = battlefield.size;
  const needed = [...(adds.floors ?? []).map(({ at }) => at[2]), ...(adds.ramps ?? []).map(({ at }) => at[2] + 1)];
  const size: At = [cols, rows, Math.min(MAX_LEVELS, Math.max(levels, ...new Set(needed)))];
  return withLayout(withoutLayout({ ...battlefield, size }, takes), adds);
}
