// An imported map often has pockets that nobody can walk out of, such as the ground outside a tower.

import { maxBy } from 'es-toolkit';
import { type Cube, cubeAt, cubeKey, EDGES, neighbour } from '../geometry/grid';
import { derivedFrom, entryOf } from '../memo';
import type { Gait } from '../movement/gait';
import { cubesOfZone } from './flaws';
import type { Barrier } from './format';
import type { Terrain } from './terrain';
import { type Passage, regionsOf } from './walks';

/** A barrier that some models can get through. */
export type Opening = Exclude<Barrier['kind'], 'wall'> | 'locked-door';

export function commonestOf(regions: Iterable<number>): number | undefined {
  const sizes = new Map<number, number>();
  for (const region of regions) sizes.set(region, (sizes.get(region) ?? 0) + 1);
  return maxBy([...sizes], ([, size]) => size)?.[0];
}

/**
 * The stretch that joins both zones and has most objectives, or else the largest. The rock between a dungeon's corridors
 * may be larger than they are.
 */
function mainOf(terrain: Terrain, regions: Map<string, number>): number | undefined {
  const { zones, objectives } = terrain.battlefield;
  const regionsAt = (cubes: Cube[]): number[] => cubes.flatMap((cube) => regions.get(cubeKey(cube)) ?? []);
  const zoneRegions = zones.map((zone) => new Set(regionsAt(cubesOfZone(terrain, zone))));
  const foughtOver = regionsAt(objectives.map((stack) => cubeAt(...stack, 1)));
  const joining = foughtOver.filter((region) => zoneRegions.every((inZone) => inZone.has(region)));
  return commonestOf(joining) ?? commonestOf(regions.values());
}

const cutOff = derivedFrom((terrain: Terrain): Set<string> => {
  const regions = regionsOf(terrain);
  const main = mainOf(terrain, regions);
  return new Set([...regions].filter(([, region]) => region !== main).map(([key]) => key));
});

/** Whether the foot of this stack is cut off from the main ground. */
export function isWalledOff(terrain: Terrain, cube: Cube): boolean {
  return cutOff(terrain).has(cubeKey({ ...cube, level: 1 }));
}

function passageThrough(openings: readonly Opening[]): Passage {
  return (barrier) => {
    if (!barrier || barrier.kind === 'wall') return !barrier;
    return openings.includes(barrier.kind === 'door' && barrier.door === 'locked' ? 'locked-door' : barrier.kind);
  };
}

/** The floors from which the main ground cannot be reached, even by stepping off an edge. */
function pocketsOf(terrain: Terrain, passes: Passage): Set<string> {
  const regions = regionsOf(terrain, passes);
  const drops: Record<'from' | 'to', number | undefined>[] = [];
  for (const cube of terrain.floored)
    for (const edge of EDGES) {
      const beyond = neighbour(cube, edge);
      if (terrain.contains(beyond) && !terrain.hasFloor(beyond) && passes(terrain.cell(cube).barriers[edge]))
        drops.push({ from: regions.get(cubeKey(cube)), to: regions.get(cubeKey(terrain.floorBelow(beyond))) });
    }
  const free = new Set([mainOf(terrain, regions)]);
  for (const region of free) for (const { from, to } of drops) if (to === region) free.add(from);
  return new Set([...regions].filter(([, region]) => !free.has(region)).map(([key]) => key));
}

const pockets = derivedFrom((_: Terrain) => new Map<string, Set<string>>());

/** Whether a model that gets through only these openings has no way on foot from this floor to the main ground. */
export function isWalledIn(terrain: Terrain, cube: Cube, openings: readonly Opening[]): boolean {
  return entryOf(pockets(terrain), openings.join(), () => pocketsOf(terrain, passageThrough(openings))).has(
    cubeKey(cube),
  );
}

/** What a model gets through by any of its gaits, if it can also open a door that is not locked. */
export function openingsOf(...gaits: Gait[]): Opening[] {
  const openings: Opening[] = ['door'];
  if (gaits.some(({ vault }) => vault)) openings.push('low-wall');
  if (gaits.some(({ window }) => window !== undefined)) openings.push('window');
  if (gaits.some(({ ductway }) => ductway !== undefined)) openings.push('ductway');
  return openings;
}
