// What would spoil a game on a battlefield, or is plainly a slip. None of it stops one from being played.

import { type Cube, cubeAt, cubeKey, cubeName, neighbour, OPPOSITE, raised } from '../geometry/grid';
import { derivedFrom } from '../memo';
import type { Battlefield } from './format';
import { type Terrain, terrainOf } from './terrain';
import { headOfLadder, headOfRamp, regionsOf, stepAcross } from './walks';

export interface Flaw {
  text: string;
  cubes: Cube[];
}

type DeploymentZone = Battlefield['zones'][number];

/** 1 for a cube on that edge of the table. */
export function depthOf({ cols, rows }: Terrain, { col, row }: Cube, edge: DeploymentZone['edge']): number {
  return { S: row, N: rows + 1 - row, W: col, E: cols + 1 - col }[edge];
}

/** The ground floors of a deployment zone. */
export function cubesOfZone(terrain: Terrain, { edge, depth }: DeploymentZone): Cube[] {
  return terrain.floored.filter((cube) => cube.level === 1 && depthOf(terrain, cube, edge) <= depth);
}

function zoneFlaws(terrain: Terrain): string[] {
  const [one, other] = terrain.battlefield.zones;
  if (one.edge !== OPPOSITE[other.edge]) return ['The deployment zones are not on opposite edges.'];
  const length = one.edge === 'N' || one.edge === 'S' ? terrain.rows : terrain.cols;
  return one.depth + other.depth < length ? [] : ['There is no ground between the deployment zones.'];
}

function routeFlaws(terrain: Terrain): Flaw[] {
  const { zones, objectives } = terrain.battlefield;
  const regions = regionsOf(terrain);
  const reached = zones.map((zone) => new Set(cubesOfZone(terrain, zone).map((cube) => regions.get(cubeKey(cube)))));
  const isShared = (region: number | undefined): boolean => reached.every((each) => each.has(region));
  if (![...(reached[0] ?? [])].some(isShared))
    return [{ text: 'There is no way on foot from one deployment zone to the other.', cubes: [] }];
  return objectives.flatMap(([col, row]) => {
    // One game puts an objective on top of its stack, and another at the bottom.
    const cut = [terrain.topCube(col, row), cubeAt(col, row, 1)].find((cube) => !isShared(regions.get(cubeKey(cube))));
    return cut
      ? { text: `The objective at ${cubeName(cut)} cannot be reached on foot by both sides.`, cubes: [cut] }
      : [];
  });
}

function rampFlaws(terrain: Terrain): Flaw[] {
  return terrain.battlefield.ramps.flatMap(({ at, rises }) => {
    const cube = cubeAt(...at);
    const carriesOn = terrain.cell(raised(neighbour(cube, OPPOSITE[rises]), -1)).ramp === rises;
    const hasFoot = carriesOn || stepAcross(terrain, cube, OPPOSITE[rises]);
    const why = terrain.hasFloor(raised(cube, 1))
      ? 'leads nowhere: there is a floor over it'
      : !headOfRamp(terrain, cube, rises)
        ? 'leads nowhere: it needs an open floor beyond its top, one level up'
        : !hasFoot && 'cannot be got onto: it needs an open floor at its foot';
    return why ? { text: `The ramp at ${cubeName(cube)} ${why}.`, cubes: [cube] } : [];
  });
}

function ladderFlaws(terrain: Terrain): Flaw[] {
  return terrain.battlefield.ladders.flatMap(({ at, edge }) => {
    const cube = cubeAt(...at);
    const hasFoot = terrain.hasFloor(cube) || terrain.cell(raised(cube, -1)).ladders.includes(edge);
    const why = hasFoot ? !headOfLadder(terrain, cube, edge) && 'leads nowhere' : 'stands on nothing';
    return why ? { text: `The ladder at ${cubeName(cube)} ${why}.`, cubes: [cube] } : [];
  });
}

function floatingFlaws(terrain: Terrain): Flaw[] {
  const { props, areas } = terrain.battlefield;
  const cubes = [...props, ...areas].map(({ at }) => cubeAt(...at)).filter((cube) => !terrain.hasFloor(cube));
  const [first] = cubes;
  const others = cubes.length > 1 ? `, and at ${cubes.length - 1} more` : '';
  return first ? [{ text: `Scenery has no floor under it at ${cubeName(first)}${others}.`, cubes }] : [];
}

export const flawsOf = derivedFrom((battlefield: Battlefield): readonly Flaw[] => {
  const terrain = terrainOf(battlefield);
  return [
    ...zoneFlaws(terrain).map((text) => ({ text, cubes: [] })),
    ...routeFlaws(terrain),
    ...rampFlaws(terrain),
    ...ladderFlaws(terrain),
    ...floatingFlaws(terrain),
  ];
});
