// Adding pieces to a battlefield and taking them away. Nothing here changes what it is given.

import { clamp, range } from 'es-toolkit';
import { CUBE, type Edge, roundInches } from '../geometry/grid';
import type { Barrier, Battlefield, Ground, Prop } from '../terrain/format';
import { PROP_TIERS, type Tier, WALL_THICKNESS } from '../terrain/pieces';

export type At = Barrier['at'];
export type Stack = Battlefield['objectives'][number];
export type PaintPatch = Ground['patches'][number];

const LISTS = ['floors', 'ramps', 'barriers', 'ladders', 'props', 'areas'] as const;
type PieceList = (typeof LISTS)[number];

/** Some of a battlefield. */
export type Layout = Partial<Pick<Battlefield, PieceList | 'objectives'> & { patches: PaintPatch[] }>;

/** The same from either side of the edge. */
export function edgeKey({ at: [col, row, level], edge }: { at: At; edge: Edge }): string {
  return edge === 'N' || edge === 'S'
    ? `${col},${edge === 'S' ? row - 1 : row},${level}N`
    : `${edge === 'W' ? col - 1 : col},${row},${level}E`;
}

/** A new piece replaces those of its list that have its slot. Only props can share one, and only in a file. */
function slotOf(list: PieceList, piece: { at: At; edge?: Edge; offset?: Prop['offset'] }): string {
  const { at, edge, offset } = piece;
  return list === 'barriers' && edge ? edgeKey({ at, edge }) : `${at} ${edge} ${offset?.map(Math.sign)}`;
}

export function joined(...layouts: Layout[]): Required<Layout> {
  return {
    floors: layouts.flatMap(({ floors = [] }) => floors),
    ramps: layouts.flatMap(({ ramps = [] }) => ramps),
    barriers: layouts.flatMap(({ barriers = [] }) => barriers),
    ladders: layouts.flatMap(({ ladders = [] }) => ladders),
    props: layouts.flatMap(({ props = [] }) => props),
    areas: layouts.flatMap(({ areas = [] }) => areas),
    objectives: layouts.flatMap(({ objectives = [] }) => objectives),
    patches: layouts.flatMap(({ patches = [] }) => patches),
  };
}

export function layoutOf(battlefield: Battlefield): Required<Layout> {
  return joined({ ...battlefield, patches: battlefield.ground?.patches });
}

type PieceFilter = <T extends { at: At }>(pieces: T[], list: PieceList) => T[];

export function filtered(layout: Layout, filter: PieceFilter): Required<Layout> {
  const { floors, ramps, barriers, ladders, props, areas, ...rest } = joined(layout);
  return {
    ...rest,
    floors: filter(floors, 'floors'),
    ramps: filter(ramps, 'ramps'),
    barriers: filter(barriers, 'barriers'),
    ladders: filter(ladders, 'ladders'),
    props: filter(props, 'props'),
    areas: filter(areas, 'areas'),
  };
}

function lastOfEach<T>(things: readonly T[], keyOf: (thing: T) => string): T[] {
  const last = new Map(things.map((thing, index) => [keyOf(thing), index]));
  return things.filter((thing, index) => last.get(keyOf(thing)) === index);
}

/** The battlefield with just this layout, less whatever is off the table. */
export function laidOut(battlefield: Battlefield, layout: Layout): Battlefield {
  const [cols, rows, levels] = battlefield.size;
  const isOn = ([col, row, level = 1]: At | Stack): boolean =>
    col >= 1 && col <= cols && row >= 1 && row <= rows && level >= 1 && level <= levels;
  const onTable = ([col, row]: Stack): Stack => [clamp(col, 1, cols), clamp(row, 1, rows)];
  const { patches, objectives, ...pieces } = filtered(layout, (all) => all.filter(({ at }) => isOn(at)));
  const painted = lastOfEach(
    patches
      .filter(({ from, to }) => isOn([Math.min(from[0], to[0]), Math.min(from[1], to[1])]) || isOn(from) || isOn(to))
      .map((patch) => ({ ...patch, from: onTable(patch.from), to: onTable(patch.to) })),
    ({ from, to }) => `${from} ${to}`,
  );
  return {
    ...battlefield,
    ...pieces,
    barriers: pieces.barriers.map((barrier) =>
      barrier.terminals?.some(({ at }) => !isOn(at)) ? { ...barrier, terminals: undefined } : barrier,
    ),
    objectives: lastOfEach(objectives.filter(isOn), String),
    ground: { base: 'sand', ...battlefield.ground, patches: painted },
  };
}

/** A layout less the pieces whose slots another has. */
export function clearOf(layout: Layout, other: Layout): Required<Layout> {
  const others = joined(other);
  return filtered(layout, (all, list) => {
    const slots = new Set(others[list].map((piece) => slotOf(list, piece)));
    return all.filter((piece) => !slots.has(slotOf(list, piece)));
  });
}

/** A piece replaces whatever had its slot. */
export function withLayout(battlefield: Battlefield, ...layouts: Layout[]): Battlefield {
  const added = filtered(joined(...layouts), (all, list) => lastOfEach(all, (piece) => slotOf(list, piece)));
  // The ground is floored unless the file says otherwise.
  const floors = added.floors.filter(({ at, kind }) => at[2] > 1 || kind !== 'full');
  return laidOut(battlefield, joined(clearOf(layoutOf(battlefield), added), { ...added, floors }));
}

/** Takes these pieces away. For one that is not there, such as a mirror image, it takes what has its slot. */
export function withoutLayout(battlefield: Battlefield, taken: Layout): Battlefield {
  const gone = joined(taken);
  const placeOf = ({ at, offset }: Prop): string => `${at} ${offset}`;
  const [standing, named] = [battlefield.props, gone.props].map((props) => new Set(props.map(placeOf)));
  const kept = clearOf(
    { ...layoutOf(battlefield), props: battlefield.props.filter((prop) => !named?.has(placeOf(prop))) },
    { ...gone, props: gone.props.filter((prop) => !standing?.has(placeOf(prop))) },
  );
  const outline = ({ from, to }: PaintPatch): string =>
    [Math.min, Math.max].flatMap((end) => [end(from[0], to[0]), end(from[1], to[1])]).join();
  return laidOut(battlefield, {
    ...kept,
    objectives: kept.objectives.filter((stack) => !gone.objectives.some((each) => `${each}` === `${stack}`)),
    patches: kept.patches.filter((patch) => !gone.patches.some((each) => outline(each) === outline(patch))),
  });
}

/** A prop pushed towards a side or corner of its cube (each of `towards` is -1, 0 or 1), clear of any wall there. */
export function propIn(at: At, kind: Prop['kind'], towards: readonly [number, number], facing: Edge = 'S'): Prop {
  const tiers: readonly Tier[] = PROP_TIERS[kind];
  const across = Math.max(...tiers.map((tier) => tier.across));
  const length = Math.max(...tiers.map((tier) => tier.length ?? tier.across));
  const room = (size: number, way: number): number =>
    roundInches(way * Math.max(0, (CUBE - WALL_THICKNESS - size) / 2 - 0.05));
  const [east, north] = facing === 'E' || facing === 'W' ? [length, across] : [across, length];
  return { at, kind, facing, offset: [room(east, towards[0]), room(north, towards[1])] };
}

/** Every stack of the rectangle with these corners. */
export function stacksIn([col, row]: Stack, [otherCol, otherRow]: Stack): Stack[] {
  const span = (one: number, other: number): number[] => range(Math.min(one, other), Math.max(one, other) + 1);
  return span(row, otherRow).flatMap((y) => span(col, otherCol).map((x): Stack => [x, y]));
}

/** The outer edges of that rectangle, each seen from inside. */
export function edgesRound(from: Stack, to: Stack, level: number): { at: At; edge: Edge }[] {
  const [west, east] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
  const [south, north] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
  const side = (edge: Edge, one: Stack, other: Stack): { at: At; edge: Edge }[] =>
    stacksIn(one, other).map((stack) => ({ at: [...stack, level], edge }));
  return [
    ...side('S', [west, south], [east, south]),
    ...side('E', [east, south], [east, north]),
    ...side('N', [west, north], [east, north]),
    ...side('W', [west, south], [west, north]),
  ];
}
