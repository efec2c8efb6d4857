import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cubeName } from '../../battlefield/geometry/grid';
import { floorsIn } from '../../battlefield/placement/areas';
import { spreadIn, whollyIn } from '../../battlefield/placement/deployment';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { areaOf, battlefieldOf } from '../testing/scenes';
import { areaOn, pointsOf } from './ground';

const HOUSE = {
  floors: [5, 6].map((col) => ({ at: [col, 5, 2], kind: 'full' })),
  ladders: [{ at: [5, 5, 1], edge: 'S' }],
};
const TABLE = battlefieldOf([6, 8, 2], 1, HOUSE);
const facing = (...edges) => ({ ...TABLE, zones: edges.map((edge) => ({ edge, depth: 1 })) });
const cubesOf = (table, ...shapes) => floorsIn(terrainOf(table), areaOn(table, shapes)).map(cubeName).join(', ');

it('a square at a corner is whole, and one in the middle is centred', () => {
  expect(cubesOf(TABLE, { kind: 'square', at: [0, 0], size: 5 })).toBe('A1, B1, A2, B2');
  expect(cubesOf(TABLE, { kind: 'square', at: [0.5, 0.5], size: 6 })).toBe('C4, D4, C5, D5');
});

it('positions are counted from the battlefield’s first zone, wherever that is', () => {
  const corner = { kind: 'square', at: [1, 0], size: 3 };
  const tables = [facing('S', 'N'), facing('N', 'S'), facing('W', 'E'), facing('E', 'W')];
  expect(tables.map((table) => cubesOf(table, corner))).toEqual(['F1', 'F8', 'A8', 'F8']);
  expect(pointsOf(facing('E', 'W'), { kind: 'spot', at: [0.5, 0.25], shift: [2, 1] })).toEqual([
    { x: 12.5, y: 14, z: 0 },
  ]);
});

it('a roof is one that can be climbed to, and the ground makes up for a lack of them', () => {
  const roof = { kind: 'roof', at: [0, 0], cubes: 2 };
  expect(cubesOf(TABLE, roof)).toBe('E5 level 2, F5 level 2');
  expect(cubesOf(battlefieldOf([6, 8, 2], 1, { floors: HOUSE.floors }), roof)).toBe('A1, B1');
});

it('a table with no objectives of its own has them in the middle', () => {
  expect(cubesOf(TABLE, { kind: 'objectives' })).toBe('C4, D4, C5, D5');
});

it('models that are spread over any painted cubes stand wholly inside them, on their level', () => {
  const cube = fc.oneof(
    fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 8 })),
    fc.constant([6, 5, 2]),
  );
  const shape = { kind: 'cylinder', radius: 0.5, height: 1.3 };
  const property = fc.property(fc.array(cube, { minLength: 1, maxLength: 5 }), (cubes) => {
    const zone = areaOn(TABLE, areaOf(...cubes));
    for (const [body] of spreadIn(terrainOf(TABLE), zone, 'S', [[shape], [shape]])) {
      const { x, y, z } = body.at;
      const isUnder = ([col, row, level = 1]) =>
        Math.ceil(x / 3) === col && Math.ceil(y / 3) === row && z === 3 * (level - 1);
      expect([whollyIn(zone, body), cubes.some(isUnder)]).toEqual([true, true]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
