// A layout turned, reflected or moved.

import { EDGES, type Edge, OFFSET } from '../geometry/grid';
import type { Battlefield, Terminal } from '../terrain/format';
import { type At, clearOf, filtered, joined, type Layout, laidOut, layoutOf, type Stack } from './layout';

/** Where east and north then point, and where the stack (1, 1) lands, with the levels that it is lifted by. */
export interface Transform {
  east: Edge;
  north: Edge;
  corner: Stack;
  lift?: number;
}

export const MIRRORS = ['half-turn', 'north-south', 'east-west'] as const;
export type Mirror = (typeof MIRRORS)[number];

export function placed(layout: Layout, { east, north, corner, lift = 0 }: Transform): Required<Layout> {
  const vector = ([x, y]: readonly [number, number]): [number, number] => [
    x * OFFSET[east][0] + y * OFFSET[north][0] + 0,
    x * OFFSET[east][1] + y * OFFSET[north][1] + 0,
  ];
  const stack = ([col, row]: Stack | At): Stack => {
    const [x, y] = vector([col - 1, row - 1]);
    return [corner[0] + x, corner[1] + y];
  };
  const edge = (old: Edge): Edge => EDGES.find((each) => `${OFFSET[each]}` === `${vector(OFFSET[old])}`) ?? old;
  const moved = <T extends { at: At }>(piece: T): T => ({ ...piece, at: [...stack(piece.at), piece.at[2] + lift] });
  const onEdge = <T extends { at: At; edge: Edge }>(piece: T): T => ({ ...moved(piece), edge: edge(piece.edge) });
  const terminal = ({ shift = 0, ...piece }: Terminal): Terminal => {
    const [x, y] = vector(piece.edge === 'N' || piece.edge === 'S' ? [shift, 0] : [0, shift]);
    return { ...onEdge(piece), shift: x + y };
  };
  const { floors, ramps, barriers, ladders, props, areas, objectives, patches } = joined(layout);
  return {
    floors: floors.map((floor) =>
      floor.kind === 'partial' ? { ...moved(floor), along: edge(floor.along) } : moved(floor),
    ),
    ramps: ramps.map((ramp) => ({ ...moved(ramp), rises: edge(ramp.rises) })),
    barriers: barriers.map((barrier) => ({
      ...onEdge(barrier),
      ...(barrier.crumbles && { crumbles: edge(barrier.crumbles) }),
      ...(barrier.terminals && { terminals: barrier.terminals.map(terminal) }),
    })),
    ladders: ladders.map(onEdge),
    props: props.map((prop) => ({ ...moved(prop), facing: edge(prop.facing ?? 'S'), offset: vector(prop.offset) })),
    areas: areas.map(moved),
    objectives: objectives.map(stack),
    patches: patches.map((patch) => ({ ...patch, from: stack(patch.from), to: stack(patch.to) })),
  };
}

export function mirrored(layout: Layout, mirror: Mirror, [cols, rows]: Battlefield['size']): Required<Layout> {
  const [flipsEast, flipsNorth] = [mirror !== 'north-south', mirror !== 'east-west'];
  return placed(layout, {
    east: flipsEast ? 'W' : 'E',
    north: flipsNorth ? 'S' : 'N',
    corner: [flipsEast ? cols : 1, flipsNorth ? rows : 1],
  });
}

/** The south half, or for `east-west` the west half, with its image in place of the other. */
export function withHalfMirrored(battlefield: Battlefield, mirror: Mirror): Battlefield {
  const [cols, rows] = battlefield.size;
  // A half turn takes the west of the middle row to its east.
  const isKept = ([col, row]: Stack | At, edge?: Edge): boolean => {
    const [east, north] = edge ? OFFSET[edge] : [0, 0];
    const [x, y] = [2 * col + east - cols - 1, 2 * row + north - rows - 1];
    return mirror === 'east-west' ? x <= 0 : y < 0 || (y === 0 && (mirror === 'north-south' || x <= 0));
  };
  const whole = layoutOf(battlefield);
  const half = {
    ...filtered(whole, (pieces) => pieces.filter(({ at }) => isKept(at))),
    barriers: whole.barriers.filter(({ at, edge }) => isKept(at, edge)),
    objectives: whole.objectives.filter((stack) => isKept(stack)),
    patches: whole.patches.filter(({ from, to }) => isKept(from) || isKept(to)),
  };
  return laidOut(battlefield, joined(clearOf(mirrored(half, mirror, battlefield.size), half), half));
}
