import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  cubeAt,
  cubeHolding,
  cubeKey,
  cubeName,
  EDGES,
  floorCentre,
  neighbour,
  OFFSET,
  OPPOSITE,
  raised,
} from '../geometry/grid';
import { courseFor } from '../movement/course';
import { pointsInReach } from '../movement/reach';
import { routeTo } from '../movement/routes/route-planner';
import { nearestSpot } from '../placement/spots';
import { traceRay } from '../sight/sight';
import { model } from '../testing/tables';
import { doorLeaves, doorsOf } from './fixtures';
import { battlefieldSchema } from './format';
import { edgeMiddle } from './pieces';
import { isProp, listSolids, standingBarriers } from './solids';
import { terrainOf } from './terrain';

const FOLDER = new URL('../../../assets/battlefields/', import.meta.url);

const FOR_CUBES = ['dustgate', 'high-causeway', 'pump-yard'];
const FOR_GANGS = ['sump-tunnels', 'rust-spires'];
const FOR_ORDERS = ['dock-nine', 'glass-district'];
const FOR_WARBANDS = ['fallen-abbey', 'wardens-march'];

function load(id) {
  const file = JSON.parse(readFileSync(new URL(`${id}.json`, FOLDER), 'utf8'));
  const battlefield = battlefieldSchema.parse(file);
  return { file, battlefield, terrain: terrainOf(battlefield) };
}

const WALKING = { ladder: 1, vault: { upTo: 1, cost: 'height' } };

function courseFromSouth(terrain, gait, isShut, across = 1) {
  const shape = { kind: 'cylinder', radius: across / 2, height: 1.5 };
  const shut = doorsOf(terrain).flatMap((door) => (isShut(door) ? [door.id] : []));
  const leaves = doorLeaves(terrain, (id) => shut.includes(id));
  return courseFor(terrain, { shape, at: { x: 10.5, y: 1.1, z: 0 }, facing: 0 }, gait, leaves);
}

/** The cubes in which the course's mover can come to stand nowhere, but for those that a big prop fills. */
function cutOff(course) {
  const reached = new Set(pointsInReach(course, 200, { spacing: 0.75 }).map(({ at }) => cubeKey(cubeHolding(at))));
  const isFilled = (cube) =>
    course.terrain.cell(cube).props.some(({ kind }) => ['vat', 'container', 'car'].includes(kind));
  return course.terrain.floored.filter((cube) => !reached.has(cubeKey(cube)) && !isFilled(cube));
}

describe.each(readdirSync(FOLDER))('%s', (name) => {
  const { file, battlefield, terrain } = load(name.replace('.json', ''));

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
    expect(battlefield.ramps.length).toBeGreaterThanOrEqual(terrain.levels > 1 ? 2 : 0);
    for (const { at, rises } of battlefield.ramps) {
      const ramp = cubeAt(...at);
      const [foot, head] = [neighbour(ramp, OPPOSITE[rises]), raised(neighbour(ramp, rises), 1)];
      expect([foot, head, raised(ramp, 1)].map((cube) => terrain.hasFullFloor(cube))).toEqual([true, true, false]);
      expect(terrain.cell(foot).barriers[rises] ?? terrain.cell(head).barriers[OPPOSITE[rises]]).toBeUndefined();
    }
  });
});

describe.each(FOR_CUBES)('%s, counted in cubes', (id) => {
  const { battlefield, terrain } = load(id);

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

const gapTo = ({ x, y }, { min, max }) =>
  Math.hypot(Math.max(min.x - x, x - max.x, 0), Math.max(min.y - y, y - max.y, 0));

describe.each([...FOR_GANGS, ...FOR_ORDERS, ...FOR_WARBANDS])('%s, measured in inches', (id) => {
  const { battlefield, terrain } = load(id);
  const [width, depth] = [terrain.cols * 3, terrain.rows * 3];
  const solids = listSolids(terrain);

  test('is the same from either side', () => {
    const outline = ({ piece, min, max }, turned) =>
      [
        piece,
        ...(turned ? [width - max.x, width - min.x, depth - max.y, depth - min.y] : [min.x, max.x, min.y, max.y]),
        min.z,
        max.z,
      ]
        .map((part) => part.toFixed?.(2).replace('-0.00', '0.00') ?? part)
        .join();
    expect(solids.map((solid) => outline(solid, true)).sort()).toEqual(
      solids.map((solid) => outline(solid, false)).sort(),
    );

    const opposite = ({ col, row, level }) => cubeAt(terrain.cols + 1 - col, terrain.rows + 1 - row, level);
    const contents = (cube, turn) => {
      const { area, ramp, ladders, barriers } = terrain.cell(cube);
      const isObjective = battlefield.objectives.some(([col, row]) => col === cube.col && row === cube.row);
      const doors = EDGES.map((edge) => barriers[turn(edge)]?.door);
      return [terrain.hasFloor(cube), area, turn(ramp), ladders.map(turn), doors, isObjective];
    };
    for (const cube of terrain.floored)
      expect(contents(opposite(cube), (edge) => OPPOSITE[edge])).toEqual(contents(cube, (edge) => edge));
    const [south, north] = battlefield.zones;
    expect([south.edge, north.edge, south.depth]).toEqual(['S', 'N', north.depth]);
  });

  test('lets a walker reach every floor without climbing a wall or leaping', () => {
    expect(cutOff(courseFromSouth(terrain, WALKING, () => false)).map(cubeName)).toEqual([]);
  });

  test('lets a 2-inch base cross with no door or long detour', () => {
    // A Troop keeps its formation only on open ground.
    const course = courseFromSouth(terrain, FOR_WARBANDS.includes(id) ? {} : WALKING, () => true, 2);
    expect(routeTo(course, { x: width - 10.5, y: depth - 1.1, z: 0 }, { limit: 100 })?.cost).toBeLessThan(depth * 1.5);
  });

  test('keeps its props out of its walls and of each other', () => {
    const meet = (a, b) =>
      ['x', 'y', 'z'].every((axis) => a.min[axis] < b.max[axis] - 0.01 && b.min[axis] < a.max[axis] - 0.01);
    const clashing = solids.filter((a) => isProp(a) && solids.some((b) => a !== b && meet(a, b)));
    expect(clashing.map(({ piece, cube }) => `${piece} in ${cubeName(cube)}`)).toEqual([]);
  });

  test('leaves room for a base at both faces of each door and ductway, and at the foot of each ladder', () => {
    const ways = battlefield.barriers.filter(({ kind }) => kind === 'door' || kind === 'ductway');
    const before = (piece, out, left) => {
      const [{ x, y, z }, [east, north]] = [edgeMiddle(piece), OFFSET[piece.edge]];
      return { x: x + east * out - north * left, y: y + north * out + east * left, z };
    };
    const spots = [
      ...ways.flatMap((way) => [before(way, -0.65, 0), before(way, 0.65, 0)]),
      ...battlefield.ladders.map((ladder) => before(ladder, -0.65, 0.5)),
    ];
    const isTaken = (spot) => solids.some((solid) => solid.min.z === spot.z && gapTo(spot, solid) < 0.5);
    expect(spots.filter((spot) => isTaken(spot) || !terrain.hasFloor(cubeHolding(spot)))).toEqual([]);
  });

  if (FOR_GANGS.includes(id))
    test('shuts its vault, and only its vault, behind locked doors and a ductway', () => {
      const vault = battlefield.objectives.map(([col, row]) => cubeAt(col, row, 1));
      const isLocked = ({ starts }) => starts === 'locked';
      expect(cutOff(courseFromSouth(terrain, WALKING, isLocked))).toEqual(vault);
      expect(cutOff(courseFromSouth(terrain, { ...WALKING, ductway: 0 }, isLocked))).toEqual([]);
    });
  else
    test('has open ground for three objectives on the midline', () => {
      const apart = FOR_ORDERS.includes(id) ? width / 4 : 12;
      for (const x of [width / 2 - apart, width / 2, width / 2 + apart])
        expect(solids.filter((solid) => gapTo({ x, y: depth / 2 }, solid) < 1)).toEqual([]);
    });

  if (FOR_ORDERS.includes(id))
    test('blocks 19 in 20 of the eye-level lines between the fronts of the zones', () => {
      const xs = Array.from({ length: width }, (_, inch) => inch + 0.5);
      const lines = xs.flatMap((from) => xs.map((to) => [from, to]));
      const clear = lines.filter(
        ([from, to]) =>
          !traceRay(terrain, { x: from, y: depth / 4 - 0.5, z: 1.3 }, { x: to, y: (depth * 3) / 4 + 0.5, z: 1.3 }),
      );
      expect(clear.length / lines.length).toBeLessThan(0.05);
    });
});

test('gangs in the Sump Tunnels meet within two rounds of double 4-inch moves, with every door shut', () => {
  const { terrain } = load('sump-tunnels');
  const [from, to] = [
    { x: 10.5, y: 5.2, z: 0 },
    { x: 13.5, y: 30.8, z: 0 },
  ];
  const course = courseFor(
    terrain,
    { ...model(0, 0), at: from },
    WALKING,
    doorLeaves(terrain, () => true),
  );
  expect(routeTo(course, to, { limit: 100 })?.cost).toBeLessThan(2 * 2 * 8);
});
