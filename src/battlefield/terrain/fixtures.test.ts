import { expect, test } from 'vitest';
import { traceRay } from '../sight/sight';
import { alongSix, model, point, table } from '../testing/tables';
import {
  destructibleOf,
  destructiblesOf,
  doorLeaves,
  doorsOf,
  ductwaysOf,
  inDoorway,
  pitfallsOf,
  wrecked,
} from './fixtures';
import { terrainOf } from './terrain';

const terrain = table({
  barriers: alongSix('wall', 'door', 'ductway', 'low-wall'),
  props: [{ at: [5, 5, 1], kind: 'crate', offset: [0.5, 0] }],
  floors: [{ at: [7, 7, 1], kind: 'pitfall' }],
});

test('ids are made from places, and never change', () => {
  const [door] = doorsOf(terrain);
  const all = [
    door,
    ...door.terminals,
    ...ductwaysOf(terrain)[0].mouths,
    ...pitfallsOf(terrain),
    ...destructiblesOf(terrain),
  ];
  expect(all.map(({ id }) => id)).toEqual([
    'door:2,2,1E',
    'door:2,2,1E:terminal-in',
    'door:2,2,1E:terminal-out',
    'ductway:2,3,1E:mouth-in',
    'ductway:2,3,1E:mouth-out',
    'pitfall:7,7,1',
    'wall:2,1,1E',
    'low-wall:2,4,1E',
    'crate:5,5,1@0.5,0',
  ]);
});

test('mouths and terminals face out of their wall, and a battlefield may place terminals', () => {
  const faces = ({ cube, facing }) => [cube.col, facing];
  expect(ductwaysOf(terrain)[0].mouths.map(faces)).toEqual([
    [2, 270],
    [3, 90],
  ]);
  const terminals = [{ at: [5, 5, 1], edge: 'N', shift: 1 }];
  const [door] = doorsOf(table({ barriers: [{ at: [2, 2, 1], edge: 'E', kind: 'door', door: 'locked', terminals }] }));
  expect(door).toMatchObject({ starts: 'locked', terminals: [{ at: point(14.5, 14.825), facing: 180 }] });
});

test('only a shut door blocks, and it cannot shut on a base', () => {
  const through = (shut) =>
    traceRay(
      terrain,
      point(4, 4.5, 1),
      point(8, 4.5, 1),
      doorLeaves(terrain, () => shut),
    );
  expect([through(true), through(false)]).toEqual([{ kind: 'obstacle', id: 'door:2,2,1E' }, undefined]);
  expect([5.38, 5.37].map((x) => inDoorway(doorsOf(terrain)[0], model(x, 4.5)))).toEqual([true, false]);
});

test('a wrecked piece is gone, and the rest keep their ids', () => {
  const ray = [point(4, 1, 1), point(8, 1, 1)];
  const id = destructibleOf(traceRay(terrain, ...ray).solid);
  const ruin = wrecked(terrain.battlefield, [id]);
  expect(traceRay(terrainOf(ruin), ...ray)).toBeUndefined();
  expect(destructiblesOf(terrainOf(ruin)).map((piece) => piece.id)).toEqual(['low-wall:2,4,1E', 'crate:5,5,1@0.5,0']);
  expect(wrecked(terrain.battlefield, [id])).toBe(ruin);
  expect(wrecked(terrain.battlefield, ['door:2,2,1E'])).toBe(terrain.battlefield);
});
