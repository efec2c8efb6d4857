import { Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { cubeAt } from '../../battlefield/geometry/grid';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { pick } from './picking';

// Every cube is roofed.
const floors = [1, 2, 3, 4, 5, 6].flatMap((col) => [1, 2, 3, 4].map((row) => ({ at: [col, row, 2], kind: 'full' })));
const terrain = terrainOf({ size: [6, 4, 2], floors, ramps: [], barriers: [], ladders: [], props: [], areas: [] });
const at = { x: 4.5, y: 7.5, z: 0 };
const indoors = {
  id: 'ann',
  selects: 'ann',
  cube: cubeAt(2, 3, 1),
  body: { at, facing: 0, shape: { kind: 'cylinder', radius: 0.5, height: 1.3 } },
};

/** From the south and 45 degrees up, at the ground this far east of the model. */
function levelPicked(east, { pieces = [indoors], room } = {}) {
  const ray = new Ray(new Vector3(at.x + east, 30, 30 - at.y), new Vector3(0, -1, -1).normalize());
  return pick(ray, { terrain, topLevel: 2, pieces, tokens: [], extraCubes: [], room }).floor.cube.level;
}

describe('clicking picks what is seen', () => {
  it('the floor beside a model indoors, and the roof where it has not faded', () => {
    expect([levelPicked(1), levelPicked(2), levelPicked(1, { pieces: [] })]).toEqual([1, 2, 2]);
  });

  it('the floor within 5 inches of the model in hand, whose roof is lifted', () => {
    expect([4.8, 5.2].map((east) => levelPicked(east, { room: at }))).toEqual([1, 2]);
  });
});
