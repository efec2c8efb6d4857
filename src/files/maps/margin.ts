// A dungeon is usually drawn inside a blank margin, which is no place to deploy.

import { maxBy } from 'es-toolkit';
import { type Cube, cubeKey, EDGES, neighbour, type Spot } from '../../battlefield/geometry/grid';
import { entryOf } from '../../battlefield/memo';
import type { Battlefield } from '../../battlefield/terrain/format';
import { Terrain } from '../../battlefield/terrain/terrain';
import { regionsOf } from '../../battlefield/terrain/walks';
import { boundsOf, type MapRect, walledPart } from './framing';
import type { VttMap } from './vtt';

/** In cubes. Anything smaller is a hut or a rock, and could not hold both sides. */
const LEAST_ROOMS = 24;
/** The rooms must span this share of what the walls do, or they are one building among several. */
const LEAST_SPAN = 0.75;
/** With a door to the outside, they must span this share of the map, or they are a house in a field. */
const LEAST_SPAN_WITH_A_DOOR = 0.25;

export interface Rooms {
  /** The least part of the map that holds them. */
  part: MapRect;
  /** The middle of each of their cubes, in squares. */
  spots: Spot[];
}

/** The cubes that can be walked to from the table's open edge without passing a door. */
function outsideOf(terrain: Terrain): (cube: Cube) => boolean {
  const regions = regionsOf(terrain, (barrier) => !barrier || barrier.kind === 'low-wall');
  const isOpenEdge = (cube: Cube): boolean =>
    EDGES.some((edge) => !terrain.contains(neighbour(cube, edge)) && !terrain.cell(cube).barriers[edge]);
  const open = new Set(terrain.floored.filter(isOpenEdge).map((cube) => regions.get(cubeKey(cube))));
  return (cube) => open.has(regions.get(cubeKey(cube)));
}

/** The rooms of a map that has nothing outside them. `whole` is the table made of all of it. */
export function roomsOf(map: VttMap, whole: Battlefield, squaresPerCube: number): Rooms | undefined {
  const terrain = new Terrain(whole);
  const isOutside = outsideOf(terrain);
  const regions = regionsOf(terrain);
  const suites = new Map<number | undefined, Cube[]>();
  for (const cube of terrain.floored)
    if (!isOutside(cube)) entryOf(suites, regions.get(cubeKey(cube)), () => []).push(cube);
  const [region, cubes = []] = maxBy([...suites], ([, suite]) => suite.length) ?? [];
  const outside = terrain.floored.filter(isOutside);
  const hasScenery = (cube: Cube): boolean => {
    const { props, barriers } = terrain.cell(cube);
    return props.length > 0 || EDGES.some((edge) => barriers[edge]?.kind === 'low-wall');
  };
  if (cubes.length < LEAST_ROOMS || outside.length === 0 || outside.some(hasScenery)) return undefined;

  const spots = cubes.map(({ col, row }) => ({
    x: (col - 0.5) * squaresPerCube,
    y: (terrain.rows - row + 0.5) * squaresPerCube,
  }));
  const bounds = boundsOf(spots);
  const [left, top] = [bounds.left - squaresPerCube / 2, bounds.top - squaresPerCube / 2];
  const width = Math.min(bounds.width + squaresPerCube, map.width - left);
  const height = Math.min(bounds.height + squaresPerCube, map.height - top);
  // A wall that is off the grid reaches into the next square.
  const spans = (other: Pick<MapRect, 'width' | 'height'>): number =>
    ((width + 1) * (height + 1)) / (other.width * other.height);
  const hasDoor = outside.some((cube) => regions.get(cubeKey(cube)) === region);
  const isDungeon = spans(walledPart(map)) >= LEAST_SPAN && (!hasDoor || spans(map) >= LEAST_SPAN_WITH_A_DOOR);
  return isDungeon ? { part: { left, top, width, height }, spots } : undefined;
}
