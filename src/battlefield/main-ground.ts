// An imported map often has pockets that nobody can walk out of, such as the ground outside a tower.
import { type Cube, cubeKey } from './grid';
import { derivedFrom } from './memo';
import type { Terrain } from './terrain';
import { regionsOf } from './walks';

const cutOff = derivedFrom((terrain: Terrain): Set<string> => {
  const regions = regionsOf(terrain);
  const sizes = new Map<number, number>();
  for (const region of regions.values()) sizes.set(region, (sizes.get(region) ?? 0) + 1);
  const [[main] = []] = [...sizes].sort((a, b) => b[1] - a[1]);
  return new Set([...regions].filter(([, region]) => region !== main).map(([key]) => key));
});

/** Whether the foot of this stack is cut off from the largest stretch of floors that hangs together. */
export function isWalledOff(terrain: Terrain, cube: Cube): boolean {
  return cutOff(terrain).has(cubeKey({ ...cube, level: 1 }));
}
