// Which floors can be got to on foot, cube by cube. Doors count as open, and props are ignored.

import { type Cube, cubeKey, EDGES, type Edge, neighbour, OPPOSITE, raised } from '../geometry/grid';
import type { Barrier } from './format';
import type { Terrain } from './terrain';

/** Whether a walker gets across an edge that has this barrier, or none. */
export type Passage = (barrier: Barrier | undefined) => boolean;

function isPassable(barrier: Barrier | undefined): boolean {
  return barrier === undefined || barrier.kind === 'door' || barrier.kind === 'low-wall';
}

/** Whether a cube's floor comes right up to an edge, at the height of its level. */
function meets(terrain: Terrain, cube: Cube, edge: Edge): boolean {
  const { floor, ramp } = terrain.cell(cube);
  if (ramp) return edge === OPPOSITE[ramp];
  return floor?.kind === 'full' || (floor?.kind === 'partial' && floor.along !== OPPOSITE[edge]);
}

/** The cube beyond an edge, if something that comes over that edge can step onto its floor. */
function landing(terrain: Terrain, from: Cube, edge: Edge, passes: Passage = isPassable): Cube | undefined {
  const to = neighbour(from, edge);
  return passes(terrain.cell(to).barriers[OPPOSITE[edge]]) && meets(terrain, to, OPPOSITE[edge]) ? to : undefined;
}

export function stepAcross(terrain: Terrain, from: Cube, edge: Edge, passes: Passage = isPassable): Cube | undefined {
  const to = meets(terrain, from, edge) ? landing(terrain, from, edge, passes) : undefined;
  const [here, there] = [from, to].map((cube) => cube && terrain.cell(cube).floor);
  const miss = here?.kind === 'partial' && there?.kind === 'partial' && here.along === OPPOSITE[there.along];
  return miss && here.along !== edge ? undefined : to;
}

export function headOfRamp(terrain: Terrain, ramp: Cube, rises: Edge): Cube | undefined {
  return terrain.hasFloor(raised(ramp, 1)) ? undefined : landing(terrain, raised(ramp, 1), rises);
}

/** Through the floor above or over the edge, at the first level that has either. */
export function headOfLadder(terrain: Terrain, foot: Cube, edge: Edge): Cube | undefined {
  if (!terrain.cell(foot).ladders.includes(edge)) return undefined;
  const above = raised(foot, 1);
  return terrain.hasFloor(above) ? above : (landing(terrain, above, edge) ?? headOfLadder(terrain, above, edge));
}

/** Gives the same number to floors that are joined, by `cubeKey`. */
export function regionsOf(terrain: Terrain, passes: Passage = isPassable): Map<string, number> {
  const joined = new Map(terrain.floored.map((cube): [string, string[]] => [cubeKey(cube), []]));
  for (const cube of terrain.floored) {
    const { ramp, ladders } = terrain.cell(cube);
    const ends = [
      ...EDGES.map((edge) => stepAcross(terrain, cube, edge, passes)),
      ...ladders.map((edge) => headOfLadder(terrain, cube, edge)),
      ramp && headOfRamp(terrain, cube, ramp),
    ];
    for (const end of ends.filter((each) => each !== undefined)) {
      joined.get(cubeKey(cube))?.push(cubeKey(end));
      joined.get(cubeKey(end))?.push(cubeKey(cube));
    }
  }
  const regions = new Map<string, number>();
  for (const [region, first] of [...joined.keys()].entries()) {
    const found = new Set(regions.has(first) ? [] : [first]);
    for (const key of found) {
      regions.set(key, region);
      for (const next of joined.get(key) ?? []) found.add(next);
    }
  }
  return regions;
}

export function isAllJoined(terrain: Terrain): boolean {
  return new Set(regionsOf(terrain).values()).size === 1;
}
