// The walls, doors and furniture of a map, as the pieces of a battlefield.

import { clamp } from 'es-toolkit';
import { CUBE, roundInches, type Spot } from '../../battlefield/geometry/grid';
import type { Barrier, Prop } from '../../battlefield/terrain/format';
import { centreOf, doorwayFor } from './doorways';
import { boundsOf, lengthOf } from './framing';
import { cubesBeside, edgesAt, type GridEdge, keyOf, nearestCorner, Tracing } from './tracing';
import type { Portal, Segment } from './vtt';

/** What lies on the table, in cubes from its top left corner. Each wall or object is the segments of one line. */
export interface FloorPlan {
  cols: number;
  rows: number;
  walls: Segment[][];
  objects: Segment[][];
  portals: Portal[];
}

export type OpenPortals = 'windows' | 'doors';

export interface MapPieces {
  barriers: Barrier[];
  props: Prop[];
  /** Lines that became nothing. */
  tooSmall: number;
  /** Doors and windows that had no true place. */
  misplaced: number;
}

type BarrierType = Pick<Barrier, 'kind' | 'door' | 'style'>;

/** In cubes. An outline no wider than this is one thing to walk round. */
const SMALL = 1.2;
/** In inches from a cube's middle, which keeps a prop clear of the walls. */
const FURTHEST_ASIDE = 0.8;

function barrierOn({ x, y, runs }: GridEdge, { cols, rows }: FloorPlan, make: BarrierType): Barrier {
  const [at, edge]: [Barrier['at'], Barrier['edge']] =
    runs === 'right'
      ? [[x + 1, Math.max(1, rows - y), 1], y < rows ? 'N' : 'S']
      : [[Math.min(cols, x + 1), rows - y, 1], x < cols ? 'W' : 'E'];
  return { at, edge, ...make, paint: 'granite' };
}

function widthOf(line: readonly Segment[]): number {
  const { width, height } = boundsOf(line.flat());
  return Math.max(width, height);
}

function middleOfLine(line: readonly Segment[]): Spot {
  const { left, top, width, height } = boundsOf(line.flat());
  return centreOf([
    { x: left, y: top },
    { x: left + width, y: top + height },
  ]);
}

function isLoop(line: readonly Segment[]): boolean {
  const [first, last] = [line[0], line.at(-1)];
  return line.length > 2 && first !== undefined && last !== undefined && lengthOf([first[0], last[1]]) < 0.01;
}

/** One prop to a cube, and none where it could block a door. */
function propsFor(outlines: readonly Segment[][], { cols, rows }: FloorPlan, doors: readonly GridEdge[]): Prop[] {
  const taken = new Set(doors.flatMap(cubesBeside).map(({ x, y }) => `${x},${y}`));
  const aside = (cubes: number): number => roundInches(clamp(cubes * CUBE, -FURTHEST_ASIDE, FURTHEST_ASIDE));
  return outlines.flatMap((outline): Prop[] => {
    const middle = middleOfLine(outline);
    const [x, y] = [Math.min(cols - 1, Math.floor(middle.x)), Math.min(rows - 1, Math.floor(middle.y))];
    if (taken.has(`${x},${y}`)) return [];
    taken.add(`${x},${y}`);
    const kind = widthOf(outline) < 0.5 ? 'column' : 'stack';
    return [{ at: [x + 1, rows - y, 1], kind, offset: [aside(middle.x - x - 0.5), aside(y + 0.5 - middle.y)] }];
  });
}

function traced(plan: FloorPlan, lines: readonly Segment[][]): { tracing: Tracing; edges: GridEdge[][] } {
  const tracing = new Tracing(plan.cols, plan.rows);
  const edges = lines.map((line) => line.flatMap((segment) => tracing.draw(segment)));
  tracing.finish();
  return { tracing, edges };
}

export function piecesOf(plan: FloorPlan, openPortals: OpenPortals): MapPieces {
  const { tracing, edges } = traced(plan, [...plan.portals.map(({ ends }) => [ends]), ...plan.walls]);
  const large = plan.objects.filter((outline) => widthOf(outline) > SMALL);
  const made = new Map<string, Barrier>();
  const lay = (onto: readonly GridEdge[], make: BarrierType): void => {
    for (const edge of onto) made.set(keyOf(edge), barrierOn(edge, plan, make));
  };
  // Where two want one edge, the later has it.
  lay(traced(plan, large).tracing.edges, { kind: 'low-wall', style: 'drystone' });
  lay(tracing.edges, { kind: 'wall' });
  const doorways = plan.portals.map(({ ends, isClosed }, index) => ({
    ...doorwayFor(tracing, ends, edges[index] ?? []),
    isClosed,
  }));
  for (const doorway of doorways.filter(({ isClosed }) => !isClosed))
    lay(doorway.edges, openPortals === 'windows' ? { kind: 'window' } : { kind: 'door', door: 'open' });
  for (const doorway of doorways.filter(({ isClosed }) => isClosed)) lay(doorway.edges, { kind: 'door', door: 'shut' });

  const vanished = plan.walls.filter(
    (line) => !line.flat().some((spot) => edgesAt(nearestCorner(spot)).some((edge) => tracing.has(edge))),
  );
  const small = plan.objects.filter((outline) => widthOf(outline) <= SMALL);
  const doors = doorways.flatMap((doorway) => doorway.edges);
  const props = propsFor([...vanished.filter(isLoop), ...small], plan, doors);
  return {
    barriers: [...made.values()],
    props,
    tooSmall: vanished.length + small.length - props.length,
    misplaced: doorways.filter(({ isTrue }) => !isTrue).length,
  };
}
