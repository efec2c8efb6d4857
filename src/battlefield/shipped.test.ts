import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { battlefieldSchema } from './format';
import { cubeAt, cubeKey, cubeName, EDGES, floorCentre, neighbour, OPPOSITE, raised } from './grid';
import { listSolids, standingBarriers } from './solids';
import { nearestSpot } from './spots';
import { terrainOf } from './terrain';
import { model } from './testing/tables';

const FOLDER = new URL('../../assets/battlefields/', import.meta.url);

describe.each(readdirSync(FOLDER))('%s', (name) => {
  const file = JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'));
  const battlefield = battlefieldSchema.parse(file);
  const terrain = terrainOf(battlefield);

  test('is named after its id, and loses no field in parsing', () => {
    expect(`${battlefield.id}.json`).toBe(name);
    expect(battlefield).toMatchObject(file);
  });

  test('lies within its size, with one barrier to an edge', () => {
    const { floors, ramps, barriers, ladders, props, areas, objectives, ground } = battlefield;
    const stacks = [...objectives, ...(ground?.patches ?? []).flatMap(({ from, to }) => [from, to])];
    const places = [floors, ramps, barriers, ladders, props, areas].flat().map(({ at }) => at);
    expect(
      [...places, ...stacks].filter(([col, row, level = 1]) => !terrain.contains(cubeAt(col, row, level))),
    ).toEqual([]);
    expect(standingBarriers(terrain)).toEqual(barriers);
  });

  test('stands its props and ladders on floors', () => {
    expect([...battlefield.props, ...battlefield.ladders].filter(({ at }) => !terrain.hasFloor(cubeAt(...at)))).toEqual(
      [],
    );
  });

  test('has ramps that are open from foot to head', () => {
    expect(battlefield.ramps.length).toBeGreaterThanOrEqual(2);
    for (const { at, rises } of battlefield.ramps) {
      const ramp = cubeAt(...at);
      const [foot, head] = [neighbour(ramp, OPPOSITE[rises]), raised(neighbour(ramp, rises), 1)];
      expect([foot, head, raised(ramp, 1)].map((cube) => terrain.hasFullFloor(cube))).toEqual([true, true, false]);
      expect(terrain.cell(foot).barriers[rises] ?? terrain.cell(head).barriers[OPPOSITE[rises]]).toBeUndefined();
    }
  });

  test.each([1, terrain.rows])('lets a vehicle drive from row %d to a nearby ramp, and to the far row', (row) => {
    const reached = terrain.floored.filter((cube) => cube.row === row && cube.level === 1);
    const steps = new Map(reached.map((cube) => [cubeKey(cube), 0]));
    for (const cube of reached)
      for (const edge of EDGES) {
        const next = neighbour(cube, edge);
        const barred = terrain.cell(cube).barriers[edge] || terrain.cell(next).ramp || !terrain.hasFloor(next);
        if (barred || steps.has(cubeKey(next))) continue;
        steps.set(cubeKey(next), steps.get(cubeKey(cube)) + 1);
        reached.push(next);
      }
    const feet = battlefield.ramps.map(({ at, rises }) => cubeKey(neighbour(cubeAt(...at), OPPOSITE[rises])));
    expect(Math.min(...feet.flatMap((foot) => steps.get(foot) ?? []))).toBeLessThanOrEqual(3);
    expect(reached.map((cube) => cube.row)).toContain(terrain.rows + 1 - row);
  });

  test('has room for two models in every floored cube', () => {
    const solids = listSolids(terrain).filter(({ form }) => form === 'box');
    const cramped = terrain.floored.filter((cube) => {
      const { x, y } = floorCentre(cube);
      const first = nearestSpot(terrain, cube, model(x + 1.5, y - 1.5), []);
      const second = nearestSpot(terrain, cube, model(x, y), [{ ...model(0, 0), at: first }]);
      const meets =
        (spot) =>
        ({ min, max }) =>
          min.z < spot.z + 1.5 &&
          max.z > spot.z &&
          Math.hypot(Math.max(min.x - spot.x, spot.x - max.x, 0), Math.max(min.y - spot.y, spot.y - max.y, 0)) < 0.499;
      return (
        Math.hypot(first.x - second.x, first.y - second.y) < 0.999 ||
        [first, second].some((spot) => solids.some(meets(spot)))
      );
    });
    expect(cramped.map(cubeName)).toEqual([]);
  });
});
