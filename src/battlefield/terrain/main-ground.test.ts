import { expect, it } from 'vitest';
import { cubeAt, EDGES } from '../geometry/grid';
import { battlefieldSchema } from './format';
import { isWalledIn } from './main-ground';
import { terrainOf } from './terrain';

const walled = (at) => EDGES.map((edge) => ({ at, edge, kind: 'wall' }));

/** Whether each level of C3 is walled in, on a table where that stack is a tower of two floors over the ground. */
function towerWith(pieces) {
  const zones = ['S', 'N'].map((edge) => ({ edge, depth: 1 }));
  const floors = [2, 3].map((level) => ({ at: [3, 3, level], kind: 'full' }));
  const heading = { format: 'parapet-battlefield', version: 1, id: 'tower', name: 'Tower', size: [6, 6, 3] };
  const terrain = terrainOf(battlefieldSchema.parse({ ...heading, zones, floors, ...pieces }));
  return [1, 2, 3].map((level) => isWalledIn(terrain, cubeAt(3, 3, level), []));
}

it('a floor is walled in unless a walk, a ladder or a step off an edge leads out', () => {
  const barriers = [...walled([3, 3, 1]), ...walled([3, 3, 2])];
  expect(towerWith({ barriers })).toEqual([true, true, false]);
  expect(towerWith({ barriers: walled([3, 3, 2]) })).toEqual([false, true, false]);
  expect(towerWith({ barriers, ladders: [{ at: [3, 3, 2], edge: 'N' }] })).toEqual([true, false, false]);
});
