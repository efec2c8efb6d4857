// What stands between neighbouring cubes.

import { type Cube, type Edge, type Heading, neighbour, OPPOSITE } from '../../../battlefield/geometry/grid';
import type { Barrier } from '../../../battlefield/terrain/format';
import type { Terrain } from '../../../battlefield/terrain/terrain';

export type Crossing = Barrier['kind'] | 'open' | 'ramp-side';

const AXES: Record<Heading, readonly Edge[]> = {
  N: ['N'],
  NE: ['N', 'E'],
  E: ['E'],
  SE: ['S', 'E'],
  S: ['S'],
  SW: ['S', 'W'],
  W: ['W'],
  NW: ['N', 'W'],
};

/** What lies on one edge of a cube, on its own level. A ramp's high end is a full wall. */
export function crossingOf(terrain: Terrain, from: Cube, edge: Edge): Crossing {
  const here = terrain.cell(from);
  const there = terrain.cell(neighbour(from, edge));
  if (here.ramp === edge || there.ramp === OPPOSITE[edge]) return 'wall';
  const isSide = (here.ramp && here.ramp !== OPPOSITE[edge]) || (there.ramp && there.ramp !== edge);
  return here.barriers[edge]?.kind ?? (isSide ? 'ramp-side' : 'open');
}

export interface EdgeCrossing {
  from: Cube;
  edge: Edge;
  crossing: Crossing;
}

/** The edges crossed on the way to a neighbour: one route if it is straight ahead, two round a corner. */
export function routesTo(terrain: Terrain, from: Cube, heading: Heading): EdgeCrossing[][] {
  const axes = AXES[heading];
  const orders = axes.length === 1 ? [axes] : [axes, axes.toReversed()];
  return orders.map((order) =>
    order.map((edge, index) => {
      const start = order.slice(0, index).reduce(neighbour, from);
      return { from: start, edge, crossing: crossingOf(terrain, start, edge) };
    }),
  );
}

export function hasRoute(
  terrain: Terrain,
  from: Cube,
  heading: Heading,
  passes: (crossing: Crossing) => boolean,
): boolean {
  return routesTo(terrain, from, heading).some((route) => route.every((gate) => passes(gate.crossing)));
}

export function isSolid(crossing: Crossing): boolean {
  return crossing === 'wall' || crossing === 'ductway';
}

export function isFullHeight(crossing: Crossing): boolean {
  return isSolid(crossing) || crossing === 'window' || crossing === 'door';
}
