import { expect, it } from 'vitest';
import { cubeAt } from '../../battlefield/geometry/grid';
import { isWalledOff } from '../../battlefield/terrain/main-ground';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { box, canWalk, imported, importedAsOffered } from './testing/maps';

const ROOM = { size: [20, 14], walls: [box(4, 4, 16, 10)] };
const sizeOf = (plan) => importedAsOffered(plan).battlefield.size.slice(0, 2);

it('a room in a wide margin is the whole table, so its zones and objectives are inside it', () => {
  const { battlefield, notes } = importedAsOffered(ROOM);
  expect([battlefield.size, battlefield.barriers.length, battlefield.objectives.length]).toEqual([[12, 6, 1], 36, 4]);
  expect(notes).toEqual(['The blank margin round the rooms was cropped off.']);
  expect(imported(ROOM).battlefield.size).toEqual([20, 14, 1]);
});

it('the margin goes when the walls are off the grid, or a door leads out to it', () => {
  expect(sizeOf({ ...ROOM, walls: [box(3.8, 3.8, 16.2, 10.2)] })).toEqual([12, 6]);
  expect(sizeOf({ ...ROOM, doors: [box(8, 4, 9, 4).slice(0, 2)] })).toEqual([12, 6]);
});

it('corridors are fought over, and deployed in, though the rock between them is larger', () => {
  const bend = [2, 2, 5, 2, 5, 15, 18, 15, 18, 18, 2, 18, 2, 2];
  const walls = [bend.flatMap((x, index) => (index % 2 === 0 ? [[x, bend[index + 1]]] : []))];
  const { battlefield } = importedAsOffered({ size: [20, 20], walls });
  const isInside = ([col, row]) => canWalk(battlefield, [0, 15], [col - 1, 16 - row], {});
  expect([battlefield.size, battlefield.objectives.map(isInside)]).toEqual([[16, 16, 1], Array(4).fill(true)]);
  expect([cubeAt(1, 16, 1), cubeAt(10, 16, 1)].map((cube) => isWalledOff(terrainOf(battlefield), cube))).toEqual([
    false,
    true,
  ]);
});

it.each([
  ['a hut', { walls: [box(8, 5, 12, 9)] }],
  ['a house in a field', { walls: [box(7, 4, 13, 10)], doors: [box(8, 4, 9, 4).slice(0, 2)] }],
  ['two buildings', { walls: [box(1, 1, 8, 7), box(12, 7, 19, 13)] }],
  ['a building with a tree outside', { objects: [box(1.2, 1.2, 1.8, 1.8)] }],
])('the ground round %s is kept', (_, plan) => {
  expect(sizeOf({ ...ROOM, ...plan })).toEqual([20, 14]);
});
